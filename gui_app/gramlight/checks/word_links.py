"""Lights the partner, in the other language, of the word under the pointer or at the cursor."""

from functools import partial

from PySide6.QtCore import QObject

from gramlight.process.pause import Pause
from gramlight.state.meanings import Meanings
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.editors.marks import Marks, link_look
from gramlight.ui.theme import Theme
from gramlight_core.arrays import NOWHERE
from gramlight_core.meaning.result import NO_LINKS, WordLinks


class LinkLighter(QObject):
    def __init__(
        self, source: MarkedEditor, output: MarkedEditor, meanings: Meanings, theme: Theme
    ) -> None:
        super().__init__(output)
        self._source, self._output, self._meanings, self._theme = source, output, meanings, theme
        self._pointed: tuple[MarkedEditor, int] | None = None
        self._pointed_texts = meanings.current
        # In the middle of an edit, the cursor has moved but the editor's text is still the old.
        self._soon = Pause(self, self._light)
        for editor in (source, output):
            editor.hovered.connect(partial(self._point, editor))
            editor.cursorPositionChanged.connect(self._follow_cursor)
            editor.selectionChanged.connect(self._follow_cursor)
        for signal in (meanings.linked, theme.changed):
            signal.connect(self._soon.start)

    def _point(self, editor: MarkedEditor, offset: int) -> None:
        self._pointed = None if offset == NOWHERE else (editor, offset)
        self._pointed_texts = self._meanings.current
        self._light()

    def _follow_cursor(self) -> None:
        self._pointed = None
        self._soon.start()

    def _light(self) -> None:
        # The partner stays lit while a key is being read, or it would flicker.
        if self._meanings.is_reading:
            return
        look = link_look(self._theme.colours)
        for editor, spans in zip((self._source, self._output), self._lit(), strict=True):
            editor.show_links([Marks(look, spans)] if len(spans) else [])

    def _lit(self) -> WordLinks:
        source, output = self._meanings.current
        # A rater's text may have a token for omissions after it.
        is_shown = self._source.text == source and self._output.text.startswith(output)
        if not (source and is_shown and self._output.isVisible()):
            return NO_LINKS
        links = self._meanings.links(source, output)
        if self._pointed and self._pointed_texts == (source, output):
            editor, offset = self._pointed
            return links.around((offset, offset + 1), editor is self._source)
        editor = self._source if self._source.hasFocus() else self._output
        start, end = editor.selected_span()
        if start == end:
            # The word being typed lies before the cursor, and is meant rather than a comma after.
            is_after_word = editor.text[max(start - 1, 0) : start].isalnum()
            start, end = (start - 1, start) if is_after_word else (start, start + 1)
        is_idle = not editor.hasFocus() or (start, end) in ((0, 1), (0, len(editor.text)))
        lit = NO_LINKS if is_idle else links.around((start, end), editor is self._source)
        # The cursor marks its own word well enough.
        return lit._replace(**{"source" if editor is self._source else "output": NO_LINKS.source})
