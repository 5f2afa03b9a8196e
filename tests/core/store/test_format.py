import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from gramlight_core import InputError, Settings
from gramlight_core.job.columns import Side
from gramlight_core.job.job import COMMENT, FLAGGED, Job
from gramlight_core.job.memory import Memory, memories_of
from gramlight_core.job.work import Output
from gramlight_core.qa.settings import (
    DISMISSED,
    CheckSettings,
    Dismissal,
    Pattern,
    Term,
    check_settings_of,
)
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.ratings import ErrorSpan, Method, Rating, stored_ratings
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring import catalog
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.database import file_uri
from gramlight_core.store.files import read_job
from gramlight_core.store.job_file import JobFile
from gramlight_core.store.saved_job import SavedJob, load_scores, new_job_rows
from gramlight_core.store.upgrades.rows import upgraded
from support import files
from support.extra_metric import LengthGap
from support.saving import Opened, final
from support.study import all_totals


def test_a_job_comes_back_whole_with_its_scores(path, table):
    saved = read_job(path)
    job, state = saved.job, saved.state
    load_scores(other := ScoreTable(job, Settings(tokenize="char")), saved.rows)
    assert (job.columns, job.work, job.segment_index, state) == (
        table.job.columns,
        table.job.work,
        table.job.segment_index,
        {"segment": 2},
    )
    assert job.attachments[0].content == files.XLIFF1.encode()
    assert (saved.table.lexical.pending(), other.lexical.pending()) == (0, len(job))
    assert all_totals(saved.table) == all_totals(table)
    assert list(path.parent.iterdir()) == [path]


def test_a_file_of_format_1_opens(tmp_path):
    shutil.copy(Path(__file__).with_name("format-1.gramlight"), path := tmp_path / "a.gramlight")
    saved = read_job(path)
    job, state = saved.job, saved.state
    assert [job.translation(n) for n in range(4)] == ["A red ship", "One.", "Two & more", "New"]
    assert (job.status(0), job.comment(1), 1 in job.work[FLAGGED]) == (
        "confirmed",
        "check",
        True,
    )
    assert (state["segment"], job.attachments[0].content) == (1, files.XLIFF1.encode())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_opening_converts_an_old_file_and_keeps_it_as_it_was(tmp_path, version):
    old = Path(__file__).with_name(f"format-{version}.gramlight")
    shutil.copy(old, path := tmp_path / "a.gramlight")
    with Opened(path) as own:
        assert own.job.work == read_job(old).job.work
        own.apply(COMMENT.at(0, "new"))
        assert f"a (format {version}).gramlight" in own.notes()
    assert read_job(path).job.work == own.job.work
    assert (tmp_path / f"a (format {version}).gramlight").read_bytes() == old.read_bytes()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (4,)


def test_an_old_file_that_cannot_be_copied_is_not_converted(tmp_path, monkeypatch):
    old = Path(__file__).with_name("format-2.gramlight")
    shutil.copy(old, path := tmp_path / "a.gramlight")
    monkeypatch.setattr(shutil, "copyfileobj", lambda *_: os.close(-1))
    with pytest.raises(InputError, match="cannot be written"):
        JobFile.open(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (old.read_bytes(), [path])


@pytest.mark.parametrize("name", ["format-2", "format-3/review", "format-3/left-open"])
def test_the_old_version_coming_back_from_a_sync_client_is_no_conflict(tmp_path, name):
    old = Path(__file__).parent / f"{name}.gramlight"
    shutil.copy(old, path := tmp_path / "a.gramlight")
    with Opened(path) as own:
        shutil.copy(old, path)
        own.edit("mine")
        assert (own.file.path, final(path)) == (path, "mine")


def test_files_of_format_2_open_and_merge():
    job, package = (
        read_job(Path(__file__).with_name(f"format-2{end}.gramlight")).job
        for end in ("", "-package")
    )
    assert stored_ratings(job, Output(1, 3)) == (
        Rating(
            "lead",
            Method.MQM,
            (ErrorSpan("Slip", "Names", Side.SOURCE, (4, 8), "note", {"metadata": "{}"}),),
            None,
            2.5,
            9.0,
            ruling=True,
            kept={"doc_id": "2"},
        ),
    )
    assert (scheme_of(job).categories, str(scheme_of(job).weights[0])) == (("Names",), "Slip = 2")
    assert check_settings_of(job) == CheckSettings(
        {"names": True}, (Term("Boot", ("boat",)),), (Pattern("x", True, "rule"),)
    )
    assert job.work[DISMISSED][0, 3] == (Dismissal("abc", ()),)  # "one" names no finding
    job.apply(merge_changes(job, package, ""))
    assert [(r.rater, r.score, r.at) for r in stored_ratings(job, Output(0, 4))] == [("one", 66, 7)]


def test_a_job_of_format_2_still_knows_what_it_has_merged():
    saved, package = (
        read_job(Path(__file__).with_name(f"format-2-{name}.gramlight"))
        for name in ("merged", "package")
    )
    assert (saved.job.comment(0), saved.state) == ("one: Odd word", {})
    saved.job.apply(COMMENT.at(0, None))
    package.job.apply(COMMENT.at(0, "Odd word"))
    assert not merge_changes(saved.job, package.job, "")


def test_a_file_of_format_3_opens():
    saved = read_job(Path(__file__).with_name("format-3.gramlight"))
    job, (system,) = saved.job, saved.job.systems
    assert (job.tagged(Output(0, system)).written, job.status(0)) == (
        "⟦2⟧: ⟦1⟧Sichern⟦/1⟧",
        "confirmed",
    )
    assert (job.context(1).is_locked, job.is_locked(1), job.comment(2)) == (True, False, "empty")
    assert memories_of(job) == (Memory("old.tmx", ("Save",), ("Sichern",)),)
    (rating,) = stored_ratings(job, Output(0, system))
    assert rating.marks[0].words(job, Output(0, system)) == "Retten"
    assert saved.state["view"] == "review"


def test_model_scores_of_format_3_need_no_second_run(monkeypatch):
    monkeypatch.setitem(catalog.MODEL_METRICS, LengthGap.key, LengthGap)
    table = read_job(Path(__file__).with_name("format-3-model-scores.gramlight")).table
    job, system = table.job, table.job.systems[0]
    gaps = [abs(len(job.source_text(n)) - len(job.text(Output(n, system)))) for n in range(4)]
    assert table.totals(["gap"], [system])["gap", system].values["gap"] == sum(gaps) / 4


def test_a_newer_format_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(InputError, match="newer Gramlight"):
        JobFile.open(path)
    assert path.read_bytes() == before


def test_a_damaged_file_is_refused_untouched_or_opens_whole(path, table):
    good, rng, refused = path.read_bytes(), random.Random(0), 0
    used = [place for place, byte in enumerate(good) if byte]
    for _ in range(300):
        place = rng.choice(used)
        bad = good[:place] + (rng.randbytes(4) + good[place + 4 :] if rng.random() < 0.9 else b"")
        path.write_bytes(bad)
        try:
            file, saved = JobFile.open(path)
        except InputError:
            refused += 1
            assert path.read_bytes() == bad
        else:
            file.close()
            assert (saved.job.columns, saved.job.work) == (table.job.columns, table.job.work)
    assert refused > 100


@pytest.mark.skipif(sys.platform == "win32", reason="there it would need a real share")
def test_a_windows_share_gets_a_uri_that_sqlite_takes(path):
    assert file_uri(PureWindowsPath("//server/share/a b")) == "file:////server/share/a%20b"
    assert file_uri(PureWindowsPath("C:/a")) == "file:///C:/a"
    with closing(sqlite3.connect(file_uri(path).replace("///", "////"), uri=True)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (4,)


@pytest.mark.parametrize(
    ("stored", "opened"),
    [
        ({"rating": True}, {"view": "rate"}),
        ({"rating": False}, {}),
        ({"rating": True, "view": "review"}, {"view": "review"}),
    ],
)
def test_a_job_that_says_only_that_it_was_being_rated_opens_in_the_rate_view(stored, opened):
    rows = new_job_rows(Job.blank(), stored)
    assert SavedJob.of_rows(upgraded(rows, 3)).state == opened
