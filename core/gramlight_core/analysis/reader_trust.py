"""Whether the second reader can be trusted in this job: by what the user took, and by the marks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from gramlight_core.analysis.agreement import marked_characters
from gramlight_core.analysis.tables import ResultTable, Wording
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import Hit
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.qa.reader.stored import DECISIONS, Use
from gramlight_core.rating.mark_rules import new_mark
from gramlight_core.rating.ratings import (
    CRITICAL,
    MAJOR,
    NEUTRAL,
    ErrorSpan,
    Rating,
    all_ratings,
    votes,
)
from gramlight_core.rating.scheme import RatingScheme, category_path, scheme_of

_FEW = 50  # translations

Marks = Sequence[ErrorSpan]


@dataclass
class Overlap:
    """How much one side found, how much the other wanted found, and how much of it is the same."""

    found: int = 0
    wanted: int = 0
    both: int = 0

    def add(self, found: Set[object], wanted: Set[object]) -> None:
        self.found += len(found)
        self.wanted += len(wanted)
        self.both += len(found & wanted)

    @property
    def precision(self) -> float | None:
        return self.both / self.found if self.found else None

    @property
    def recall(self) -> float | None:
        return self.both / self.wanted if self.wanted else None

    @property
    def f1(self) -> float | None:
        return 2 * self.both / (self.found + self.wanted) if self.found + self.wanted else None


@dataclass
class Match:
    """Marks held against a rater's, and pooled over all such pairs."""

    translations: int = 0
    any_error: Overlap = field(default_factory=Overlap)  # counts translations
    major_error: Overlap = field(default_factory=Overlap)
    characters: Overlap = field(default_factory=Overlap)

    def add(self, pairs: Iterable[Sequence[Marks]]) -> None:
        """Adds one translation. Each pair is the marks to judge, and a rater's."""
        self.translations += 1
        for pair in pairs:
            self.any_error.add(*({True for _ in marks} for marks in pair))
            self.major_error.add(*({True for m in marks if _is_major(m)} for marks in pair))
            self.characters.add(*map(marked_characters, pair))


class Trust(NamedTuple):
    uses: Counter[Use]  # of the suggestions that the user decided on
    model: Match
    # On the translations that have several raters: the model, and the raters against each other.
    model_where_several: Match
    raters: Match
    unread: int  # rated, but not read as they were imported
    influenced: int  # rated, perhaps after a suggestion

    def lines(self) -> list[Message]:
        applied, marked, dismissed = (self.uses[each] for each in Use)
        taken = Message(
            "You took {taken:,} of the {count:,} suggestions that you decided on. "
            "Applied: {applied:,}. Only marked: {marked:,}. Dismissed: {dismissed:,}.",
            taken=applied + marked,
            count=self.uses.total(),
            applied=applied,
            marked=marked,
            dismissed=dismissed,
        )
        lines = [taken if self.uses else Message("You have not decided on any suggestion yet.")]
        if self.unread:
            template = "Rated translations that the model has not read as imported: {count:,}."
            lines.append(Message(template, count=self.unread))
        if self.influenced:
            template = (
                "Rated translations that are left out, as a suggestion was taken there: {count:,}. "
                "To measure the model fairly, rate first and let it read afterwards."
            )
            lines.append(Message(template, count=self.influenced))
        if 0 < self.model.translations < _FEW:
            lines.append(Message("With so few translations, these figures are mostly chance."))
        return lines

    def table(self) -> ResultTable | None:
        """None until the model has read a translation that a person has rated."""
        if not self.model.translations:
            return None
        columns = [(Message("Model against raters"), self.model)]
        if 0 < self.raters.translations < self.model.translations:
            columns.append((Message("Model, where several rated"), self.model_where_several))
        if self.raters.translations:
            columns.append((Message("Raters against each other"), self.raters))
        rows = zip(_ROW_NAMES, *(_figures(match) for _, match in columns), strict=True)
        caption = Message(
            "Precision is the share of its finds that a rater marked too. "
            "Recall is the share of a rater's that it found."
        )
        return ResultTable(["", *(name for name, _ in columns)], list(rows), caption)


_ROW_NAMES = (
    Message("Translations"),
    Message("Has an error: precision"),
    Message("Has an error: recall"),
    Message("Has a major error: precision"),
    Message("Has a major error: recall"),
    Message("Marked characters: precision"),
    Message("Marked characters: recall"),
)


def trust_in(reader: SecondReader) -> Trust:
    job, scheme = reader.job, scheme_of(reader.job)
    model, model_where_several, raters = Match(), Match(), Match()
    unread = influenced = 0
    # A mark that was made from a suggestion, or for an applied one, would agree with the model.
    taken = {
        question.key
        for output, decisions in job.work[DECISIONS].items()
        if any(each.use is not Use.DISMISSED for each in decisions)
        and (question := reader.question(output, as_imported=True))
    }
    for output, ratings in _votes_by_output(reader):
        if (question := reader.question(output, as_imported=True)) is None:
            continue
        if question.key in taken:
            ratings = [each for each in ratings if _is_from_elsewhere(each)]
        suggestions = reader.suggestions(question)
        influenced += not ratings
        unread += bool(ratings) and suggestions is None
        if ratings and suggestions is not None:
            by_rater = list({each.rater: _errors(each) for each in ratings}.values())
            pairs = [(as_marks(scheme, suggestions), marks) for marks in by_rater]
            model.add(pairs)
            if len(by_rater) > 1:
                model_where_several.add(pairs)
                raters.add(permutations(by_rater, 2))
    return Trust(_uses(reader), model, model_where_several, raters, unread, influenced)


def outputs_to_measure(reader: SecondReader) -> list[Output]:
    """Those that people have rated. The model has to read them as they were imported."""
    return [output for output, _ in _votes_by_output(reader)]


def as_marks(scheme: RatingScheme, suggestions: Iterable[Hit]) -> Marks:
    return [
        new_mark(scheme, each.advice.severity, each.side, each.span, each.advice.category)
        for each in suggestions
        if each.advice
    ]


def _votes_by_output(reader: SecondReader) -> Iterator[tuple[Output, list[Rating]]]:
    scheme = scheme_of(reader.job)
    rated = all_ratings(reader.job, scheme.method) if scheme.rubric.has_spans else ()
    return ((output, given) for output, ratings in rated if (given := votes(ratings)))


def _uses(reader: SecondReader) -> Counter[Use]:
    """A suggestion counts once, by the most that was done with it."""
    uses: dict[tuple[Output, str], Use] = {}
    for output, decisions in reader.job.work[DECISIONS].items():
        for each in sorted(decisions, key=lambda each: list(Use).index(each.use)):
            if each.model == reader.model:
                uses.setdefault((output, each.suggestion), each.use)
    return Counter(uses.values())


def _is_from_elsewhere(rating: Rating) -> bool:
    """From a package or an imported file, so not made with this job's suggestions in view."""
    return bool(rating.package or rating.kept)


def _errors(rating: Rating) -> Marks:
    """Without the marks that do not blame the translation."""
    return [
        each
        for each in rating.errors
        if each.severity.capitalize() != NEUTRAL
        and not category_path(each.category).startswith("/source")
    ]


def _is_major(mark: ErrorSpan) -> bool:
    return mark.severity.capitalize() in (MAJOR, CRITICAL)


def _figures(match: Match) -> list[Wording]:
    overlaps = match.any_error, match.major_error, match.characters
    shares = (share for each in overlaps for share in (each.precision, each.recall))
    return [f"{match.translations:,}", *("–" if each is None else f"{each:.0%}" for each in shares)]
