import math

import numpy as np
import pytest

from gramlight_core import InputError, Settings, compare
from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.perplexity import Perplexity, Prediction
from gramlight_core.scoring.catalog import BUILT_IN_KEYS, DEFAULT_KEYS
from gramlight_core.scoring.comparison import score_segment
from gramlight_core.text.tokenizing.tokens import Text
from support.corpus import Scored
from support.texts import CASES, HAVANA, OBAMA


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_scoring_cases(case):
    options = {"tokenize": case["tokenize"], "lowercase": case["lowercase"]}
    candidates, references = case["candidates"], case["references"]
    if case["level"] == "sentence":
        scores = compare(candidates[0], references[0], settings=Settings(**options)).scores
    else:
        width = max(map(len, references))
        padded = [texts + [""] * (width - len(texts)) for texts in references]
        scores = Scored(candidates, padded, DEFAULT_KEYS, **options).total()
    assert {key: scores[key] for key in case["expected"]} == pytest.approx(
        case["expected"], abs=1e-6
    )


@pytest.mark.parametrize(
    ("reference", "candidate", "expected"),
    [
        ("I Love You", "Oh I Love You", {"accuracy": 0, "precision": 3 / 4, "recall": 1}),
        ("a b c d", "a x c", {"accuracy": 2 / 4}),
        (
            "Admiral Lee Sun-shin is our nation's hero",
            "Admiral Yi Sun-shin is hero",
            {"precision": 4 / 5, "recall": 4 / 7},
        ),
        (
            "the cat was under the bed",
            "under the bed there was the cat",
            {
                **{"rouge1_precision": 6 / 7, "rouge1_recall": 1},
                **{"rouge2_precision": 3 / 6, "rouge2_recall": 3 / 5},
                **{"rougeL_precision": 3 / 7, "rougeL_recall": 3 / 6},
            },
        ),
        (HAVANA, OBAMA, {"precision": 7 / 9, "recall": 7 / 10, "f1": 14 / 19}),
    ],
)
def test_worked_examples(reference, candidate, expected):
    scores = compare(candidate, reference).scores
    assert {key: scores[key] / 100 for key in expected} == pytest.approx(expected)


def test_bleu_is_worked_with_either_brevity_penalty():
    bleu = compare(OBAMA, HAVANA)["bleu"]
    assert round(bleu.value, 2) == 33.01
    assert [row[1] for row in bleu.working.rows] == ["7/9", "4/8", "2/7", "1/6"]
    assert bleu.working.steps[1].sum == "exp(1 − 10/9) = 0.895"
    assert not bleu.working.asides
    textbook = compare(OBAMA, HAVANA, settings=Settings(brevity="linear"))["bleu"]
    assert round(textbook.value, 2) == 33.20
    assert "bp:linear" in textbook.signature


@pytest.mark.parametrize(
    ("key", "candidate", "reference", "value", "reason"),
    [
        ("bleu", "a b c x d", "a b c y d", 0, "no 4-gram matches"),
        ("bleu", "", "a", 0, "no words"),
        ("bleu", "b", "a", 0, "no word is in a reference"),
        ("ter", "a b c d", "a", 300, "above 100"),
        ("meteor", "Save draft", "Save draft", 93.75, "equal texts"),
        ("rouge2", "Save", "Save", 0, "too few words"),
    ],
)
def test_odd_values_get_a_reason(key, candidate, reference, value, reason):
    score = compare(candidate, reference, settings=Settings(smooth="none"))[key]
    assert score.value == pytest.approx(value)
    assert reason in str(score.working.oddities[0])


def test_one_chance_in_ten_is_perplexity_ten():
    class OneInTen:
        label = "a die with ten faces"
        fields = dict

        def predict(self, segment):
            return Prediction([math.log(0.1)] * 3, np.array([[0, 1], [2, 3]]), [math.log(0.1)] * 2)

    segment = Segment(Text("a b"), [Text("c")])
    (score,) = score_segment(segment, [Perplexity(Settings(), OneInTen())])
    assert score.value == pytest.approx(10)
    assert [match.value for match in score.evidence] == pytest.approx([math.log2(10)] * 2)
    assert "among 10.0 equally likely" in str(score.working.asides[0])


def test_precision_and_recall_each_take_their_own_best_reference():
    scores = compare("a b c", ["a b c d e f", "a"]).scores
    assert (scores["precision"], scores["recall"]) == (100, 100)
    assert scores["f1"] == pytest.approx(200 / 3)


@pytest.mark.parametrize("references", [[], [""], [" ", "\xa0"]])
def test_no_reference_means_no_score(references):
    result = compare("a cat", references, metrics=BUILT_IN_KEYS)
    assert set(result.scores.values()) == {None}
    assert "no reference" in result.notes[0]


def test_a_segment_with_no_reference_stays_out_of_totals():
    whole = Scored([OBAMA, "stray"], [[HAVANA], [""]], BUILT_IN_KEYS)
    assert whole.total() == Scored([OBAMA], [[HAVANA]], BUILT_IN_KEYS).total()
    assert set(whole.segment(1).values()) == {None}


def test_departures_from_sacrebleu_are_named_when_they_apply():
    assert compare("café", "café").notes == []
    assert "NFC" in compare("cafe\u0301", "café").notes[0]
    assert "Blank references" in compare("a", ["a", ""]).notes[0]
    raw = compare("cafe\u0301", "café", settings=Settings(nfc=False))
    assert (raw.notes, raw["bleu"].value) == ([], 0)
    assert "nfc:no" in raw["bleu"].signature


def test_bad_arguments_are_named():
    with pytest.raises(InputError, match="no metric called 'blue'"):
        compare("a", "a", metrics=["blue"])
    with pytest.raises(InputError, match="bertscore needs a model"):
        compare("a", "a", metrics=["bertscore"])
    with pytest.raises(InputError, match="tokenize cannot be 'spm'"):
        Settings(tokenize="spm")
    with pytest.raises(InputError, match="Reference 2 has 250,001 characters"):
        compare("a", ["a", "x" * 250_001])
