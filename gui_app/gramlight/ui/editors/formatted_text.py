"""Untrusted Markdown. It shows no HTML, follows no link and loads nothing."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCharFormat, QTextCursor, QTextDocument, QTextFragment

from gramlight.ui.editors.document_text import set_direction
from gramlight.ui.editors.zoom import ZoomedText
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tr
from gramlight_core.text.languages.direction import reads_right_to_left

_FEATURES = QTextDocument.MarkdownFeature


class FormattedText(ZoomedText):
    def __init__(self, name: str, scale: float = 1.0) -> None:
        super().__init__(readOnly=True)
        self.setProperty("role", "editor")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._usual_font = scaled(self.font(), scale)
        self.setFont(self._usual_font)
        self.document().setDocumentMargin(10)
        self._shown: tuple[str, bool] | None = None

    def apply_zoom(self, zoom: float) -> None:
        self.setFont(scaled(self._usual_font, zoom))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Given nothing, Qt would go on to read the file itself."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def show_text(self, text: str, is_markdown: bool) -> None:
        """The same text again stays where it was scrolled to."""
        if self._shown != (text, is_markdown):
            self._shown = text, is_markdown
            self.put(text, is_markdown)

    def put(self, text: str, is_markdown: bool) -> None:
        self.clear()
        self.setCurrentCharFormat(QTextCharFormat())
        set_direction(self.document(), reads_right_to_left(text))
        if not is_markdown:
            self.setPlainText(text)
            return
        features = _FEATURES.MarkdownDialectGitHub | _FEATURES.MarkdownNoHTML
        # After a blank line, so that an opening "---" is not taken for front matter and hidden.
        self.document().setMarkdown(f"\n{text}", features)
        for start, length, words in reversed(self._pictures_and_links()):
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(words, QTextCharFormat())
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _pictures_and_links(self) -> list[tuple[int, int, str]]:
        """Each picture and link, with the plain words that tell a rater what it points to."""
        found, block = [], self.document().begin()
        while block.isValid():
            place = block.begin()
            while not place.atEnd():
                if words := _spelled_out(fragment := place.fragment()):
                    found.append((fragment.position(), fragment.length(), words))
                place += 1
            block = block.next()
        return found


def _spelled_out(fragment: QTextFragment) -> str:
    look, text = fragment.charFormat(), fragment.text()
    if look.isImageFormat():
        return tr("[picture: {address}]").format(address=look.toImageFormat().name()[:200])
    if look.isAnchor():
        return text if look.anchorHref().endswith(text) else f"{text} ({look.anchorHref()})"
    return ""
