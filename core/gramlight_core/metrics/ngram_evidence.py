"""Evidence and arithmetic common to the metrics that count n-grams."""

from collections.abc import Sequence

import numpy as np

from gramlight_core.arrays import NOWHERE, Floats, Ints
from gramlight_core.matching.clipping import assign_credit
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Layer, MatchKind
from gramlight_core.text.tokenizing.tokens import Tokenizer, Tokens


def ngram_layers(
    batch: Batch,
    tokenizer: Tokenizer,
    orders: range,
    references: Sequence[int],
    kind: MatchKind = MatchKind.NGRAM,
) -> tuple[Layer, ...]:
    """The credited n-grams of each order, those clipped, and the reference words left over."""
    segment = batch.segments[0]
    candidate = segment.candidate.tokens(tokenizer)
    tokens = {index: segment.references[index].tokens(tokenizer) for index in references}
    # Looking at longer matches than are counted puts a lone word beside its true partner.
    highest = max(orders[-1], 4)
    credits = batch.shared(
        (assign_credit, tokenizer, highest, *references),
        lambda: assign_credit(batch.overlap(tokenizer), highest, references),
    )
    layers = []
    for order in orders:
        credit = credits[order]
        partners = {n: tokens[n].cover(places, order) for n, places in credit.partners.items()}
        layers.append(Layer(kind, candidate.cover(credit.credited, order), partners, order))
        if kind is MatchKind.NGRAM:
            clipped = candidate.cover(credit.clipped, order)
            layers.append(Layer(MatchKind.CLIPPED, clipped, order=order))
    for index, places in credits[orders[0]].partners.items():
        covered = np.add.outer(places[places != NOWHERE], np.arange(orders[0]))
        layers.append(missing_layer(index, tokens[index], covered.ravel()))
    return tuple(layers)


def missing_layer(index: int, reference: Tokens, matched: Ints | Sequence[int]) -> Layer:
    missing = np.ones(len(reference), bool)
    missing[np.asarray(matched, np.int64)] = False
    return Layer(MatchKind.MISSING, references={index: reference.spans[missing]})


def f_precision_recall(matches: Ints, totals: Ints) -> Floats:
    """[segment, reference, 3] from [segment, reference] matches and [segment, side] totals.

    As fractions: scaled to 100, two references could tie where they do not in rouge-score.
    """
    precision = matches / np.maximum(totals[:, :1], 1)
    recall = matches / np.maximum(totals[:, 1:], 1)
    f_measure = 2 * precision * recall / np.where(matches, precision + recall, 1)
    return np.stack([f_measure, precision, recall], axis=-1)
