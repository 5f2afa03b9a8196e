"""How much of a lead is only typography, letter case or spacing, which metrics take for errors.

Outputs and references are made alike and scored again. That is slow, so a part of the segments
first shows whether it could matter.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import reduce
from typing import NamedTuple, TypeVar

import numpy as np

from gramlight_core.analysis.remark import Remark
from gramlight_core.analysis.resampling import ROUNDING, PairedTest, SystemPair, estimate_ci_and_p
from gramlight_core.analysis.tables import figure
from gramlight_core.analysis.units import documents_of
from gramlight_core.arrays import Floats, Ints
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.scoring.corpus import Row, chunked, count_rows
from gramlight_core.scoring.human_scores import is_human
from gramlight_core.scoring.measure import Measure
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.patterns import lazy_pattern

_MUCH = 1 / 3  # of a lead
_LEAST_POINTS = 0.25
_FEWEST_TRIED = 200  # segments
_SHARE_TRIED = 0.02

_QUOTATION_MARK = lazy_pattern("['„“”‟‚‘’‛«»‹›「」『』＂]")
_PLAIN_MARKS = str.maketrans(
    dict(zip("‐‑‒–—−，、。．！？：；（）％", "------,,..!?:;()%", strict=True)) | {"…": "..."}
)
_ODD_MARK = lazy_pattern(f"[{''.join(map(chr, _PLAIN_MARKS))}]")
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_OPTIONAL_SPACE = lazy_pattern(
    rf"(?<!\s)\s++(?=[-/.,;:!?%)])|(?<=[-/(])\s+|(?<={_UNSPACED})\s+|[\u00ad\u200b\u2060]"
)


_Result = TypeVar("_Result")
_InSteps = Generator[list[Remark], None, _Result]


class _Habit(NamedTuple):
    name: Message
    level: Callable[[str], str]  # makes texts alike that differ only in it


_HABITS = (
    _Habit(Message("quotation marks"), lambda text: _QUOTATION_MARK.sub('"', text)),
    _Habit(
        Message("the shape of punctuation"),
        lambda text: _ODD_MARK.sub(lambda mark: mark[0].translate(_PLAIN_MARKS), text),
    ),
    _Habit(Message("letter case"), str.lower),
    _Habit(Message("spacing"), lambda text: _OPTIONAL_SPACE.sub("", text)),
)


def typography_notes(
    table: ScoreTable,
    segments: Ints,
    first: int,
    second: int,
    key: str,
    test: PairedTest,
    by_document: bool,
    names: Sequence[str],
) -> Iterator[list[Remark]]:
    """On the two systems' difference in BLEU, in chrF and in the deciding score, `key`.

    Yields an empty list now and then, so that it can be stopped, and at last any notes.
    A lead's note has the segments in which typography adds to it, and the system that trails.
    """
    scales = table.lexical.scales
    keys = [each for each in dict.fromkeys((key, "bleu", "chrf")) if each in scales]
    metrics = [scales[each] for each in keys if scales[each].needs_reference]
    if is_human(key) or first == second or not (metrics and table.job.references):
        return
    pair = _Pair(table, segments, (first, second), metrics)
    if habits := pair.whole_difference():
        template = "The whole difference between {first} and {second} is {habits}."
        one, other = (names[system] for system in sorted((first, second)))
        text = Message(template, first=one, second=other, habits=_listed(habits))
        yield [Remark(text, pair.differing(), first, is_warning=True)]
        return
    if not (habits := (yield from pair.likely_habits())):
        return
    documents = documents_of(table.job, is_required=False)
    documents = None if documents is None else documents[pair.segments]
    notes = []
    for before, after in zip(pair.measures, (yield from pair.levelled(habits)), strict=True):
        lead = _gap(before)
        if _weight(lead, lead - _gap(after)) >= 1:
            found = estimate_ci_and_p([after], [(0, 1)], test, documents, by_document)
            tested = found.differences[after.key, (0, 1)]
            leader, trailer = pair.systems[:: 1 if lead > 0 else -1]
            left = _gap(after) * np.sign(lead)
            text = Message(
                "Much of {leader}'s lead of {lead} {metric} over {other} is {habits}. "
                "Made alike, it is {left}{p}.",
                leader=names[leader],
                other=names[trailer],
                lead=figure(abs(lead), after.scale.digits),
                metric=after.scale.name,
                habits=_listed(habits),
                left=figure(left, after.scale.digits),
                p=_p_text(tested.p) if tested.p and tested.can_tell else "",
            )
            added = (_gaps(before) - _gaps(after)) * np.sign(lead) > ROUNDING
            behind = [n for n in pair.segments[added].tolist() if pair.differ_in(habits, n)]
            notes.append(
                Remark(text, np.array(behind) if behind else None, trailer, is_warning=True)
            )
    yield notes


class _Pair:
    """Two systems' scores over the segments that have a reference."""

    def __init__(
        self, table: ScoreTable, segments: Ints, systems: SystemPair, metrics: Sequence[Metric]
    ) -> None:
        self._table, self._metrics, self.systems = table, metrics, systems
        measures = list(table.measures([each.key for each in metrics], segments).values())
        both = measures[0].present[systems[0]] & measures[0].present[systems[1]]
        self.segments = np.sort(segments)[both]
        self.measures = [
            each._replace(counts=[each.counts[n][both] for n in systems], present=[both[both]] * 2)
            for each in measures
        ]

    def differing(self) -> Ints:
        return self.segments[[len({*self._outputs(n)}) > 1 for n in self.segments.tolist()]]

    def differ_in(self, habits: Sequence[_Habit], segment: int) -> bool:
        """Whether making the outputs alike takes other characters from one than from the other."""
        one, other = (Counter(t) - Counter(_level(t, habits)) for t in self._outputs(segment))
        return one != other

    def whole_difference(self) -> list[_Habit]:
        """The habits in which the outputs differ, if they differ in nothing else."""
        needed = set()
        for one, other in map(self._outputs, self.segments.tolist()):
            if one == other:
                continue
            if _level(one, _HABITS) != _level(other, _HABITS):
                return []
            for habit in _HABITS:
                rest = [each for each in _HABITS if each != habit]
                if habit not in needed and _level(one, rest) != _level(other, rest):
                    needed.add(habit)
        return [each for each in _HABITS if each in needed]

    def likely_habits(self) -> _InSteps[list[_Habit]]:
        """Those that may explain much of a lead, going by some of the segments."""
        count = len(self.segments)
        size = min(count, max(_FEWEST_TRIED, round(_SHARE_TRIED * count)))
        rows = np.linspace(0, count - 1, size).round().astype(np.int64)

        def explained(habits: Sequence[_Habit]) -> _InSteps[float]:
            levelled = yield from self.levelled(habits, rows)
            return max(
                _weight(_gap(before), _gap(before, rows) - _gap(after, rows))
                for before, after in zip(self.measures, levelled, strict=True)
            )

        # A part may show less than the whole has, so half as much is enough to look further.
        if size < 2 or (together := (yield from explained(_HABITS))) < 0.5:
            return []
        likely, shares = [], 0.0
        for habit in _HABITS:
            if shares < 0.75 and (share := (yield from explained([habit])) / together) >= 0.25:
                likely.append(habit)
                shares += share
        return likely or list(_HABITS)

    def levelled(
        self, habits: Sequence[_Habit], rows: Ints | None = None
    ) -> _InSteps[list[Measure]]:
        """The measures once these rows, or all, are made alike."""
        changed = []
        for row in range(len(self.segments)) if rows is None else rows.tolist():
            segment = int(self.segments[row])
            texts = [*self._outputs(segment), *self._table.job.given_references(segment)]
            if (alike := [_level(text, habits) for text in texts]) != texts:
                changed.append(Row(row, alike[2:], dict(enumerate(alike[:2]))))
        counts = [np.hstack([each.counts[n] for each in self.measures]) for n in range(2)]
        for chunk in chunked(changed):
            yield []
            for n, counted in count_rows(chunk, self._metrics, self._table.settings.nfc).items():
                counts[n][counted.numbers] = counted.counts
        edges = np.cumsum([each.width for each in self._metrics])[:-1]
        by_metric = zip(*(np.split(each, edges, axis=1) for each in counts), strict=True)
        return [m._replace(counts=c) for m, c in zip(self.measures, by_metric, strict=True)]

    def _outputs(self, segment: int) -> list[str]:
        job = self._table.job
        return [job.unedited_text(Output(segment, job.systems[n])) for n in self.systems]


def _level(text: str, habits: Sequence[_Habit]) -> str:
    return reduce(lambda text, habit: habit.level(text), habits, text)


def _gap(measure: Measure, rows: Ints | slice = slice(None)) -> float:
    """By how much the first of the two is better."""
    return measure.scale.sign * (measure.total(0, rows) - measure.total(1, rows))


def _gaps(measure: Measure) -> Floats:
    return measure.scale.sign * (measure.by_segment(0) - measure.by_segment(1))


def _weight(lead: float, lost: float) -> float:
    """Of what a lead loses when the texts are made alike. From 1 up, it is worth a note."""
    return min(float(np.sign(lead)) * lost, abs(lead)) / max(_MUCH * abs(lead), _LEAST_POINTS)


def _listed(habits: Sequence[_Habit]) -> Message:
    names = (each.name for each in habits)
    return reduce(lambda one, other: Message("{one} and {other}", one=one, other=other), names)


def _p_text(p: float) -> Message:
    return Message(" (p = {p})", p=figure(p, 4 if p < 0.0005 else 3))
