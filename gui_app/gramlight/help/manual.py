"""The manual's pages, read from disk."""

import re
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor, QTextTable, QTextTableFormat
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from gramlight.ui.dialogs import Dialog
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import row, scaled
from gramlight.ui.wording import tr
from gramlight_resources import MANUAL

PAGES = (
    "guides",
    "vocabulary",
    "window",
    "search",
    "review",
    "files",
    "handing-back",
    "translation-tools",
    "word",
    "aligning",
    "subtitles",
    "software-strings",
    "saving",
    "rating",
    "rubrics",
    "studies",
    "queries",
    "scorecard",
    "checks",
    "meaning",
    "second-reader",
    "terms",
    "clients",
    "comparing",
    "metrics",
    "models",
    "install",
    "scripting",
    "evaluation",
    "speed",
)
_PICTURE_WIDTH = 740


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        picture, ratio = QImage(str(MANUAL / QUrl(name).fileName())), self.devicePixelRatio()
        picture = picture.scaledToWidth(
            round(min(_PICTURE_WIDTH, self.window().width() - 280) * ratio),
            Qt.TransformationMode.SmoothTransformation,
        )
        picture.setDevicePixelRatio(ratio)
        return picture

    def show_markdown(self, text: str, link_colour: str) -> None:
        self.setMarkdown(text)
        # Qt takes the colour of links from the application, which need not have our theme.
        blue = QGuiApplication.palette().link().color().name()
        self.setHtml(self.toHtml().replace(f"color:{blue};", f"color:{link_colour};"))
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = QTextTableFormat(table.format())
                look.setCellPadding(5)
                look.setTopMargin(8)
                look.setBottomMargin(8)
                table.setFormat(look)

    def scroll_to_heading(self, anchor: str) -> None:
        block = self.document().begin()
        while block.isValid():
            slug = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and slug == anchor:
                self.setTextCursor(QTextCursor(block))
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return
            block = block.next()


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, page: str) -> None:
        super().__init__(parent, tr("Manual"))
        self.resize_within(parent, 1040, 760)
        self._texts = [(MANUAL / f"{name}.md").read_text("utf-8") for name in PAGES]
        self.contents, self.page = QListWidget(), _Page(openLinks=False)
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.addItems([text.partition("\n")[0].lstrip("# ") for text in self._texts])
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 24)
        self.page.setAccessibleName(tr("Manual"))
        self.page.setFont(scaled(self.font(), 1.1))
        self.page.document().setDocumentMargin(16)
        self.setLayout(row(self.contents, (self.page, 1), spacing=10, margin=10))
        self.contents.currentRowChanged.connect(
            lambda place: self.page.show_markdown(self._texts[place], theme.colours.accent)
        )
        self.page.anchorClicked.connect(self._follow)
        self.contents.setCurrentRow(PAGES.index(page))

    def open(self) -> None:
        """Not modal, so that the manual can be read beside the work."""
        self.show()

    def _follow(self, link: QUrl) -> None:
        if (name := link.fileName().removesuffix(".md")) in PAGES:
            self.contents.setCurrentRow(PAGES.index(name))
        self.page.scroll_to_heading(link.fragment())
