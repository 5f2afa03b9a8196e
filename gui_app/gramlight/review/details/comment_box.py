"""Review's field for comments. It can also hold a marked error's comment, or a query's answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLayout

from gramlight.segments.comment_bar import CommentBar
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.widgets import column, narrow_box, row, set_choices
from gramlight.ui.wording import tr
from gramlight_core.job.job import COMMENT
from gramlight_core.job.queries import ANSWER, QUERY, answer_to
from gramlight_core.job.work import Changes
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS
from gramlight_core.rating.objections import MarkedError, change_mark, marked_errors
from gramlight_core.rating.ratings import RATINGS, ErrorSpan
from gramlight_core.text.labels import shortened


class _Subject(NamedTuple):
    """Something that the field can be about."""

    name: str
    text: str
    changes_for: Callable[[str], Changes]
    mark: ErrorSpan | None = None


class CommentBox(CommentBar):
    def __init__(self, document: Document, place: Place) -> None:
        self.subject, self.query = narrow_box(tr("Comment on")), QCheckBox(tr("Query"))
        super().__init__(document, place, "gridComment")
        self.query.setToolTip(tr("The comment is a question that needs an answer"))
        self.query.clicked.connect(self._set_query)
        self.subject.activated.connect(lambda: self._write_about(self.subject.currentIndex()))
        document.updates.watch(self._follow, QUERY, ANSWER, RATINGS, CHANGED_OUTPUTS, Topic.VIEW)

    def begin(self) -> None:
        """Asked for again, it goes on to the next thing that can have a comment."""
        is_again = self.field.hasFocus()
        self._write_about((self.subject.currentIndex() + 1) % self.subject.count() * is_again)

    def begin_on(self, mark: ErrorSpan) -> None:
        marks = (each.mark for each in self._subjects())
        self._write_about(next((n for n, each in enumerate(marks) if each is mark), 0))

    def begin_query(self) -> None:
        """In the field, this makes a query a plain comment again."""
        self._set_query(not (self.query.isChecked() and self.field.hasFocus()))
        self._write_about(0)

    def _lay_out(self) -> QLayout:
        return column(row((self.subject, 1), self.query, spacing=4), self.field, spacing=3)

    def _write_about(self, index: int) -> None:
        self._commit_composition()
        self.subject.setCurrentIndex(index)
        self._follow()
        super().begin()

    def _set_query(self, is_query: bool) -> None:
        self._document.do(QUERY.at(self._place.segment, is_query))

    def _subjects(self) -> list[_Subject]:
        job, segment = self._document.job, self._place.segment
        subjects = [_Subject(tr("Comment"), job.comment(segment), partial(COMMENT.at, segment))]
        if segment in job.work[QUERY]:
            answer = answer_to(job, segment)
            subjects.append(_Subject(tr("Answer"), answer, partial(ANSWER.at, segment)))
        for error in marked_errors(job, self._place.output):
            if not error.is_withdrawn:
                name = tr("On “{words}”").format(words=shortened(error.words, 24))
                name = name if error.words else tr("On the marked error")
                note = partial(self._note, error)
                subjects.append(_Subject(name, error.mark.note, note, error.mark))
        return subjects

    def _note(self, error: MarkedError, text: str) -> Changes:
        return change_mark(self._document.job, error, replace(error.mark, note=text))

    def _changes_for(self, text: str) -> Changes:
        return self._subjects()[self.subject.currentIndex()].changes_for(text)

    def _leave(self) -> None:
        self.subject.setCurrentIndex(0)
        super()._leave()

    def _arrive(self) -> None:
        self.subject.setCurrentIndex(0)
        super()._arrive()

    def _follow(self) -> None:
        subjects, index = self._subjects(), self.subject.currentIndex()
        index = max(index, 0) if len(subjects) == self.subject.count() else 0
        set_choices(self.subject, {n: each.name for n, each in enumerate(subjects)})
        self.subject.setCurrentIndex(index)
        self.subject.setVisible(len(subjects) > 1)
        self.query.setChecked(self._place.segment in self._document.job.work[QUERY])
        self.query.setVisible(not index and bool(subjects[0].text or self.query.isChecked()))
        self.field.setPlaceholderText(subjects[index].name)
        self.field.show_text(subjects[index].text)
