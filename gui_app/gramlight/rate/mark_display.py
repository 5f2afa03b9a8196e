"""Marks in words, and painted on their texts."""

from collections.abc import Iterable

from PySide6.QtCore import Qt

from gramlight.ui.editors.marks import Look, Marks, severity_look
from gramlight.ui.theme import Colours
from gramlight.ui.wording import tr
from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import MINOR, ErrorSpan
from gramlight_core.text.labels import shortened

MISSING_TOKEN = "[MISSING]"
_CONTEXT = 10


def category_name(category: str) -> str:
    return "/".join(map(tr, category.split("/")))


def described(mark: ErrorSpan, job: Job, output: Output) -> str:
    words = MISSING_TOKEN if mark.side is Side.MISSING else shortened(mark.words(job, output), 80)
    if mark.span and not any(map(str.isalnum, words)):
        # A comma or a space says little without what stands around it.
        text, (start, end) = job.text_in_file(output, mark.side), mark.span
        words = f"{text[max(start - _CONTEXT, 0) : start]}[{words}]{text[end : end + _CONTEXT]}"
    quoted = tr("“{words}” in the source") if mark.side is Side.SOURCE else "“{words}”"
    label = " · ".join(filter(None, (tr(mark.severity), category_name(mark.category))))
    return "\n".join(filter(None, (label, words and quoted.format(words=words), mark.note)))


def span_on(side: Side, place: tuple[Side, Span | None], token: Span | None) -> Span | None:
    if place[0] is Side.MISSING:
        return token if side is Side.OUTPUT else None
    return place[1] if place[0] is side else None


def painted(
    marks: Iterable[ErrorSpan], side: Side, token: Span | None, colours: Colours
) -> list[Marks]:
    """Minor marks go on top: they tend to be short, and to lie inside the others."""
    errors = sorted(
        (m for m in marks if m.is_error), key=lambda m: m.severity.capitalize() == MINOR
    )
    # A frame sets the token for omissions apart from the text.
    frame = Marks.of(Look(colours.tint, colours.quiet, Qt.PenStyle.DashLine), [token])
    return ([frame] if token else []) + [
        Marks.of(
            severity_look(mark.severity, colours), [span_on(side, (mark.side, mark.span), token)]
        )
        for mark in errors
    ]
