"""Giving an edit or a selection a severity and a category, from a menu at the cursor."""

import time
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from gramlight.checks.live import LiveChecks
from gramlight.review.grid.current_row import CurrentRow
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.job.columns import Side
from gramlight_core.qa.finding import Finding
from gramlight_core.rating.correcting import (
    ErrorPlace,
    place_of_error,
    rate_preferential,
    set_marks,
)
from gramlight_core.rating.preferential import is_preferential, set_preferential
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.rating.scheme import category_tree, scheme_of
from gramlight_core.rating.suggestions import OMISSION
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.labels import shortened


class ErrorMarking(QObject):
    def __init__(
        self, document: Document, place: Place, row: CurrentRow, checks: LiveChecks, notice: Notice
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._row = document, place, row
        self._checks, self._notice = checks, notice

    def marks(self) -> list[ErrorSpan]:
        rating = self._place.own_ratings.rating(self._place.output)
        return rating.errors if rating else []

    def is_preferential(self) -> bool:
        job, output = self._document.job, self._place.output
        return is_preferential(job, output, job.tagged(output))

    def call_preferential(self) -> None:
        job, output = self._document.job, self._place.output
        changes = set_preferential({output: job.tagged(output)})
        changes |= rate_preferential(self._place.own_ratings, [output], time.time())
        self._document.do(changes)
        self._row.translation.setFocus()

    def remove(self, mark: ErrorSpan) -> None:
        self._set([each for each in self._all_marks() if each is not mark])

    def ask(self) -> None:
        self._document.updates.leaving.emit()
        job, output, source = self._document.job, self._place.output, self._row.source
        start, end = source.selected_span()
        if source.hasFocus() and start < end:
            span = span_after_edit((start, end), source.text, job.text_in_file(output, Side.SOURCE))
            self._show_menu((Side.SOURCE, span, OMISSION))
        elif place := place_of_error(job, output, self._row.translation.selected_span()):
            self._show_menu(place)
        else:
            self._notice.tell(tr("Select the words that are wrong, or correct them first."))

    def ask_about(self, finding: Finding) -> None:
        if found := self._checks.in_original(finding):
            self._show_menu((found.side, found.span, found.category))
        else:
            self._notice.tell(
                tr("Marks attach to the original output, and only the edited text has this.")
            )

    def _all_marks(self) -> tuple[ErrorSpan, ...]:
        rating = self._place.own_ratings.rating(self._place.output)
        return rating.marks if rating else ()

    def _set(self, marks: list[ErrorSpan]) -> None:
        own = self._place.own_ratings
        if own.rubric.needs_no_answer and not own.count_rated():
            hint = tr(
                "Every segment that you confirm unchanged now counts as free of errors. Mark each "
                "correction, or call it preferential."
            )
            self._notice.tell(hint, is_hint=True)
        self._document.do(set_marks(own, self._place.output, marks, time.time()))
        self._row.translation.setFocus()

    def _show_menu(self, place: ErrorPlace) -> None:
        job, editor = self._document.job, self._row.translation
        scheme, (side, span, guess) = scheme_of(job), place
        if not scheme.rubric.has_spans:
            self._notice.tell(
                tr("This rubric has no error spans. Choose one that has, such as MQM.")
            )
            return
        if scheme.rubric.has_missing_token and (side is Side.SOURCE or guess == OMISSION):
            side, span = Side.MISSING, None

        def add(severity: str, category: str) -> None:
            # Marking the same words again changes their mark.
            others = [m for m in self._all_marks() if not span or (m.side, m.span) != (side, span)]
            self._set([*others, ErrorSpan(severity, category, side, span)])

        menu = QMenu(editor)
        menu.setObjectName("errorMenu")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if words := ErrorSpan("", "", side, span).words(job, self._place.output):
            menu.addAction(no_mnemonic(f"“{shortened(words, 40)}”")).setEnabled(False)
        for key, severity in enumerate(scheme.severities, 1):
            title = f"&{key}  {no_mnemonic(tr(severity))}"
            if not scheme.rubric.has_categories:
                menu.addAction(title, partial(add, severity, ""))
                continue
            own, likely = menu.addMenu(title), scheme.category_like(guess)
            own.addAction(_category_label(likely), partial(add, severity, likely))
            own.addSeparator()
            for top, labels in category_tree(scheme.categories).items():
                branch = own.addMenu(_category_label(top)) if labels[1:] else own
                for label in labels:
                    name = (label.partition("/")[2] or label) if labels[1:] else label
                    branch.addAction(_category_label(name), partial(add, severity, label))
        menu.popup(editor.viewport().mapToGlobal(editor.cursorRect().bottomLeft()))


def _category_label(category: str) -> str:
    return no_mnemonic(" / ".join(map(tr, category.split("/"))))
