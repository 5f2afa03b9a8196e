"""Translations of similar sources: the job's confirmed ones, and those of memories."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gramlight_core.job.cues import shares_source
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.work import JobSetting

LEAST_SIMILARITY = 0.7
_MOST_MATCHES = 3
_MOST_WEIGHED = 50
_LONGEST_SOURCE = 5_000


@dataclass(frozen=True)
class Memory:
    """One that a job holds itself. Only older jobs have any, as a new one goes to the client."""

    name: str
    sources: tuple[str, ...]
    targets: tuple[str, ...]


MEMORIES = JobSetting("memories", tuple[Memory, ...])


class Unit(NamedTuple):
    """A source and its translation, as a memory stores them."""

    source: str
    target: str
    source_language: str
    target_language: str


class Entry(NamedTuple):
    """A source and its translation, in the job's direction."""

    source: str
    target: str
    origin: int | str  # a segment of the job, or a memory's name
    is_other_region: bool = False


class MemoryMatch(NamedTuple):
    percent: int  # 100 only for the very same source
    source: str
    target: str
    origin: int | str  # a segment of the job, or a memory's name
    is_other_region: bool = False


def memories_of(job: Job) -> tuple[Memory, ...]:
    return job.work.setting(MEMORIES) or ()


def stored_entries(job: Job) -> Iterator[Entry]:
    for memory in memories_of(job):
        yield from map(Entry, memory.sources, memory.targets, repeat(memory.name))


def similar_translations(
    job: Job, segment: int, candidates_for: Callable[[str], Iterable[Entry]] = lambda source: ()
) -> list[MemoryMatch]:
    """The closest first by edit distance in characters, and the job's own before a memory's.

    One for another region loses a tie, and is listed after those for the job's own region.
    `candidates_for` gives the entries of an indexed memory that may be close to a source.
    """
    source = job.source_text(segment)
    if not source.strip() or len(source) > _LONGEST_SOURCE:
        return []
    confirmed = sorted(n for n in job.work[CONFIRMED] if n != segment and not shares_source(job, n))
    if plural := job.context(segment).plural:
        # Another plural form has the same source and needs other words.
        forms = ((other, job.context(other).plural) for other in confirmed)
        confirmed = [other for other, its in forms if not its or its.form == plural.form]
    matches = [
        MemoryMatch(percent, text, job.translation(confirmed[n]), confirmed[n])
        for percent, text, n in _closest(source, tuple(map(job.source_text, confirmed)))
    ]
    entries = [*candidates_for(source), *stored_entries(job)]
    matches += [
        MemoryMatch(percent, *entries[n])
        for percent, _, n in _closest(source, tuple(each.source for each in entries))
    ]
    distinct: dict[tuple[str, str], MemoryMatch] = {}
    for match in sorted(matches, key=lambda each: (-each.percent, each.is_other_region)):
        if match.target.strip():
            distinct.setdefault((match.source, match.target), match)
    return sorted(list(distinct.values())[:_MOST_MATCHES], key=lambda each: each.is_other_region)


def _closest(source: str, texts: tuple[str, ...]) -> list[tuple[int, str, int]]:
    found = process.extract(
        source,
        texts,
        scorer=Levenshtein.normalized_similarity,
        # Rounding would lose a text that is exactly at the cutoff.
        score_cutoff=LEAST_SIMILARITY - 1e-6,
        limit=_MOST_WEIGHED,
    )
    return [(int(100 * similarity + 1e-6), text, n) for text, similarity, n in found]
