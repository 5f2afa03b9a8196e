"""Small building blocks that several panels use."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QIcon, QKeyEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gramlight.ui.wording import tooltip
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_resources import FOLDER

_Layout = TypeVar("_Layout", bound=QBoxLayout)
Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
STRETCH = None
LayoutPart = QWidget | QLayout | tuple[QWidget, int] | None


def row(*parts: LayoutPart, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    """A part may be STRETCH, or a widget with its stretch factor."""
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: LayoutPart, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(layout: _Layout, parts: Iterable[LayoutPart], spacing: int, margin: int) -> _Layout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif isinstance(part, tuple):
            layout.addWidget(*part)
        else:
            layout.addWidget(part)
    return layout


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def tool_button(text: str = "", tip: str = "", checkable: bool = False) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setToolTip(tip)
    button.setCheckable(checkable)
    return button


def push_button(text: str, act: Callable[[], object]) -> QPushButton:
    """Enter does not press it, but goes to its dialog's main button."""
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: act())
    return button


def choice_box(name: str, choices: Iterable[tuple[str, object]]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMaxVisibleItems(24)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for label, value in choices:
        box.addItem(label, value)
    return box


def select_choice(box: QComboBox, value: object) -> None:
    """Falls back on the first choice."""
    box.setCurrentIndex(max(box.findData(value), 0))


def set_choices(box: QComboBox, choices: Mapping[Any, str]) -> None:
    """Fills the box from labels by value. The current choice stays, if it is among them."""
    if [(box.itemData(n), box.itemText(n)) for n in range(box.count())] == list(choices.items()):
        return
    chosen = box.currentData()
    box.clear()
    for value, label in choices.items():
        box.addItem(label, value)
    select_choice(box, chosen)
    box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 24, 480))


def typed_path(folder: Path, text: str) -> Path:
    # pathlib would raise on some names, such as "~nobody".
    return folder / os.path.expanduser(text.strip())  # noqa: PTH111


def narrow_box(name: str) -> QComboBox:
    """A choice box that takes the room it is given, however long its choices are."""
    box = choice_box(name, ())
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(3)
    box.setToolTip(name)
    return box


def read_only_text(name: str, lines: int) -> QPlainTextEdit:
    text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    text.setAccessibleName(name)
    text.setFixedHeight(lines * text.fontMetrics().lineSpacing() + 14)
    return text


def without(held: Qt.KeyboardModifier, ignored: Qt.KeyboardModifier) -> Qt.KeyboardModifier:
    """Not `held & ~ignored`: on Windows, PySide's `~` also drops every higher modifier."""
    return held ^ (held & ignored)


def is_stray_mnemonic(event: QKeyEvent) -> bool:
    """Alt with a letter that no button took. Qt would type the letter, which only a Mac means."""
    held = without(event.modifiers(), Qt.KeyboardModifier.ShiftModifier)
    is_alt = held == Qt.KeyboardModifier.AltModifier and sys.platform != "darwin"
    return is_alt and event.text().isascii() and event.text().isalnum()


def on_escape(widget: QWidget, act: Callable[[], None]) -> None:
    shortcut = QShortcut(Qt.Key.Key_Escape, widget)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)


class QuietTable(QTableView):
    """It has no grid and no row numbers, cannot be edited, and selects a row at a time."""

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        # With a background of its own, scrolling moves the painted rows and paints only new ones.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.palette().base())
        super().paintEvent(event)


class DirectedItems(QStyledItemDelegate):
    """For cells with users' texts, which Qt would all lay out from left to right."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if reads_right_to_left(option.text):
            option.direction = Qt.LayoutDirection.RightToLeft


class _RoomyItems(QStyledItemDelegate):
    """Qt measures by the main font, and drops the last line where a fallback font is taller."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        # Qt also leaves out the style sheet's padding, and then cuts a text that only just fits.
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -option.fontMetrics.height(), 0)
        size = super().sizeHint(narrower, index)
        is_tall = any(each >= "\u0590" and each.isalpha() for each in str(index.data()))
        return QSize(size.width(), round(size.height() * (1.3 if is_tall else 1)))


def wrapping_list(view: QListWidget, object_name: str, name: str) -> None:
    view.setObjectName(object_name)
    view.setAccessibleName(name)
    view.setWordWrap(True)
    view.setItemDelegate(_RoomyItems(view))
    view.setResizeMode(QListWidget.ResizeMode.Adjust)
    view.setTextElideMode(Qt.TextElideMode.ElideNone)
    view.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def scaled(font: QFont, factor: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * factor)
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    font.setWeight(weight)
    return font


class OneOf(QWidget):
    """Unlike a stacked widget, it needs only the room of the part that it shows."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._parts = parts
        self.setLayout(column(*parts))
        self.choose(parts[0])

    def choose(self, chosen: QWidget) -> None:
        for part in sorted(self._parts, key=lambda each: each is chosen):
            part.setVisible(part is chosen)


class ElidedLabel(QLabel):
    """One line of plain text that gives way instead of widening the window."""

    def __init__(self, role: str = "quiet") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


class FoldButton(QToolButton):
    """A title with an arrow. It is checked while the part that it folds is shown."""

    def __init__(self, text: str, role: str, arrow_scale: float) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("role", role)
        self.setCheckable(True)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(self.iconSize() * arrow_scale)
        self.toggled.connect(self._turn_arrow)
        self._turn_arrow(False)

    def _turn_arrow(self, is_unfolded: bool) -> None:
        self.setIcon(QIcon(str(FOLDER / ("down.svg" if is_unfolded else "right.svg"))))
