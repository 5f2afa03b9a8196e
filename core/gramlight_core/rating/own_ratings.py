"""A rater's own ratings, and the changes that make them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.ratings import (
    BEST,
    Method,
    Rating,
    flag_if_left_out,
    rated_by,
    ratings_of,
    set_ratings,
    stored_ratings,
)
from gramlight_core.rating.rubric import RUBRICS, Rubric
from gramlight_core.rating.scheme import scheme_of


class OwnRatings(NamedTuple):
    job: Job
    name: str
    method: Method
    is_ruling: bool = False

    @property
    def rubric(self) -> Rubric:
        return RUBRICS.get(self.method) or scheme_of(self.job).rubric

    def rating(self, output: Output) -> Rating | None:
        """An output has one ruling, whoever made it."""
        given = [
            each
            for each in ratings_of(self.job, output, self.method, with_left_out=True)
            if each.ruling == self.is_ruling and (self.is_ruling or each.rater == self.name)
        ]
        return given[-1] if given else None

    def has_rated(self, output: Output) -> bool:
        rating = self.rating(output)
        return rating is not None and rating.is_complete

    def has_finished(self, segment: int) -> bool:
        return all(self.has_rated(Output(segment, system)) for system in self.job.systems)

    def count_rated(self) -> int:
        return sum(len(rated_by(self.job, n, self.method, self.name)) for n in self.job.systems)

    def blank(self) -> Rating:
        draft = self.method is Method.OWN and not self.rubric.needs_no_answer
        return flag_if_left_out(
            self.job, Rating(self.name, self.method, ruling=self.is_ruling, draft=draft)
        )

    def set_rating(self, output: Output, rating: Rating | None) -> Changes:
        """The changes that replace this rater's rating of the output. None takes it back."""
        if rating and self.method is Method.OWN:
            rating = replace(rating, weighed=self.rubric.has_categories)
        old = self.rating(output)
        others = [each for each in stored_ratings(self.job, output) if each is not old]
        return set_ratings({output: [*others, rating] if rating else others})

    def repeats(self, output: Output, candidates: Iterable[Output]) -> list[Output]:
        """The candidates with the same text as `output` that this rater has not judged directly."""
        turns = earlier_turns(self.job, output.segment)
        return [
            each
            for each in candidates
            if each != output
            and self.job.imported_alike(each, output)
            and earlier_turns(self.job, each.segment) == turns
            and ((rating := self.rating(each)) is None or rating.carried)
        ]

    def is_copy(self, output: Output, rating: Rating) -> bool:
        given = self.rating(output)
        return given is not None and given.carried and given.judgement == rating.judgement

    def carry_to_repeats(self, rating: Rating | None, repeats: Iterable[Output]) -> Changes:
        carried = rating and replace(rating, carried=True, seconds=0.0, kept={})
        return Changes.joined(self.set_rating(each, carried) for each in repeats)

    def prefer_outputs(
        self, outputs: Sequence[Output], best: Sequence[Output], at: float, seconds: float = 0.0
    ) -> Changes:
        """Rates `best` above the other outputs, which share the seconds. No `best` is no pick."""
        changes, rubric = [], self.rubric
        assert rubric.pick
        # With only spans or free text besides, no lacking answer shows that an output is unread.
        is_rest_optional = rubric.without_pick.needs_no_answer and not rubric.only_compares
        for output in outputs:
            old = self.rating(output) or self.blank()
            answer = None if not best else BEST if output in best else 0.0
            new = rubric.with_answer(old, rubric.pick, answer)
            new = replace(
                new,
                rater=self.name,
                at=at,
                seconds=old.seconds + seconds / len(outputs),
                draft=new.draft or (old.draft and is_rest_optional),
            )
            changes.append(self.set_rating(output, None if new.is_empty else new))
        return Changes.joined(changes)
