"""A Trados package of 50 files and 20,000 segments: opening it, and handing it back with the proof.

The baseline only unpacks, parses and packs the same files. Times are the processor's.
"""

import io
import time
import zipfile
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from harness import fresh, row
from inputs import wmt22
from lxml import etree

FILES, SEGMENTS, RUNS = 50, 400, 3
_UNIT = (
    '<group><trans-unit id="u{n}"><source>{source}</source><seg-source><mrk mtype="seg" mid="{n}">'
    '{source}</mrk></seg-source><target><mrk mtype="seg" mid="{n}">{target}</mrk></target>'
    '<sdl:seg-defs><sdl:seg id="{n}" conf="Translated" origin="tm" percent="{percent}">'
    '<sdl:value key="created_by">translator</sdl:value></sdl:seg></sdl:seg-defs>'
    "</trans-unit></group>"
)
_FILE = (
    '<?xml version="1.0" encoding="utf-8"?><xliff xmlns="urn:oasis:names:tc:xliff:document:1.2"'
    ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" version="1.2"><file original="{name}"'
    ' source-language="en-US"{language}><body>{units}</body></file></xliff>'
)


def _tagged(text, n):
    """Every third text has a pair of tags."""
    first, _, rest = escape(text).partition(" ")
    return f'<g id="{n}">{first}</g> {rest}' if n % 3 == 0 else escape(text)


def write_package(path):
    sources, targets, *_ = wmt22().values()
    pairs = cycle(zip(sources, targets, strict=True))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Manual.sdlproj", '<PackageProject PackageType="ProjectPackage"/>')
        for name in (f"chapter{n}.docx" for n in range(1, FILES + 1)):
            units = "".join(
                _UNIT.format(n=n, source=_tagged(s, n), target=_tagged(t, n), percent=70 + n % 31)
                for n, (s, t) in enumerate(islice(pairs, SEGMENTS), 1)
            )
            for folder, language in (("en-US", ""), ("de-DE", ' target-language="de-DE"')):
                content = _FILE.format(name=name, language=language, units=units)
                archive.writestr(f"{folder}/{name}.sdlxliff", content)


def _job(path):
    from gramlight.process.tuning import tune_process
    from gramlight_core.formats.loading import load
    from gramlight_core.importing.assembling import assemble, guessed_parts

    tune_process()  # as the commands and the workers do
    return assemble(guessed_parts([load(Path(path))])).job()


def opening(path):
    from gramlight_core.store.saved_job import new_job_rows

    start = time.process_time()
    new_job_rows(job := _job(path))
    assert len(job) == FILES * SEGMENTS
    return {"seconds": time.process_time() - start}


def handing_back(path):
    """Every segment is confirmed, and every fifth corrected."""
    from gramlight_core import Settings
    from gramlight_core.exporting.original import with_the_work
    from gramlight_core.exporting.records import Export
    from gramlight_core.job.job import CONFIRMED
    from gramlight_core.scoring.table import ScoreTable

    job = _job(path)
    for n in range(0, len(job), 5):
        job.apply(job.edit_changes(job.base_output(n), job.translation(n).replace(" ", " so ", 2)))
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(len(job)), True)))
    export, start = Export(ScoreTable(job, Settings())), time.process_time()
    with_the_work(export, 0, "back.sdlrpx")
    return {"seconds": time.process_time() - start}


def baseline(path, packs):
    start = time.process_time()
    with zipfile.ZipFile(path) as archive, zipfile.ZipFile(io.BytesIO(), "w") as copy:
        for name in archive.namelist():
            root = etree.fromstring(archive.read(name))
            if packs:
                copy.writestr(name, etree.tostring(root), zipfile.ZIP_DEFLATED)
    return {"seconds": time.process_time() - start}


def main():
    with TemporaryDirectory() as folder:
        write_package(path := str(Path(folder) / "manual.sdlppx"))
        for work, function, packs in (
            ("Opening a package", "opening", False),
            ("Handing it back", "handing_back", True),
        ):
            runs = [
                (fresh(f"packages.{function}", path), fresh("packages.baseline", path, packs))
                for _ in range(RUNS)
            ]
            ours, theirs = zip(*runs, strict=True)
            row(work, ours, "zipfile and lxml alone", theirs)
