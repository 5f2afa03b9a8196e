"""Giving an edit or a selection a severity and a category, from a menu at the cursor."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from gramlight.checks.live import LiveChecks
from gramlight.review.grid.current_row import CurrentRow
from gramlight.state.shared import SharedState
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.job.columns import Side
from gramlight_core.job.work import Changes
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.taking import note_marked
from gramlight_core.rating.correcting import (
    ErrorPlace,
    place_of_earlier_error,
    place_of_error,
    rate_preferential,
    set_marks,
)
from gramlight_core.rating.mark_rules import (
    NO_SPANS_IN_RUBRIC,
    ONLY_IN_EDIT,
    CategoryChoice,
    category_choices,
    new_mark,
)
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, QuotedError, add_earlier_error
from gramlight_core.rating.objections import (
    MarkedError,
    marked_errors,
    milder_severities,
    take_as_agreement,
    uphold,
    withdraw,
)
from gramlight_core.rating.preferential import is_preferential, set_preferential
from gramlight_core.rating.ratings import ErrorSpan, Outcome
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.suggestions import OMISSION
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.labels import shortened
from gramlight_core.text.tags.tagged import TaggedText


class Decision(NamedTuple):
    """One way to settle an objection."""

    key: str  # in the menu; blank for none
    label: str
    act: Callable[[], None]


class ErrorMarking(QObject):
    def __init__(
        self, state: SharedState, row: CurrentRow, checks: LiveChecks, notice: Notice
    ) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._row = state.document, state.place, row
        self._checks, self._notice = checks, notice

    def marks(self) -> list[ErrorSpan]:
        return [each for each in self._all_marks() if each.is_error]

    def is_preferential(self) -> bool:
        job, output = self._document.job, self._place.output
        return is_preferential(job, output, self._correction())

    def call_preferential(self) -> None:
        output = self._place.output
        changes = set_preferential({output: self._correction()})
        changes |= rate_preferential(self._place.own_ratings, [output], time.time())
        self._document.do(changes)
        self._row.translation.setFocus()

    def remove(self, mark: ErrorSpan) -> None:
        self._set([each for each in self._all_marks() if each is not mark])

    def decisions(self, error: MarkedError) -> list[Decision]:
        job = self._document.job

        def decide(changes_for: Callable[[], Changes]) -> None:
            self._document.do(changes_for())
            self._row.translation.setFocus()

        def upholding(key: str, label: str, severity: str) -> Decision:
            return Decision(key, label, partial(decide, partial(uphold, job, error, severity)))

        lower = tr("Lower to {severity}")
        return [
            upholding("K", tr("Keep"), error.mark.severity),
            *(
                upholding("" if n else "L", lower.format(severity=tr(each)), each)
                for n, each in enumerate(milder_severities(job, error.mark))
            ),
            Decision(
                "A", tr("The reply agrees"), partial(decide, partial(take_as_agreement, job, error))
            ),
            Decision("W", tr("Withdraw"), partial(decide, partial(withdraw, job, error))),
        ]

    def ask(self) -> None:
        self._document.updates.leaving.emit()
        job, output, source = self._document.job, self._place.output, self._row.source
        start, end = source.selected_span()
        if source.hasFocus() and start < end:
            span = span_after_edit((start, end), source.text, job.text_in_file(output, Side.SOURCE))
            self._ask_at((Side.SOURCE, span, OMISSION))
        elif place := place_of_error(job, output, self._row.translation.selected_span()):
            self._ask_at(place)
        elif self._open_objection():
            self._pop_up(self._new_menu())
        else:
            self._notice.tell(tr("Select the words that are wrong, or correct them first."))

    def ask_about(self, finding: Finding) -> None:
        if found := self._checks.in_original(finding):
            self._ask_at((found.side, found.span, found.category), finding)
        else:
            self._notice.tell(ONLY_IN_EDIT)

    def ask_about_earlier_edit(self) -> None:
        """The error is in the text before the update, so it gets no mark in the present one."""
        job, output = self._document.job, self._place.output
        _, span, _ = place = place_of_earlier_error(
            job, output, self._row.translation.selected_span()
        )
        words = job.work[CHANGED_OUTPUTS][output].text.plain[slice(*span)] if span else ""

        def add(mark: ErrorSpan) -> None:
            error = QuotedError(replace(mark, span=None), words)
            self._document.do(add_earlier_error(job, output, self._place.rater, error))
            self._row.translation.setFocus()

        self._show_menu(place, words, add)

    def _correction(self) -> TaggedText:
        """The one that the scorecard counts, which after an update is that of the old version."""
        job, output = self._document.job, self._place.output
        earlier = job.work[CHANGED_OUTPUTS].get(output)
        return earlier.correction if earlier and earlier.correction else job.tagged(output)

    def _all_marks(self) -> tuple[ErrorSpan, ...]:
        rating = self._place.own_ratings.rating(self._place.output)
        return rating.marks if rating else ()

    def _set(self, marks: list[ErrorSpan], finding: Finding | None = None) -> None:
        own_ratings = self._place.own_ratings
        if own_ratings.rubric.needs_no_answer and not own_ratings.count_rated():
            hint = tr(
                "Every segment that you confirm unchanged now counts as free of errors. Mark each "
                "correction, or call it preferential."
            )
            self._notice.tell(hint, is_hint=True)
        changes = set_marks(own_ratings, self._place.output, marks, time.time())
        if finding:
            changes |= note_marked(self._document.job, self._place.output, finding)
        self._document.do(changes)
        self._row.translation.setFocus()

    def _ask_at(self, place: ErrorPlace, finding: Finding | None = None) -> None:
        job = self._document.job
        words = new_mark(scheme_of(job), "", *place).words(job, self._place.output)
        self._show_menu(place, words, partial(self._add, finding))

    def _show_menu(self, place: ErrorPlace, words: str, add: Callable[[ErrorSpan], None]) -> None:
        scheme = scheme_of(self._document.job)
        if not scheme.rubric.has_spans:
            self._notice.tell(NO_SPANS_IN_RUBRIC)
            return
        menu = self._new_menu()
        if words:
            menu.addAction(no_mnemonic(f"“{shortened(words, 40)}”")).setEnabled(False)
        for key, severity in scheme.severity_keys.items():
            title, mark = f"&{key}  {no_mnemonic(tr(severity))}", new_mark(scheme, severity, *place)
            if scheme.rubric.has_categories:
                _list_categories(menu.addMenu(title), mark, category_choices(scheme), add)
            else:
                menu.addAction(title, partial(add, mark))
        self._pop_up(menu)

    def _open_objection(self) -> MarkedError | None:
        for error in marked_errors(self._document.job, self._place.output):
            if error.mark.objection and error.mark.objection.outcome is Outcome.OPEN:
                return error
        return None

    def _new_menu(self) -> QMenu:
        """It begins with the decisions about the first objection that is still open."""
        menu = QMenu(self._row.translation)
        menu.setObjectName("errorMenu")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if error := self._open_objection():
            title = tr("The objection to “{words}”") if error.words else tr("The objection")
            title = title.format(words=shortened(error.words, 40))
            menu.addAction(no_mnemonic(title)).setEnabled(False)
            for key, label, act in self.decisions(error):
                menu.addAction(f"{'&' + key if key else '  '}  {no_mnemonic(label)}", act)
            menu.addSeparator()
        return menu

    def _pop_up(self, menu: QMenu) -> None:
        editor = self._row.translation
        menu.popup(editor.viewport().mapToGlobal(editor.cursorRect().bottomLeft()))

    def _add(self, finding: Finding | None, mark: ErrorSpan) -> None:
        """Marking the same words again changes their mark. It keeps its comment and objection."""
        place, marks = (mark.side, mark.span), self._all_marks()
        others = [each for each in marks if not mark.span or (each.side, each.span) != place]
        if old := next((each for each in marks if each not in others), None):
            objection = old.objection
            if objection and objection.outcome is not Outcome.ACCEPTED:
                objection = replace(objection, outcome=Outcome.OPEN)
            mark = replace(mark, note=old.note, objection=objection)
        self._set([*others, mark], finding)


def _list_categories(
    menu: QMenu, mark: ErrorSpan, choices: list[CategoryChoice], add: Callable[[ErrorSpan], None]
) -> None:
    """The mark's likely category comes first."""

    def offer(menu: QMenu, name: str, category: str) -> None:
        menu.addAction(_category_label(name), partial(add, replace(mark, category=category)))

    offer(menu, mark.category, mark.category)
    menu.addSeparator()
    for top in choices:
        if top.subcategories:
            submenu = menu.addMenu(_category_label(top.name))
            for each in top.subcategories:
                offer(submenu, each.name, each.category)
        else:
            offer(menu, top.category, top.category)


def _category_label(category: str) -> str:
    return no_mnemonic(" / ".join(map(tr, category.split("/"))))
