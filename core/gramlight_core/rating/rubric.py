"""What a rater is asked about an output. MQM, ESA and the better output are three such rubrics."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import BEST, Answer, Method, Rating

DIGIT_KEYS = 9  # 1 to 9, one for each answer, severity or output that can be chosen
NEAR = 0.25  # of a scale's range: answers that are no further apart agree
_WIDEST_SCALE = 1_000


class Kind(StrEnum):
    SCALE = auto()
    YES_NO = auto()  # 100 or 0, so that a mean is a percentage
    CHOICE = auto()
    TEXT = auto()
    PICK = auto()  # the best of a segment's outputs get 100, and the others 0
    PENALTY = auto()  # not asked, but summed from the error spans


class Spans(StrEnum):
    """What a rater says of the words that they mark."""

    NONE = auto()
    SEVERITY = auto()  # minor or major; an omission goes on a token after the text
    CATEGORY = auto()  # a severity and a category, which weigh into a penalty


@dataclass(frozen=True)
class Criterion:
    name: str
    kind: Kind = Kind.SCALE
    question: str = ""
    low: int = 0
    high: int = 100
    labels: Mapping[str, str] = field(default_factory=dict)  # of a scale's points, by number
    options: tuple[str, ...] = ()  # the answers of a choice
    lower_is_better: bool = False

    @cached_property
    def key(self) -> str:
        """The key of stored answers. It has the range, so answers on another scale never count."""
        form = f"{self.low} to {self.high}" if self.kind is Kind.SCALE else self.kind
        return f"{self.name} ({form})"

    @property
    def is_numeric(self) -> bool:
        return self.kind not in (Kind.CHOICE, Kind.TEXT)

    @property
    def is_required(self) -> bool:
        return self.kind is not Kind.TEXT

    def answer_in(self, rating: Rating) -> Answer | None:
        """A preset has one criterion at most, whose answer is stored as the rating's score."""
        return rating.answers.get(self.key) if rating.method is Method.OWN else rating.score

    def in_words(self, answer: Answer) -> Message | str:
        if self.kind in (Kind.YES_NO, Kind.PICK):
            return Message("Yes") if answer else Message("No")
        return answer if isinstance(answer, str) else f"{answer:g}"


PENALTY = Criterion("MQM", Kind.PENALTY, high=25, lower_is_better=True)


@dataclass(frozen=True)
class Rubric:
    criteria: tuple[Criterion, ...] = ()
    spans: Spans = Spans.NONE
    is_translation: bool = True  # else the translation checks and the meaning model are off
    is_markdown: bool = False

    @property
    def has_spans(self) -> bool:
        return self.spans is not Spans.NONE

    @property
    def has_categories(self) -> bool:
        return self.spans is Spans.CATEGORY

    @property
    def has_missing_token(self) -> bool:
        return self.spans is Spans.SEVERITY

    @property
    def pick(self) -> Criterion | None:
        return next((each for each in self.criteria if each.kind is Kind.PICK), None)

    @property
    def compares(self) -> bool:
        """Whether a segment's outputs are judged together, perhaps before each is on its own."""
        return self.pick is not None

    @property
    def only_compares(self) -> bool:
        return self.compares and len(self.criteria) == 1 and not self.has_spans

    @cached_property
    def without_pick(self) -> "Rubric":
        """What is asked about each output on its own."""
        return replace(self, criteria=tuple(c for c in self.criteria if c.kind is not Kind.PICK))

    @property
    def needs_no_answer(self) -> bool:
        """If so, an output that the rater leaves without a mark has no errors."""
        return not any(each.is_required for each in self.criteria)

    @cached_property
    def measured(self) -> list[Criterion]:
        """The criteria that raters' agreement can be measured on."""
        asked = [each for each in self.criteria if each.kind is not Kind.TEXT]
        return [*asked, PENALTY] if self.has_categories else asked

    @cached_property
    def scored(self) -> list[Criterion]:
        """The criteria that give a score. Systems are ranked by the first."""
        return [each for each in self.measured if each.is_numeric]

    def with_answer(self, rating: Rating, criterion: Criterion, answer: Answer | None) -> Rating:
        if rating.method is not Method.OWN:
            return replace(rating, score=None if answer is None else float(answer))
        answers = {key: each for key, each in rating.answers.items() if key != criterion.key}
        answers |= {} if answer is None else {criterion.key: answer}
        is_draft = any(each.is_required and each.key not in answers for each in self.criteria)
        return replace(rating, answers=answers, draft=is_draft)


_ESA_LABELS = {
    "0": str(Message("no meaning kept")),
    "33": str(Message("some")),
    "66": str(Message("most")),
    "100": str(Message("perfect")),
}
RUBRICS = {
    Method.MQM: Rubric(spans=Spans.CATEGORY),
    Method.ESA: Rubric((Criterion("ESA", high=int(BEST), labels=_ESA_LABELS),), Spans.SEVERITY),
    Method.BETTER: Rubric((Criterion("Preferred", Kind.PICK),)),
}


def check_rubric(rubric: Rubric) -> None:
    """Raises InputError for a rubric that nobody could rate by."""
    if not rubric.criteria and not rubric.has_spans:
        raise InputError("A rubric needs a criterion, or error spans.")
    if sum(each.kind is Kind.PICK for each in rubric.criteria) > 1:
        raise InputError("A rubric can ask only once for the best output.")
    names = [PENALTY.name.casefold()] if rubric.has_categories else []
    for number, criterion in enumerate(rubric.criteria, 1):
        if fault := _fault_in(criterion, names):
            raise InputError("Criterion {number}: {fault}", number=number, fault=fault)
        names.append(criterion.name.casefold())


def _fault_in(criterion: Criterion, taken: list[str]) -> Message | None:
    if not criterion.name.strip() or criterion.name.casefold() in taken:
        return Message("it needs a name of its own.")
    if criterion.kind is Kind.SCALE:
        if not 0 < criterion.high - criterion.low <= _WIDEST_SCALE:
            return Message("a scale needs a lowest and a highest point, at most 1,000 apart.")
        if not set(criterion.labels) <= set(map(str, range(criterion.low, criterion.high + 1))):
            return Message("a label belongs to no point of the scale.")
    options = criterion.options
    is_distinct = len(set(filter(str.strip, options))) == len(options)
    if criterion.kind is Kind.CHOICE and not (is_distinct and 2 <= len(options) <= DIGIT_KEYS):
        return Message("a choice needs from two to nine different answers.")
    return None
