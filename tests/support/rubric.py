"""A model-written rubric, and ratings by it."""

from dataclasses import replace

from gramlight_core.job.work import Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.rubric import Criterion, Kind, Rubric
from gramlight_core.rating.scheme import SCHEME, RatingScheme, scheme_of

USEFUL = Criterion("Useful", Kind.SCALE, "Does it help?", 1, 5, {"1": "no", "5": "very"})
SAFE = Criterion("Safe", Kind.YES_NO)
TONE = Criterion("Tone", Kind.CHOICE, options=("formal", "casual", "rude"))
WHY = Criterion("Why", Kind.TEXT)
BEST_ONE = Criterion("Best", Kind.PICK)
RUBRIC = Rubric((USEFUL, SAFE, TONE, WHY), is_translation=False)


def with_rubric(job, rubric=RUBRIC, **guide):
    job.apply(SCHEME.to(RatingScheme(**guide).with_rubric(rubric)))
    return job


def answer(job, segment, column, rater, *answers, **more):
    """The answers go to the rubric's criteria in their order."""
    own = OwnRatings(job, rater, scheme_of(job).method)
    rating = replace(own.blank(), **more)
    for criterion, each in zip(own.rubric.criteria, answers, strict=False):
        rating = own.rubric.with_answer(rating, criterion, each)
    job.apply(own.set_rating(Output(segment, column), rating))
