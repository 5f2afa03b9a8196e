"""Aligns two lists of sentences, in time and memory that grow with their length alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from gramlight_core.alignment import gains
from gramlight_core.alignment.anchors import Terms, anchor_vectors, learned_partners, terms_of
from gramlight_core.alignment.fragments import CERTAIN, EVEN
from gramlight_core.alignment.gains import MOST_FRAGMENTS, SHAPES, Side, Weights, band_rows
from gramlight_core.alignment.linking import Packed, links_near, packed
from gramlight_core.alignment.paths import Node, Shape, best_path, with_certainty
from gramlight_core.arrays import Floats, Ints, Vectors

_FEW = 100  # sentences, up to which every alignment is tried
_REACH = 20  # the width of the band that is searched, in sentences
_COARSE_SHAPES = (1, 1), (1, 2), (2, 1)
_SURE = 0.75  # the certainty of a cut below which its groups are doubtful
_OVERLONG = 1.75  # times the other side's length
_SENTENCES_AT_ONCE = 24
_CHARACTERS_READ = 1_000


class SentenceMeaning(NamedTuple):
    whole: Vectors
    pieces: Packed


class Sentences(NamedTuple):
    texts: Sequence[str]
    starts: Sequence[bool] = ()  # whether each opens a paragraph, where that is known
    meanings: Sequence[SentenceMeaning] = ()  # empty without the model
    ends: Sequence[float] = ()  # for fragments, the chance that a sentence ends with each

    def chance(self, number: int) -> float:
        return self.ends[number] if self.ends else CERTAIN

    def runs(self, among: range, least: float = EVEN) -> list[range]:
        """The fragments as sentences, each ending where the chance of that is at least `least`."""
        cuts = [n + 1 for n in among if n == among[-1] or self.chance(n) >= least]
        return [range(*each) for each in pairwise([among.start, *cuts])]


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
    """Every sentence or fragment is in exactly one group, and the groups are in order."""
    if not (source.texts and target.texts):
        lacking = [Group(run, range(0)) for run in source.runs(range(len(source.texts)))]
        return lacking + [Group(range(0), run) for run in target.runs(range(len(target.texts)))]
    weights = gains.WITH_MODEL if source.meanings else gains.WITHOUT_MODEL
    shapes = _shapes(source, target)
    terms = [list(map(terms_of, each.texts)) for each in (source, target)]
    ours, theirs = _sides(source, target, anchor_vectors(terms[0], terms[1], {}))
    path = best_path([*band_rows(ours, theirs, _band(ours, theirs, weights), shapes, weights)])

    # The first try tells which words translate each other, and how much longer the target runs.
    pairs = [
        (slice(i, end_i), slice(j, end_j))
        for (i, j), (end_i, end_j) in pairwise(path)
        if len(source.runs(range(i, end_i))) == len(target.runs(range(j, end_j))) == 1
    ]
    partners = learned_partners(
        [(Terms().union(*terms[0][i]), Terms().union(*terms[1][j])) for i, j in pairs]
    )
    ours, theirs = _sides(source, target, anchor_vectors(terms[0], terms[1], partners))
    ratio = np.median([ours.lengths[i].sum() / theirs.lengths[j].sum() for i, j in pairs] + [1])
    theirs = replace(theirs, lengths=theirs.lengths * ratio)
    pieces = ([each.pieces for each in side.meanings] for side in (source, target))
    links = links_near(path, *pieces) if source.meanings else None
    rows = [*band_rows(ours, theirs, _around(path, len(ours), len(theirs)), shapes, weights, links)]
    cuts = zip(*with_certainty(rows, best_path(rows)), strict=True)
    groups = [
        Group(range(i, end_i), range(j, end_j), min(before, after) < _SURE)
        for ((i, j), before), ((end_i, end_j), after) in pairwise(cuts)
    ]
    return list(_with_gaps_reviewed(groups, (source, target), (ours, theirs)))


def _with_gaps_reviewed(
    groups: Sequence[Group], texts: Sequence[Sentences], sides: Sequence[Side]
) -> Iterator[Group]:
    """Fragments with no partner are joined into sentences.

    They are doubtful if they may be part of a sentence beside them, or if the other side has a
    sentence there that is long enough to hold them too.
    """
    done = 0
    for (has_source, has_target), run in groupby(groups, lambda g: (*map(bool, g[:2]),)):
        gap = list(run)
        beside = [*groups[max(done - 1, 0) : done], *groups[done + len(gap) : done + len(gap) + 1]]
        done += len(gap)
        if has_source and has_target:
            yield from gap
            continue
        side = int(has_target)
        lone, nothing = range(gap[0][:2][side].start, gap[-1][:2][side].stop), gap[0][:2][1 - side]
        lengths = [
            [each.lengths[part].sum() for each, part in zip(sides, group[:2], strict=True)]
            for group in beside
        ]
        may_be_held = any(0 < _OVERLONG * pair[side] < pair[1 - side] for pair in lengths)
        for sentence in texts[side].runs(lone):
            edges = texts[side].chance(sentence.start - 1), texts[side].chance(sentence[-1])
            is_doubtful = (
                may_be_held
                or min(edges) < EVEN
                or any(gap[n - lone.start].is_doubtful for n in sentence)
            )
            source, target = (nothing, sentence) if side else (sentence, nothing)
            yield Group(source, target, is_doubtful)


def _shapes(source: Sentences, target: Sentences) -> list[Shape]:
    """A group has room for a sentence of many fragments only if the text has one, to save time."""
    most_source, most_target = (
        min(max(map(len, each.runs(range(len(each.texts))))), MOST_FRAGMENTS)
        for each in (source, target)
    )
    wide = [(a, b) for a in (1, 2) for b in range(1, most_target + 1)]
    tall = [(a, b) for a in range(1, most_source + 1) for b in (1, 2)]
    return list(dict.fromkeys([*SHAPES, *wide, *tall]))


def _sides(source: Sentences, target: Sentences, anchors: Sequence[Vectors]) -> tuple[Side, Side]:
    return _side(source, anchors[0], target), _side(target, anchors[1], source)


def _side(sentences: Sentences, anchors: Vectors, other: Sentences) -> Side:
    ends = np.array(sentences.ends or [CERTAIN] * len(sentences.texts))
    lengths: Floats = np.array([len(text.strip()) for text in sentences.texts], np.float64)
    # As far as its weak cuts allow, a text is taken to have as many sentences as the other.
    count = np.clip(sum(other.ends) or len(other.texts), np.sum(ends >= EVEN), len(ends))
    lengths = lengths / max(lengths.sum() / count, 1) + 0.1 * count / len(ends)
    meanings = np.array([each.whole for each in sentences.meanings] or anchors[:, :0])
    # What all sentences of a document share does not tell them apart.
    meanings = meanings - meanings.sum(0) / (len(meanings) + 10)
    for run in sentences.runs(range(len(ends)), CERTAIN):
        # A short fragment says little about the meaning of its sentence.
        meanings[run] *= np.sqrt(lengths[run] / lengths[run].sum())[:, None]
    starts = np.array(sentences.starts or [False] * len(lengths))
    return Side(lengths, anchors, meanings, starts, ends)


def _band(source: Side, target: Side, weights: Weights) -> Ints:
    """The nodes worth searching: those near the best path through the texts at half the length."""
    if min(len(source), len(target)) <= _FEW:
        return np.tile([0, len(target)], (len(source) + 1, 1))
    (ours, rows), (theirs, columns) = source.halved(), target.halved()
    band = _band(ours, theirs, weights)
    path = best_path([*band_rows(ours, theirs, band, _COARSE_SHAPES, weights)])
    return _around([(rows[i], columns[j]) for i, j in path], len(source), len(target))


def _around(path: Sequence[Node], rows: int, columns: int) -> Ints:
    i, j = np.array(path).T
    each = np.arange(rows + 1)
    first = j[np.searchsorted(i, each - _REACH // 2).clip(0, len(i) - 1)] - _REACH // 2
    last = j[np.searchsorted(i, each + _REACH // 2, "right") - 1] + _REACH // 2
    return np.column_stack([first, last]).clip(0, columns)
