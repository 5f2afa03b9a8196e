import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gramlight.ui.editors.text_editor import TextEditor
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText

TAGS = [
    Tag(0, 1, TagKind.OPENS, "<b>"),
    Tag(0, 1, TagKind.CLOSES, "</b>"),
    Tag(0, 2, TagKind.STANDS, "{name}"),
    Tag(0, 3, TagKind.STANDS, "<br>", "\n"),
]
PARTS = st.lists(st.sampled_from([*TAGS, *"a \n\r🌶\ufffc⟦ق\xa0"]), max_size=12)


@settings(max_examples=150)
@given(parts=PARTS, data=st.data())
def test_typing_copying_and_deleting_treat_a_tag_as_one_character(qapp, parts, data):
    editor = TextEditor()
    editor.load(text := TaggedText.from_parts(parts))
    editor.known_tags = TAGS
    editor.selectAll()
    assert editor.selection() == text

    def position(count):
        return count + parts[:count].count("🌶")

    start = data.draw(st.integers(0, len(parts)))
    end = data.draw(st.integers(start, len(parts)))
    offsets = [len(TaggedText.from_parts(parts[:n]).plain) for n in (start, end)]
    assert [editor.positions.from_qt(position(n)) for n in (start, end)] == offsets
    editor.select_span(*offsets)
    assert editor.selection().plain == text.plain[slice(*offsets)]
    assert np.diff(editor.positions.to_qt(np.array(offsets))) <= position(end) - position(start)

    cursor = editor.textCursor()
    cursor.setPosition(position(start))
    cursor.setPosition(position(end), cursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
    copied = editor.createMimeDataFromSelection()
    QTest.keyClick(editor, Qt.Key.Key_X)
    assert editor.tagged == TaggedText.from_parts([*parts[:start], "x", *parts[end:]])
    if "\r" not in parts:
        editor.insertFromMimeData(copied)
        assert editor.tagged == TaggedText.from_parts([*parts[:start], "x", *parts[start:]])
