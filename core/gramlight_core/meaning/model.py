"""The meaning model turns a text into a vector for each piece and one for the whole."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from gramlight_core.arrays import Vectors
from gramlight_core.meaning.encoder import Encoder
from gramlight_core.meaning.location import NOT_HERE, find_meaning_model, missing_files
from gramlight_core.meaning.pieces import END, START, Pieces, Splitter
from gramlight_core.messages import InputError

_LINK_LAYERS = (6, 7)
_SCORE_LAYER = 9
_PIECES_REMEMBERED = 6_000
_PIECES_AT_ONCE = 600
_Ids = tuple[int, ...]


@dataclass
class _RunStates:
    """The layers' outputs for one run: a row for each piece, and for the marks at either end."""

    early: list[Vectors]  # the link layers
    late: tuple[Vectors, Vectors] | None = None  # the score layer and the last


@dataclass(frozen=True)
class Reading:
    pieces: Pieces
    for_links: Vectors  # all four hold unit vectors
    for_scores: Vectors
    last: Vectors
    whole: Vectors


class MeaningModel:
    def __init__(self, folder: Path) -> None:
        if missing := missing_files(folder):
            template = "{folder} is not the meaning model: it lacks {files}."
            raise InputError(template, folder=folder, files=", ".join(missing))
        try:
            self.splitter, self._encoder = Splitter(folder), Encoder(folder)
        except ImportError as error:
            template = "The meaning model needs {package}, which is not installed."
            raise InputError(template, package="sentencepiece") from error
        except (OSError, ValueError, KeyError, TypeError, RuntimeError) as error:
            template = "{folder} holds a damaged copy of the meaning model, or another model."
            raise InputError(template, folder=folder) from error
        # A keystroke changes only one sentence of the output, so the other runs are reused.
        self._cache: dict[_Ids, _RunStates] = {}

    def link_vectors(self, texts: Sequence[Pieces]) -> list[Vectors]:
        """Faster than `read`, as links need only the first layers. No text may be empty."""
        return list(map(_for_links, self._runs(texts, is_whole=False)))

    def read(self, texts: Sequence[Pieces]) -> list[Reading]:
        return list(map(_reading, texts, self._runs(texts, is_whole=True)))

    def _runs(self, texts: Sequence[Pieces], is_whole: bool) -> list[list[_RunStates]]:
        """For each text. Unless `is_whole`, the encoder stops after the link layers."""
        runs = [[(START, *each.ids[a:b], END) for a, b in each.runs] for each in texts]
        wanted = list(dict.fromkeys(ids for text_runs in runs for ids in text_runs))
        found = {ids: self._cache.pop(ids) for ids in wanted if ids in self._cache}
        for batch in _batches(ids for ids in wanted if ids not in found):
            layers = list(islice(self._encoder.layers(batch), max(_LINK_LAYERS)))
            by_run = zip(*(_split_by_run(layers[n - 1], batch) for n in _LINK_LAYERS), strict=True)
            found |= {
                ids: _RunStates(list(early)) for ids, early in zip(batch, by_run, strict=True)
            }
        for batch in _batches(ids for ids in wanted if is_whole and not found[ids].late):
            done, states = max(_LINK_LAYERS), np.concatenate([found[i].early[-1] for i in batch])
            layers = list(self._encoder.layers(batch, done, states))
            late = (
                _split_by_run(each, batch) for each in (layers[_SCORE_LAYER - done - 1], layers[-1])
            )
            for ids, for_scores, last in zip(batch, *late, strict=True):
                found[ids].late = for_scores, last
        self._cache |= found
        excess = sum(map(len, self._cache)) - _PIECES_REMEMBERED
        while excess > 0:
            del self._cache[oldest := next(iter(self._cache))]
            excess -= len(oldest)
        return [[found[ids] for ids in text_runs] for text_runs in runs]


def meaning_model() -> MeaningModel:
    if (folder := find_meaning_model()) is None:
        raise InputError(NOT_HERE)
    return _loaded(folder)


_loaded = lru_cache(1)(MeaningModel)


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return scaled


def _batches(runs: Iterable[_Ids]) -> list[list[_Ids]]:
    batches: list[list[_Ids]] = []
    for ids in runs:
        if not batches or sum(map(len, batches[-1])) > _PIECES_AT_ONCE:
            batches.append([])
        batches[-1].append(ids)
    return batches


def _split_by_run(states: Vectors, batch: Sequence[_Ids]) -> list[Vectors]:
    """As copies, so that a run that is remembered does not hold on to its whole batch."""
    return [each.copy() for each in np.split(states, np.cumsum([*map(len, batch)])[:-1])]


def _for_links(runs: list[_RunStates]) -> Vectors:
    layers = np.concatenate([np.stack(each.early, axis=1)[1:-1] for each in runs])
    # What all pieces of a text share says more about its language than about each of them.
    # A short text keeps some of it, or a lone word would be left with nothing.
    centred = unit(layers - layers.sum(0) / (len(layers) + 3))
    return unit(centred.reshape(len(centred), -1))


def _reading(pieces: Pieces, runs: list[_RunStates]) -> Reading:
    late = [each.late for each in runs if each.late]
    for_scores, last = (unit(np.concatenate([states[n][1:-1] for states in late])) for n in (0, 1))
    whole = unit(np.sum([states[1].sum(0) for states in late], axis=0))
    return Reading(pieces, _for_links(runs), for_scores, last, whole)
