"""Greedy, beam and exhaustive search over the same model."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.messages import InputError, Message
from gramlight_core.search.beam import SearchSettings, Strategy, search, too_large
from gramlight_core.search.model import StepModel
from gramlight_core.search.trace import Hypothesis

_HOPELESS_SPACE = 1_000_000  # hypotheses, from which exhaustive search is not even begun


class Outcome(NamedTuple):
    strategy: Strategy
    best: Hypothesis | Message  # or why there is none
    visited: int = 0


def each_strategy(model: StepModel, settings: SearchSettings) -> Iterator[Outcome]:
    limit = settings.length_limit(model)
    for strategy in Strategy:
        try:
            if strategy is Strategy.EXHAUSTIVE and model.space_size(limit) > _HOPELESS_SPACE:
                raise too_large(model, limit)
            trace = search(model, replace(settings, strategy=strategy))
        except InputError as error:
            yield Outcome(strategy, error.message)
        else:
            yield Outcome(strategy, trace.hypotheses[0], trace.visited)
