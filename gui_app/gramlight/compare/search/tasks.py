"""Searches in a worker. Nothing here may import Qt."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gramlight.workers.protocol import SentOnce
from gramlight_core.formats import nbest
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import Attachment
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.exploration import (
    Exploration,
    ModelSearch,
    Searchable,
    explore,
    with_forced,
)
from gramlight_core.search.beam import Outcome, SearchSettings, each_strategy
from gramlight_core.search.mbr import rerank
from gramlight_core.search.trace import ListedHypothesis, trace_of_list

_GROWTH_SECONDS = 0.2  # between two views of a running search
# The last search, so that typing in the candidate redoes only the forced decoding and the quality.
_latest: dict[tuple[Searchable, SearchSettings], Exploration] = {}


class QualityInput(NamedTuple):
    candidate: str
    references: tuple[str, ...]
    settings: Settings

    def apply(self, found: Exploration) -> Exploration:
        return found.judged(self.candidate, self.references, self.settings)


@dataclass
class NbestFile:
    attachment: Attachment

    @cached_property
    def by_segment(self) -> dict[int, list[ListedHypothesis]]:
        file = self.attachment
        lists = nbest.parse(Upload.of(file))
        return dict(zip(file.segments, lists.in_order(), strict=True))


def run_search(
    subject: Searchable, settings: SearchSettings, quality: QualityInput, forced: str
) -> Iterator[Exploration | None]:
    """Yields the tree as it grows, and None in between so that a newer request can stop it."""
    found = _latest.get((subject, settings))
    if found is None:
        shown = time.monotonic()
        for found in explore(subject, settings):
            due = not found.trace.hypotheses and time.monotonic() - shown > _GROWTH_SECONDS
            shown = time.monotonic() if due else shown
            if due or isinstance(subject, ModelSearch):
                yield found if due else None
        assert found
        _latest.clear()
        _latest[subject, settings] = found
    if isinstance(subject, ModelSearch) and forced.strip():
        found = with_forced(found, subject, forced, settings)
    found = replace(found, candidate=quality.candidate)
    yield quality.apply(found) if subject.judges_quality else found


def run_strategies(subject: Searchable, settings: SearchSettings) -> Iterator[Outcome]:
    yield from each_strategy(subject.model(settings.max_length), settings)


def show_list(
    kept: SentOnce[NbestFile], segment: int, mbr: bool, quality: QualityInput
) -> Iterator[Exploration]:
    file = kept.value
    if segment not in file.by_segment:
        raise InputError("{file} has no hypotheses for this segment.", file=file.attachment.name)
    trace = trace_of_list([each.with_natural_tokens() for each in file.by_segment[segment]])
    about = (
        Message("Scores as the file gives them. It does not say what was pruned.")
        if trace.nodes
        else Message("The file has no scores for single tokens, so there is no tree to draw.")
    )
    yield quality.apply(Exploration(rerank(trace) if mbr else trace, about))
