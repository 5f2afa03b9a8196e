import math

import pytest

from gramlight_core import InputError, MatchKind, Settings
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.neural import causal_lm
from gramlight_core.models.neural.loading import load
from gramlight_core.models.ngram_lm import TrainingText
from gramlight_core.scoring.catalog import make_metric
from gramlight_core.scoring.comparison import score_segment
from gramlight_core.text.tokenizing.tokens import Text

pytestmark = pytest.mark.models

GPT, BERT = "distilbert/distilgpt2", "distilbert/distilbert-base-uncased"
CANDIDATES = [
    "A big automobile stopped outside.",
    " the mill is old ",
    "Trains leave hourly 😀",
    "word " * 600,
]
REFERENCES = [
    ["A large car halted outside.", "A car stopped."],
    ["The mill is ancient."],
    ["Cafés open late"],
    ["a word"],
]


def metric(key, **choices):
    resources = Resources(ModelChoices.of(choices), TrainingText.of_references(REFERENCES))
    return make_metric(key, Settings(tokenize="13a"), resources)


def scored(metric, candidate, references=("x",)):
    (score,) = score_segment(Segment(Text(candidate), list(map(Text, references))), [metric])
    return score


def loss(tokens, first_predicted=1):
    model = load(GPT, "generator")
    labels = [-100] * first_predicted + tokens[first_predicted:]
    return model.network(model.tensor([tokens]), labels=model.tensor([labels])).loss.item()


def test_perplexity_is_the_models_own_loss(downloaded):
    perplexity, text = (
        metric("perplexity", perplexity=downloaded(GPT)),
        "The cafe\u0301 sells xylophones.",
    )
    score = scored(perplexity, text)
    tokens = load(GPT, "generator").tokenizer("The café sells xylophones.").input_ids
    assert score.value == pytest.approx(math.exp(loss(tokens)), rel=1e-4)
    assert [text[slice(*match.candidate)] for match in score.evidence] == [
        "cafe\u0301",
        "sells",
        "xylophones",
        ".",
    ]
    assert sum(match.value for match in score.evidence) == pytest.approx(
        math.log2(score.value) * (len(tokens) - 1)
    )
    assert GPT in score.signature
    assert (scored(perplexity, "The").value, scored(perplexity, "").value) == (None, None)
    together = perplexity.count(Batch([Segment(Text(each), [Text("x")]) for each in (text, "A b")]))
    assert together[:, 1].tolist() == [len(tokens) - 1, 1]


def test_a_long_text_goes_by_sliding_window(downloaded, monkeypatch):
    monkeypatch.setattr(causal_lm, "LONGEST_WINDOW", 8)
    text = "the old mill by the river has stood still for a very long time"
    tokens = load(downloaded(GPT), "generator").tokenizer(text).input_ids
    assert len(tokens) == 14
    total = 7 * loss(tokens[:8]) + 4 * loss(tokens[4:12], 4) + 2 * loss(tokens[8:], 4)
    assert scored(metric("perplexity", perplexity=GPT), text).value == pytest.approx(
        math.exp(total / 13), rel=1e-4
    )


@pytest.mark.parametrize(("idf", "rescaled"), [(False, False), (True, False), (False, True)])
def test_bertscore_equals_the_package(idf, rescaled, downloaded, tmp_path):
    import bert_score

    (table := tmp_path / "b.csv").write_text(
        "LAYER,P,R,F\n" + "".join(f"{n},0.6,0.5{n},0.4\n" for n in range(7))
    )
    expected = bert_score.score(
        CANDIDATES,
        REFERENCES,
        model_type=downloaded(BERT),
        num_layers=5,
        idf=idf,
        lang="en",
        rescale_with_baseline=rescaled,
        baseline_path=str(table),
        nthreads=0,
    )
    ours = metric(
        "bertscore", bertscore=BERT, bertscore_idf=idf, bertscore_baseline=str(table) * rescaled
    )
    for number, pair in enumerate(zip(CANDIDATES, REFERENCES, strict=True)):
        score = scored(ours, *pair)
        found = [score.parts["precision"], score.parts["recall"], score.value]
        assert [value / 100 for value in found] == pytest.approx(
            [float(each[number]) for each in expected], abs=1e-4
        )


def test_a_synonym_shows_as_matched_and_the_unread_part_is_marked(downloaded):
    ours = metric("bertscore", bertscore=downloaded(BERT))
    candidate, reference = CANDIDATES[0], REFERENCES[0][0]
    pairs = {
        (candidate[slice(*m.candidate)], reference[slice(*m.references[0])])
        for m in scored(ours, candidate, [reference]).evidence
    }
    assert {("automobile", "car"), ("big", "large")} <= pairs
    (unread,) = (m for m in scored(ours, "word " * 600).evidence if m.kind is MatchKind.UNREAD)
    assert unread.candidate == (510 * 5 - 1, 600 * 5 - 1)
    assert scored(ours, "").value == 0


def test_bleurts_path_equals_a_direct_call(downloaded):
    import transformers

    name = downloaded("cross-encoder/ms-marco-MiniLM-L6-v2")
    pair = transformers.AutoTokenizer.from_pretrained(name)(
        REFERENCES[1][0], CANDIDATES[1], return_tensors="pt"
    )
    expected = transformers.AutoModelForSequenceClassification.from_pretrained(name)(
        **pair
    ).logits.item()
    assert scored(
        metric("bleurt", bleurt=name), CANDIDATES[1], REFERENCES[1]
    ).value == pytest.approx(100 * expected, abs=1e-2)
    with pytest.raises(InputError, match="not the kind of model"):
        scored(metric("bleurt", bleurt=downloaded(BERT)), "a")


def test_geval_runs_end_to_end(downloaded):
    name = downloaded("HuggingFaceTB/SmolLM2-135M-Instruct")
    score = scored(metric("geval", geval=name), CANDIDATES[0], REFERENCES[0])
    chances = [float(row[1].rstrip("%")) / 100 for row in score.working.rows]
    assert sum(chances) == pytest.approx(1, abs=0.03)
    assert score.value == pytest.approx(sum(n * p for n, p in enumerate(chances, 1)), abs=0.08)
    assert len(str(score.working.asides[1]).split()) > 10
    other = scored(metric("geval", geval=name), "Bananas.", REFERENCES[0])
    assert other.value != score.value
