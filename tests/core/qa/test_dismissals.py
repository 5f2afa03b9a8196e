"""A dismissal holds for one finding on one pair of texts, however the finding is worded."""

import hashlib
import json
from dataclasses import replace

import pytest

from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import digest
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.settings import (
    CHECK_SETTINGS,
    DISMISSED,
    CheckSettings,
    Dismissal,
    FindingId,
    Pattern,
)
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.store.records import encoded
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from gramlight_core.store.upgrades.rows import upgraded

FIRST = Output(0, 1)


def job_of(*rows, **settings):
    sources, outputs = map(list, zip(*rows, strict=True))
    job = Job("", [Column("", Role.SOURCE, sources), Column("", Role.SYSTEM, outputs)])
    job.apply(CHECK_SETTINGS.to(CheckSettings(**settings)))
    return job


def shown(job, output=FIRST, as_imported=False):
    context = CheckContext(job)
    found = run_checks(context.input_for(output, as_imported))
    return context.remaining(output, found, as_imported)


def dismiss_first(job, output=FIRST, as_imported=False):
    finding = shown(job, output, as_imported)[0]
    job.apply(CheckContext(job).dismissing(output, finding, as_imported))


def test_dismissing_one_wrong_number_leaves_the_other_and_stores_no_sentence():
    dismiss_first(job := job_of(("Rooms 12 and 47", "Zimmer 21 und 74")))
    rows = new_job_rows(job)
    assert [each.words for each in shown(SavedJob.of_rows(rows).job)] == ["74"]
    (stored,) = json.loads(rows["output_work", "dismissed", 0, 1])
    code = hashlib.sha256(b"('changed 12',)").hexdigest()[:16]
    assert stored["findings"] == [
        {"check": "numbers", "code": code, "side": "output", "span": [7, 9]}
    ]


def test_later_findings_move_up_when_the_first_twenty_are_dismissed():
    job = job_of(
        ("Rooms", " ".join(f"Raum {n}," for n in range(101, 126))), switched={"length": False}
    )
    assert len(shown(job)) == 20
    for _ in range(20):
        dismiss_first(job)
    assert [each.words for each in shown(job)] == ["121", "122", "123", "124", "125"]


def test_dismissing_in_rate_and_in_review_keeps_both():
    job = job_of(("Room 12", "Zimmer 21"))
    for edit in ("Raum 22", "Raum 23"):
        job.apply(job.edit_changes(Output(0, 1), edit))
        dismiss_first(job)
        if edit == "Raum 22":
            dismiss_first(job, as_imported=True)
        assert shown(job) == shown(job, as_imported=True) == []
    assert len(job.work[DISMISSED][FIRST]) == 2


def test_a_pattern_stays_dismissed_when_its_message_is_reworded():
    job = job_of(("Yes", "Na ja"), patterns=(Pattern("Na", message="Too casual"),))
    dismiss_first(job)
    job.apply(CHECK_SETTINGS.to(CheckSettings(patterns=(Pattern("Na", message="Informal"),))))
    assert not shown(job)


def test_a_term_comes_back_when_the_glossary_asks_for_another_translation():
    dismiss_first(job := job_of(("The bank", "Das Ufer"), glossary=(Term("bank", ("Bank",)),)))
    assert not shown(job)
    job.apply(CHECK_SETTINGS.to(CheckSettings(glossary=(Term("bank", ("Kasse",)),))))
    assert [each.check for each in shown(job)] == ["glossary"]


def test_two_ways_stays_dismissed_when_the_other_segment_moves_but_not_when_it_changes():
    first, other = ("Log out", "Abmelden"), ("Log out", "Ausloggen")
    dismiss_first(old := job_of(first, other))
    assert b"Ausloggen" not in encoded(old.work[DISMISSED][FIRST])
    job = job_of(first, ("Help", "Hilfe"), other)
    job.apply(DISMISSED.at_each(old.work[DISMISSED]))
    assert not shown(job)
    job.apply(job.edit_changes(Output(2, 1), "Tschüss"))
    assert [each.check for each in shown(job)] == ["twice"]


def with_sentences(job, *sentences):
    """The job as it opens from format 3, which dismissed a finding by its sentence."""
    stored = {"digest": CheckContext(job).input_for(FIRST).digest, "findings": sentences}
    rows = new_job_rows(job) | {("output_work", "dismissed", 0, 1): encoded(stored)}
    return SavedJob.of_rows(upgraded(rows, 3)).job


def test_a_change_stays_dismissed_where_an_older_job_dismissed_both_halves():
    job = job_of(("Room 12", "Raum 21"))
    halves = (
        "numbers source (5, 7) The source's number 12 is missing",
        "numbers output (5, 7) The number 21 is not in the source",
    )
    assert [len(shown(with_sentences(job, *halves[:n]))) for n in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("source", "output", "stored"),
    [
        ("Hi %{a}", "Hallo", "placeholders source (4, 7) The source's {a} is missing"),
        ("%s has %d", "%d da", "placeholders source (0, 2) The source's %s is missing"),
    ],
)
def test_a_placeholder_stays_dismissed_though_it_is_now_read_otherwise(source, output, stored):
    job = job_of((source, output))
    assert not shown(with_sentences(job, stored))
    assert shown(with_sentences(job, "placeholders source (7, 9) The source's %d is missing"))


def test_of_two_placeholders_that_a_plural_form_needs_only_one_is_dismissed():
    given = CheckContext(job_of(("One file", "Datei"))).input_for(FIRST)
    first, second = run_checks(replace(given, plural_source="{count} files in {folder}"))
    assert first.identity != second.identity


def test_a_number_stays_dismissed_when_its_unit_or_era_comes_to_be_read_with_it():
    job = job_of(("At -18°C in 2009 with 5 mg", "18°Cで平成22年に5gを"))
    # As they were stored when only the figures were read.
    stored = tuple(
        FindingId("numbers", digest(code), Side.OUTPUT, span)
        for code, span in (("changed -18°C", (0, 2)), ("changed 2009", (7, 9)))
    )
    assert [each.words for each in shown(job)] == ["平成22", "18°C", "5g"]
    texts = digest(job.source_text(0), job.text(FIRST))
    job.apply(DISMISSED.at(FIRST, (Dismissal(texts, stored),)))
    assert [each.words for each in shown(job)] == ["5g"]
