"""Lays out a report's blocks on A4 pages. A block moves to the next page rather than be split."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from gramlight_core.report import svg
from gramlight_core.report.content import Block
from gramlight_core.report.page import block_html, style_sheet
from gramlight_core.text.labels import shortened
from gramlight_core.text.surrogates import encodable

# In the style sheet's pixels, which are scaled to fill the page.
_WIDTH = 760
_GAP = 14
_FOOTER = 34
_MARGINS_MM = QMarginsF(18, 18, 18, 12)


def pdf_of(blocks: Sequence[Block]) -> bytes:
    _application = QGuiApplication.instance() or QGuiApplication(["gramlight"])
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    writer.setTitle(title := encodable(str(blocks[0].title)))
    writer.setCreator("Gramlight")
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter, title)
        for block in blocks:
            pages.add(block)
        pages.draw_footer()
    return bytes(buffer.data().data())


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter, title: str) -> None:
        self._writer, self._painter, self._title = writer, painter, title
        scale = writer.width() / _WIDTH
        painter.scale(scale, scale)
        self._height = writer.height() / scale - _FOOTER
        self._font = QFont("sans-serif")
        self._font.setStyleHint(QFont.StyleHint.SansSerif)
        self._font.setPixelSize(11)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self._page, self._y = 1, 0.0

    def add(self, block: Block) -> None:
        document = self._document(block)
        height = document.size().height()
        chart_height = _WIDTH * svg.height_of(block.chart) / svg.WIDTH if block.chart else 0
        if block.section and self._y:
            self._y += _GAP
        if self._y and self._y + height + chart_height > self._height:
            self._turn()
        if height > self._height:
            document.setPageSize(QSizeF(_WIDTH, self._height))
            for page in range(document.pageCount()):
                if page:
                    self._turn()
                self._draw(document, page * self._height)
            self._y = self._height
        else:
            self._draw(document, 0)
            self._y += height
        if block.chart:
            area = QRectF(0, self._y, _WIDTH, chart_height)
            QSvgRenderer(svg.chart_svg(block.chart).encode()).render(self._painter, area)
            self._y += chart_height
        self._y += _GAP

    def draw_footer(self) -> None:
        area, align = QRectF(0, self._height, _WIDTH, _FOOTER), Qt.AlignmentFlag
        self._painter.setFont(self._font)
        self._painter.setPen(QColor("#5b6675"))
        self._painter.drawText(
            area, align.AlignLeft | align.AlignBottom, shortened(self._title, 90)
        )
        self._painter.drawText(area, align.AlignRight | align.AlignBottom, str(self._page))

    def _turn(self) -> None:
        self.draw_footer()
        self._writer.newPage()
        self._page, self._y = self._page + 1, 0.0

    def _document(self, block: Block) -> QTextDocument:
        document = QTextDocument()
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(option)
        document.setUseDesignMetrics(True)
        document.setDefaultFont(self._font)
        document.setDefaultStyleSheet(style_sheet())
        document.setDocumentMargin(0)
        document.setHtml(f"<body>{block_html(block)}</body>")
        document.setTextWidth(_WIDTH)
        return document

    def _draw(self, document: QTextDocument, top: float) -> None:
        self._painter.save()
        self._painter.translate(0, self._y - top)
        document.drawContents(self._painter, QRectF(0, top, _WIDTH, self._height))
        self._painter.restore()
