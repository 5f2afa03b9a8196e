"""A rater's decisions about the output on screen, and which one comes next."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QObject, Signal

from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.wording import tr
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.packages import systems_as_shown
from gramlight_core.rating.ratings import RATINGS, Answer, ErrorSpan, Method, Rating, rated_by
from gramlight_core.rating.rubric import Criterion
from gramlight_core.rating.scheme import SCHEME, RatingScheme, scheme_of
from gramlight_core.rating.trials import PRACTICE

# The updates that put another output, or another rubric, before the rater.
ANOTHER_OUTPUT = Topic.POSITION, Topic.VIEW, SCHEME
# A longer pause between two actions is a break, and counts only this much.
_LONGEST_THOUGHT_SECONDS = 120.0


class RatingSession(QObject):
    remark = Signal(str)
    finished = Signal()
    answered = Signal()  # a practice item, whose feedback is now due
    turned = Signal()  # from the pick to the single outputs, or back

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place = state.document, state.place
        self._segment_filter = state.segment_filter
        self.start_over()

    def start_over(self) -> None:
        self._since, self._acted, self.shows_feedback = time.monotonic(), False, False
        self._adjusting: Criterion | None = None
        self._stays_with_pick = False

    @property
    def is_picking(self) -> bool:
        """The best output is picked first, and then each is rated by the rest of the rubric."""
        rubric = self.scheme.rubric
        if rubric.pick is None:
            return False
        return rubric.only_compares or self._stays_with_pick or self.answer(rubric.pick) is None

    def return_to_pick(self) -> None:
        self._stays_with_pick, self.shows_feedback = True, False
        self.turned.emit()

    @property
    def owes_feedback(self) -> bool:
        return self._place.segment in self._document.job.work[PRACTICE] and not self.shows_feedback

    @property
    def can_conclude(self) -> bool:
        return self.scheme.rubric.without_pick.needs_no_answer or self.own_ratings.has_rated(
            self.output
        )

    @property
    def scheme(self) -> RatingScheme:
        return scheme_of(self._document.job)

    @property
    def own_ratings(self) -> OwnRatings:
        return self._place.own_ratings

    @property
    def output(self) -> Output:
        return self._place.output

    @property
    def rating(self) -> Rating | None:
        return self.own_ratings.rating(self.output)

    @property
    def marks(self) -> tuple[ErrorSpan, ...]:
        return rating.marks if (rating := self.rating) else ()

    def outputs(self) -> list[Output]:
        """The segment's systems, and those of its references that somebody has rated."""
        job, (segment, shown) = self._document.job, self.output
        rated = (n for n in job.references if n == shown or (segment, n) in job.work[RATINGS])
        return [Output(segment, column) for column in (*systems_as_shown(job, segment), *rated)]

    def step(self, distance: int) -> None:
        """Moves to the output before or after, rated or not."""
        outputs, segment = self.outputs(), self._place.segment
        index = outputs.index(self.output) + distance
        if 0 <= index < len(outputs) and not self.is_picking:
            self._place.rate(outputs[index])
            return
        self._segment_filter.step(distance)
        if self._place.segment != segment:
            self._place.rate(self.outputs()[0 if distance > 0 else -1])

    def set_marks(
        self, marks: Sequence[ErrorSpan], amends: bool = False, also: Changes | None = None
    ) -> None:
        """`also` is done in the same step of Undo."""
        self._set(replace(self._stamped(), marks=tuple(marks)), amends, also)

    def answer(self, criterion: Criterion) -> Answer | None:
        return criterion.answer_in(rating) if (rating := self.rating) else None

    def set_answer(
        self, criterion: Criterion, answer: Answer | None, is_gradual: bool = False
    ) -> None:
        """The digits of one score, or the steps of one drag, are undone together."""
        if answer != self.answer(criterion):
            amends = is_gradual and self._adjusting == criterion
            self._set(self.scheme.rubric.with_answer(self._stamped(), criterion, answer), amends)
            self._adjusting = criterion

    def preferred(self) -> list[Output]:
        own_ratings, scheme = self.own_ratings, self.scheme
        return [each for each in self.outputs() if scheme.is_picked(own_ratings.rating(each))]

    def toggle_preference(self, place: int) -> None:
        self.prefer(sorted({*self.preferred()} ^ {self.outputs()[place]}))

    def tie(self) -> None:
        self.prefer(self.outputs())
        self.conclude()

    def prefer(self, best: Sequence[Output]) -> None:
        self._stays_with_pick = True
        self._give(
            self.own_ratings.prefer_outputs(self.outputs(), best, time.time(), self._seconds())
        )

    def repeats(self) -> list[Output]:
        """Identical outputs that this judgement could be carried to, and is not yet."""
        own_ratings, rating = self.own_ratings, self.rating
        return [
            each for each in self._identical() if not (rating and own_ratings.is_copy(each, rating))
        ]

    def conclude(self, carry: bool = False) -> None:
        """Where the rubric asks nothing, an output that has no marks by now has no errors."""
        rubric, is_picking = self.scheme.rubric, self.is_picking
        is_due = self._acted or not self.own_ratings.has_rated(self.output)
        if rubric.without_pick.needs_no_answer and is_due and not is_picking:
            finished = replace(self._stamped(), draft=False)
            self._give(self.own_ratings.set_rating(self.output, finished), amends=self._acted)
        if carry and (rating := self.rating) and (repeats := self.repeats()):
            self._document.do(self.own_ratings.carry_to_repeats(rating, repeats))
            self.remark.emit(
                tr("Carried to identical translations: {count:,}").format(count=len(repeats))
            )
        if self.owes_feedback:
            self.shows_feedback = True
            self.answered.emit()
        elif is_picking and not rubric.only_compares:
            self._stays_with_pick = self.shows_feedback = self._acted = False
            self.turned.emit()
        else:
            self.next_unrated()

    def next_unrated(self) -> None:
        job, (segment, shown) = self._document.job, self.output
        rated = {n: rated_by(job, n, self.scheme.method, self._place.rater) for n in job.systems}
        order = systems_as_shown(job, segment)
        after = order.index(shown) + 1 if shown in order else 0
        rest = [n for n in (*order[after:], *order[:after]) if n != shown]
        later = (
            (each, n) for each in self._segment_filter.onward() for n in systems_as_shown(job, each)
        )
        onward = chain(((segment, n) for n in rest), later)
        if unrated := next((each for each in onward if each not in rated[each[1]]), None):
            self._place.rate(Output(*unrated))
        else:
            self.finished.emit()

    def _identical(self) -> list[Output]:
        job, output = self._document.job, self.output
        alike = (Output(n, s) for n in job.same_source(output.segment) for s in job.systems)
        practice = job.work[PRACTICE]
        others = (each for each in alike if each.segment not in practice)
        # A pick holds only among the outputs that it was made from.
        if output.segment in practice or self.scheme.rubric.compares:
            return []
        return self.own_ratings.repeats(output, others)

    def _seconds(self) -> float:
        """Since the rater's last action, which this one now is."""
        before, self._since = self._since, time.monotonic()
        return min(self._since - before, _LONGEST_THOUGHT_SECONDS)

    def _stamped(self) -> Rating:
        """The rating as it is, made the rater's own, with the time since their last action."""
        rating = self.rating or self.own_ratings.blank()
        kept = {} if rating.method is Method.ESA else rating.kept
        seconds = round(rating.seconds + self._seconds(), 2)
        return replace(rating, seconds=seconds, at=time.time(), carried=False, kept=kept)

    def _set(self, rating: Rating, amends: bool, also: Changes | None = None) -> None:
        """Taking the last mark away leaves the output unrated, not faultless."""
        own_ratings, old, new = self.own_ratings, self.rating, None if rating.is_empty else rating
        is_origin = old is not None and not old.carried
        copies = [
            each
            for each in self._identical()
            if old and is_origin and own_ratings.is_copy(each, old)
        ]
        given = own_ratings.carry_to_repeats(new, copies) | own_ratings.set_rating(self.output, new)
        self._give(given | also if also else given, amends)

    def _give(self, changes: Changes, amends: bool = False) -> None:
        self._acted, self._adjusting = True, None
        (self._document.amend if amends else self._document.do)(changes)
