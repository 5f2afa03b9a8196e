"""BLEU, equal to sacreBLEU's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Flags, Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric, yes_no
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence, MatchKind
from gramlight_core.metrics.ngram_evidence import ngram_layers
from gramlight_core.metrics.working import Step, Working

_DEFAULT_SMOOTHING = {"floor": 0.1, "add-k": 1.0}


class _Counts(NamedTuple):
    length: float
    reference_length: float
    matches: Sequence[float]
    totals: Sequence[float]

    @classmethod
    def from_row(cls, row: Sequence[float]) -> "_Counts":
        middle = len(row) // 2 + 1
        return cls(row[0], row[1], row[2:middle], row[middle:])


class Bleu(Metric):
    key = "bleu"
    name = Message("BLEU")
    about = Message("Word sequences found in a reference, with a penalty for being short.")

    @property
    def _orders(self) -> range:
        return range(1, self.settings.bleu_order + 1)

    @property
    def _smoothing(self) -> float:
        given = self.settings.smooth_value
        return _DEFAULT_SMOOTHING.get(self.settings.smooth, 0.0) if given is None else given

    @property
    def width(self) -> int:
        return 2 + 2 * self.settings.bleu_order

    def count(self, batch: Batch) -> Floats:
        overlap = batch.overlap(self.words)
        length, others = overlap.lengths[:, :1], overlap.lengths[:, 1:]
        # The closest reference length, and of two as close, the shorter.
        closeness = -(abs(others - length) + 0.5 * (others > length))
        return np.column_stack(
            [
                length,
                batch.of_best(closeness, others),
                *(overlap.pooled_matches(order) for order in self._orders),
                *(overlap.totals(order)[:, 0] for order in self._orders),
            ]
        )

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        shares, usable = self._precisions(rows)
        scores: Floats = self._brevity(rows) * _geometric_mean(shares, usable)
        return scores * usable[:, -1] if corpus else scores

    def weights(self, rows: Floats) -> Floats:
        return rows[:, 1]  # the reference's words

    def _precisions(self, rows: Floats) -> tuple[Floats, Flags]:
        """Smoothed, by row and order; and which orders the candidate is long enough to have."""
        middle, method = 2 + self.settings.bleu_order, self.settings.smooth
        matches, totals = rows[:, 2:middle], rows[:, middle:]
        smooths = matches.any(axis=1, keepdims=True)
        if method == "add-k":
            added = self._smoothing * smooths * (np.array(self._orders) > 1)
            matches, totals = matches + added, totals + added
        elif method != "none":
            misses = matches == 0
            stand_in = 0.5 ** misses.cumsum(axis=1) if method == "exp" else self._smoothing
            matches = matches + stand_in * (misses & smooths)
        usable = totals > 0
        return matches / np.where(usable, totals, 1), usable

    def _brevity(self, rows: Floats) -> Floats:
        length, reference = rows[:, 0], rows[:, 1]
        if self.settings.brevity == "linear":
            penalty = length / np.maximum(reference, 1)
        else:
            penalty = np.exp(1 - reference / np.maximum(length, 1)) * (length > 0)
        return np.where(length >= reference, 1.0, penalty)

    def explain(self, batch: Batch) -> Explanation:
        references = np.flatnonzero(batch.present[0]).tolist()
        layers = ngram_layers(batch, self.words, self._orders, references)
        # After the layers, so that counting reuses the n-grams that they located.
        row = self.count(batch)[0].tolist()
        clipped = [len(layer) for layer in layers if layer.kind is MatchKind.CLIPPED]
        return Explanation(row, Evidence(layers), self._working(row, clipped))

    def _working(self, row: list[float], clipped: list[int]) -> Working:
        counts, rows = _Counts.from_row(row), np.array([row])
        shares, usable = self._precisions(rows)
        precisions = (100 * shares[usable]).tolist()
        if not precisions:
            return Working(oddities=[Message("BLEU is 0 because the translation has no words.")])
        mean, brevity = _geometric_mean(shares, usable)[0], self._brevity(rows)[0]
        product = " × ".join(f"{precision:.1f}" for precision in precisions)
        length, reference = f"{counts.length:g}", f"{counts.reference_length:g}"
        if counts.length >= counts.reference_length:
            penalty = f"{length} ≥ {reference} → 1"
        elif self.settings.brevity == "linear":
            penalty = f"{length}/{reference} = {brevity:.3f}"
        else:
            penalty = f"exp(1 − {reference}/{length}) = {brevity:.3f}"
        clipping = Message("Clipped: repeated more often than in any one reference.")
        return Working(
            steps=[
                Step(Message("Geometric mean"), f"({product})^(1/{len(precisions)}) = {mean:.1f}"),
                Step(Message("Brevity penalty"), penalty),
                Step(self.name, f"{mean:.1f} × {brevity:.3f} = {mean * brevity:.1f}"),
            ],
            headings=[Message("n"), Message("Matched"), Message("Clipped"), Message("Precision")],
            rows=[
                [str(order), f"{matches:g}/{total:g}", str(surplus), f"{precision:.1f}"]
                for order, matches, total, surplus, precision in zip(
                    self._orders, counts.matches, counts.totals, clipped, precisions, strict=False
                )
            ],
            oddities=self._oddities(counts, precisions),
            asides=[clipping] if any(clipped) else [],
        )

    def _oddities(self, counts: _Counts, precisions: list[float]) -> list[Message]:
        if not any(counts.matches):
            return [Message("BLEU is 0 because no word is in a reference.")]
        oddities = []
        if 0 in counts.matches[: len(precisions)]:
            order = counts.matches.index(0) + 1
            oddities.append(
                Message(
                    "No {order}-gram matches, nor any longer one. That would make BLEU 0, so small "
                    "values stand in ({method} smoothing).",
                    order=order,
                    method=self.settings.smooth,
                )
                if all(precisions)
                else Message(
                    "BLEU is 0 because no {order}-gram matches: without smoothing, "
                    "one zero makes the whole product zero.",
                    order=order,
                )
            )
        if len(precisions) < len(counts.matches):
            oddities.append(
                Message(
                    "The translation is too short for {order}-grams, so the mean stops before "
                    "them.",
                    order=len(precisions) + 1,
                )
            )
        return oddities

    def fields(self, corpus: bool) -> dict[str, str]:
        settings, words = self.settings, self.word_fields()
        smooth = settings.smooth
        if smooth in _DEFAULT_SMOOTHING:
            exact = round(self._smoothing, 2) == self._smoothing
            smooth += f"[{self._smoothing:.2f}]" if exact else f"[{self._smoothing}]"
        fields = {
            "case": words["case"],
            "eff": yes_no(not corpus),
            "tok": words["tok"],
            "smooth": smooth,
        }
        if settings.bleu_order != 4:
            fields["order"] = str(settings.bleu_order)
        if settings.brevity != "exp":
            fields["bp"] = settings.brevity
        return fields


def _geometric_mean(shares: Floats, usable: Flags) -> Floats:
    """As a percentage, of each row's usable shares."""
    product = shares.prod(axis=1, where=usable) * usable[:, 0]
    means: Floats = 100 * product ** (1 / np.maximum(usable.sum(axis=1), 1))
    return means
