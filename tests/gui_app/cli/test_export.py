import json
import os
import subprocess
import sys
from dataclasses import asdict

import openpyxl
import pytest
from lxml import etree

from gramlight.preferences.store import PreferenceStore
from gramlight_core import Settings
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.rating.ratings import Method
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows
from support.files import PO, ROWS, SRT, XLIFF1, edit, imported, xlsx
from support.packages import MANUAL
from support.study import ALDER, rate, small_job

SETTINGS = Settings(tokenize="char", lowercase=True)
JOB = "j.gramlight"


@pytest.fixture
def save(tmp_path):
    def save(job):
        sheet = ScoreTable(job, SETTINGS)
        write_job(tmp_path / JOB, job_rows(sheet, {"settings": asdict(SETTINGS)}))
        return job

    return save


def rated_job():
    job = edit(small_job(), {1: "The old mill"})
    rate(job, 1, ALDER, "one", ("Minor", "Other"))
    rate(job, 2, ALDER, "one", method=Method.ESA, score=50.0)
    return job


def run(tmp_path, *arguments):
    """In a process with no display. Gives its notes, and whether it loaded Qt."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    script = (
        "import atexit, sys; from gramlight.cli import main;"
        "atexit.register(lambda: print('PySide6' in sys.modules)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "export", JOB, *arguments],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return done.stderr.splitlines(), done.stdout.strip() == "True"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((f"out.{kind.upper()}", kind) for kind in ("csv", "jsonl", "txt", "tmx", "html")),
        ("out.tsv", "mqm.tsv"),
        ("out.ESA.csv", "esa.csv"),
        ("mesa.csv", "csv"),
    ],
)
def test_the_ending_chooses_the_writer_and_the_job_the_settings(cli, save, tmp_path, name, kind):
    job = save(rated_job())
    assert not cli("export", JOB, "-o", name, "--from", "de", "--to", "en")
    list(export_job(Export(ScoreTable(job, SETTINGS), "de", "en"), WRITERS[kind], tmp_path / "own"))
    assert (tmp_path / name).read_bytes() == (tmp_path / "own").read_bytes()


@pytest.mark.parametrize(
    ("file", "expected"),
    [(("a.xlsx", xlsx(ROWS)), ["sv", "fi"]), (("a.xlf", XLIFF1), ["de", "en"])],
)
def test_a_tmx_has_the_files_languages_or_else_the_users(cli, save, tmp_path, file, expected):
    job = edit(imported(file).job(), {0: "Edited"})
    job.apply(CHECK_SETTINGS.to(CheckSettings(source_language="sv", target_language="fi")))
    save(job)
    cli("export", JOB, "-o", "o.tmx")
    assert etree.parse(tmp_path / "o.tmx").xpath("//tu[1]/tuv/@xml:lang") == expected


def test_only_pdf_loads_qt_and_neither_needs_a_display(save, tmp_path):
    save(rated_job())
    assert [run(tmp_path, "-o", name)[1] for name in ("o.xlsx", "o.pdf")] == [False, True]
    assert "The old mill" in list(openpyxl.load_workbook(tmp_path / "o.xlsx")["Segments"].values)[2]
    assert (tmp_path / "o.pdf").read_bytes().startswith(b"%PDF")


def test_notes_go_by_the_segments_own_id(save, tmp_path):
    save(edit(imported(("a.jsonl", "\n".join(map(record, ROWS[1:])))).job(), {1: "two\nlines"}))
    assert run(tmp_path, "-o", "o.txt")[0] == ["Note: segment 8: its line breaks became spaces"]


def record(row):
    return json.dumps(dict(zip(ROWS[0], row, strict=True)))


def test_the_original_and_its_languages_come_from_the_job(cli, save, tmp_path):
    save(edit(imported(("a.xlf", XLIFF1)).job(), {2: "Uno"}))
    cli("export", JOB, "-o", "any.XLF", "--original")
    assert "Uno" in (tmp_path / "any.XLF").read_text("utf-8")
    assert "same ending" in cli("export", JOB, "-o", "a.csv", "--original", refused=True)
    cli("export", JOB, "-o", "a.tmx", "--to", "en-GB")
    assert all(f'lang="{n}"' in (tmp_path / "a.tmx").read_text("utf-8") for n in ("de", "en-GB"))


def test_among_several_originals_the_name_or_ending_chooses(cli, save, tmp_path):
    job = imported(("menu.po", PO)).job()
    for name, content in (("menu.de.po", f"# other\n{PO}"), ("film.srt", SRT)):
        job.extend([], imported((name, content)).attachments)
    save(job)
    for name, opening in (
        ("MENU.po", "msgid"),
        ("menu.edited.po", "msgid"),
        ("menu.de.edited.po", "# other"),
        ("out.srt", "1"),
    ):
        cli("export", JOB, "-o", name, "--original")
        assert (tmp_path / name).read_text("utf-8").startswith(opening)
    for name in ("menus.po", "menu.xlf"):
        refusal = cli("export", JOB, "-o", name, "--original", refused=True)
        assert "menu.po, menu.de.po, film.srt" in refusal
        assert "-o menu.edited.po" in refusal
    cli("export", JOB, "-o", "back", "--original")
    assert {each.name for each in (tmp_path / "back").iterdir()} == {
        "menu.po",
        "menu.de.po",
        "film.srt",
    }


def test_an_n_best_list_is_not_handed_back(cli, save):
    save(edit(imported(("a.nbest", "0 ||| a boat ||| x= 1 ||| -1")).job(), {0: "a punt"}))
    refusal = cli("export", JOB, "--original", "-o", "o.nbest", refused=True)
    assert "no imported file that can take the work" in refusal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((JOB, "-o", "o.doc"), "must end in .xlsx"),
        ((JOB, "-o", "o.tsv"), "no MQM ratings"),
        ((JOB, "-o", "o.esa.csv"), "no ESA ratings"),
        ((JOB, "-o", "o.tmx", "--from", "de"), "--from and --to"),
        ((JOB, "-o", "o.xlsx", "--original", "--into", "source"), "is the source"),
        ((JOB, "-o", "o.scorecard.html", "--profile", "none.json"), "none.json"),
        ((JOB, "-o", JOB), "the job itself"),
        ((JOB, "-o", "link.csv"), "the job itself"),
        ((JOB, "-o", "folder.csv"), "is a folder"),
        ((JOB, "-o", "missing/o.csv"), "its folder does not exist"),
        (("a.xlsx", "-o", "o.csv"), "not a Gramlight job"),
        (("folder.csv", "-o", "o.csv"), "not a Gramlight job"),
        (("none.gramlight", "-o", "o.csv"), "missing"),
    ],
)
def test_bad_input_is_refused_in_one_line_and_writes_nothing(cli, save, tmp_path, arguments, cause):
    (tmp_path / "a.xlsx").write_bytes(xlsx(ROWS))
    save(imported(("a.xlsx", xlsx(ROWS))).job())
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "link.csv").hardlink_to(tmp_path / JOB)
    before = sorted(tmp_path.iterdir()), (tmp_path / JOB).read_bytes()
    (refusal,) = cli("export", *arguments, refused=True).splitlines()
    assert cause in refusal
    assert (sorted(tmp_path.iterdir()), (tmp_path / JOB).read_bytes()) == before


@pytest.mark.parametrize(("typed", "author"), [("", "Kim"), ("Rita Müller", "Rita Müller")])
def test_the_original_is_changed_in_the_name_that_the_window_knows(tmp_path, home, typed, author):
    PreferenceStore(home).put("author", typed)
    job = edit(imported(("a.sdlxliff", MANUAL)).job(), {1: "Anders."})
    write_job(tmp_path / JOB, job_rows(ScoreTable(job, SETTINGS), {"rater": "Kim"}))
    _, loads_qt = run(tmp_path, "--original", "-o", "b.sdlxliff")
    assert f'author="{author}"' in (tmp_path / "b.sdlxliff").read_text("utf-8")
    assert not loads_qt
