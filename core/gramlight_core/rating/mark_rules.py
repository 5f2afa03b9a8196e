"""Where a new mark lies and which categories it can get, for a rater and a reviewer alike."""

from collections.abc import Iterable
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.rating.scheme import RatingScheme, category_tree
from gramlight_core.rating.suggestions import OMISSION, SuggestedError

# Why a finding cannot become a mark.
NO_SPANS_IN_RUBRIC = Message("This rubric has no error spans. Choose one that has, such as MQM.")
ONLY_IN_EDIT = Message(
    "Marks attach to the original translation, and only the edited text has this."
)


class CategoryChoice(NamedTuple):
    """An entry in the menu of categories."""

    name: str
    category: str  # the whole label, which a mark gets
    subcategories: tuple["CategoryChoice", ...] = ()


def new_mark(
    scheme: RatingScheme, severity: str, side: Side, span: Span | None, likely_category: str
) -> ErrorSpan:
    """It gets the scheme's nearest category. An omission goes on the rubric's token, if any."""
    is_omission = side is Side.SOURCE or likely_category == OMISSION
    if is_omission and scheme.rubric.has_missing_token:
        side, span = Side.MISSING, None
    return ErrorSpan(severity, scheme.category_like(likely_category), side, span)


def is_marked(scheme: RatingScheme, suggestion: SuggestedError, marks: Iterable[ErrorSpan]) -> bool:
    """An omission only borrows the place of other words, so its category must match as well."""
    suggested = new_mark(scheme, "", suggestion.side, suggestion.span, suggestion.category)
    return any(
        (mark.side, mark.span) == (suggested.side, suggested.span)
        and (suggestion.category != OMISSION or mark.category == suggested.category)
        for mark in marks
    )


def category_choices(scheme: RatingScheme) -> list[CategoryChoice]:
    """The top categories. One with a single label gives that label, and asks no further."""
    choices = []
    for top, labels in category_tree(scheme.categories).items():
        if len(labels) == 1:
            choices.append(CategoryChoice(top, labels[0]))
        else:
            under = (CategoryChoice(label.partition("/")[2] or label, label) for label in labels)
            choices.append(CategoryChoice(top, top, tuple(under)))
    return choices
