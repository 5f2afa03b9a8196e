"""Aligns two lists of sentences, in time and memory that grow with their length alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gramlight_core.alignment import gains
from gramlight_core.alignment.anchors import anchor_vectors, learned_partners, terms_of
from gramlight_core.alignment.gains import SHAPES, Side, Weights, band_rows
from gramlight_core.alignment.linking import Packed, links_near, packed
from gramlight_core.alignment.paths import Node, best_path, with_certainty
from gramlight_core.arrays import Floats, Ints, Vectors

_FEW = 100  # sentences, up to which every alignment is tried
_REACH = 20  # the width of the band that is searched, in sentences
_COARSE_SHAPES = (1, 1), (1, 2), (2, 1)
_CERTAIN = 0.75
_SENTENCES_AT_ONCE = 24
_CHARACTERS_READ = 1_000


class SentenceMeaning(NamedTuple):
    whole: Vectors
    pieces: Packed


class Sentences(NamedTuple):
    texts: Sequence[str]
    starts: Sequence[bool] = ()  # whether each opens a paragraph, where that is known
    meanings: Sequence[SentenceMeaning] = ()  # empty without the model


class Group(NamedTuple):
    source: range
    target: range
    is_doubtful: bool = False


def read_meanings(texts: Sequence[str]) -> Iterator[SentenceMeaning]:
    from gramlight_core.meaning.model import meaning_model, unit

    model = meaning_model()
    for start in range(0, len(texts), _SENTENCES_AT_ONCE):
        batch = texts[start : start + _SENTENCES_AT_ONCE]
        pieces = [model.splitter.split(text[:_CHARACTERS_READ]) for text in batch]
        read = model.read([each if each.ids else model.splitter.split(".") for each in pieces])
        for each in read:
            layers = each.for_links.reshape(len(each.for_links), -1, len(each.whole))
            yield SentenceMeaning(each.whole * len(layers) ** 0.5, packed(unit(layers.sum(1))))


def align_sentences(source: Sentences, target: Sentences) -> list[Group]:
    """Every sentence is in exactly one group, and the groups are in order."""
    if not (source.texts and target.texts):
        lacking = [Group(range(n, n + 1), range(0)) for n in range(len(source.texts))]
        return lacking + [Group(range(0), range(n, n + 1)) for n in range(len(target.texts))]
    weights = gains.WITH_MODEL if source.meanings else gains.WITHOUT_MODEL
    terms = [list(map(terms_of, each.texts)) for each in (source, target)]
    source_side, target_side = map(_side, (source, target), anchor_vectors(terms[0], terms[1], {}))
    path = best_path(
        [
            *band_rows(
                source_side, target_side, _band(source_side, target_side, weights), SHAPES, weights
            )
        ]
    )

    # The first try tells which words translate each other, and how much longer the target runs.
    pairs = [(i, j) for (i, j), end in pairwise(path) if end == (i + 1, j + 1)]
    partners = learned_partners([(terms[0][i], terms[1][j]) for i, j in pairs])
    source_side, target_side = map(
        _side, (source, target), anchor_vectors(terms[0], terms[1], partners)
    )
    ratio = np.median([source_side.lengths[i] / target_side.lengths[j] for i, j in pairs] + [1])
    target_side = replace(target_side, lengths=target_side.lengths * ratio)
    pieces = ([each.pieces for each in side.meanings] for side in (source, target))
    links = links_near(path, *pieces) if source.meanings else None
    rows = [
        *band_rows(
            source_side,
            target_side,
            _around(path, len(source_side), len(target_side)),
            SHAPES,
            weights,
            links,
        )
    ]
    cuts = zip(*with_certainty(rows, best_path(rows)), strict=True)
    return [
        Group(range(i, end_i), range(j, end_j), min(before, after) < _CERTAIN)
        for ((i, j), before), ((end_i, end_j), after) in pairwise(cuts)
    ]


def _side(sentences: Sentences, anchors: Vectors) -> Side:
    lengths: Floats = np.array([len(text.strip()) for text in sentences.texts], np.float64)
    lengths = lengths / max(lengths.mean(), 1) + 0.1
    meanings = np.array([each.whole for each in sentences.meanings] or anchors[:, :0])
    # What all sentences of a document share does not tell them apart.
    meanings = meanings - meanings.sum(0) / (len(meanings) + 10)
    starts = np.array(sentences.starts or [False] * len(lengths))
    return Side(lengths, anchors, meanings, starts)


def _band(source: Side, target: Side, weights: Weights) -> Ints:
    """The nodes worth searching: those near the best path through the texts at half the length."""
    if min(len(source), len(target)) <= _FEW:
        return np.tile([0, len(target)], (len(source) + 1, 1))
    halves = source.halved(), target.halved()
    path = best_path([*band_rows(*halves, _band(*halves, weights), _COARSE_SHAPES, weights)])
    return _around([(2 * i, 2 * j) for i, j in path], len(source), len(target))


def _around(path: Sequence[Node], rows: int, columns: int) -> Ints:
    i, j = np.array(path).T
    each = np.arange(rows + 1)
    first = j[np.searchsorted(i, each - _REACH // 2).clip(0, len(i) - 1)] - _REACH // 2
    last = j[np.searchsorted(i, each + _REACH // 2, "right") - 1] + _REACH // 2
    return np.column_stack([first, last]).clip(0, columns)
