"""A scorecard in words, the same in the window and in every file."""

from collections.abc import Iterator
from typing import NamedTuple

from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import Outcome
from gramlight_core.scorecard.card import Scorecard
from gramlight_core.scorecard.profile import STANDARD_POINTS, UNIT_NAMES, Unit

_LEAST_WORDS = 500
_MOST_DIGITS = 6


class KeyFigure(NamedTuple):
    label: Message
    value: float
    digits: int
    remark: Wording = ""

    @property
    def text(self) -> str:
        return figure(self.value, self.digits)


def amount(value: float) -> str:
    """A count or a sum of points, which is whole unless raters share it or weights split it."""
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def verdict(card: Scorecard) -> Message:
    if card.passes is None:
        return Message("No score")
    return Message("Pass") if card.passes else Message("Fail")


def reason(card: Scorecard) -> Message:
    """The reason for the verdict, or for the lack of one."""
    if card.lost_marks:
        return Message(
            "Marked errors that were lost in an update: {count:,}. The job from before it is "
            "under File, Earlier work.",
            count=card.lost_marks,
        )
    if not card.coverage.segments:
        return Message("None of these translations has been confirmed, corrected or rated.")
    if not card.coverage.length:
        return Message("The evaluated segments have no text to count.")
    if card.unclassified:
        return Message(
            "Corrections that are not classified: {count:,} of {total:,}. Each needs a marked "
            "error, or has to be called preferential.",
            count=card.unclassified,
            total=card.corrections,
        )
    if card.picked_elsewhere:
        return Message(
            "Segments where another system's output was taken: {count:,}. This system's needs "
            "a rating there too.",
            count=len(card.picked_elsewhere),
        )
    if card.unpriced:
        return Message("The profile gives no points for: {names}.", names=", ".join(card.unpriced))
    if card.has_critical and card.is_over_allowance:
        return Message("There is a critical error, and there are more points than allowed.")
    if card.has_critical:
        return Message("There is a critical error, which fails whatever the score.")
    if card.is_over_allowance:
        return Message("There are more points than allowed.")
    return Message("The points are within what is allowed, and no error is critical.")


def per_thousand_label(unit: Unit) -> Message:
    if unit.is_words:
        return Message("Points per 1,000 words")
    return Message("Points per 1,000 characters")


def key_figures(card: Scorecard) -> list[KeyFigure]:
    if card.per_thousand is None or card.raw is None or card.calibrated is None:
        return []
    profile, digits = card.profile, 1
    # A near miss must not be rounded to the very figure that would have passed.
    while (
        card.is_over_allowance
        and digits < _MOST_DIGITS
        and (
            round(card.per_thousand, digits) <= profile.allowed_points
            or round(card.calibrated, digits) >= profile.pass_mark
        )
    ):
        digits += 1
    mark = Message("Pass mark: {mark:g}", mark=profile.pass_mark)
    allowed = Message("Allowed: {points:g}", points=profile.allowed_points)
    points = Message("Points in all: {points}", points=amount(card.points))
    return [
        KeyFigure(Message("Calibrated score"), card.calibrated, digits, mark),
        KeyFigure(per_thousand_label(card.coverage.unit), card.per_thousand, digits, allowed),
        KeyFigure(Message("Raw score"), card.raw, 2, points),
    ]


def coverage_line(card: Scorecard) -> Message:
    coverage = card.coverage
    return Message(
        "Evaluated: {segments:,} of {all:,} segments, {length:,} of {whole:,} {unit}.",
        segments=coverage.segments,
        all=coverage.all_segments,
        length=coverage.length,
        whole=coverage.whole_length,
        unit=UNIT_NAMES[coverage.unit],
    )


def warnings(card: Scorecard) -> Iterator[Message]:
    """Reasons to doubt the verdict."""
    if card.passes is not None and card.coverage.words < _LEAST_WORDS:
        yield Message(
            "Fewer than {least} words were evaluated, so a single error moves the score a lot.",
            least=_LEAST_WORDS,
        )
    if count := card.objections[Outcome.OPEN]:
        yield Message("Objections that are not decided yet: {count:,}.", count=count)
    if not card.is_mqm:
        yield Message("The job is set to another rating method. Only MQM ratings count here.")


def notes(card: Scorecard) -> Iterator[Message]:
    """How the figures came about."""
    coverage = card.coverage
    if card.passes is not None and coverage.segments < coverage.all_segments - coverage.locked:
        yield Message("The result holds for the evaluated segments only.")
    if card.earlier:
        yield Message(
            "This is the scorecard of the version that was marked. Segments that have changed "
            "since: {count:,}.",
            count=card.earlier,
        )
    if card.objections.total() > card.objections[Outcome.OPEN]:
        yield Message(
            "Marks that the translator objected to: {kept:,} kept, {lowered:,} lowered and "
            "{withdrawn:,} withdrawn.",
            kept=card.objections[Outcome.KEPT],
            lowered=card.objections[Outcome.LOWERED],
            withdrawn=card.objections[Outcome.WITHDRAWN],
        )
    if card.preferential:
        yield Message(
            "Preferential corrections, which cost nothing: {count:,} of {total:,}.",
            count=card.preferential,
            total=card.corrections,
        )
    if len(card.systems) > 1:
        yield Message(
            "The picked outputs come from several systems, so this is the score of none of them: "
            "{systems}.",
            systems=", ".join(f"{name} ({count:,})" for name, count in card.systems),
        )
    if coverage.locked:
        yield Message(
            "Locked or skipped segments, which do not count: {count:,}.", count=coverage.locked
        )
    if card.shared:
        yield Message(
            "Segments with several raters: {count:,}. Their errors are averaged, and their words "
            "count once.",
            count=card.shared,
        )
    if card.repeats:
        yield Message("Repeated errors that were not counted again: {count:,}.", count=card.repeats)
    if coverage.unit is not card.profile.unit:
        yield Message("The job has no source, so the translation is counted instead.")
    if coverage.is_estimate:
        yield Message(
            "Words in text without spaces are estimated: 2.8 characters to a word in Chinese, "
            "3 in Japanese, and 6 in Thai, Lao, Khmer and Burmese."
        )


def error_figures(card: Scorecard) -> list[tuple[Wording, list[float | None]]]:
    """For each category and then for all: the errors by severity, the weight and the points."""
    rows: list[tuple[Wording, list[float | None]]] = [
        (row.name, [*(row.errors.get(each) for each in card.severities), row.weight, row.points])
        for row in card.rows
    ]
    return [*rows, (Message("Total"), [*map(card.errors, card.severities), None, card.points])]


def error_table(card: Scorecard) -> ResultTable:
    prices = card.profile.severity_points
    severities = [
        Message("{name} ×{points:g}", name=_severity(each), points=prices[each])
        if each in prices
        else each
        for each in card.severities
    ]
    return ResultTable(
        [Message("Category"), *severities, Message("Weight"), Message("Points")],
        [
            [name, *("" if each is None else amount(each) for each in figures)]
            for name, figures in error_figures(card)
        ],
    )


def _severity(name: str) -> Wording:
    """A standard severity is translated. Any other is the user's text, and so no template."""
    return Message(name) if name in STANDARD_POINTS else name
