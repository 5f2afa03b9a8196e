"""The rubric's criteria under the output, each with its question and a field of its kind."""

from functools import partial

from PySide6.QtCore import QRect, QRegularExpression, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QWidget,
)

from gramlight.rate.keys import key_name
from gramlight.rate.session import RatingSession
from gramlight.ui.widgets import STRETCH, ElidedLabel, column, framed, row
from gramlight.ui.wording import no_mnemonic, plain_label, say, tooltip, tr
from gramlight_core.rating.ratings import BEST, Answer
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.text.labels import shortened

_MOST_BUTTONS = 10  # on a scale, each has the key of its last digit
_TALLEST_LINES = 17


class Field(QWidget):
    answered = Signal(object)  # an Answer, or None to take it back
    is_gradual = True  # its answer comes in small steps, which are undone together

    def show_answer(self, answer: Answer | None) -> None:
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError


def answer_button(text: str = "") -> QPushButton:
    """A button that stays down, and does not take the focus."""
    button = QPushButton(no_mnemonic(text))
    button.setCheckable(True)
    button.setProperty("role", "answer")
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def field_for(criterion: Criterion) -> Field:
    if criterion.kind is Kind.TEXT:
        return _Text(criterion)
    low, high = criterion.low, criterion.high
    has_digits = low >= 0 and high <= _MOST_BUTTONS and high - low < _MOST_BUTTONS
    is_long_scale = criterion.kind is Kind.SCALE and not has_digits
    return _Slider(criterion) if is_long_scale else _Buttons(criterion)


class _Buttons(Field):
    is_gradual = False

    def __init__(self, criterion: Criterion) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._buttons: dict[Answer, QPushButton] = {}
        self._keys: dict[str, Answer] = {}
        self._is_scale = criterion.kind is Kind.SCALE
        answers: list[Answer] = [*criterion.options] or [BEST, 0.0]
        if self._is_scale:
            answers = [float(n) for n in range(criterion.low, criterion.high + 1)]
        for place, answer in enumerate(answers, 1):
            words = say(criterion.in_words(answer))
            self._keys[key := words[-1] if self._is_scale else str(place)] = answer
            words = f"{words} {criterion.labels.get(words, '')}".strip()
            button = answer_button(shortened(words, 28))
            button.setToolTip(tooltip(f"{words} ({key})"))
            button.setAccessibleName(f"{criterion.name}: {words}")
            button.clicked.connect(partial(self._click, answer))
            self._buttons[answer] = button
        self.setLayout(row(*self._buttons.values(), STRETCH, spacing=4))

    def _click(self, answer: Answer) -> None:
        self.answered.emit(answer if self._buttons[answer].isChecked() else None)

    def show_answer(self, answer: Answer | None) -> None:
        for offered, button in self._buttons.items():
            button.setChecked(offered == answer)

    def hint(self) -> str:
        if self._is_scale:
            return tr("Click an answer, or type its number.")
        return tr("Click an answer, or type 1 for the first, 2 for the second, and so on.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := key_name(event)) in self._keys and not event.isAutoRepeat():
            self.answered.emit(self._keys[key])
        else:
            event.ignore()


class _Track(QSlider):
    """A click puts the handle there, where Qt's own slider would only step towards it."""

    moved = Signal(int)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (event.buttons() | event.button()) & Qt.MouseButton.LeftButton:
            edge, ends = self.height() // 3, (self.minimum(), self.maximum())
            at, span = round(event.position().x()) - edge, self.width() - 2 * edge
            self.moved.emit(QStyle.sliderValueFromPosition(*ends, at, span))

    def wheelEvent(self, event: object) -> None:
        """Scrolling past must not give a score."""


class _Labels(QWidget):
    """A scale's labels, each under its point of the track."""

    def __init__(self, criterion: Criterion) -> None:
        super().__init__()
        self._criterion = criterion
        self.setMinimumHeight(self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        low, high, metrics = self._criterion.low, self._criterion.high, self.fontMetrics()
        labels = {str(low): "", str(high): "", **self._criterion.labels}
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            for point, label in labels.items():
                room = self.width() // len(labels)
                words = f"{point} {tr(label)}".strip()
                words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room)
                width = metrics.horizontalAdvance(words) + 2
                middle = self.width() * (int(point) - low) // (high - low)
                left = max(0, min(middle - width // 2, self.width() - width))
                painter.drawText(QRect(left, 0, width, self.height()), words)


class _Slider(Field):
    def __init__(self, criterion: Criterion) -> None:
        super().__init__()
        low, high = criterion.low, criterion.high
        self._track, self._number = _Track(Qt.Orientation.Horizontal), QLineEdit()
        self._track.setRange(low, high)
        self._track.setMinimumHeight(self.fontMetrics().height())
        self._track.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._track.setAccessibleName(criterion.name)
        self._number.setAccessibleName(tr("Score from {low} to {high}").format(low=low, high=high))
        starts = {str(n)[:end] for n in range(low, high + 1) for end in range(len(str(n)) + 1)}
        pattern = QRegularExpression("|".join(sorted(starts, key=len, reverse=True)))
        self._number.setValidator(QRegularExpressionValidator(pattern, self))
        self._number.setFixedWidth(3 * self.fontMetrics().height())
        track = framed(column(self._track, _Labels(criterion), spacing=0))
        self.setLayout(row((track, 1), self._number, spacing=12))
        self.setFocusProxy(self._number)
        self._track.moved.connect(lambda value: self.answered.emit(float(value)))
        self._number.textEdited.connect(lambda: self.answered.emit(self._typed()))

    def _typed(self) -> float | None:
        """The first digits of a score may lie outside the scale."""
        text, track = self._number.text(), self._track
        is_whole = text.lstrip("-") and track.minimum() <= int(text) <= track.maximum()
        return float(text) if is_whole else None

    def show_answer(self, answer: Answer | None) -> None:
        if answer != self._typed():
            self._number.setText("" if answer is None else f"{answer:g}")
        self._track.setValue(self._track.minimum() if answer is None else round(float(answer)))
        # A handle at 0 would look like an answer, and one in the middle would suggest one.
        self._track.setStyleSheet("::handle { background: transparent }" if answer is None else "")

    def hint(self) -> str:
        return tr("Click on the scale, or type the score.")


class _Text(Field):
    def __init__(self, criterion: Criterion) -> None:
        super().__init__()
        self._line = QLineEdit(placeholderText=tr("Optional"))
        self._line.setAccessibleName(criterion.name)
        self.setLayout(row(self._line))
        self.setFocusProxy(self._line)
        self._line.textEdited.connect(lambda text: self.answered.emit(text or None))

    def show_answer(self, answer: Answer | None) -> None:
        if self._line.text() != (text := str(answer or "")):
            self._line.setText(text)

    def hint(self) -> str:
        return tr("Write something, or leave it empty.")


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
            title.setText(("▸ " if field is current else "") + shortened(criterion.name, 40))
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
