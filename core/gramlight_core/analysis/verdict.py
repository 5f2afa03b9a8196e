"""Who leads, and whether that could be chance."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from gramlight_core.analysis.resampling import (
    ROUNDING,
    Difference,
    Estimates,
    Interval,
    PairedTest,
    Resampling,
    SystemPair,
    alike_runs,
    document_numbers,
    estimate_ci_and_p,
    holm,
    letters_of,
    summed_by,
)
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording, figure, with_arrow
from gramlight_core.arrays import Ints
from gramlight_core.messages import Message
from gramlight_core.scoring.catalog import CORPUS_KEYS, LEADING_KEYS
from gramlight_core.scoring.human_scores import HUMAN
from gramlight_core.scoring.measure import Measure

# The normal quantiles for a two-sided 5% test that succeeds four times in five.
POWER_QUANTILES = 1.96 + 0.84

_OLD_WORDS = {"old", "baseline", "before", "current", "prod", "production"}
_NEW_WORDS = {"new", "candidate", "after"}

_TEST_NAMES = {
    PairedTest.BOOTSTRAP: Message("Paired bootstrap"),
    PairedTest.RANDOMIZATION: Message("Approximate randomization"),
}


def deciding_key(measures: Mapping[str, Measure], chosen: str | None = None) -> str | None:
    """The chosen score, or else a human one, chrF, or the first. None if nothing is scored."""
    scored = [key for key, each in measures.items() if each.is_usable]
    rated = (key for key in scored if measures[key].is_rating)
    return next((key for key in (chosen, HUMAN, *rated, "chrf", *scored) if key in scored), None)


def leading_measures(sample: Sample, key: str) -> list[Measure]:
    """The scores that are tested: the deciding one first."""
    further = (each for each in sample.measures if each not in CORPUS_KEYS)
    keys = dict.fromkeys((key, *further, *LEADING_KEYS))
    return [sample.measures[each] for each in keys if each in sample.measures]


@dataclass(frozen=True)
class Verdict:
    names: Sequence[str]
    measures: Sequence[Measure]  # the deciding one first
    estimates: Estimates
    documents: Ints | None

    @classmethod
    def of(cls, sample: Sample, key: str, test: PairedTest, by_document: bool = False) -> "Verdict":
        measures, documents = leading_measures(sample, key), document_numbers(sample.documents)
        return cls.of_measures(sample.names, measures, test, documents, by_document)

    @classmethod
    def of_measures(
        cls,
        names: Sequence[str],
        measures: Sequence[Measure],
        test: PairedTest,
        documents: Ints | None,
        by_document: bool,
    ) -> "Verdict":
        pairs = combinations(range(len(names)), 2)
        estimates = estimate_ci_and_p(measures, pairs, test, documents, by_document)
        return cls(names, measures, estimates, documents)

    @property
    def resampling(self) -> Resampling:
        """How the deciding score is tested."""
        return self.estimates.resamplings[self.measures[0].key]

    @cached_property
    def corrected(self) -> dict[SystemPair, Difference]:
        """Each pair's difference on the deciding score, in both orders, with Holm's p."""
        key = self.measures[0].key
        found = {pair: d for (score, pair), d in self.estimates.differences.items() if score == key}
        tested = {pair: each.p for pair, each in found.items() if each.p is not None}
        for pair, p in zip(tested, holm(list(tested.values())), strict=True):
            found[pair] = replace(found[pair], p=p)
        return found | {(b, a): d.reversed() for (a, b), d in found.items()}

    def ranking(self) -> list[int]:
        """The best first, and last those with no score."""
        measure = self.measures[0]
        merits = [measure.scale.sign * measure.total(system) for system in range(len(self.names))]
        return list(map(int, np.argsort(-np.array(merits), kind="stable")))

    def pair(self, challenger: int | None = None, baseline: int | None = None) -> SystemPair:
        """A challenger and a baseline, which are the same if there is one system.

        Names such as "old" and "new" stand in for a choice. With neither, they are the best two,
        and the baseline is the earlier in the job.
        """
        ranking = self.ranking()
        if challenger is None:
            challenger = self._named(_NEW_WORDS, other_than=baseline)
        if baseline is None:
            baseline = self._named(_OLD_WORDS, other_than=challenger)
        if baseline is None and challenger is None:
            baseline = self.best_two()[1]
        elif baseline is None:
            baseline = next((n for n in ranking if n != challenger), ranking[0])
        others = (n for n in (challenger, *ranking) if n is not None and n != baseline)
        return next(others, baseline), baseline

    def _named(self, words: set[str], other_than: int | None) -> int | None:
        """The only scored system that has one of these words in its name."""
        found = [
            system
            for system in self.measures[0].scored_systems()
            if words.intersection(re.findall(r"[^\W\d_]+", self.names[system].casefold()))
        ]
        return found[0] if len(found) == 1 and found[0] != other_than else None

    def best_two(self) -> SystemPair:
        """The later in the job first. They are the same if only one system has a score."""
        best = self._ranked(self.ranking())[:2]
        return max(best), min(best)

    def sentence(self, pair: SystemPair | None = None) -> Message:
        """About these two systems, or else the best two."""
        pair = pair or self.best_two()
        measure, scored = self.measures[0], self._ranked(pair)
        scored = scored or self._ranked(self.ranking())
        values: dict[str, object] = {"metric": measure.scale.name, "first": self.names[scored[0]]}
        if len(scored) == 1:
            template = (
                "{first} has {score} on {metric}. With no second system, there is no lead to test."
            )
            return Message(
                template, score=figure(measure.total(scored[0]), measure.scale.digits), **values
            )
        values["second"] = self.names[scored[1]]
        found = self.estimates.difference(measure.key, scored[0], scored[1])
        if found is None:
            template = (
                "{first} leads {second} on {metric}, but they have scores for different segments, "
                "so the lead cannot be tested."
            )
            return Message(template, **values)
        gap = abs(measure.total(scored[0]) - measure.total(scored[1]))
        if abs(found.value) <= ROUNDING < gap:
            template = (
                "{first} leads {second} on {metric}, but is level on the segments where both have "
                "a score, so neither can be called better."
            )
            return Message(template, **values)
        if abs(found.value) <= ROUNDING:
            return Message(
                "{first} and {second} are level on {metric}, so neither can be called better.",
                **values,
            )
        if measure.scale.sign * found.value < 0:
            template = (
                "{first} leads {second} on {metric}, but trails on the segments where both have "
                "a score, so neither can be called better."
            )
            return Message(template, **values)
        lead = self._lead(found, scored[0], scored[1])
        if not found.can_tell and found.resampling.by_document:
            template = (
                "{lead}, but nothing can be concluded: it takes {fewest} documents to rule out "
                "chance, and both have scores in {count}."
            )
            fewest = found.resampling.test.fewest_units
            return Message(template, lead=lead, count=found.units, fewest=fewest)
        if not found.can_tell:
            template = "{lead}, but too few segments ({count}) are compared to rule out chance."
            return Message(template, lead=lead, count=found.segments)
        if not found.is_clear:
            return self._no_lead(*pair)
        if found.is_borderline:
            template = "{lead}, which is borderline: p = {p}, but the interval includes 0."
            return Message(template, lead=lead, p=_p_text(found))
        if not (among_all := self.corrected[scored[0], scored[1]]).is_clear:
            template = "{lead}, but that is no longer clear once every pair is tested (p = {p})."
            return Message(template, lead=lead, p=_p_text(among_all))
        return Message("{lead}, which is unlikely to be chance.", lead=lead)

    def against(self, baseline: int) -> ResultTable:
        """Two columns for each measure, and the systems as ranked."""
        is_paired = len(self.names) > 1
        headings: list[Wording] = [Message("System")]
        for measure in self.measures:
            headings.append(with_arrow(measure.scale))
            if is_paired:
                headings.append("p")
        rows = []
        for system in self.ranking():
            row: list[Wording] = [self.names[system]]
            for measure in self.measures:
                row.append(self.with_interval(measure, system))
                if is_paired:
                    found = self.estimates.difference(measure.key, system, baseline)
                    row.append(Message("base") if system == baseline else _p_with_star(found))
            rows.append(row)
        return ResultTable(headings, rows, self._caption(baseline))

    def every_pair(self) -> ResultTable:
        measure, ranking = self.measures[0], self.ranking()

        def cell(first: int, second: int) -> str:
            if (found := self.corrected.get((first, second))) is None:
                return "" if first == second else figure(None)
            return (
                f"{figure(found.value, measure.scale.digits, signed=True)} ({_p_with_star(found)})"
            )

        groups, count = self.groups(), len(self.corrected) // 2
        template = (
            "{metric} of the row less that of the column, with p. {test}, with Holm's correction "
            "for the number of pairs ({count}); * marks p < 0.05. Systems that share a letter "
            "cannot be told apart."
        )
        test = self.resampling.test
        caption = Message(
            template, metric=measure.scale.name, test=name_of_test(self.resampling), count=count
        )
        if measure.count_shared() < max(map(np.count_nonzero, measure.present)):
            template = "{caption} Each pair is compared where both have a score."
            caption = Message(template, caption=caption)
        if not test.has_trials_for(count):
            template = "{caption} This test has too few trials to tell so many pairs apart."
            caption = Message(template, caption=caption)
        return ResultTable(
            [Message("System"), Message("Group"), *(self.names[system] for system in ranking)],
            [
                [self.names[first], letters_of(first, groups), *(cell(first, n) for n in ranking)]
                for first in ranking
            ],
            caption,
            text_columns=2,
        )

    def groups(self) -> list[Sequence[int]]:
        """Groups of systems that cannot be told apart, the best first. They may overlap."""
        clear = {pair for pair, found in self.corrected.items() if found.is_clear}
        return alike_runs(self._ranked(self.ranking()), lambda *pair: pair in clear)

    def _ranked(self, systems: Sequence[int]) -> list[int]:
        """Those of the systems that have a score, the best first."""
        return [n for n in self.ranking() if n in systems and self.measures[0].present[n].any()]

    def _no_lead(self, first: int, second: int) -> Message:
        measure = self.measures[0]
        found = self.estimates.difference(measure.key, first, second)
        assert found
        digits = _gap_digits(measure, found, first, second)
        return Message(
            "{first} and {second} cannot be told apart on {metric}: {difference}.",
            first=self.names[first],
            second=self.names[second],
            metric=measure.scale.name,
            difference=difference_text(found.value, found.interval, digits),
        )

    def _lead(self, found: Difference, first: int, second: int) -> Message:
        """The table has each system's whole score, but the test only the segments they share."""
        measure = self.measures[0]
        values = {
            "first": self.names[first],
            "second": self.names[second],
            "metric": measure.scale.name,
        }
        gap = abs(measure.total(first) - measure.total(second))
        is_whole = abs(gap - abs(found.value)) <= ROUNDING
        digits = _gap_digits(measure, found, first, second) if is_whole else measure.scale.digits
        values["gap"] = figure(gap, digits)
        lead = Message("{first} leads {second} by {gap} on {metric}", **values)
        if not is_whole:
            template = "{lead} (by {shared} where both have a score)"
            lead = Message(template, lead=lead, shared=figure(abs(found.value), digits))
        if interval := (found if found.value > 0 else found.reversed()).interval:
            low, high = (figure(end, _digits_for(interval, digits)) for end in interval)
            return Message("{lead} ({low} to {high})", lead=lead, low=low, high=high)
        return lead

    def _caption(self, baseline: int) -> Message:
        ways = self.estimates.resamplings
        if self.estimates.intervals:
            caption = Message("In brackets, the 95% interval.")
        elif self.resampling.by_document:
            caption = Message("So few documents give no interval.")
        else:
            return Message("One segment gives no interval and no p.")
        if len(self.names) > 1:
            caption = Message(
                "{intervals} {test} against {name}; * marks p < 0.05.",
                intervals=caption,
                test=name_of_test(self.resampling),
                name=self.names[baseline],
            )
        if other := next((m for m in self.measures if ways[m.key] != self.resampling), None):
            template = (
                "{caption} For ratings: {test}."
                if other.is_rating
                else "{caption} For automatic scores: {test}."
            )
            caption = Message(template, caption=caption, test=name_of_test(ways[other.key]))
        return caption

    def with_interval(self, measure: Measure, system: int) -> str:
        score = figure(measure.total(system), measure.scale.digits)
        interval = self.estimates.intervals.get((measure.key, system))
        ends = "–".join(figure(end, measure.scale.digits) for end in interval or ())
        return f"{score} ({ends})" if interval else score

    def ratings_needed(self, first: int, second: int) -> Message | None:
        """What would settle an unclear lead, if it and the spread stay as they are so far."""
        measure = self.measures[0]
        found = self.estimates.difference(measure.key, first, second)
        is_open = found and found.can_tell and not found.is_clear and abs(found.value) > ROUNDING
        if not (measure.is_rating and is_open):
            return None
        gaps = measure.by_segment(first) - measure.by_segment(second)
        both = ~np.isnan(gaps)
        rated = gaps[both]
        units = np.arange(len(rated)) if self.documents is None else self.documents[both]
        spread = summed_by(units, rated - rated.mean())
        needed = (POWER_QUANTILES * spread.std(ddof=1) / rated.mean()) ** 2
        needed *= len(spread) / len(rated)
        segments = max(needed - len(rated), 1)
        ratings = math.ceil(2 * segments)
        ratings = round(ratings, 2 - len(str(ratings)))
        if segments > len(gaps) - len(rated):
            template = (
                "Settling it would take roughly {count:,} more ratings, more than there "
                "are outputs left to rate."
            )
        elif self.documents is not None:
            template = "Roughly {count:,} more ratings, in further documents, would settle it."
        else:
            template = "Roughly {count:,} more ratings, half for each, would settle it."
        return Message(template, count=ratings)


def second_opinion(
    sample: Sample, key: str, pair: SystemPair, resampling: Resampling
) -> Message | None:
    """A note if one of the two is clearly ahead on other scores, but not on the deciding one.

    If a human score decides, only other human scores are considered.
    """
    measures = leading_measures(sample, key)
    measures = [each for each in measures if each.is_rating or not measures[0].is_rating]
    if len(measures) < 2:
        return None
    test, by_document = resampling
    estimates = estimate_ci_and_p(
        measures, [pair], test, document_numbers(sample.documents), by_document
    )
    ahead: dict[int, list[Measure]] = {system: [] for system in pair}
    for measure in measures:
        if (found := estimates.difference(measure.key, *pair)) and found.is_clear:
            ahead[pair[measure.scale.sign * found.value < 0]].append(measure)
    leads = [
        Message(
            "{name} leads on {metrics}",
            name=sample.names[system],
            metrics=", ".join(str(each.scale.name) for each in won),
        )
        for system, won in ahead.items()
        if won and won[0] is not measures[0]
    ]
    if len(leads) == 2:
        return Message("Other scores disagree: {one}; {other}.", one=leads[0], other=leads[1])
    return Message("By other scores, {lead}.", lead=leads[0]) if leads else None


def difference_text(value: float, interval: Interval | None, digits: int) -> Wording:
    """Such as +0.4 (−0.1 to +0.9)."""
    text = figure(value, digits, signed=True)
    if interval is None:
        return text
    low, high = (figure(end, _digits_for(interval, digits), signed=True) for end in interval)
    return Message("{value} ({low} to {high})", value=text, low=low, high=high)


def _digits_for(interval: Interval, digits: int) -> int:
    """Up to two more, so that an end does not show as 0 and hide its side."""
    enough = (n for n in range(digits, digits + 3) if all(round(end, n) for end in interval))
    return next(enough, digits)


def name_of_test(resampling: Resampling) -> Message:
    name = _TEST_NAMES[resampling.test]
    return Message("{test} by document", test=name) if resampling.by_document else name


def _p_with_star(found: Difference | None) -> str:
    return f"{_p_text(found)}*" if found and found.is_clear else _p_text(found)


def _gap_digits(measure: Measure, found: Difference, first: int, second: int) -> int:
    """How many decimals a gap needs, so as not to contradict the rounded scores or show as 0."""
    digits = measure.scale.digits
    rounded = round(measure.total(first), digits) - round(measure.total(second), digits)
    digits += round(rounded, digits) != round(found.value, digits)
    return max(digits, min(-math.floor(math.log10(abs(found.value))), 4))


def _p_text(found: Difference | None) -> str:
    if found is None or found.p is None:
        return figure(None)
    return figure(found.p, 4 if found.p < 0.0005 else 3)
