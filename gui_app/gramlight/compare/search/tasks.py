"""Searches in a worker. Nothing here may import Qt."""

import time
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from gramlight.workers.protocol import SentOnce
from gramlight_core.arrays import Span
from gramlight_core.formats import nbest
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import Attachment
from gramlight_core.messages import InputError, Message
from gramlight_core.scoring.edit_search import EditSearch, lanes_of_edits, search_edits
from gramlight_core.scoring.exploration import (
    GivenTexts,
    Mix,
    Searchable,
    Searched,
    SweepPoint,
    explore,
    lanes_of_list,
    lanes_of_search,
    sweep,
)
from gramlight_core.scoring.translating import ModelSearch, counterparts_of
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.explanations import quoted
from gramlight_core.search.lanes import Lanes
from gramlight_core.search.mbr import rerank
from gramlight_core.search.trace import ListedHypothesis, Trace, trace_of_list
from gramlight_core.text.sentences import is_unspaced

_GROWTH_SECONDS = 0.2  # between two views of a running search
_BREATH_SECONDS = 0.02  # between two chances to stop a search
_SENTENCE_OPENING = 30  # characters
_SEARCHES_KEPT = 8
# Typing in the candidate, or coming back to a sentence, needs no new search.
_latest: dict[tuple[Searchable, SearchSettings], Searched] = {}

TextName = Literal["source", "reference", "candidate"]


class Cursor(NamedTuple):
    text: TextName = "source"
    offset: int = 0


class Lit(NamedTuple):
    """Words of a lane, to be lit in the part of each editor that the lanes are about."""

    text: str
    spans: list[Span]
    in_reference: Span
    in_candidate: Span


@dataclass(frozen=True)
class Exploration:
    trace: Trace
    lanes: Lanes | None = None  # None while the search is still running
    candidate: str = ""
    # What the lanes are about: all of each text, or one sentence.
    candidate_span: Span = (0, 0)
    reference_span: Span = (0, 0)
    instruction: str | None = None  # of a chat model

    def in_candidate(self, text: str) -> str:
        """The candidate, with a lane's text in place of what it stands for."""
        start, end = self.candidate_span
        before, after = self.candidate[:start], self.candidate[end:]
        if start == end and text and not is_unspaced(text[-1]):
            before += " " if before[-1:].strip() else ""
            text += " " if after[:1].strip() else ""
        return before + text + after

    def lit(self, text: str, spans: list[Span]) -> Lit:
        return Lit(text, spans, self.reference_span, self.candidate_span)


def _of_whole_texts(trace: Trace, lanes: Lanes, candidate: str, reference: str) -> Exploration:
    return Exploration(trace, lanes, candidate, (0, len(candidate)), (0, len(reference)))


def search_mix(
    mix: Mix, settings: SearchSettings, given: GivenTexts
) -> Iterator[Exploration | None]:
    yield from _searching(mix, settings)
    found = _latest[mix, settings]
    lanes = lanes_of_search(found, given)
    yield _of_whole_texts(found.trace, lanes, given.candidate, given.reference)


def search_model(
    subject: ModelSearch, settings: SearchSettings, given: GivenTexts, cursor: Cursor
) -> Iterator[Exploration | None]:
    part = _Part(subject, given, cursor)
    yield from _searching(part.subject, settings)
    found = _latest[part.subject, settings]
    lanes = lanes_of_search(found, part.given)
    if part.count > 1:
        about = Message(
            "Sentence {number} of {count}, at the cursor: {words} {about}",
            number=part.number + 1,
            count=part.count,
            words=quoted(part.given.source, longest=_SENTENCE_OPENING),
            about=lanes.about,
        )
        lanes = replace(lanes, about=about)
    instruction = subject.instruction_given()
    yield Exploration(found.trace, lanes, given.candidate, *part.spans, instruction)


def sweep_widths(
    subject: Searchable, settings: SearchSettings, given: GivenTexts, cursor: Cursor
) -> Iterator[SweepPoint]:
    if isinstance(subject, ModelSearch):
        part = _Part(subject, given, cursor)
        subject, given = part.subject, part.given
    yield from sweep(subject, settings, given)


class _Part:
    """The sentence at the cursor, for a model that takes one at a time."""

    def __init__(self, subject: ModelSearch, given: GivenTexts, cursor: Cursor) -> None:
        parts = subject.parts()
        sources = [subject.source[slice(*span)] for span, _ in parts]
        candidates, references = (
            counterparts_of(sources, text, subject.target_language)
            for text in (given.candidate, given.reference)
        )
        starts = {
            "source": [start for (start, _), _ in parts],
            "candidate": [each.span[0] for each in candidates],
            "reference": [each.span[0] for each in references],
        }[cursor.text]
        start = starts[max(bisect_right(starts, cursor.offset) - 1, 0)]
        # Of sentences that begin at the same place, those before may have no translation.
        same = [n for n, each in enumerate(starts) if each == start]
        own = candidates if cursor.text == "candidate" else references
        self.number = next((n for n in same if own[n].is_its_own), same[0])
        self.count, self.subject, self.given = len(parts), parts[self.number][1], given
        candidate, reference = candidates[self.number], references[self.number]
        # A translation that also covers other sentences is never replaced.
        is_whole = self.count == 1 or candidate.is_its_own
        self.spans = candidate.span if is_whole else (candidate.span[0],) * 2, reference.span
        if self.count > 1:
            texts = candidate.of(given.candidate), reference.of(given.reference)
            self.given = given.of_sentence(sources[self.number], *texts)


def _searching(subject: Searchable, settings: SearchSettings) -> Iterator[Exploration | None]:
    """Yields the search as it grows, and None in between so that a newer request can stop it."""
    if (subject, settings) in _latest:
        return
    shown = time.monotonic()
    for found in explore(subject, settings):
        if found.trace.hypotheses:
            if len(_latest) >= _SEARCHES_KEPT:
                del _latest[next(iter(_latest))]
            _latest[subject, settings] = found
        elif time.monotonic() - shown > _GROWTH_SECONDS:
            shown = time.monotonic()
            yield Exploration(found.trace)
        elif isinstance(subject, ModelSearch):
            yield None


def search_for_edits(subject: EditSearch, settings: SearchSettings) -> Iterator[Exploration | None]:
    breathed = time.monotonic()
    for found in search_edits(subject, settings):
        if found:
            lanes = lanes_of_edits(found)
            yield _of_whole_texts(Trace((), ()), lanes, subject.candidate, subject.reference)
        elif time.monotonic() - breathed > _BREATH_SECONDS:
            yield None
            breathed = time.monotonic()


@dataclass
class NbestFile:
    attachment: Attachment

    @cached_property
    def by_segment(self) -> dict[int, list[ListedHypothesis]]:
        file = self.attachment
        lists = nbest.parse(Upload.of(file))
        return dict(zip(file.segments, lists.in_order(), strict=True))


def show_list(
    kept: SentOnce[NbestFile], segment: int, mbr: bool, given: GivenTexts
) -> Iterator[Exploration]:
    file, name = kept.value, kept.value.attachment.name
    if segment not in file.by_segment:
        raise InputError("{file} has no hypotheses for this segment.", file=name)
    trace = trace_of_list([each.with_natural_tokens() for each in file.by_segment[segment]])
    trace = rerank(trace) if mbr else trace
    yield _of_whole_texts(
        trace, lanes_of_list(trace, name, given), given.candidate, given.reference
    )
