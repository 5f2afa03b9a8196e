"""Marked errors as comments, rejections and skipped matches, beyond the window."""

import pytest

from gramlight_core.exporting.records import HandBack, status_word
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.job import REJECTED, SKIPPED
from gramlight_core.job.matches import skip_full_matches
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, Rating
from support.files import edit, export, imported, upload
from support.packages import MANUAL
from support.versions import xliff

SOURCE, TARGET = "Clean it weekly.", "Bitte monatlich reinigen."
FILES = {
    "a.xlf": xliff([(1, SOURCE, TARGET)]),
    "a.po": f'msgid "{SOURCE}"\nmsgstr "{TARGET}"\n',
    "a.csv": f"source,translation\n{SOURCE},{TARGET}\n",
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("with_errors", [False, True])
def test_marked_errors_become_comments_only_on_request(name, with_errors, tmp_path):
    job = edit(imported((name, FILES[name])).job(), {0: "Bitte wöchentlich reinigen."})
    marks = ErrorSpan("Major", "Accuracy", span=(6, 15), note="weekly"), ErrorSpan("Minor", "Style")
    job.apply(RATINGS.at(job.base_output(0), (Rating("Kim", Method.MQM, marks),)))
    choices = HandBack(with_errors=with_errors, comment_column=True)
    assert export(job, "original", tmp_path / name, hand_back=choices) == []
    copy = (tmp_path / name).read_text("utf-8")
    found = ["Major, Accuracy: “monatlich” (weekly)" in copy, "Minor, Style" in copy]
    assert found == [with_errors] * 2


@pytest.mark.parametrize("name", ["a.po", "a.csv"])
def test_a_rejection_is_listed_where_it_has_no_place(name, tmp_path):
    job = imported((name, FILES[name])).job()
    job.apply(REJECTED.at(0, True))
    problems = export(job, "original", tmp_path / name)
    assert problems == [(0, "not rejected: this format has no such state")]
    assert status_word(job, 0) == "rejected"


def test_a_corrected_match_is_not_skipped():
    job = edit(imported(("a.sdlxliff", MANUAL)).job(), {1: "Anders."})
    assert not skip_full_matches(job, rated=())[SKIPPED]


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_new_text_is_neither_skipped_nor_rejected(is_changed):
    job = imported(("a.sdlxliff", MANUAL)).job()
    job.apply(skip_full_matches(job, rated=()) | REJECTED.at(2, True))
    changed = MANUAL.replace(b"Pumpe ein", b"Pumpe aus").replace(b"monatlich", b"oft")
    new, _ = updated(job, [upload("a.sdlxliff", changed if is_changed else MANUAL)])
    assert [new.is_locked(1), new.is_rejected(2)] == [not is_changed] * 2
