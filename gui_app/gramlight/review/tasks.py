"""What the Review view runs in workers. Nothing here may import Qt."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gramlight.compare.scores.tasks import score_pair
from gramlight.state.pair import Pair
from gramlight_core.job.memory import MemoryMatch, similar_translations
from gramlight_core.qa.catalog import check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.spelling import suggestions_for
from gramlight_core.scoring.comparison import Score
from gramlight_core.scoring.table import ScoreTable


class RowInput(NamedTuple):
    checked: CheckInput
    pair: Pair | None  # where a reference column is shown


class RowResult(NamedTuple):
    segment: int
    findings: list[Finding]
    scores: dict[str, Score]
    too_slow: set[str]  # the user's patterns that ran out of time


def examine_rows(rows: Mapping[int, RowInput], keys: tuple[str, ...]) -> Iterator[RowResult]:
    for segment, (checked, pair) in rows.items():
        (findings,), too_slow = check_batch([checked])
        scores = {score.key: score for score in score_pair(pair, keys)} if pair else {}
        yield RowResult(segment, findings, scores, too_slow)


def memory_matches(table: ScoreTable, segment: int) -> tuple[int, list[MemoryMatch]]:
    return segment, similar_translations(table.job, segment)


def spelling_suggestions(
    words: list[str], given: CheckInput
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yields a word at a time, so that the worker can run a check in between."""
    for word in words:
        yield word, suggestions_for(word, given)
