"""What the last release of format 3 stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gramlight_core.job.job import COMMENT, FLAGGED
from gramlight_core.job.versions import EARLIER
from gramlight_core.job.work import Output
from gramlight_core.meaning.result import Meaning
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import CHECKS, run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.settings import DISMISSED, check_settings_of
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.ratings import stored_ratings
from gramlight_core.rating.rubric_file import read_rubric
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scorecard.profile import profile_of
from gramlight_core.scorecard.profile_file import load_profile
from gramlight_core.store.files import read_job
from gramlight_core.store.saved_job import job_rows
from support.dictionary import write_dictionary
from support.files import export, imported
from support.rubric import RUBRIC, answer
from support.saving import Opened

FOLDER = Path(__file__).with_name("format-3")
FINDINGS = list(map(json.loads, (FOLDER / "findings.jsonl").read_text("utf-8").splitlines()))
CHECKED = sorted({name for name, *_ in FINDINGS})
RENAMED = {"verbatim": "leaves_merged_cells"}
# What the meaning model is taken to have said, by segment of the review.
MEANINGS = {
    2: Meaning(1, 1, 0, is_misplaced=True),
    3: Meaning(1, 1, 0, is_misplaced=True, belongs_to=2),
    4: Meaning(1, 1, 0, omissions=((25, 55),)),
    5: Meaning(1, 1, 0, additions=((21, 42),)),
}


def opened(name):
    return read_job(FOLDER / f"{name}.gramlight").job


def holds(new, old):
    """Whether a value has all that the old one had. A record may have gained fields."""
    if isinstance(old, dict):
        return all(holds(new[RENAMED.get(name, name)], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    "name", ["review", "aligned", "plurals", "subtitles", "study", "blind-package", "rated-package"]
)
def test_every_text_and_all_work_is_still_there_after_the_window_opened_it(name, tmp_path):
    old = FOLDER / f"{name}.gramlight"
    with Opened(path := Path(shutil.copy(old, tmp_path))):
        pass
    new = job_rows(read_job(path).table, {})
    tables = "parts", "lists", "job_work", "column_work", "segment_work", "output_work"
    with closing(sqlite3.connect(f"{old.as_uri()}?immutable=1", uri=True)) as db:
        for part, content, _ in db.execute("SELECT * FROM contents"):
            assert new["contents", part] == content
        for table in tables:
            for *key, value, _ in db.execute(f"SELECT * FROM {table}"):
                # These two are stored in another way, and have tests of their own.
                if key[0] not in ("dismissed", "merged"):
                    assert holds(json.loads(new[table, *key]), json.loads(value)), key


def test_the_review_has_its_work_and_is_handed_back_with_it(tmp_path):
    saved = read_job(FOLDER / "review.gramlight")
    job = saved.job
    assert (saved.state["segment"], saved.table.chosen_settings.lowercase) == (6, True)
    assert (job.comment(0), 1 in job.work[FLAGGED]) == ("Cart or basket?", True)
    assert job.work[EARLIER][0].source == "Empty the cart"
    assert job.work[EARLIER][1].marks == ("Minor: Fluency/Grammar “zahle” infinitive",)
    (rating,) = stored_ratings(job, Output(6, 1))
    assert rating.marks[0].words(job, Output(6, 1)) == "21"
    assert check_settings_of(job).glossary[0].targets == ("Konto", "Zugang")
    export(job, "original", path := tmp_path / "shop.xlf")
    back = imported(("shop.xlf", path.read_bytes())).job()
    assert back.texts(1)[:2] == ["Leere den Warenkorb", "Jetzt zahlen"]
    assert back.texts(0) == job.texts(0)


def test_the_work_in_a_log_is_there():
    job = opened("left-open")
    assert (job.comment(0), job.translation(1)) == ("Ask the hotel", "Jetzt zahlen")


def test_a_job_with_a_log_is_converted_and_kept_as_it_was(tmp_path):
    old = FOLDER / "left-open.gramlight"
    with Opened(path := Path(shutil.copy(old, tmp_path))) as converted:
        converted.edit("Bitte zahlen", 1)
    job = read_job(path).job
    assert (job.comment(0), job.translation(1)) == ("Ask the hotel", "Bitte zahlen")
    assert job.work[DISMISSED] == opened("left-open").work[DISMISSED] != {}
    assert (tmp_path / "left-open (format 3).gramlight").read_bytes() == old.read_bytes()


def test_subtitles_get_the_times_of_their_cues():
    assert all(opened("subtitles").columns[1].cues)


def findings_of(name, tmp_path):
    job, meanings = opened(name), MEANINGS if name == "review" else {}
    folder = str(write_dictionary(tmp_path)) if name == "spelling" else ""
    context = CheckContext(job, (), folder, lambda segment, *_: meanings.get(segment))
    for segment in range(len(job)):
        found = run_checks(context.input_for(output := Output(segment, job.systems[0])))
        shown = context.remaining(output, found)
        for each in found + [each for each in shown if each not in found]:
            state = "shown" if each in shown else "dismissed"
            yield [name, segment, each.check, each.side, each.span and list(each.span), state]


@pytest.mark.parametrize("name", CHECKED)
def test_what_was_dismissed_stays_so_and_what_was_shown_stays_so(name, tmp_path):
    assert list(findings_of(name, tmp_path)) == [row for row in FINDINGS if row[0] == name]


@pytest.mark.parametrize("name", CHECKED)
def test_rewording_every_message_brings_no_finding_back(name, tmp_path, monkeypatch):
    monkeypatch.setattr(Message, "__init__", reworded)
    assert str(Message("Empty translation")) != "Empty translation"
    assert list(findings_of(name, tmp_path)) == [row for row in FINDINGS if row[0] == name]


def reworded(message, template, /, **values):
    message.template, message.values = "Something is amiss", {}


def test_a_finding_of_every_check_was_dismissed():
    dismissed = {row[2] for row in FINDINGS if row[-1] == "dismissed"}
    assert dismissed == set(CHECKS) - {"access", "negation", "llm"}  # which came after format 3


def test_a_package_merges_only_what_is_new_in_it():
    job = opened("study")
    comments = {0: "one: Odd word", 1: "one: (on a damaged copy) Words are missing"}
    assert job.work[COMMENT] == comments
    job.apply(COMMENT.at_each(dict.fromkeys(comments)))
    job.apply(merge_changes(job, opened("rated-package"), "one"))
    assert not job.work[COMMENT]
    useful = [
        [rating.answers["Useful (1 to 5)"] for rating in stored_ratings(job, Output(n, 3))]
        for n in range(4)
    ]
    assert useful == [[2], [5], [], [4]]


def test_a_blind_package_can_be_rated_and_merged():
    job, package = opened("study"), opened("blind-package")
    answer(package, 1, package.systems[0], "two", 3, 1, "rude", at=300.0)
    job.apply(merge_changes(job, package, "two"))
    (column,) = [
        n
        for n in job.systems
        if job.text(Output(0, n)) == package.text(Output(1, package.systems[0]))
    ]
    assert [rating.rater for rating in stored_ratings(job, Output(0, column))] == ["one", "two"]


def test_a_rubric_and_a_profile_are_read_as_they_were_saved():
    scheme = read_rubric(FOLDER / "answers.rubric.json")
    assert (scheme, scheme.rubric) == (scheme_of(opened("study")), RUBRIC)
    profile = load_profile(FOLDER / "shop.profile.json")
    assert profile == profile_of(opened("review"))
    assert (profile.pass_mark, profile.severity_points["Major"]) == (95, 7)
