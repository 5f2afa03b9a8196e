"""A search over a model or a mix, set beside the candidate and the reference as lanes."""

import time
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.chrf import Chrf
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import format_score
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.corpus import Row, count_rows
from gramlight_core.scoring.translating import ModelSearch
from gramlight_core.search.beam import SearchSettings, Strategy, search, search_steps, trace_of
from gramlight_core.search.explanations import (
    about_greedy,
    about_reference,
    fault_of,
    why_first_won,
)
from gramlight_core.search.forcing import force
from gramlight_core.search.lanes import MOST_LANES, Lane, Lanes, grid_of
from gramlight_core.search.trace import Node, Trace
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import is_blank

SWEPT_WIDTHS = range(1, 11)
_NO_LIMIT = 1_000_000
_GREEDY = Message("Greedy")
_REFERENCE = Message("Reference")
_CANDIDATE = Message("Translation")


class Mix(NamedTuple):
    """The recombiner over a segment's outputs."""

    outputs: tuple[str, ...]
    settings: Settings

    def model(self, max_length: int | None = None) -> Recombiner:
        return Recombiner(self.outputs, Words(self.settings.tokenize), self.settings.nfc)


Searchable = Mix | ModelSearch


class GivenTexts(NamedTuple):
    """What a search is compared with. Any of them may be empty."""

    source: str = ""
    candidate: str = ""
    reference: str = ""  # the one that gets a lane
    references: tuple[str, ...] = ()  # all that chrF is measured against
    settings: Settings = Settings()

    def of_sentence(self, source: str, candidate: str, reference: str) -> "GivenTexts":
        return GivenTexts(source, candidate, reference, (reference,), self.settings)


@dataclass(frozen=True)
class Searched:
    subject: Searchable
    settings: SearchSettings
    trace: Trace  # has no hypotheses while the search is still running
    greedy: Trace | None = None


def explore(subject: Searchable, settings: SearchSettings) -> Iterator[Searched]:
    """Yields the search after each step, and last the whole of it with the greedy path."""
    model, nodes = subject.model(settings.max_length), list[Node]()
    for step in search_steps(model, settings):
        nodes += step
        yield Searched(subject, settings, Trace(tuple(nodes), ()))
    trace = trace_of(nodes, model, settings)
    greedy = None
    if settings.kept > 1:
        greedy = search(model, replace(settings, strategy=Strategy.GREEDY, mbr=False))
    yield Searched(subject, settings, trace, greedy)


def lanes_of_search(found: Searched, given: GivenTexts) -> Lanes:
    ranked = _ranked(found.trace)

    def forced(name: Message, text: str) -> Lane:
        if _twin(text, ranked) or not (path := _forced(found.subject, text.strip())):
            return Lane(name, text)
        score = found.settings.score(path.nodes[-1].logprob, len(path.nodes))
        return Lane(name, text, score, trace=path, path=range(len(path.nodes)))

    greedy = Lane.of(_GREEDY, found.greedy.hypotheses[0], found.greedy) if found.greedy else None
    named = [forced(name, text) for name, text in _named_texts(given)]
    lanes = _lanes(found.trace, greedy, named, given, _about(found), found)
    if isinstance(found.subject, ModelSearch) and (told := found.subject.instruction_given()):
        return replace(lanes, texts=[(Message("Prompt"), told), *lanes.texts])
    return lanes


def lanes_of_list(trace: Trace, file: str, given: GivenTexts) -> Lanes:
    """For another program's n-best list, which cannot score any other text."""
    template = (
        "{file}, with its own scores. A lane shows only where it differs from No. 1, and how "
        "likely those words are."
        if any(node.text for node in trace.nodes)
        else "{file}, with its own scores. A lane shows only where it differs from No. 1."
    )
    named = [Lane(name, text) for name, text in _named_texts(given)]
    return _lanes(trace, None, named, given, Message(template, file=file))


def _ranked(trace: Trace) -> list[Lane]:
    return [Lane.of(n, each, trace) for n, each in enumerate(trace.hypotheses[:MOST_LANES], 1)]


def _named_texts(given: GivenTexts) -> list[tuple[Message, str]]:
    both = (_REFERENCE, given.reference), (_CANDIDATE, given.candidate)
    return [(name, text) for name, text in both if not is_blank(text)]


def _twin(text: str, ranked: Sequence[Lane]) -> Lane | None:
    def plain(text: str) -> list[str]:
        return unicodedata.normalize("NFC", text).split()

    return next((lane for lane in ranked if plain(lane.text) == plain(text)), None)


@lru_cache(4)
def _forced(subject: Searchable, text: str) -> Trace | None:
    """Remembered, so that typing in one text does not decode the other again."""
    try:
        # The text decides its own length: the search's limit must not force an end on it.
        return force(subject.model(_NO_LIMIT), text)
    except InputError:
        return None


def _lanes(
    trace: Trace,
    greedy: Lane | None,
    named: Sequence[Lane],
    given: GivenTexts,
    about: Message,
    found: Searched | None = None,
) -> Lanes:
    ranked = _ranked(trace)

    def unless_ranked(lane: Lane) -> Lane:
        if not (twin := _twin(lane.text, ranked)):
            return lane
        return replace(
            twin, name=lane.name, remark=Message("the same as No. {rank}", rank=twin.name)
        )

    searched = [*ranked, *([unless_ranked(greedy)] if greedy else [])]
    lanes, forks, by_cost = grid_of(searched, [unless_ranked(lane) for lane in named])
    headline, remarks = _sentences(trace, lanes, given.source, found)
    columns = _further_figures(trace, lanes, given)
    texts = [(Message("Source"), given.source), *_named_texts(given)]
    return Lanes(
        lanes=[
            replace(lane, figures=[each[n] for each in columns.values()])
            for n, lane in enumerate(lanes)
        ],
        forks=forks,
        by_cost=by_cost,
        headline=headline,
        about=about,
        score_heading=Message("Score (a short bar wins)"),
        remarks=remarks,
        headings=list(columns),
        texts=[(name, text) for name, text in texts if not is_blank(text)],
    )


def _sentences(
    trace: Trace, lanes: Sequence[Lane], source: str, found: Searched | None
) -> tuple[Message, list[Message]]:
    """The headline, and the remarks under the lanes."""
    ranked = [lane for lane in lanes if isinstance(lane.name, int)]
    by_name = {lane.name: lane for lane in lanes}
    headline = why_first_won(ranked[0], ranked[1] if ranked[1:] else None, trace.hypotheses)
    faults = {
        rank: fault
        for rank, each in enumerate(trace.hypotheses[: len(ranked)], 1)
        if (fault := fault_of(each, source))
    }
    remarks = []
    if 1 in faults:
        remarks = [headline] if ranked[1:] else []
        headline = Message("No. 1 is no sound translation: it {fault}.", fault=faults.pop(1))
    if faults:
        template = (
            "No. {rank} {fault}." if len(faults) == 1 else "No. {rank} {fault}; see also {more}."
        )
        first, *more = faults
        remarks.append(
            Message(template, rank=first, fault=faults[first], more=", ".join(map(str, more)))
        )
    if lane := by_name.get(_GREEDY):
        remarks.append(about_greedy(ranked[0], lane, _twin(lane.text, ranked)))
        if (
            found
            and found.greedy
            and not lane.remark
            and (fault := fault_of(found.greedy.hypotheses[0], source))
        ):
            remarks.append(Message("Its text {fault}.", fault=fault))
    if found and found.settings.prefix:
        # The reference may never have had a chance, so nothing is said of where it was lost.
        remarks.append(Message("All hypotheses go on from the beginning that you chose."))
    elif lane := by_name.get(_REFERENCE):
        is_model = found is not None and not isinstance(found.subject, Mix)
        remarks.append(about_reference(lane, ranked, _twin(lane.text, ranked), is_model))
    if (count := len(trace.hypotheses)) > len(ranked):
        template = "These are the best {shown} of {count:,} hypotheses."
        remarks.append(Message(template, shown=len(ranked), count=count))
    return headline, remarks


def _further_figures(
    trace: Trace, lanes: Sequence[Lane], given: GivenTexts
) -> dict[Message, list[str]]:
    columns = {}
    if trace.hypotheses[0].expected_chrf is not None:
        columns[Message("MBR")] = [
            format_score(trace.hypotheses[lane.name - 1].expected_chrf)
            if isinstance(lane.name, int)
            else ""
            for lane in lanes
        ]
    if not all(map(is_blank, given.references)):
        scores = _chrf_of([lane.text for lane in lanes], given.references, given.settings)
        columns[Message("chrF")] = list(map(format_score, scores))
    return columns


def described(settings: SearchSettings, has_no_length: bool = False) -> Message:
    """The length penalty is left out where it plays no part."""
    is_exhaustive = settings.strategy is Strategy.EXHAUSTIVE
    how = Message("exhaustive search" if is_exhaustive else "width {width}", width=settings.kept)
    if not has_no_length:
        how = Message("{how}, length penalty {penalty:g}", how=how, penalty=settings.length_penalty)
    return Message("{how}, reranked by MBR", how=how) if settings.mbr and not has_no_length else how


def _about(found: Searched) -> Message:
    subject, how = found.subject, described(found.settings)
    if isinstance(subject, Mix):
        template = (
            "The mix of {count} outputs, {how}. A lane shows only where it differs from No. 1, "
            "and how far the outputs agree on those words."
        )
        return Message(template, count=sum(not is_blank(each) for each in subject.outputs), how=how)
    template = (
        "{model} in 8 bits, {how}. A lane shows only where it differs from No. 1, and about how "
        "likely those words are."
        if subject.eight_bit
        else "{model}, {how}. A lane shows only where it differs from No. 1, and how likely those "
        "words are."
    )
    return Message(template, model=subject.short_name, how=how)


class SweepPoint(NamedTuple):
    width: int
    score: float
    quality: float | None
    seconds: float
    text: str


def sweep(
    subject: Searchable, search_settings: SearchSettings, given: GivenTexts
) -> Iterator[SweepPoint]:
    at_width = partial(replace, search_settings, strategy=Strategy.BEAM)
    judged = not all(map(is_blank, given.references))
    for width in SWEPT_WIDTHS:
        model = subject.model(search_settings.max_length)
        start = time.perf_counter()
        best = search(model, at_width(width=width)).hypotheses[0]
        seconds = time.perf_counter() - start
        quality = _chrf_of([best.text], given.references, given.settings)[0] if judged else None
        yield SweepPoint(width, best.score, quality, seconds, best.text)


def _chrf_of(texts: list[str], references: Sequence[str], settings: Settings) -> list[float]:
    chrf = Chrf(settings)
    rows = [Row(n, references, {"mix": text}) for n, text in enumerate(texts)]
    counts = count_rows(rows, [chrf], settings.nfc)["mix"].counts
    return list(map(float, chrf.scores(counts, corpus=False)))
