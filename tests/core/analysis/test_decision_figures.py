"""What stands beside the verdict: faults, typography, domains, the largest losses and words."""

import re

import numpy as np
import pytest
import sacrebleu

from gramlight_core import Settings
from gramlight_core.analysis.domains import domain_differences
from gramlight_core.analysis.faults import find_faults
from gramlight_core.analysis.losses import largest_changes, reading_order
from gramlight_core.analysis.phrases import ComparedTexts
from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.typography import typography_notes
from gramlight_core.formats.reading import read_lines
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import EDIT, Job
from gramlight_core.job.work import Output
from support.corpus import scored_table

TEST = PairedTest.RANDOMIZATION
LINES = [f"„Das Boot {n} ist rot“, sagte Anna – und ging zum Hafen-Amt." for n in range(30)]
REFUSAL = "I apologize, but I cannot translate this text."


def table_of(references, *systems):
    return scored_table(systems, [[text] for text in references], ["bleu", "chrf"])


def notes_of(table, names="AB"):
    segments = np.arange(len(table.job))
    notes = typography_notes(table, segments, 0, 1, "chrf", TEST, False, names)
    return [str(each.text) for step in notes for each in step]


def faults_of(given, role=Role.SOURCE, **systems):
    columns = [Column(name, Role.SYSTEM, texts) for name, texts in systems.items()]
    job = Job("", [*columns, Column("given", role, given)])
    return job, lambda: [*find_faults(job, np.arange(len(job)), list(systems), 0, 1)][-1]


@pytest.mark.parametrize(
    ("change", "habit"),
    [
        (lambda text: re.sub("[„“]", '"', text), "quotation marks"),
        (lambda text: text.replace("–", "-"), "the shape of punctuation"),
        (str.lower, "letter case"),
        (lambda text: text.replace("-", " - "), "spacing"),
        (lambda text: re.sub("[„“]", '"', text.lower()), "quotation marks and letter case"),
    ],
)
def test_a_difference_in_typography_is_named(change, habit):
    changed = list(map(change, LINES))
    whole = f"The whole difference between A and B is {habit}."
    assert notes_of(table_of(LINES, LINES, changed)) == [whole]
    changed[0] = changed[0].replace("rot", "blau")
    assert f"BLEU over B is {habit}. Made alike" in notes_of(table_of(LINES, LINES, changed))[-1]


def test_a_real_lead_gets_no_note():
    worse = [text.replace("–", "-").replace("sagte Anna", "rief der Mann") for text in LINES]
    assert notes_of(table_of(LINES, LINES, [text[10:] for text in worse])) == []
    assert notes_of(table_of(LINES, LINES, LINES)) == []


def test_wmt24s_lead_shrinks_as_it_does_in_sacrebleu(data):
    names = "refA", "refB", "sys.ONLINE-B", "sys.Claude-3.5"
    texts = [read_lines(data / f"corpora/wmt24/en-de/{name}.de") for name in names]
    table = scored_table(texts[2:], list(zip(*texts[:2], strict=True)), ["bleu"])
    alike = [[re.sub("['„“”‚‘’«»‹›]", '"', text) for text in column] for column in texts]
    bleu = sacrebleu.BLEU(references=alike[:2])
    first, second = (bleu.corpus_score(each, None).score for each in alike[2:])
    assert notes_of(table)[0].startswith(
        "Much of A's lead of 2.1 BLEU over B is quotation marks. "
        f"Made alike, it is {first - second:.1f} (p = 0.0"
    )


def test_faults_are_counted_and_one_bad_system_cannot_fill_the_list():
    sources = [f"The <b>boat</b> has {n} sails and lies in the old harbour." for n in range(20, 30)]
    good = [f"Das <b>Boot</b> hat {n} Segel und liegt im alten Hafen." for n in range(20, 30)]
    job, found = faults_of(
        sources,
        old=[good[0].replace("20", "99"), *good[1:]],
        new=[good[0].replace("20", "99"), good[1].replace("21", "99"), REFUSAL, *good[3:]],
        bad=["", "", "", good[3] + " im Hafen" * 9, *(t.replace("</b>", "") for t in good[4:])],
    )
    job.apply(EDIT.at(Output(2, 1), job.columns[0].tagged(2)))  # an edit mends no system
    assert [(str(each.sentence), each.new.tolist()) for each in found()] == [
        ("new refused 1 segment, all new against old.", [2]),
        ("bad left 3 segments empty, all new against old.", [0, 1, 2]),
        ("new changed numbers in 2 segments (1 new against old).", [1]),
        ("old changed numbers in 1 segment.", []),
        ("bad broke tags in 6 segments, all new against old.", [4, 5, 6, 7, 8, 9]),
        ("bad got stuck in a loop in 1 segment, all new against old.", [3]),
    ]


def test_an_output_is_checked_once_until_its_source_changes(monkeypatch):
    job, found = faults_of(["Take 20 of them."] * 2, old=["Nimm 20."] * 2, new=["Nimm 99."] * 2)
    assert found()[0].segments.tolist() == [0, 1]
    with monkeypatch.context() as patch:
        patch.delattr("gramlight_core.analysis.faults.run_checks")
        *_, (fault,) = find_faults(job, np.array([1]), ["old", "new"], 1, 0)
        assert (fault.segments.tolist(), fault.new.tolist()) == ([1], [])
    job.apply(EDIT.at(Output(0, 2), job.columns[1].tagged(0)))
    assert [(each.system, each.segments.tolist()) for each in found()] == [(0, [0]), (1, [1])]


@pytest.mark.parametrize("ending", ["", " Ja."])
def test_a_note_on_typography_has_the_segments_behind_it(ending):
    straight = [text.replace("„", '"').replace("“", '"') for text in LINES[:20]]
    table = table_of(LINES, [*straight, *LINES[20:29], LINES[29] + ending], LINES)
    *_, notes = typography_notes(table, np.arange(30), 0, 1, "chrf", TEST, False, "AB")
    assert {(each.system, *each.segments.tolist()) for each in notes} == {(0, *range(20))}


def test_without_a_source_the_reference_shows_what_is_empty_or_refused():
    given = [*LINES[:2], ""]
    _, found = faults_of(given, Role.REFERENCE, old=given, new=["", REFUSAL, ""])
    assert {each.kind: each.segments.tolist() for each in found()} == {"empty": [0], "refusal": [1]}


def test_a_tiny_domain_has_no_interval_and_comes_last():
    worse = [text[: 40 + n % 5] for n, text in enumerate(LINES)]
    table = table_of(LINES, ["x", *worse[1:15], *LINES[15:]], LINES)
    labels = ["canary"] + ["news"] * 14 + ["social"] * 15
    sample = Sample.of(table, np.arange(30))
    chrf = sample.measures["chrf"]
    news, social, canary = domain_differences(sample, chrf, (0, 1), labels, TEST, False)
    expected = sacrebleu.corpus_chrf(worse[1:15], [LINES[1:15]]).score - 100
    assert news.interval[0] < news.value == pytest.approx(expected)
    assert news.value < news.interval[1] < 0
    assert (social.interval, len(social.segments)) == ((0, 0), 15)
    assert (canary.label, canary.interval) == ("canary", None)


def test_repeats_of_one_change_are_one_entry_and_a_long_loss_comes_first():
    references = ["@user44", "@user7", "@user8 ja", LINES[0], "gut", "gleich"]
    new = ["@Benutzer44", "@Benutzer7", "@Benutzer8 ja", LINES[0][:30], "gut", "gleich"]
    table = table_of(references, new, [*references[:4], "gar", "gleich"])
    sample = Sample.of(table, np.arange(6))
    compared = table.job, sample, sample.measures["chrf"], (0, 1)
    long, users = largest_changes(*compared)
    assert (long.segment, long.repeated, sorted(users.segments)) == (3, None, [0, 1, 2])
    assert re.match("3 segments have this change: .?@user.*@Benutzer", str(users.repeated))
    assert reading_order(*compared).tolist() == [3, users.segment, 4, *users.segments[1:]]


def test_stop_words_are_not_listed_as_lacking_or_added():
    references = ["der Akku ist leer"] * 20 + ["die Lampe ist an"] * 20
    outputs = ["die Batterie ist leer"] * 20 + ["der Lampe ist an"] * 5 + references[25:]
    texts = ComparedTexts.of(
        table_of(references, outputs).job, np.arange(40), [0], Settings(tokenize="13a")
    )
    lacks, adds = texts.missing_and_extra(0)
    assert [[each.text for each in found] for found in (lacks, adds)] == [["Akku"], ["Batterie"]]
