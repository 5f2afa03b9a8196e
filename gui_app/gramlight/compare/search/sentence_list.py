"""A list of sentences that wrap, each with its marks and figures."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gramlight.compare.search.sentences import Piece, spelled_out
from gramlight.ui.editors.document_text import qt_length
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import TOP, Index
from gramlight.ui.wording import tooltip
from gramlight_core.scoring.differences import Change
from gramlight_core.text.labels import shortened
from gramlight_core.text.languages.direction import reads_right_to_left

_MARGIN = 3


class Sentence(NamedTuple):
    name: str
    pieces: Sequence[Piece]
    figures: str
    whole: str = ""  # the text with nothing left out
    figures_first: bool = False  # on a line of their own

    @property
    def words(self) -> str:
        return spelled_out(self.pieces)


class SentenceList(QListView):
    def __init__(self, object_name: str, name: str, theme: Theme) -> None:
        super().__init__()
        self.setObjectName(object_name)
        self.setAccessibleName(name)
        self._sentences = _Sentences(self)
        self.setModel(self._sentences)
        self.setItemDelegate(_Painter(self, theme))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def sentences(self) -> Sequence[Sentence]:
        return self._sentences.rows

    @property
    def chosen(self) -> int | None:
        return next((each.row() for each in self.selectedIndexes()), None)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._sentences.index(row))

    def show_sentences(self, sentences: Sequence[Sentence]) -> None:
        self._sentences.beginResetModel()
        self._sentences.rows = sentences
        self._sentences.endResetModel()


class _Sentences(QAbstractListModel):
    rows: Sequence[Sentence] = ()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = 0) -> Any:
        sentence = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{sentence.name} {sentence.words} {sentence.figures}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(shortened(sentence.whole, 2_000))
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, view: SentenceList, theme: Theme) -> None:
        super().__init__(view)
        self._view, self._theme = view, theme
        self._known: dict[int, QTextLayout] = {}
        self._known_for: object = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(self._laid_out(index).boundingRect().height()) + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, box, layout = self._theme.colours, option.rect, self._laid_out(index)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(colours.tint))
        painter.setPen(QColor(colours.good))
        first_line = QPointF(box.left() + _MARGIN, box.top() + _MARGIN + layout.lineAt(0).ascent())
        painter.drawText(first_line, self._view.sentences[index.row()].name)
        painter.setPen(QColor(colours.text))
        layout.draw(painter, QPointF(box.left() + self._indent(), box.top() + _MARGIN))

    def _indent(self) -> int:
        longest = max((each.name for each in self._view.sentences), key=len)
        return self._view.fontMetrics().horizontalAdvance(longest) + 4 * _MARGIN

    def _laid_out(self, index: Index) -> QTextLayout:
        view = self._view
        now = view.sentences, view.viewport().width(), self._theme.colours
        if self._known_for != now:
            self._known_for, self._known = now, {}
        if index.row() not in self._known:
            self._known[index.row()] = self._lay_out(view.sentences[index.row()])
        return self._known[index.row()]

    def _lay_out(self, sentence: Sentence) -> QTextLayout:
        # Isolated, so that right-to-left words do not turn the figures round.
        figures = f"\u2066{sentence.figures}\u2069"
        pieces: list[tuple[Change | None, str]] = [*sentence.pieces]
        if sentence.figures_first:
            pieces.insert(0, (None, f"{figures}\u2028"))
        else:
            pieces.append((None, f"  {figures}"))
        text, formats = "", []
        for change, words in pieces:
            if words and change is not Change.KEPT:
                formats.append(stretch := QTextLayout.FormatRange())
                stretch.start, stretch.length = qt_length(text), qt_length(words)
                stretch.format = self._format(change)
            text += words.replace("\n", " ")
        layout, option = QTextLayout(text, self._view.font()), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        runs_left = reads_right_to_left(sentence.words)
        option.setTextDirection(
            Qt.LayoutDirection.RightToLeft if runs_left else Qt.LayoutDirection.LeftToRight
        )
        layout.setTextOption(option)
        layout.setFormats(formats)
        layout.beginLayout()
        top, width = 0.0, self._view.viewport().width() - self._indent() - _MARGIN
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def _format(self, change: Change | None) -> QTextCharFormat:
        colours, look = self._theme.colours, QTextCharFormat()
        if change is Change.INSERTED:
            look.setBackground(QColor(colours.warm_fill))
            look.setFontWeight(QFont.Weight.DemiBold)
        else:
            look.setForeground(QColor(colours.quiet))
            look.setFontStrikeOut(change is Change.DELETED)
        return look
