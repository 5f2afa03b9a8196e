"""What the Review view runs in workers. Nothing here may import Qt."""

from collections.abc import Callable, Generator, Iterator, Sequence

from gramlight.compare.scores.tasks import score_pair
from gramlight.state.pair import Pair
from gramlight.workers.protocol import Result
from gramlight_core.clients.concordance import Lookup, Uses, concordance
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.job.client import client_link_of
from gramlight_core.job.memory import MemoryMatch, similar_translations
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.vocabulary.spelling import suggestions_for
from gramlight_core.scoring.comparison import Score
from gramlight_core.scoring.table import ScoreTable

ScoredRow = tuple[Pair, dict[str, Score]]
Suggestions = dict[str, tuple[str, ...]]  # by misspelled word


def score_rows(pairs: Sequence[Pair], keys: tuple[str, ...]) -> Iterator[ScoredRow]:
    for pair in pairs:
        yield pair, {score.key: score for score in score_pair(pair, keys)}


def similar_to_segment(
    table: ScoreTable, segment: int, memory: MemoryFile | None, languages: Languages
) -> list[MemoryMatch]:
    own = link.job if (link := client_link_of(table.job)) else ""
    return similar_translations(
        table.job,
        segment,
        lambda source: memory.candidates(source, languages, own) if memory is not None else (),
    )


def uses_of_words(
    table: ScoreTable, lookup: Lookup, memory: MemoryFile | None, languages: Languages
) -> Uses:
    return concordance(table.job, lookup, memory, languages)


def in_worker(function: Callable[..., Result], *arguments: object) -> Generator[None, None, Result]:
    """As a task with steps, it is never run in the window's process, however small the job."""
    yield
    return function(*arguments)


def spelling_suggestions(
    words: list[str], given: CheckInput, known: Suggestions
) -> Generator[None, None, Suggestions]:
    """Yields after each word, so that the worker can run a check in between."""
    found = {}
    for word in words:
        found[word] = known[word] if word in known else suggestions_for(word, given)
        yield
    return found
