import pytest

from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.job import CONFIRMED, UNLOCKED, Job
from gramlight_core.job.work import Output
from gramlight_core.rating.correcting import rate_confirmed, rate_preferential, set_marks
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.preferential import PREFERENTIAL
from gramlight_core.rating.ratings import ErrorSpan, Method, rated_in
from gramlight_core.rating.scheme import PRESETS, SCHEME, RatingScheme
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.scorecard.evaluation import call_rest_preferential
from gramlight_core.scorecard.profile import PROFILE, SCORED_SYSTEM, STANDARD_POINTS, Profile, Unit
from gramlight_core.text.counting import count_words
from support.files import edit, imported
from support.reviewer import TRADOS
from support.study import ALDER, BIRCH, rate, small_job

MINOR, MAJOR = ("Minor", "Fluency/Punctuation"), ("Major", "Accuracy/Omission")


def confirmed(segments=10, source="word " * 100, output="Wort " * 80):
    texts = {Role.SOURCE: source, Role.SYSTEM: output}
    job = Job("", [Column(role, role, [text] * 12) for role, text in texts.items() if text])
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(segments), True)))
    return job


def said(job):
    card = scorecard_of(job)
    parts = summary.reason(card), summary.coverage_line(card)
    return " ".join(map(str, (*parts, *summary.warnings(card), *summary.notes(card))))


def test_ten_minor_errors_in_a_thousand_words_just_pass_and_one_more_fails():
    rate(job := confirmed(), 0, 1, "one", *[MINOR] * 10)
    card = scorecard_of(job)
    assert (card.per_thousand, card.raw, card.calibrated, card.passes) == (10, 99, 90, True)
    assert "10 of 12 segments, 1,000 of 1,200 source words" in said(job)
    assert "Fewer than" not in said(job)
    rate(job, 1, 1, "one", MINOR)
    assert (scorecard_of(job).calibrated, scorecard_of(job).passes) == (89, False)


def test_a_near_miss_is_not_shown_as_the_pass_mark():
    rate(job := confirmed(), 0, 1, "one", *[MINOR] * 10)
    job.apply(PROFILE.to(Profile(category_weights={"Fluency": 1.0004})))
    assert [each.text for each in summary.key_figures(scorecard_of(job))[:2]] == [
        "89.996",
        "10.004",
    ]


def test_a_critical_error_fails_unless_its_category_weighs_nothing():
    job = confirmed()
    job.apply(PROFILE.to(Profile(allowed_points=50)))
    rate(job, 0, 1, "one", ("Critical", "Source error"), ("Neutral", "Other"))
    assert (scorecard_of(job).points, scorecard_of(job).passes) == (0, True)
    rate(job, 1, 1, "one", ("critical", "Other"))
    assert (scorecard_of(job).calibrated, scorecard_of(job).passes) == (95, False)


def test_critical_can_be_marked_and_leaves_the_mqm_weights_alone():
    assert RatingScheme().severities == ["Neutral", "Minor", "Major", "Critical"]
    assert RatingScheme().penalty(ErrorSpan("Critical")) == 5
    assert RatingScheme().signature() == "method:mqm|weights:wmt"
    assert RatingScheme(weights=PRESETS["marot"]).severities.count("Critical") == 1


def test_the_narrowest_category_gives_the_weight():
    profile = Profile(category_weights={"punctuation": 0.5, "Fluency": 2, "Style/Awkward": 3})
    names = "Fluency/Punctuation", "Fluency/Grammar", "Style", "Style/Awkward", "Fluency2"
    assert list(map(profile.weight, names)) == [0.5, 2, 1, 3, 1]


def test_with_nothing_evaluated_there_is_no_score():
    card = scorecard_of(confirmed(0))
    assert (card.raw, card.calibrated, card.passes, summary.key_figures(card)) == (*[None] * 3, [])


def test_a_severity_without_points_withholds_the_score():
    rate(job := confirmed(), 0, 1, "one", ("Fatal", "Other"))
    assert (scorecard_of(job).passes, "no points for: Fatal" in said(job)) == (None, True)
    job.apply(PROFILE.to(Profile(severity_points=STANDARD_POINTS | {"Fatal": 40})))
    assert scorecard_of(job).per_thousand == 40


def test_there_is_no_result_until_every_correction_is_classified():
    job = edit(confirmed(0), {0: "neu", 1: "anders"})
    rate(job, 1, 1, "one", MAJOR)
    card = scorecard_of(job)
    assert (card.passes, card.calibrated, summary.key_figures(card)) == (None, None, [])
    assert "not classified: 1 of 2" in said(job)
    job.apply(call_rest_preferential(job))
    assert scorecard_of(job).per_thousand == 25
    assert "Preferential corrections, which cost nothing: 1 of 2" in said(job)
    assert "Fewer than 500 words" in said(job)
    assert scorecard_of(edit(job, {0: "ganz neu"})).unclassified_segments == [0]


def test_mqm_takes_a_correction_for_faultless_only_if_it_is_preferential():
    job = edit(confirmed(0), {0: "neu", 1: "anders"})
    reviewer = OwnRatings(job, "one", Method.MQM)

    def rated():
        return sorted(each.segment for each in rated_in(job, 1, Method.MQM))

    def confirm(segment):
        job.apply(CONFIRMED.at(segment, True) | rate_confirmed(reviewer, Output(segment, 1), 0))

    confirm(0)
    confirm(2)
    job.apply(set_marks(reviewer, Output(3, 1), [ErrorSpan(*MAJOR)], 0))
    confirm(1)
    assert rated() == [2, 3]
    edit(job, {2: "doch anders"})
    confirm(2)
    assert rated() == [3]
    changes = call_rest_preferential(job)
    job.apply(changes | rate_preferential(reviewer, changes[PREFERENTIAL], 0))
    assert rated() == [0, 1, 2, 3]


def test_a_locked_segment_counts_only_once_it_is_unlocked():
    job = imported(("a.sdlxliff", TRADOS)).job()
    job.apply(CONFIRMED.at(1, True))
    assert "0 of 4 segments" in said(job)
    assert "do not count: 1" in said(job)
    job.apply(UNLOCKED.at(1, True))
    assert "1 of 4 segments, 2 of" in said(job)


def test_confirming_under_another_method_is_no_proof_of_no_errors():
    job = confirmed()
    job.apply(SCHEME.to(RatingScheme(Method.ESA)))
    rate(job, 0, 1, "one", ("Major", ""), method=Method.ESA, score=20.0)
    assert (scorecard_of(job).passes, "Only MQM" in said(job)) == (None, True)


def test_a_scorecard_is_of_the_picked_outputs_or_of_one_system():
    job = small_job()
    job.apply(job.pick_changes(Output(1, BIRCH)) | CONFIRMED.at(0, True) | CONFIRMED.at(1, True))
    rate(job, 1, BIRCH, "one", MINOR)
    rate(job, 2, BIRCH, "one", MAJOR)
    assert (scorecard_of(job).points, scorecard_of(job).coverage.segments) == (1, 2)
    assert "none of them: Alder (1), Birch (1)" in said(job)
    job.apply(SCORED_SYSTEM.to(BIRCH))
    assert (scorecard_of(job).points, scorecard_of(job).systems) == (6, [("Birch", 2)])
    job.apply(SCORED_SYSTEM.to(ALDER))
    assert (scorecard_of(job).points, scorecard_of(job).systems) == (0, [("Alder", 1)])
    assert (scorecard_of(job).passes, "output was taken: 1" in said(job)) == (None, True)
    rate(job, 1, ALDER, "one", MAJOR)
    assert (scorecard_of(job).points, scorecard_of(job).passes) == (5, False)


def test_raters_are_averaged_until_one_rules():
    job = confirmed(0)
    for rater, marks in {"one": [MAJOR], "two": [MAJOR, MINOR]}.items():
        rate(job, 0, 1, rater, *marks)
    card = scorecard_of(job)
    assert (card.coverage.length, card.errors("Major"), card.points) == (100, 1, 5.5)
    rate(job, 0, 1, "lead", MINOR, ruling=True)
    assert scorecard_of(job).points == 1


def test_a_repeated_error_counts_once_across_segments_and_raters():
    job = confirmed(output="Bank am Ufer")
    bank, shore = ((*MAJOR, Side.OUTPUT, span) for span in ((0, 4), (8, 12)))
    rate(job, 0, 1, "one", bank)
    rate(job, 0, 1, "two")
    rate(job, 1, 1, "one", bank, shore)
    rate(job, 2, 1, "one", bank)
    assert scorecard_of(job).points == 17.5
    job.apply(PROFILE.to(Profile(repeats_count_once=True)))
    assert (scorecard_of(job).points, scorecard_of(job).repeats) == (10, 1)


@pytest.mark.parametrize(("unit", "length"), list(zip(Unit, (1000, 800, 4000, 3200), strict=True)))
def test_each_unit_counts_the_texts_before_their_correction(unit, length):
    job = edit(confirmed(), {0: "kurz"})
    job.apply(PROFILE.to(Profile(unit=unit)))
    assert scorecard_of(job).coverage.length == length


def test_without_a_source_the_translation_is_counted():
    assert "800 of 960 words of the translation" in said(confirmed(source=""))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don't e-mail me – at 3.50 %!", 5),
        ("문을 닫아 주세요.", 3),
        ("请把门关上，然后打开你的 iPhone 设置。", 6 - 1 / 2.8),
        ("コーヒーを飲む。", 7 / 3),
        ("สวัสดีสวัสดี", 2),
    ],
)
def test_words(text, words):
    assert count_words(text) == pytest.approx(words)
    assert ("estimated" in said(confirmed(source=text))) == (" " not in text or "iPhone" in text)
