"""Every use of some words, in a job and in the memories that serve it."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.memory import Entry, stored_entries
from gramlight_core.text.words.phrase import Phrase, Reach

# A page has this many from the job and as many from the memories, so neither buries the other.
USES_ON_A_PAGE = 15


class Lookup(NamedTuple):
    words: str
    in_translations: bool = False  # else in the sources
    page: int = 0


class Use(NamedTuple):
    entry: Entry
    spans: list[Span]  # of the words, on the side that was searched


class Uses(NamedTuple):
    found: list[Use]
    has_more: bool


def concordance(
    job: Job, lookup: Lookup, memory: MemoryFile | None, languages: tuple[str, str]
) -> Uses:
    phrase, start = Phrase(lookup.words), lookup.page * USES_ON_A_PAGE
    found, has_more = [], False
    for entries in (_in_job(job, phrase, lookup), _in_memories(job, lookup, memory, languages)):
        page = list(islice(entries, start, start + USES_ON_A_PAGE + 1))
        has_more |= len(page) > USES_ON_A_PAGE
        found += [Use(e, phrase.spans_in(_searched(e, lookup))) for e in page[:USES_ON_A_PAGE]]
    return Uses(found, has_more)


def _searched(entry: Entry, lookup: Lookup) -> str:
    return entry.target if lookup.in_translations else entry.source


def _in_job(job: Job, phrase: Phrase, lookup: Lookup) -> Iterator[Entry]:
    """The confirmed segments come first."""
    text_of = job.translation if lookup.in_translations else job.source_text
    confirmed = job.work[CONFIRMED]
    for segment in sorted(range(len(job)), key=lambda each: each not in confirmed):
        if phrase.is_in(text_of(segment)):
            yield Entry(job.source_text(segment), job.translation(segment), segment)


def _in_memories(
    job: Job, lookup: Lookup, memory: MemoryFile | None, languages: tuple[str, str]
) -> Iterator[Entry]:
    """The words as they are come first, and those in compounds last. No pair comes twice."""
    seen, furthest = set(), Phrase(lookup.words).reach
    for phrase in (Phrase(lookup.words, reach) for reach in Reach if reach <= furthest):
        indexed: Iterable[Entry] = ()
        if memory is not None:
            indexed = memory.with_phrase(phrase, lookup.in_translations, languages)
        for entry in chain(indexed, stored_entries(job)):
            if entry[:2] not in seen and phrase.is_in(_searched(entry, lookup)):
                seen.add(entry[:2])
                yield entry
