import csv

import pytest
import sacrebleu

from gramlight_core import Settings
from gramlight_core.scoring.notes import resolve_tokenizer
from support import oracles
from support.corpus import Scored
from support.texts import lines_of, needs

CORPORA = {
    "wmt22/en-de": "13a",
    "wmt24/en-de": "13a",
    "wmt24/en-hi": "13a",
    "wmt24/en-ja": "ja-mecab",
    "wmt24/en-zh": "zh",
    "flores/en-ar": "13a",
    "flores/en-ko": "ko-mecab",
    "summaries": "13a",
}
# Unless --every-segment is given, the slow oracles see one segment in so many.
TER_STRIDE = 211
OTHER_STRIDE = 10


def references_in(folder, pattern="*ref*"):
    return list(zip(*map(lines_of, sorted(folder.glob(pattern))), strict=True))


def test_published_wmt22_scores(data):
    folder = data / "corpora/wmt22/en-de"
    rows = list(csv.DictReader(lines_of(folder / "published.tsv"), delimiter="\t"))
    assert len(rows) == 24
    for row in rows:
        key, which = row["metric"].split("-")
        references = references_in(folder, "ref*" if which == "all" else f"ref{which}*")
        scored = Scored(lines_of(folder / f"sys.{row['system']}.de"), references, [key])
        assert scored.total()[key] == pytest.approx(float(row["score"]), abs=1e-6)


@pytest.mark.parametrize("language", ["ar", pytest.param("ko", marks=needs("ko-mecab"))])
@pytest.mark.parametrize("system", ["argos", "google", "nllb"])
def test_published_flores_scores(data, language, system):
    folder = data / f"corpora/flores/en-{language}"
    scored = Scored(lines_of(folder / f"sys.{system}.{language}"), references_in(folder), ["bleu"])
    published = float(lines_of(folder / f"sys.{system}.{language}.bleu")[0])
    assert round(scored.total()["bleu"], 1) == published


@pytest.mark.parametrize(
    ("corpus", "tokenizer"), [pytest.param(*pair, marks=needs(pair[1])) for pair in CORPORA.items()]
)
def test_segments_agree_with_the_oracles(data, corpus, tokenizer, request):
    folder = data / "corpora" / corpus
    systems = [path for path in sorted(folder.glob("*sys*")) if path.suffix != ".bleu"]
    assert systems
    references = references_in(folder)
    assert resolve_tokenizer(Settings(), references)[0].tokenize == tokenizer
    everything = request.config.getoption("--every-segment")
    quick_stride = request.config.getoption("--stride")
    for offset, system in enumerate(systems):
        candidates = lines_of(system)

        def check(keys, oracle, stride, candidates=candidates, offset=offset):
            chosen = range(len(candidates))[
                slice(None) if everything else slice(offset % stride, None, stride)
            ]
            ours = Scored(
                [candidates[n] for n in chosen],
                [references[n] for n in chosen],
                keys,
                tokenize=tokenizer,
            )
            for index, number in enumerate(chosen):
                texts = [oracles.nfc(text) for text in references[number] if text.strip()]
                expected = oracle(oracles.nfc(candidates[number]), texts)
                assert ours.segment(index) == pytest.approx(expected, abs=1e-6), number

        def by_sacrebleu(**metrics):
            return lambda *pair: {k: m.sentence_score(*pair).score for k, m in metrics.items()}

        bleu_and_chrf = by_sacrebleu(bleu=oracles.bleu(tokenizer), chrf=sacrebleu.CHRF())
        check(["bleu", "chrf"], bleu_and_chrf, quick_stride)
        check(["meteor"], lambda *pair: {"meteor": oracles.meteor(*pair, tokenizer)}, quick_stride)
        check(["chrf++"], by_sacrebleu(**{"chrf++": sacrebleu.CHRF(word_order=2)}), OTHER_STRIDE)
        check(oracles.ROUGE_KEYS, lambda *pair: oracles.rouge(*pair, tokenizer), OTHER_STRIDE)
        check(["ter"], by_sacrebleu(ter=oracles.ter(tokenizer)), TER_STRIDE)
