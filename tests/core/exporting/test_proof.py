"""The proof stops a copy that a broken writer made, and never a sound one."""

import io
import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from gramlight_core import InputError, Settings
from gramlight_core.exporting.original import files_to_hand_back, with_the_work
from gramlight_core.exporting.records import Export, HandBack, Tally
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import RowWork
from gramlight_core.job.job import COMMENT, CONFIRMED, REJECTED, Status
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import read_job
from gramlight_core.text.tags.tagged import TaggedText
from support import word
from support.files import CASES, PO, SRT, TMX, VTT, XLIFF1, edit, imported, ods, upload, xlsx
from support.random_work import random_choices, work_at_random
from support.versions import xliff

PAIRS = [
    ("The mill is old.", "Die Mühle ist alt."),
    ("The river is wide.", "Der Fluss ist breit."),
    ("The boat is red.", "Das Boot ist rot."),
]
GRID = [["source", "target"], *map(list, PAIRS)]
TARGETS = [target for _, target in PAIRS]
CUES = "".join(f"{n}\n00:00:0{n}.000 --> 00:00:0{n}.400\n{t}\n\n" for n, t in enumerate(TARGETS, 1))
UNITS = "".join(
    f'<tu><tuv xml:lang="en"><seg>{s}</seg></tuv><tuv xml:lang="de"><seg>{t}</seg></tuv></tu>'
    for s, t in PAIRS
)
FILES = {
    "text": ("a.txt", "\n".join(TARGETS)),
    "paragraphs": ("a.txt", "\n\n".join(TARGETS)),
    "markdown": ("a.md", "# " + "\n\n".join(TARGETS)),
    "csv": ("a.csv", "\n".join(map(",".join, GRID))),
    "tsv": ("a.tsv", "\n".join(map("\t".join, GRID))),
    "xlsx": ("a.xlsx", xlsx(GRID)),
    "ods": ("a.ods", ods(GRID)),
    "docx": ("a.docx", word.docx("".join(map(word.paragraph, TARGETS)))),
    "docx-table": ("a.docx", word.docx(word.table(GRID))),
    "json": ("a.json", json.dumps(GRID, ensure_ascii=False)),
    "jsonl": ("a.jsonl", "\n".join(f'{{"source": "{s}", "target": "{t}"}}' for s, t in PAIRS)),
    "xliff": ("a.xlf", xliff([(n, *pair) for n, pair in enumerate(PAIRS, 1)])),
    "tmx": ("a.tmx", f'<tmx version="1.4"><header srclang="en"/><body>{UNITS}</body></tmx>'),
    "po": ("a.po", "".join(f'#, fuzzy\nmsgid "{s}"\nmsgstr "{t}"\n\n' for s, t in PAIRS)),
    "srt": ("a.srt", CUES),
    "vtt": ("a.vtt", f"WEBVTT\n\n{CUES}"),
}
BILINGUAL = [name for name in FILES if FORMATS[name].is_table or FORMATS[name].is_bilingual]


def handed_back(job, number=0, **choices):
    export = Export(ScoreTable(job, Settings()), hand_back=HandBack(**choices))
    with_the_work(export, number)
    return export


def corrected(name):
    return edit(imported(upload(*FILES[name], format=name)).job(), {1: "Der Fluss ist weit."})


def replaced(content, old, new):
    """Also inside an archive."""
    if not content.startswith(b"PK"):
        return content.replace(old, new)
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(copy, "w") as written:
        for part in archive.namelist():
            written.writestr(part, archive.read(part).replace(old, new))
    return copy.getvalue()


@pytest.fixture
def break_writer(monkeypatch):
    def break_it(name, row=lambda row: row, content=lambda content: content):
        sound = FORMATS[name]

        def broken(file, work, options):
            patched = sound.patch(file, {each: row(work[each]) for each in work}, options)
            return patched._replace(content=content(patched.content))

        monkeypatch.setitem(FORMATS, name, sound._replace(patch=broken))

    return break_it


@pytest.mark.parametrize("name", FILES)
def test_a_lost_correction_is_found(name, break_writer):
    assert handed_back(corrected(name)).tally == Tally(corrections=1)
    break_writer(name, row=lambda row: RowWork())
    with pytest.raises(InputError, match=r"Nothing was written.*a\.\w+, segment 2: .*weit"):
        handed_back(corrected(name))


@pytest.mark.parametrize("name", FILES)
def test_a_change_to_an_untouched_segment_is_found(name, break_writer):
    break_writer(name, content=lambda content: replaced(content, b"ist rot", b"ist tot"))
    with pytest.raises(InputError, match=r"segment 3: .*ist rot"):
        handed_back(corrected(name))


@pytest.mark.parametrize("name", BILINGUAL)
def test_a_changed_source_is_found(name, break_writer):
    break_writer(name, content=lambda content: replaced(content, b"is old", b"is new"))
    with pytest.raises(InputError, match=r"segment 1: \w+ reads “The mill is new.”"):
        handed_back(corrected(name))


@pytest.mark.parametrize("name", [each for each in FILES if FORMATS[each].is_table])
def test_a_translation_in_the_sources_column_is_found(name, break_writer):
    break_writer(name, row=lambda row: replace(row, cells={0: row.cells[1], **row.cells}))
    with pytest.raises(InputError, match="segment 2: source reads “Der Fluss"):
        handed_back(corrected(name))


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("xliff", b'id="3"', b'id="4"', "segment 3: its id has become “4”"),
        ("xliff", b"</xliff>", b"", "a.xlf: it cannot be read"),
        ("xliff", b"<target>Das", b'<target state="final">Das', "segment 3: its state has"),
        ("po", b'#, fuzzy\nmsgid "The boat', b'msgid "The boat', "segment 3: its state has"),
        ("srt", b"03.400", b"03.500", "segment 3: its times have changed"),
        ("text", b"\nDas Boot ist rot.", b"", "segment 3: it is missing"),
        ("text", b"rot.", b"rot.\nMehr", "a.txt: it has more rows"),
        ("markdown", b"rot.", b"rot.\nMehr", "a.md: it ends otherwise"),
        ("csv", b"target", b"Ziel", "a.csv: target reads “Ziel”"),
        ("csv", b"weit.,edited,", b"weit.,,edited", "segment 2: a new column reads"),
    ],
)
def test_other_damage_is_found(name, old, new, said, break_writer):
    break_writer(name, content=lambda content: replaced(content, old, new))
    with pytest.raises(InputError, match=said):
        handed_back(corrected(name), status_column=True, comment_column=True)


@pytest.mark.parametrize("name", ["xliff", "po", "tmx", "docx", "docx-table"])
def test_a_lost_comment_is_found(name, break_writer):
    (job := corrected(name)).apply(COMMENT.at(2, "Which boat?"))
    assert handed_back(job).tally == Tally(corrections=1, comments=1)
    break_writer(name, row=lambda row: replace(row, comments=()))
    with pytest.raises(InputError, match="segment 3: it lacks the comment “Which boat"):
        handed_back(job)


@pytest.mark.parametrize("name", ["po", "xliff"])
def test_a_lost_confirmation_is_found(name, break_writer):
    (job := corrected(name)).apply(CONFIRMED.at(0, True))
    assert handed_back(job).tally == Tally(corrections=1, confirmed=1)
    break_writer(name, row=lambda row: replace(row, status=Status.UNTOUCHED))
    with pytest.raises(InputError, match="segment 1: it is not confirmed"):
        handed_back(job)


def test_a_lost_rejection_is_found(break_writer):
    (job := corrected("xliff")).apply(REJECTED.at(0, True))
    assert handed_back(job).tally == Tally(corrections=1, rejected=1)
    break_writer("xliff", row=lambda row: replace(row, is_rejected=False, status=Status.CONFIRMED))
    with pytest.raises(InputError, match="segment 1: it is not rejected"):
        handed_back(job)


def test_a_tag_in_the_wrong_place_is_found(break_writer):
    job = imported(("a.xlf", xliff([(1, 'A <x id="1"/> b', 'Ein <x id="1"/> b')]))).job()
    edit(job, {0: "Ein  c"})
    break_writer(
        "xliff",
        row=lambda row: replace(row, text=TaggedText.from_parts([*row.text.tags, "Ein  c"])),
    )
    with pytest.raises(InputError, match="target reads “⟦1⟧Ein  c”, not “Ein ⟦1⟧ c”"):
        handed_back(job)


def test_the_tally_counts_only_what_the_file_takes():
    job = edit(imported(FILES["csv"]).job(), {0: "Neu"})
    job.apply(CONFIRMED.at(0, True) | CONFIRMED.at(1, True) | COMMENT.at(2, "Why?"))
    assert handed_back(job).tally == Tally(1, 0, 0)
    chosen = handed_back(job, column="Final", status_column=True, comment_column=True)
    assert chosen.tally == Tally(1, 2, 1)
    assert handed_back(edit(imported(FILES["xliff"]).job(), {0: "a\x0bb"})).tally == Tally()


def test_a_copy_may_be_left_with_only_hidden_text():
    body = word.paragraph("Gone") + word.paragraph(word.run("Hidden", "<w:vanish/>"))
    job = edit(imported(("a.docx", word.docx(body))).job(), {0: ""})
    assert handed_back(job, clean=True).tally == Tally(corrections=1)


def passes_with_random_work(job, seed):
    """Gives how many corrections were proved."""
    rng = random.Random(seed)
    work_at_random(job, rng, min(rng.choice([0.3, 1]), 40 / len(job)))
    files = files_to_hand_back(job)
    return sum(handed_back(job, n, **random_choices(rng)).tally.corrections for n in files)


def test_sound_copies_of_small_files_pass():
    files = [upload(*file, format=name) for name, file in FILES.items()]
    files += map(upload, ("a.po", "a.srt", "a.tmx", "a.vtt", "a.xlf"), (PO, SRT, TMX, VTT, XLIFF1))
    files += map(load, (CASES / "rolling.vtt", CASES / "cells-merged.xlsx", CASES / "variants.tmx"))
    jobs = ((imported(file).job(), f"{n} {seed}") for n, file in enumerate(files) for seed in "ab")
    assert sum(passes_with_random_work(*each) for each in jobs) > 40


def test_sound_copies_of_public_files_pass(data):
    corrections = 0
    for path in sorted(p for each in ("formats", "office") for p in (data / each).rglob("*.*")):
        try:
            job = imported(load(path)).job()
        except InputError:
            continue
        corrections += passes_with_random_work(job, path.name)
    assert corrections > 500


def test_sound_copies_from_the_jobs_of_earlier_releases_pass():
    store = Path(__file__).parents[1] / "store"
    paths = sorted([*store.glob("*.gramlight"), *store.glob("[ft]*/*.gramlight")])
    assert sum(passes_with_random_work(read_job(path).job, path.name) for path in paths) > 20
