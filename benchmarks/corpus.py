"""WMT24 en-de, one system, one core: our time beside each peer's, on the same text."""

import time

import sacrebleu
from inputs import wmt24
from rouge_score.rouge_scorer import RougeScorer

from gramlight_core import Settings
from gramlight_core.scoring.catalog import make_metrics
from gramlight_core.scoring.corpus import CorpusCounts, Row, chunked, count_rows

ROUGE = ["rouge1", "rouge2", "rougeL"]


def ours(keys, outputs, references):
    metrics = make_metrics(keys, Settings(tokenize="13a"))
    counts = CorpusCounts(len(outputs), metrics)
    rows = (Row(n, [references[n]], {0: text}) for n, text in enumerate(outputs))
    for chunk in chunked(rows):
        counts.update(count_rows(chunk, metrics, nfc=True)[0])
    return [counts.total(key)[key] for key in keys]


def by_sacrebleu(metric):
    return lambda outputs, references: [metric().corpus_score(outputs, [references]).score]


def by_rouge_score(outputs, references):
    scores = list(map(RougeScorer(ROUGE).score, references, outputs))
    return [100 * sum(each[key].fmeasure for each in scores) / len(scores) for key in ROUGE]


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def main():
    real = wmt24()
    # rouge-score is right only on ASCII, so both get that.
    plain = [[line.encode("ascii", "replace").decode() for line in lines] for lines in real]
    for keys, name, peer, texts in (
        (["bleu"], "sacreBLEU", by_sacrebleu(sacrebleu.BLEU), real),
        (["chrf"], "sacreBLEU", by_sacrebleu(sacrebleu.CHRF), real),
        (["ter"], "sacreBLEU", by_sacrebleu(sacrebleu.TER), real),
        (ROUGE, "rouge-score", by_rouge_score, plain),
    ):
        found, our_time = timed(ours, keys, *texts)
        expected, peer_time = timed(peer, *texts)
        if any(abs(a - b) > 1e-6 for a, b in zip(found, expected, strict=True)):
            raise SystemExit(f"{keys}: {found} differs from {name}'s {expected}")
        print(
            f"{' '.join(keys):22} {our_time * 1e3:6.0f} ms  {name:12} {peer_time * 1e3:6.0f} ms"
            f"  {peer_time / our_time:5.1f}x"
        )


if __name__ == "__main__":
    main()
