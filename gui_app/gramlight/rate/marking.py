"""What the keys do while marking: select, a severity, and then a category."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from gramlight.checks.live import LiveChecks
from gramlight.rate.keys import KeyAction, letters_for
from gramlight.rate.passage import SpanPicker
from gramlight.rate.session import RatingSession
from gramlight.state.document import Document
from gramlight.ui.wording import tr
from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.taking import note_marked
from gramlight_core.rating.mark_rules import CategoryChoice, category_choices, is_marked, new_mark
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.rating.scheme import OTHER
from gramlight_core.rating.suggestions import SuggestedError, allows_hints, suggestions_from_edit


class Marking(QObject):
    changed = Signal()
    note_wanted = Signal()

    def __init__(
        self,
        document: Document,
        session: RatingSession,
        live_checks: LiveChecks,
        source: SpanPicker,
        output: SpanPicker,
    ) -> None:
        super().__init__(document.updates)
        self._document, self._session, self._live_checks = document, session, live_checks
        self._pickers = {Side.SOURCE: source, Side.OUTPUT: output}
        self.start_over()
        for picker in self._pickers.values():
            picker.picked.connect(partial(self._picked, picker))

    def start_over(self) -> None:
        self._current: int | None = None  # among the rater's marks
        self.suggestion: SuggestedError | None = None
        self._categories: Sequence[CategoryChoice] = ()  # those on offer for the current mark
        self._amends = False  # whether the next change of the mark joins the last step of Undo
        self._edits: list[SuggestedError] | None = None

    @property
    def mark(self) -> ErrorSpan | None:
        marks = self._session.marks
        return (
            marks[self._current]
            if self._current is not None and self._current < len(marks)
            else None
        )

    @property
    def asks_category(self) -> bool:
        return bool(self._categories) and self.mark is not None

    def offered_categories(self) -> list[str]:
        """The categories that the rater is choosing among."""
        return [each.category for each in self._categories] if self.asks_category else []

    def suggestions(self) -> list[SuggestedError]:
        """Findings and a post-edit's differences, less those that were marked."""
        if not (self._session.scheme.rubric.has_spans and allows_hints(self._document.job)):
            return []
        if self._edits is None:
            self._edits = suggestions_from_edit(self._document.job, self._session.output)
        scheme, marks = self._session.scheme, self._session.marks
        found = (*self._edits, *self._live_checks.findings())
        return [each for each in found if not is_marked(scheme, each, marks)]

    def choices(self) -> list[KeyAction]:
        """The same keys throughout a job, each enabled while it applies."""
        scheme, mark, has_suggestions = self._session.scheme, self.mark, bool(self.suggestions())
        has_categories = scheme.rubric.has_categories
        unit = tr("By word") if self._pickers[Side.OUTPUT].by_character else tr("By character")
        severities = [
            KeyAction(str(key), tr(name), partial(self.give_severity, name))
            for key, name in scheme.severity_keys.items()
        ]
        side = (
            tr("To the translation")
            if self._pickers[Side.SOURCE].hasFocus()
            else tr("To the source")
        )
        job, has_mark = self._document.job, mark is not None
        can_remove = has_mark or isinstance(self.suggestion, Finding)
        removal = tr("Dismiss") if self.suggestion else tr("Remove")
        suggest = KeyAction("O", tr("Next suggestion"), self._next_suggestion, has_suggestions)
        others = (
            (has_categories and job.source is not None, KeyAction("S", side, self._switch_side)),
            (True, KeyAction("C", unit, self._switch_snapping)),
            (allows_hints(job), suggest),
            (True, KeyAction("M", tr("Next mark"), self._next_mark, bool(self._session.marks))),
            (True, KeyAction("N", tr("Note"), self.note_wanted.emit, has_mark)),
            (has_categories, KeyAction("K", tr("Category"), self._ask_category, has_mark)),
            (True, KeyAction("Del", removal, self._remove, can_remove)),
        )
        return [*severities, *(choice for applies, choice in others if applies)]

    def most_categories(self) -> int:
        """How many are offered at once, at most."""
        scheme = self._session.scheme
        tops = category_choices(scheme) if scheme.rubric.has_categories else ()
        return max([len(tops), *(len(each.subcategories) for each in tops)])

    def leave_categories(self) -> None:
        self._offer_categories(())

    def give_severity(self, severity: str) -> None:
        """Marks the suggestion, the selection or an empty output, or changes the current mark."""
        scheme = self._session.scheme
        if chosen := self.suggestion:
            mark = new_mark(scheme, severity, chosen.side, chosen.span, chosen.category)
            self._add(mark, chosen if isinstance(chosen, Finding) else None)
        elif (place := self._selected()) is not None:
            self._add(new_mark(scheme, severity, *place, OTHER))
            self._categories = category_choices(scheme) if scheme.rubric.has_categories else ()
        elif self.mark:
            self._change(severity=severity)
        else:
            self._session.remark.emit(tr("Select words first, with the arrow keys or the mouse."))
        self.changed.emit()

    def set_note(self, note: str) -> None:
        self._change(note=note)
        self._amends = True

    def take(self, chosen: ErrorSpan | SuggestedError | None) -> None:
        """Makes current one of the rater's own marks, a suggestion, or nothing."""
        marks = self._session.marks
        self._current = next((n for n, each in enumerate(marks) if each is chosen), None)
        self.suggestion = chosen if isinstance(chosen, SuggestedError) else None
        self._categories, self._amends = (), False
        for side, picker in self._pickers.items():
            picker.rest_at(chosen.span if chosen and chosen.side is side else None)
        self.changed.emit()

    def _picked(self, picker: SpanPicker) -> None:
        self._current, self.suggestion, self._categories = None, None, ()
        for other in self._pickers.values():
            if other is not picker:
                other.rest_at(None)
        self.changed.emit()

    def _selected(self) -> tuple[Side, Span | None] | None:
        has_token = self._session.scheme.rubric.has_missing_token
        for side, picker in self._pickers.items():
            span = picker.span()
            if span and has_token and (side is Side.SOURCE or span == picker.token_span):
                return Side.MISSING, None
            if span and (side is Side.OUTPUT or self._document.job.source is not None):
                return side, span
        is_blank = not self._document.job.text_in_file(self._session.output).strip()
        return (
            (Side.MISSING if has_token else Side.OUTPUT, None)
            if is_blank and not self.mark
            else None
        )

    def _add(self, mark: ErrorSpan, finding: Finding | None = None) -> None:
        taken = note_marked(self._document.job, self._session.output, finding) if finding else None
        self._session.set_marks([*self._session.marks, mark], also=taken)
        self.take(mark)
        self._amends = True

    def _change(self, **changes: Any) -> None:
        if mark := self.mark:
            changed = replace(mark, **changes)
            self._session.set_marks(
                [changed if each is mark else each for each in self._session.marks],
                self._amends and "severity" not in changes,
            )

    def _remove(self) -> None:
        if mark := self.mark:
            self._session.set_marks([each for each in self._session.marks if each is not mark])
        elif isinstance(self.suggestion, Finding):
            self._live_checks.dismiss(self.suggestion)
        self.take(None)

    def category_keys(self) -> list[KeyAction]:
        letters = letters_for(each.name for each in self._categories)
        return [
            KeyAction(letter, tr(choice.name), partial(self._categorize, choice))
            for letter, choice in zip(letters, self._categories, strict=True)
        ]

    def _categorize(self, choice: CategoryChoice) -> None:
        self._change(category=choice.category)
        self._amends = True
        self._offer_categories(choice.subcategories)

    def _ask_category(self) -> None:
        self._amends = False
        self._offer_categories(category_choices(self._session.scheme))

    def _offer_categories(self, choices: Sequence[CategoryChoice]) -> None:
        self._categories = choices
        self.changed.emit()

    def _next_mark(self) -> None:
        marks = self._session.marks
        self.take(marks[0 if self._current is None else (self._current + 1) % len(marks)])

    def _next_suggestion(self) -> None:
        if suggestions := self.suggestions():
            place = suggestions.index(self.suggestion) + 1 if self.suggestion in suggestions else 0
            self.take(suggestions[place % len(suggestions)])

    def _switch_side(self) -> None:
        source, output = self._pickers.values()
        (output if source.hasFocus() else source).setFocus()
        self.take(None)

    def _switch_snapping(self) -> None:
        by_character = not self._pickers[Side.OUTPUT].by_character
        for picker in self._pickers.values():
            picker.snap(by_character)
        self.changed.emit()
