"""Which segments a study draws from a job, and which of them each rater gets."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.trials import KNOWN
from gramlight_core.text.counting import count_words

# A run saves the rater reading the context anew, but its segments are much alike. So only a sample
# that has enough runs gets longer ones.
_LONGEST_RUN = 3
_FEWEST_RUNS = 30
_EVEN = 1.15  # the most words that one rater should get, over the fewest
_OVERLAP_SHORTFALL = 0.1  # of the overlap that was asked for; more is worth dividing a document
_SEGMENTS_TO_DEAL = 10_000  # over all attempts at even shares, so a small study gets many

_Segments = list[int]


@dataclass(frozen=True)
class StudyPlan:
    raters: tuple[str, ...]
    sample: int | None = None  # how many segments; None for all
    overlap: float = 0.2  # the share of segments that every rater gets
    seed: int = 1
    keeps_documents: bool = False  # with one rater, even if that makes the shares uneven
    blind: bool = True
    with_references: bool = False  # to be rated among the translations
    systems: tuple[int, ...] | None = None  # None for all
    checks: int = 0  # segments with damaged outputs, for each rater
    with_hints: bool = False  # from the checks, for blind raters


def share_out(job: Job, plan: StudyPlan, domains: Sequence[str] = ()) -> list[_Segments]:
    """Each rater's segments. The same plan always gives the same shares.

    `domains` has each segment's domain, if the job has any.
    """
    if not plan.raters:
        raise InputError("Name at least one rater.")
    if len({name.casefold() for name in plan.raters}) < len(plan.raters):
        raise InputError("Two raters have the same name.")
    rng = random.Random(plan.seed)
    drawn = draw_sample(job, plan.sample, domains, rng)
    words = words_to_rate(job, drawn)
    best, least_ratio = None, float("inf")
    for shares in _attempts(_by_document(job, drawn), words, plan, rng):
        loads = [sum(map(words.__getitem__, share)) for share in shares]
        if all(loads) and (ratio := max(loads) / min(loads)) < least_ratio:
            best, least_ratio = shares, ratio
        if least_ratio <= _EVEN:
            break
    if best is None:
        raise InputError(
            "There are too few documents or segments for {count} raters. Raise the overlap.",
            count=len(plan.raters),
        )
    return [sorted(share) for share in best]


def draw_sample(
    job: Job, count: int | None, domains: Sequence[str], rng: random.Random
) -> _Segments:
    """A systematic sample: short runs at even steps through the shuffled documents.

    Every segment has the same chance, so a plain mean is a fair one. As a domain's documents lie
    together, it gets its share of the sample.
    """
    # Segments for practice and checks are no part of anyone's share.
    segments = [n for n in range(len(job)) if n not in job.work[KNOWN]]
    if count is None or count >= len(segments):
        return segments
    by_domain = defaultdict(list)
    for segment in segments:
        by_domain[domains[segment] if domains else ""].append(segment)
    lined_up: _Segments = []
    for in_domain in by_domain.values():
        documents = _by_document(job, in_domain)
        lined_up += chain.from_iterable(rng.sample(documents, len(documents)))
    runs = min(count, max(_FEWEST_RUNS, -(-count // _LONGEST_RUN)))
    start, skipped = rng.randrange(len(segments)), len(segments) - count
    places = (start + n + (n * runs // count) * skipped // runs for n in range(count))
    return sorted(lined_up[place % len(segments)] for place in places)


def words_to_rate(job: Job, segments: Iterable[int]) -> dict[int, float]:
    """The mean length of each one's outputs. A translation counts as its source, as on a bill."""
    if job.source is not None and scheme_of(job).rubric.is_translation:
        columns = [job.columns[job.source].texts]
    else:
        columns = [job.columns[system].texts for system in job.systems]
    return {
        n: max(1, sum(count_words(texts[n]) / len(columns) for texts in columns)) for n in segments
    }


def _by_document(job: Job, segments: _Segments) -> list[_Segments]:
    documents: dict[str | int, _Segments] = defaultdict(list)
    for segment in segments:
        documents[job.document_name(segment) or segment].append(segment)
    return list(documents.values())


def _attempts(
    documents: list[_Segments], words: Mapping[int, float], plan: StudyPlan, rng: random.Random
) -> Iterator[list[_Segments]]:
    """Ways to share out the documents. In each round, those that divide the fewest come first."""
    count = len(plan.raters)
    for _ in range(1 + _SEGMENTS_TO_DEAL // max(len(words), 10)):
        common, rest = _take_overlap(rng.sample(documents, len(documents)), plan)
        segments = sorted(chain.from_iterable(rest))
        ways = [_deal(rest, words, count, rng), _cut(segments, words, count)]
        if len(rest) == len(segments):
            ways.reverse()  # with no document to divide, segments should keep their neighbours
        elif plan.keeps_documents:
            ways.pop()
        else:
            ways.append(_deal([[n] for n in segments], words, count, rng))
        yield from ([common + share for share in shares] for shares in ways)


def _take_overlap(documents: list[_Segments], plan: StudyPlan) -> tuple[_Segments, list[_Segments]]:
    """The segments that every rater gets, and what is left of the documents."""
    wanted = max(round(plan.overlap * sum(map(len, documents))), plan.overlap > 0)
    common: _Segments = []
    rest = []
    for document in documents:
        if len(common) + len(document) <= wanted:
            common += document
        else:
            rest.append(document)
    if rest and (lacking := wanted - len(common)) > _OVERLAP_SHORTFALL * wanted:
        rest.sort(key=len)
        if not plan.keeps_documents:
            common += rest[0][:lacking]
            rest[0] = rest[0][lacking:]
        elif not common or len(rest[0]) < 2 * lacking:
            common += rest.pop(0)
    return common, rest


def _deal(
    parts: list[_Segments], words: Mapping[int, float], count: int, rng: random.Random
) -> list[_Segments]:
    """Gives each part to the rater who has the least.

    The long ones go first, but only roughly, so that another attempt comes out differently.
    """
    shares: list[_Segments] = [[] for _ in range(count)]
    loads = [0.0] * count
    sized = [(sum(map(words.__getitem__, part)), part) for part in parts]
    for size, part in sorted(sized, key=lambda each: -each[0] * rng.uniform(1, 2)):
        rater = loads.index(min(loads))
        shares[rater] += part
        loads[rater] += size
    return shares


def _cut(segments: _Segments, words: Mapping[int, float], count: int) -> list[_Segments]:
    """One stretch of the segments for each rater."""
    shares: list[_Segments] = [[] for _ in range(count)]
    total, before = sum(map(words.__getitem__, segments)), 0.0
    for segment in segments:
        shares[int((before + words[segment] / 2) / total * count)].append(segment)
        before += words[segment]
    return shares
