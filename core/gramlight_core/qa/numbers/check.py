"""Numbers that differ from the source's, however each language writes them."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import cache, partial

from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import changed, paired
from gramlight_core.qa.numbers.figures import Figure, Figures
from gramlight_core.qa.numbers.number_names import nfkc_folded
from gramlight_core.qa.numbers.number_words import spelled_values, spells_out
from gramlight_core.qa.numbers.units import (
    ONLY_AMONG_THEMSELVES,
    PERCENT,
    Measures,
    is_imperial,
    kind_of,
)
from gramlight_core.text.languages.scripts import weighted_length
from gramlight_core.text.patterns import lazy_pattern

_TIME = lazy_pattern(r"(?i)\d ?[ap]\.?m\b|\d:\d\d|\d ?(?:Uhr|h(?:\b|\d)|시|時|点|बजे)|o['’]clock")
# Translations seldom keep these as figures: "round the clock", and ranks such as 2nd lieutenant.
_IDIOM = lazy_pattern(r"24/7|(?<=24/)7|24 hours a day|[12](?:st|nd) \p{L}{5}")
_PLURAL_NUMBERS = {Decimal(0), Decimal(1), Decimal(2)}


def differing_numbers(given: CheckInput) -> Iterator[Hit]:
    source = Figures(given.source_prose, given.languages.source)
    output = Figures(given.output_prose, given.languages.target)
    missing = [f for f in _lacking(source, output) if not _IDIOM.match(source.text, f.span[0])]
    added = _lacking(output, source)
    if given.has_plurals:
        # One language's "1 file" is another's "%d file".
        missing, added = (
            [each for each in own if not each.readings & _PLURAL_NUMBERS]
            for own in (missing, added)
        )
    if added and not missing:
        # Many languages need a 1 for an article, and East Asian ones a digit for "upstairs".
        unused = set(spelled_values(source.text, source.names)) - {1} - output.values
        small = 10 if not unused and weighted_length(output.text) > len(output.text) else 1
        added = [each for each in added if not each.readings & set(range(1, small + 1))]
    lacks, adds = "The source's number {n} is missing", "The number {n} is not in the source"
    yield from paired(
        given,
        [Hit(Message(lacks, n=given.source[slice(*f.span)]), f.span, Side.SOURCE) for f in missing],
        [Hit(Message(adds, n=given.output[slice(*f.span)]), f.span) for f in added],
    )
    for wanted, own in _other_signs_and_units(source, output):
        texts = given.output[slice(*own.full_span)], given.source[slice(*wanted.full_span)]
        yield changed(*texts, own.full_span)


def _lacking(own: Figures, other: Figures) -> list[Figure]:
    """The figures of `own` that `other` lacks, each once however often it stands."""
    lacking = [each for each in own.all if not _is_among(each, other.values)]
    if not lacking:
        return []
    known = other.values | set(map(Decimal, spelled_values(other.text, other.names)))
    known |= _other_ways(known, is_time=any(map(_TIME.search, (own.text, other.text))))
    measures = Measures(measure for each in other.all for measure in each.measures)
    converted = {each.span: each for each in lacking if any(map(measures.has, each.measures))}
    # 6 feet 2 inches become one figure.
    converts = any(is_imperial(unit) for each in converted.values() for unit in each.units)
    is_spelled = cache(partial(spells_out, nfkc_folded(other.text), language=other.names.tag))
    first: dict[str, Figure] = {}
    for each in lacking:
        if not (
            _is_among(each, known)
            or each.span in converted
            or (converts and each.units & {"length-inch", "mass-ounce"})
            or any(map(is_spelled, each.readings))
        ):
            first.setdefault(own.text[slice(*each.span)], each)
    return list(first.values())


def _is_converted(figure: Figure, other: Figure) -> bool:
    return any(a.equals(b) for a in figure.measures for b in other.measures)


class _Unpaired:
    """Figures by value. Those that say the same queue up, so that only one of them is compared."""

    def __init__(self, figures: list[Figure]) -> None:
        self._queues: dict[Hashable, deque[Figure]] = defaultdict(deque)
        for figure in figures:
            self._queues[figure.statement].append(figure)
        self._by_value: dict[Decimal, list[deque[Figure]]] = defaultdict(list)
        for queue in self._queues.values():
            for value in queue[0].readings:
                self._by_value[value].append(queue)

    def with_value_of(self, figure: Figure) -> list[Figure]:
        """In the order of their text."""
        queues = (each for value in figure.readings for each in self._by_value.get(value, ()))
        return sorted((each[0] for each in queues if each), key=lambda each: each.span)

    def remove(self, figure: Figure) -> None:
        self._queues[figure.statement].popleft()


def _other_signs_and_units(source: Figures, output: Figures) -> Iterator[tuple[Figure, Figure]]:
    """Among figures of one value, those that are left when all that agree are paired off."""
    left, unmatched = _Unpaired(output.all), []
    # Figures with a sign or a unit are paired first.
    for wanted in sorted(source.all, key=lambda each: (not each.is_negative, not each.units)):
        alike = left.with_value_of(wanted)
        if agreeing := [each for each in alike if not _disagree(wanted, each, source, output)]:
            left.remove(min(agreeing, key=lambda each: _unlikeness(wanted, each)))
        elif alike:
            unmatched.append(wanted)
    for wanted in unmatched:
        if alike := left.with_value_of(wanted):
            left.remove(alike[0])
            yield wanted, alike[0]


def _unlikeness(wanted: Figure, own: Figure) -> tuple[bool, bool]:
    return wanted.is_negative != own.is_negative, wanted.units != own.units


def _disagree(wanted: Figure, own: Figure, source: Figures, output: Figures) -> bool:
    for one, other, texts in ((wanted, own, output), (own, wanted, source)):
        if one.is_negative and not other.has_dash and not texts.says_minus:
            return True
    if wanted.currency and own.currency:
        return wanted.currency != own.currency
    if _are_other_units(wanted.per, own.per):
        return True
    if wanted.units and own.units:
        return _are_other_units(wanted.units, own.units) and not _is_converted(wanted, own)
    return wanted.units == {PERCENT} and not output.says_percent


def _are_other_units(wanted: frozenset[str], own: frozenset[str]) -> bool:
    kinds = [set(map(kind_of, each)) & ONLY_AMONG_THEMSELVES for each in (wanted, own)]
    return bool(wanted and own) and not wanted & own and kinds[0] == kinds[1]


def _is_among(number: Figure, known: set[Decimal]) -> bool:
    return bool(number.readings & known) or (bool(number.parts) and known >= set(number.parts))


def _other_ways(known: set[Decimal], is_time: bool) -> set[Decimal]:
    """Years by their last two digits or their century, 5 pm as 17, and a full hour's 00."""
    ways = set()
    for value in (int(each) for each in known if each < 2_100 and each == int(each)):
        if value >= 1_000:
            ways |= {value % 100, *((value // 100 + 1,) if value % 10 == 0 else ())}
        elif value >= 10 and value < 100:
            ways |= {1_900 + value, 2_000 + value, *(((value - 1) * 100,) if value < 22 else ())}
        if value <= 24:
            ways |= {0, *((value + 12, value - 12) if is_time else ())}
    return set(map(Decimal, ways))
