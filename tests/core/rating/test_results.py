import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.analysis.agreement import agreement
from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.exporting.ratings import error_log
from gramlight_core.exporting.records import Export
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.work import Output
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.ratings import ErrorSpan, Method
from gramlight_core.rating.results import Grouping, caveats, tallies
from gramlight_core.rating.scheme import (
    PRESETS,
    SCHEME,
    RatingScheme,
    parse_categories,
    parse_weights,
)
from gramlight_core.rating.snapping import character_spans, token_spans, units_under
from gramlight_core.rating.suggestions import suggestions_between, suggestions_from_edit
from gramlight_core.report.decision import decisions
from support.study import ALDER, BIRCH, TEXTS, human_scores, rate, scored, small_job


@pytest.mark.parametrize(
    ("severity", "category", "wmt", "marot"),
    [
        ("Major", "Accuracy/Mistranslation", 5, 5),
        ("minor", "FLUENCY/punctuation", 0.1, 0.1),
        ("Major", "Fluency/Punctuation", 5, 5),
        ("Minor", "Something/New", 1, 1),
        ("Minor", "Non-translation!", 25, 25),
        ("Major", "Non-translation", 25, 25),
        ("Neutral", "Style/Awkward", 0, 0),
        ("Major", "Source error", 5, 0),
        ("Minor", "Accuracy/Creative Reinterpretation", 1, 0),
        ("Major", "Accuracy/Source language fragment", 5, 5),
        ("Critical", "Other", 5, 5),
        ("HOTW-test", "Non-translation!", 0, 0),
        ("No-error", "No-error", 0, 0),
    ],
)
def test_penalties(severity, category, wmt, marot):
    found = [
        RatingScheme(weights=each).penalty(ErrorSpan(severity, category))
        for each in PRESETS.values()
    ]
    assert found == [wmt, marot]


def test_raters_are_averaged_before_segments_and_a_ruling_stands_in_for_them():
    job = small_job()
    rate(job, 0, ALDER, "one", ("Major", "Other"), ("Minor", "Style/Awkward"))
    rate(job, 0, ALDER, "two")
    rate(job, 1, ALDER, "one", ("Minor", "style/awkward"))
    rate(job, 0, BIRCH, "two")

    def scores(by):
        return {each.name: each.score for each in tallies(job, RatingScheme(), by)}

    assert scores(Grouping.SYSTEM) == {"Birch": 0, "Alder": 2}
    assert scores(Grouping.CATEGORY) == pytest.approx({"Other": 2.5 / 3, "Style/Awkward": 1.5 / 3})
    assert tallies(job, RatingScheme(), Grouping.SYSTEM)[1].errors_per_thousand == 2000 / 6
    assert "in 1 of 4 segments" in str(caveats(job, RatingScheme())[0])
    rate(job, 0, ALDER, "lead", ("Minor", "Other"), ruling=True)
    assert (scores(Grouping.SYSTEM)["Alder"], scores(Grouping.RATER)) == (1, {"two": 0, "one": 3.5})


@pytest.mark.parametrize("raters", [1, 2, 3])
@pytest.mark.parametrize("by", list(Grouping))
def test_an_error_counts_once_however_many_raters_agree_on_it(raters, by):
    job = small_job(source=["one two three four five six seven eight nine ten"] * 4)
    rate(job, 1, ALDER, "rater 0")
    for number in range(raters):
        rate(job, 0, ALDER, f"rater {number}", ("Major", "Other"))
    tally = tallies(job, RatingScheme(), by)[0]
    assert (tally.errors, tally.errors_per_thousand) == pytest.approx((1, 50))


@pytest.mark.parametrize("weights", ["Major = 5", "Dire: Style = 9\nMajor = 5"])
def test_no_mqm_score_is_given_while_a_severity_has_no_weight(weights):
    job, scheme = small_job(), RatingScheme(weights=parse_weights(weights))
    job.apply(SCHEME.to(scheme))
    for segment, rater in product(range(4), ("one", "two")):
        rate(job, segment, ALDER, rater, *[("DIRE", "Other")] * (segment == 0))
        rate(job, segment, BIRCH, rater, ("Major", "Other"), ("Neutral", "Other"))
    note = "There is no MQM score until these severities have a weight: Dire."
    assert {each.score for by in Grouping for each in tallies(job, scheme, by)} == {None}
    assert not answer_figures(job, scheme, Grouping.SYSTEM) + agreement(job, scheme).criteria
    assert list(map(str, caveats(job, scheme))) == [note]
    assert verdict_notes(job) == ("chrf", [note])
    assert "human" not in scored(job).scales
    list((export := Export(scored(job))).records())
    assert [str(why) for _, why in export.problems] == [note]

    job.apply(SCHEME.to(scheme := scheme.with_weight("dire", 40)))
    assert [(t.name, t.score) for t in tallies(job, scheme, Grouping.SYSTEM)] == [
        ("Birch", 5),
        ("Alder", 10),
    ]
    assert verdict_notes(job) == ("human", [])


def verdict_notes(job):
    sample = Sample.of(table := scored(job), np.arange(len(job)))
    *_, page = decisions(table, sample, ComparisonRequest())
    return page.key, [str(each.text) for each in page.remarks if each.is_warning]


def compared(job):
    return compare_systems(Sample.of(scored(job), np.arange(len(job))), ComparisonRequest())


@pytest.mark.parametrize(("segments", "expected"), [(3, ["in 3 of 4 segments"]), (4, [])])
def test_systems_and_ratings_count_alike_when_only_some_systems_are_rated(segments, expected):
    job = small_job()
    job.extend([Column(name, Role.SYSTEM, TEXTS["Alder"]) for name in ("Cedar", "Elm")], [])
    for segment, column in product(range(segments), (BIRCH, job.systems[-1])):
        rate(job, segment, column, "one", *[("Minor", "Other")] * (column == BIRCH))
    found = compared(job)
    for notes in (found.notes, caveats(job, RatingScheme())):
        assert re.findall(r"in \d+ of \d+ segments", " ".join(map(str, notes))) == expected
    assert (found.names[found.challenger], found.names[found.baseline]) == ("Elm", "Birch")


def test_only_a_raters_latest_esa_rating_counts_and_no_filler():
    job, scheme = small_job(), RatingScheme(Method.ESA)
    for segment, rater, score, at, document in (
        (0, "one", 90, 20, "harbour"),
        (0, "one", 10, 10, "harbour"),
        (0, "one", 0, 30, "harbour#dup"),
        (0, "two", 70, 5, "harbour"),
        (1, "two", 0, 6, "harbour#incomplete"),
    ):
        kept = {"document": document}
        rate(job, segment, ALDER, rater, method=Method.ESA, score=score, at=at, kept=kept)
    job.apply(SCHEME.to(scheme))
    ((tally,), (_, *log)) = tallies(job, scheme, Grouping.SYSTEM), error_log(job)
    assert (tally.score, len(tally.rated)) == (80, 1)
    assert human_scores(job)[ALDER] == pytest.approx([80, *[np.nan] * 3], nan_ok=True)
    assert [row[5] for row in log] == ["vote", "superseded", "filler", "vote", "filler"]


def test_cleaning_is_not_offered_as_a_post_edit():
    job = small_job(Alder=["salt &amp; pepper here"] * 4)
    job.apply(job.cleaning_changes({ALDER: ["entities"]}))
    job.apply(job.edit_changes(Output(0, ALDER), "salt & pepper there"))
    assert [each.span for each in suggestions_from_edit(job, Output(0, ALDER))] == [(18, 22)]


def test_a_scheme_of_ones_own():
    scheme = replace(
        RatingScheme(), weights=parse_weights("Slip: Names = 0,5\n\nSlip = 2\nFatal=10")
    )
    assert scheme.severities == ["Slip", "Fatal"]
    assert [scheme.penalty(ErrorSpan("slip", each)) for each in ("Names/Place", "Nameless")] == [
        0.5,
        2,
    ]
    assert all(parse_weights("\n".join(map(str, each))) == each for each in PRESETS.values())
    assert parse_categories(" A / b\n\nA/b\nC") == ("A/b", "C")
    with pytest.raises(InputError, match="line 2"):
        parse_weights("Major = 5\nMinor = some")


def test_a_post_edit_is_offered_as_spans():
    original = "she go to the old mil , very very fast"
    offers = suggestions_between(original, "She goes quickly to the barn ; very fast")
    assert [(original[slice(*each.span)], each.category) for each in offers] == [
        ("she go", "Accuracy/Mistranslation"),
        ("old mil , very", "Accuracy/Mistranslation"),
    ]
    for edited, category in {
        "a Boat.": "Spelling",
        "a boats.": "Grammar",
        "a boat!": "Punctuation",
        "a red boat.": "Omission",
        "a.": "Addition",
    }.items():
        assert [each.category.split("/")[1] for each in suggestions_between("a boat.", edited)] == [
            category
        ]


@given(st.text(), st.text())
def test_offers_and_units_lie_inside_their_text(text, edited):
    spans = [each.span for each in suggestions_between(text, edited) if each.span]
    for start, end in (*spans, *token_spans(text, "13a"), *character_spans(text)):
        assert 0 <= start < end <= len(text)


def test_a_korean_particle_is_a_unit_of_its_own():
    pytest.importorskip("mecab_ko")
    units = token_spans("학교에서 왔다", "ko-mecab")
    first, last = units_under(units, (3, 4))
    assert units[first] == units[last] == (2, 4)
