"""The rubric's criteria under the output, each with its question and its field."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QScrollArea, QSizePolicy

from gramlight.rate.answer_fields import Field, field_for
from gramlight.rate.session import RatingSession
from gramlight.ui.widgets import ElidedLabel, column, framed, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.rating.ratings import Answer
from gramlight_core.rating.rubric import Criterion
from gramlight_core.text.labels import shortened

_TALLEST_LINES = 17


class AnswerForm(QScrollArea):
    def __init__(self, session: RatingSession) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        self._parts: list[tuple[Criterion, QLabel, Field]] = []
        self.setAccessibleName(tr("Criteria"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        body = self.widget()
        height = body.sizeHint().height() if body else 0
        return QSize(0, min(height, _TALLEST_LINES * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), 4 * self.fontMetrics().height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """PgUp and PgDn turn to other outputs here too, and do not scroll."""
        event.ignore()

    @property
    def current(self) -> Field | None:
        """The field that has the focus."""
        focus = self.window().focusWidget()
        fields = (field for *_, field in self._parts)
        return next((each for each in fields if focus and each.isAncestorOf(focus)), None)

    def ask(self, criteria: tuple[Criterion, ...]) -> None:
        self.setVisible(bool(criteria))
        if criteria == tuple(each for each, *_ in self._parts):
            return
        self._parts, body = [], column(spacing=3, margin=4)
        for criterion in criteria:
            title, question = plain_label(role="heading"), ElidedLabel()
            field = field_for(criterion)
            question.setText(criterion.question)
            field.answered.connect(partial(self._answer, criterion, field))
            body.addLayout(row(title, (question, 1)))
            body.addWidget(field)
            body.addSpacing(4)
            self._parts.append((criterion, title, field))
        # Deleted late, as the change of rubric may be an Undo that was typed in one of its fields.
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(framed(body))

    def refresh(self) -> None:
        current = self.current if len(self._parts) > 1 else None
        for criterion, title, field in self._parts:
            field.show_answer(self._session.answer(criterion))
            title.setText("▸ " * (field is current) + shortened(criterion.name, 40))
        self.updateGeometry()

    def open_field(self) -> Field | None:
        """The first field that still needs an answer, or else the first of all."""
        lacking = (
            f for c, _, f in self._parts if c.is_required and self._session.answer(c) is None
        )
        return next(lacking, None) or next((field for *_, field in self._parts), None)

    def begin(self) -> None:
        if field := self.open_field():
            self._enter(field)

    def _enter(self, field: Field) -> None:
        field.setFocus()
        self.ensureWidgetVisible(field, 0, 0)
        if isinstance(line := field.focusProxy(), QLineEdit):
            line.selectAll()

    def _answer(self, criterion: Criterion, field: Field, answer: Answer | None) -> None:
        self._session.set_answer(criterion, answer, field.is_gradual)
        fields = [each for *_, each in self._parts]
        if self.current and answer is not None and not field.is_gradual:
            self._enter(fields[min(fields.index(field) + 1, len(fields) - 1)])
