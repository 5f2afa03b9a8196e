"""Word precision, recall and F1."""

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.ngram_evidence import f_precision_recall, ngram_layers
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Working, f_measure_steps, share, three_means


class _WordOverlap(Metric):
    _column: int
    _steps_shown: slice

    def _scores(self, batch: Batch) -> Floats:
        overlap = batch.overlap(self.words)
        return 100 * f_precision_recall(overlap.matches(1), overlap.totals(1))[..., self._column]

    def count(self, batch: Batch) -> Floats:
        return as_mean(self._scores(batch).max(axis=1))

    def explain(self, batch: Batch) -> Explanation:
        scores = self._scores(batch)
        best = int(batch.best(scores)[0])
        matches = int(batch.overlap(self.words).matches(1)[0, best])
        lengths = [len(tokens) for tokens in batch.pair(self.words, best)]
        working = Working(
            f_measure_steps(matches, *lengths)[self._steps_shown],
            asides=self._asides([share(matches, length) for length in lengths]),
        )
        evidence = Evidence(ngram_layers(batch, self.words, range(1, 2), [best]), best)
        return Explanation([float(scores[0, best]), 1], evidence, working)

    def _asides(self, precision_and_recall: list[float]) -> list[Message]:
        return [Message("A word earns credit only as often as the reference has it (clipping).")]

    def fields(self, corpus: bool) -> dict[str, str]:
        return self.word_fields()


class Precision(_WordOverlap):
    key = "precision"
    name = Message("Precision")
    about = Message("The share of the translation's words that the reference has.")
    _column = 1
    _steps_shown = slice(0, 1)


class Recall(_WordOverlap):
    key = "recall"
    name = Message("Recall")
    about = Message("The share of the reference's words that the translation has.")
    _column = 2
    _steps_shown = slice(1, 2)


class F1(_WordOverlap):
    key = "f1"
    name = Message("F1")
    about = Message("Word precision and recall in one number, blind to word order.")
    _column = 0
    _steps_shown = slice(0, 3)

    def _asides(self, precision_and_recall: list[float]) -> list[Message]:
        return [three_means(precision_and_recall)]
