"""Numbers that differ from the source's, however each language writes them."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from decimal import Decimal
from functools import cache, partial

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import changed, paired
from gramlight_core.qa.numbers.cldr import locale_of
from gramlight_core.qa.numbers.dates import Mention, as_read_in_german, names_an_era
from gramlight_core.qa.numbers.figures import Figure, Figures
from gramlight_core.qa.numbers.lexicon import nfkc_folded
from gramlight_core.qa.numbers.number_names import names_for
from gramlight_core.qa.numbers.number_words import (
    discounts,
    may_have_a_dual,
    spelled_measures,
    spells_out,
)
from gramlight_core.qa.numbers.units import PERCENT, Measures, is_duration, is_imperial
from gramlight_core.text.languages.scripts import weighted_length
from gramlight_core.text.patterns import lazy_pattern

_TIME = lazy_pattern(r"(?i)\d ?[ap]\.?m\b|\d:\d\d|\d ?(?:Uhr|h(?:\b|\d)|시|時|点|बजे)|o['’]clock")
# Translations seldom keep these as figures: "round the clock", and ranks such as 2nd lieutenant.
_IDIOM = lazy_pattern(r"24/7|(?<=24/)7|24 hours a day|[12](?:st|nd) \p{L}{5}")
_SHARE_OF_A_PRICE = lazy_pattern(r"(?i)(?:%|percent) of [^.]{0,20}price")
_PLURAL_NUMBERS = {Decimal(0), Decimal(1), Decimal(2)}


def differing_numbers(given: CheckInput) -> Iterator[Hit]:
    source = Figures(given.source_prose, given.languages.source)
    output = Figures(given.output_prose, given.languages.target)
    hits: list[Hit] = []
    if source.all or output.all:
        hits += _missing_and_added(given, source, output)
        for original, translated in _other_signs_and_units(source, output):
            hits.append(_changed(given, original.full_span, translated.full_span))
        if source.hours:
            # Not the source's, as its translator may know from elsewhere that it is evening.
            hours = [as_read_in_german(output.text, each) for each in output.hours]
            hits += _changed_mentions(given, source.hours, hours, hits, _is_same_on_a_dial)
    # Without figures, an unknown language is not worth loading every language's months.
    seeks_months = (
        source.all or locale_of(given.languages.source) or _names_an_english_month(source.text)
    )
    if seeks_months and source.months:
        hits += _changed_mentions(given, source.months, output.months, hits)
    return iter(hits)


def _names_an_english_month(text: str) -> bool:
    return bool(names_for("en", None).calendar.months_in(text))


def _changed(given: CheckInput, in_source: Span, in_output: Span) -> Hit:
    return changed(given.output[slice(*in_output)], given.source[slice(*in_source)], in_output)


def _is_same_on_a_dial(one: Mention, other: Mention) -> bool:
    return min(one.values) % 12 == min(other.values) % 12


def _changed_mentions(
    given: CheckInput,
    source: list[Mention],
    output: list[Mention],
    hits: list[Hit],
    are_partners: Callable[[Mention, Mention], bool] = lambda *_: True,
) -> list[Hit]:
    """Months and hours are said in many ways, so only another in its place is a finding."""
    missing, added = _unmatched(source, output), _unmatched(output, source)
    in_both = _values(source) & _values(output)
    reported = [hit.span for hit in hits if hit.span and hit.side is Side.OUTPUT]
    found = []
    for new in added:
        # A translation may name one month more often, and another less often.
        partners = (old for old in missing if not (old.values & in_both and new.values & in_both))
        if old := next((each for each in partners if are_partners(each, new)), None):
            missing.remove(old)
            if not any(start < new.span[1] and new.span[0] < end for start, end in reported):
                found.append(_changed(given, old.span, new.span))
    return found


def _values(mentions: list[Mention]) -> set[int]:
    return {value for each in mentions for value in each.values}


def _unmatched(mentions: list[Mention], others: list[Mention]) -> list[Mention]:
    """For each value, the first mention beyond as many as `others` have."""
    left = Counter(value for each in others for value in each.values)
    first: dict[frozenset[int], Mention] = {}
    for each in sorted(mentions, key=lambda each: len(each.values)):
        if (value := next((value for value in each.values if left[value]), None)) is None:
            first.setdefault(each.values, each)
        else:
            left[value] -= 1
    return list(first.values())


def _missing_and_added(given: CheckInput, source: Figures, output: Figures) -> Iterator[Hit]:
    missing = [f for f in _lacking(source, output) if not _IDIOM.match(source.text, f.span[0])]
    added = _lacking(output, source)
    if not missing and not added:
        return iter(())
    if given.has_plurals:
        # One language's "1 file" is another's "%d file".
        missing, added = (
            [each for each in figures if not each.readings & _PLURAL_NUMBERS]
            for figures in (missing, added)
        )
    if added and not missing:
        # Many languages need a 1 for an article, and East Asian ones a digit for "upstairs".
        unused = source.spelled - {Decimal(1)} - output.values
        small = 10 if not unused and weighted_length(output.text) > len(output.text) else 1
        added = [each for each in added if not each.readings & set(range(1, small + 1))]
    lacks, adds = "The source's number {n} is missing", "The number {n} is not in the source"
    in_source, in_output = ([each.shown_span for each in own] for own in (missing, added))
    return paired(
        given,
        [Hit(Message(lacks, n=given.source[slice(*at)]), at, Side.SOURCE) for at in in_source],
        [Hit(Message(adds, n=given.output[slice(*at)]), at) for at in in_output],
    )


def _lacking(figures: Figures, other: Figures) -> list[Figure]:
    """The `figures` that `other` lacks, each once however often it stands."""
    lacking = [each for each in figures.all if not _is_among(each, other.values)]
    if not lacking:
        return []
    is_time = any(map(_TIME.search, (figures.text, other.text)))
    known = other.values | other.spelled
    known |= _other_ways(known, is_time)
    known.update(Decimal(min(each.values)) for each in other.hours if len(each.values) == 1)
    # "The 19th year of Heisei" keeps the era's own count.
    if names_an_era(figures.text):
        known.update(each.era_year for each in other.all if each.era_year)
    keeps_era = names_an_era(other.text)
    if _SHARE_OF_A_PRICE.search(figures.text):
        known.update(100 - each for each in discounts(other.text))
    has_dual = may_have_a_dual(other.text)
    written = [measure for each in other.all for measure in each.measures]
    measures = Measures((*written, *spelled_measures(other.text, other.names)))
    converted = {each.span: each for each in lacking if any(map(measures.has, each.measures))}
    # 6 feet 2 inches become one figure.
    converts = any(is_imperial(unit) for each in converted.values() for unit in each.units)
    is_spelled = cache(partial(spells_out, nfkc_folded(other.text), language=other.names.tag))
    first: dict[str, Figure] = {}
    for each in lacking:
        if not (
            _is_among(each, known)
            or each.span in converted
            or (keeps_era and each.era_year in known)
            or (has_dual and each.readings == {2} and not each.units)
            or (converts and each.units & {"length-inch", "mass-ounce"})
            or any(map(is_spelled, each.readings))
        ):
            first.setdefault(figures.text[slice(*each.span)], each)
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
    """Pairs of a source's and an output's figure with the same value, but another sign or unit."""
    left, unmatched = _Unpaired(output.all), []
    # Figures with a sign or a unit are paired first.
    for original in sorted(source.all, key=lambda each: (not each.is_negative, not each.units)):
        alike = left.with_value_of(original)
        if agreeing := [each for each in alike if not _disagree(original, each, source, output)]:
            left.remove(min(agreeing, key=lambda each: _unlikeness(original, each)))
        elif alike:
            unmatched.append(original)
    for original in unmatched:
        if alike := left.with_value_of(original):
            left.remove(alike[0])
            yield original, alike[0]


def _unlikeness(original: Figure, translated: Figure) -> tuple[bool, bool]:
    return original.is_negative != translated.is_negative, original.units != translated.units


def _disagree(original: Figure, translated: Figure, source: Figures, output: Figures) -> bool:
    for one, other, texts in ((original, translated, output), (translated, original, source)):
        says_loss = one.has_triangle and texts.says_loss
        if one.is_negative and not (other.has_dash or says_loss or texts.says_minus):
            return True
        if one.percentage is not None and other.units == {PERCENT}:
            return one.percentage not in other.readings
    signs = {original.currency_sign, translated.currency_sign}
    if "" not in signs and len(signs) > 1:
        return True
    if original.currencies and translated.currencies:
        return original.currencies.isdisjoint(translated.currencies)
    if "" not in signs:
        return False
    if _are_other_units(original.per, translated.per):
        return True
    if original.units and translated.units:
        return _are_other_units(original.units, translated.units) and not _is_converted(
            original, translated
        )
    return original.units == {PERCENT} and not output.says_percent


def _are_other_units(source_units: frozenset[str], output_units: frozenset[str]) -> bool:
    # Words for times are too ambiguous to compare with other kinds: "5 m", "2020 г."
    kinds = [any(map(is_duration, each)) for each in (source_units, output_units)]
    return (
        bool(source_units and output_units)
        and not source_units & output_units
        and kinds[0] == kinds[1]
    )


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
