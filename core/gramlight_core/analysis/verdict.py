"""Who leads, and whether that could be chance."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from gramlight_core.analysis.resampling import (
    ROUNDING,
    Difference,
    Estimates,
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
_POWER = 1.96 + 0.84

_TEST_NAMES = {
    PairedTest.BOOTSTRAP: Message("Paired bootstrap"),
    PairedTest.RANDOMIZATION: Message("Approximate randomization"),
}


def deciding_key(measures: Mapping[str, Measure], chosen: str | None = None) -> str | None:
    """The chosen score, or else a human one, chrF, or the first. None if nothing is scored."""
    scored = [key for key, each in measures.items() if each.is_usable]
    rated = (key for key in scored if measures[key].is_rating)
    return next((key for key in (chosen, HUMAN, *rated, "chrf", *scored) if key in scored), None)


@dataclass(frozen=True)
class Verdict:
    names: Sequence[str]
    measures: Sequence[Measure]  # the deciding one first
    estimates: Estimates
    documents: Ints | None

    @classmethod
    def of(cls, sample: Sample, key: str, test: PairedTest, by_document: bool = False) -> "Verdict":
        further = (each for each in sample.measures if each not in CORPUS_KEYS)
        keys = [k for k in dict.fromkeys((key, *further, *LEADING_KEYS)) if k in sample.measures]
        measures = [sample.measures[each] for each in keys]
        documents = document_numbers(sample.documents)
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
        return found | {(b, a): replace(d, value=-d.value) for (a, b), d in found.items()}

    def ranking(self) -> list[int]:
        """The best first, and last those with no score."""
        measure = self.measures[0]
        merits = [measure.scale.sign * measure.total(system) for system in range(len(self.names))]
        return list(map(int, np.argsort(-np.array(merits), kind="stable")))

    def sentence(self) -> Message:
        measure, scored = self.measures[0], self._scored_ranking()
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
        if found.is_clear and not (among_all := self.corrected[scored[0], scored[1]]).is_clear:
            template = (
                "{lead}, which is unlikely to be chance (p = {p}), though it is no longer clear "
                "once every pair is tested (p = {corrected})."
            )
            return Message(template, lead=lead, p=_p_text(found), corrected=_p_text(among_all))
        if found.is_clear:
            return Message(
                "{lead}, which is unlikely to be chance (p = {p}).", lead=lead, p=_p_text(found)
            )
        remedy = self._ratings_needed(scored[0], scored[1]) if measure.is_rating else ""
        return Message(
            "{lead}, which could be chance (p = {p}).{remedy}",
            lead=lead,
            p=_p_text(found),
            remedy=remedy,
        )

    def second_opinions(self) -> list[Message]:
        """Notes where one of the best two is clearly ahead on other scores than the deciding one.

        If a human score decides, only other human scores are considered.
        """
        best = self.ranking()[:2]
        if len(best) < 2:
            return []
        ahead: dict[int, list[Measure]] = {system: [] for system in best}
        considered = (m for m in self.measures if m.is_rating or not self.measures[0].is_rating)
        for measure in considered:
            if (found := self.estimates.difference(measure.key, *best)) and found.is_clear:
                ahead[best[measure.scale.sign * found.value < 0]].append(measure)
        template = (
            "Of these two, {name} leads on {metrics} with p < 0.05, which is not corrected for "
            "the number of scores."
        )
        return [
            Message(
                template,
                name=self.names[system],
                metrics=", ".join(str(m.scale.name) for m in measures),
            )
            for system, measures in ahead.items()
            if measures and measures[0] is not self.measures[0]
        ]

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
                row.append(self._with_interval(measure, system))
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
        return alike_runs(self._scored_ranking(), lambda *pair: pair in clear)

    def _scored_ranking(self) -> list[int]:
        return [system for system in self.ranking() if self.measures[0].present[system].any()]

    def _lead(self, found: Difference, first: int, second: int) -> Message:
        """The table has each system's whole score, but the test only the segments they share."""
        measure = self.measures[0]
        values = {
            "first": self.names[first],
            "second": self.names[second],
            "metric": measure.scale.name,
        }
        gap = abs(measure.total(first) - measure.total(second))
        if abs(gap - abs(found.value)) <= ROUNDING:
            text = figure(gap, _gap_digits(measure, found, first, second))
            return Message("{first} leads {second} by {gap} on {metric}", gap=text, **values)
        return Message(
            "{first} leads {second} by {gap} on {metric} (by {shared} where both have a score)",
            gap=figure(gap, measure.scale.digits),
            shared=figure(abs(found.value), measure.scale.digits),
            **values,
        )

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

    def _with_interval(self, measure: Measure, system: int) -> str:
        score = figure(measure.total(system), measure.scale.digits)
        interval = self.estimates.intervals.get((measure.key, system))
        ends = "–".join(figure(end, measure.scale.digits) for end in interval or ())
        return f"{score} ({ends})" if interval else score

    def _ratings_needed(self, first: int, second: int) -> Message:
        """Supposes that the lead and the spread stay as they are so far."""
        measure = self.measures[0]
        gaps = measure.by_segment(first) - measure.by_segment(second)
        both = ~np.isnan(gaps)
        rated = gaps[both]
        units = np.arange(len(rated)) if self.documents is None else self.documents[both]
        spread = summed_by(units, rated - rated.mean())
        needed = (_POWER * spread.std(ddof=1) / rated.mean()) ** 2 * len(spread) / len(rated)
        segments = max(needed - len(rated), 1)
        ratings = math.ceil(2 * segments)
        ratings = round(ratings, 2 - len(str(ratings)))
        if segments > len(gaps) - len(rated):
            template = (
                " Settling it would take roughly {count:,} more ratings, more than there "
                "are outputs left to rate."
            )
        elif self.documents is not None:
            template = " Roughly {count:,} more ratings, in further documents, would settle it."
        else:
            template = " Roughly {count:,} more ratings, half for each, would settle it."
        return Message(template, count=ratings)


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
