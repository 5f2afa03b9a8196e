"""chrF and chrF++, equal to sacreBLEU's."""

from dataclasses import dataclass

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.ngram_evidence import ngram_layers
from gramlight_core.metrics.working import Step, Working
from gramlight_core.text.tokenizing.splitting import split_edge_punctuation
from gramlight_core.text.tokenizing.tokenizers import Words, cased
from gramlight_core.text.tokenizing.tokens import Text, Tokenizer, Tokens

_CHARACTER_ORDERS = range(1, 7)
_BETA_SQUARED = 4


@dataclass(frozen=True)
class _ChrfWords:
    lowercase: bool

    def __call__(self, text: Text) -> Tokens:
        source = cased(text, self.lowercase)
        return Tokens(source, split_edge_punctuation(source.text))


def _precision_recall_f(counts: Floats) -> tuple[Floats, Floats, Floats]:
    """From [..., order, (candidate, reference, matches)], over the orders both texts have."""
    usable = (counts[..., :2] > 0).all(axis=-1)
    shares = counts[..., 2:] / np.maximum(counts[..., :2], 1)
    # Added in sequence, so that references tie exactly where they do in sacreBLEU.
    means = shares.cumsum(axis=-2)[..., -1, :] / np.maximum(usable.sum(axis=-1), 1)[..., None]
    precision, recall = means[..., 0], means[..., 1]
    weighted = np.where(recall, _BETA_SQUARED * precision + recall, 1)
    f_score = (1 + _BETA_SQUARED) * precision * recall / weighted
    return 100 * precision, 100 * recall, 100 * f_score


class Chrf(Metric):
    key = "chrf"
    evidence_label: Message | None = Message("chrF's characters")
    name = Message("chrF")
    about = Message("Shared character sequences, so a word with another ending still earns some.")
    _word_orders = range(0)

    @property
    def _characters(self) -> Tokenizer:
        return Words("char", self.settings.lowercase)

    def _counts(self, batch: Batch) -> Floats:
        """[segment, reference, order, (candidate, reference, matches)]"""
        orders = [(self._characters, order) for order in _CHARACTER_ORDERS]
        orders += [(_ChrfWords(self.settings.lowercase), order) for order in self._word_orders]
        counts = np.empty((*batch.present.shape, len(orders), 3))
        for index, (tokenizer, order) in enumerate(orders):
            overlap = batch.overlap(tokenizer)
            totals = overlap.totals(order)
            # An order that the reference is too short for is not held against the candidate.
            counts[:, :, index, 0] = totals[:, :1] * (totals[:, 1:] > 0)
            counts[:, :, index, 1] = totals[:, 1:]
            counts[:, :, index, 2] = overlap.matches(order)
        return counts

    def against_each(self, batch: Batch) -> Floats:
        """[segment, reference]: the score with that reference alone."""
        return _precision_recall_f(self._counts(batch))[2]

    def count(self, batch: Batch) -> Floats:
        counts = self._counts(batch)
        return batch.of_best(_precision_recall_f(counts)[2], counts).reshape(len(counts), -1)

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        return _precision_recall_f(rows.reshape(len(rows), self.width // 3, 3))[2]

    def weights(self, rows: Floats) -> Floats:
        return rows[:, 1]  # the reference's characters

    @property
    def width(self) -> int:
        return 3 * (len(_CHARACTER_ORDERS) + len(self._word_orders))

    def explain(self, batch: Batch) -> Explanation:
        counts = self._counts(batch)
        best = int(batch.best(_precision_recall_f(counts)[2])[0])
        chosen = counts[0, best]
        evidence = Evidence(lambda: self._layers(batch, best), best)
        return Explanation(chosen.ravel().tolist(), evidence, self._working(chosen))

    def _layers(self, batch: Batch, best: int) -> tuple[Layer, ...]:
        layers = ngram_layers(
            batch, self._characters, _CHARACTER_ORDERS, [best], MatchKind.CHARACTERS
        )
        if not self._word_orders:
            return layers
        words = ngram_layers(batch, _ChrfWords(self.settings.lowercase), self._word_orders, [best])
        return (*layers, *(layer for layer in words if layer.kind is MatchKind.NGRAM))

    def _working(self, counts: Floats) -> Working:
        precision, recall, f_score = map(float, _precision_recall_f(counts))
        labels = [Message("{n}-char", n=order) for order in _CHARACTER_ORDERS]
        labels += [Message("{n}-word", n=order) for order in self._word_orders]
        formula = f"5 × {precision:.1f} × {recall:.1f} / (4 × {precision:.1f} + {recall:.1f}) = "
        return Working(
            headings=[Message("Length"), Message("Precision"), Message("Recall")],
            rows=[
                [label, f"{matches:.0f}/{in_candidate:.0f}", f"{matches:.0f}/{in_reference:.0f}"]
                for label, (in_candidate, in_reference, matches) in zip(
                    labels, counts.tolist(), strict=True
                )
                if in_candidate
            ],
            steps=[
                Step(Message("Arithmetic means"), f"P = {precision:.1f}, R = {recall:.1f}"),
                Step(
                    Message("Harmonic mean, favouring recall (β = 2)"),
                    f"{formula if recall else ''}{f_score:.1f}",
                ),
            ],
            asides=[Message("Spaces are ignored, so a match can run across two words.")],
        )

    def fields(self, corpus: bool) -> dict[str, str]:
        return {
            "case": "lc" if self.settings.lowercase else "mixed",
            "eff": "yes",
            "nc": str(len(_CHARACTER_ORDERS)),
            "nw": str(len(self._word_orders)),
            "space": "no",
        }


class ChrfPlusPlus(Chrf):
    key = "chrf++"
    evidence_label = None
    name = Message("chrF++")
    about = Message("chrF with whole words and word pairs added.")
    _word_orders = range(1, 3)
