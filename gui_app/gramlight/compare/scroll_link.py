"""Keeps the same words of two long texts side by side."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QTextCursor

from gramlight.ui.editors.text_editor import TextEditor
from gramlight_core.arrays import Ints
from gramlight_core.text.changes import shared_runs, splice_between
from gramlight_core.text.tokenizing.splitting import word_spans

_SMALL_EDIT = 60  # characters that may change before the LCS is worked out again


class ScrollLink(QObject):
    def __init__(self, editors: Sequence[TextEditor]) -> None:
        super().__init__(editors[0])
        self._editors, self._is_following = editors, False
        self._texts: Sequence[str] = ("", "")
        self._offsets = _shared_offsets("", "")
        for side, editor in enumerate(editors):
            editor.verticalScrollBar().valueChanged.connect(partial(self._follow, side))

    def _follow(self, side: int, value: int) -> None:
        leader, follower = self._editors[side], self._editors[1 - side]
        bar, end = follower.verticalScrollBar(), leader.verticalScrollBar().maximum()
        # Qt also scrolls when a text gets shorter, which must not move the one being typed in.
        if self._is_following or not (end and bar.maximum()):
            return
        self._is_following = True
        if value in (0, end):
            bar.setValue(value and bar.maximum())
        else:
            # The line that is kept level moves from the top to the bottom, so both ends meet.
            level = round(value / end * leader.viewport().height())
            cursor = leader.cursorForPosition(QPoint(leader.viewport().width() // 2, level))
            offset, offsets = leader.positions.from_qt(cursor.position()), self._current_offsets()
            partner = round(np.interp(offset, offsets[side], offsets[1 - side]))
            theirs = QTextCursor(follower.document())
            theirs.setPosition(follower.positions.after(min(partner, len(follower.text))))
            bar.setValue(
                bar.value() + follower.cursorRect(theirs).top() - leader.cursorRect(cursor).top()
            )
        self._is_following = False

    def _current_offsets(self) -> Ints:
        texts = [each.text for each in self._editors]
        splices = map(splice_between, self._texts, texts)
        if any(max(each.old_end, each.new_end) - each.start > _SMALL_EDIT for each in splices):
            self._texts, self._offsets = texts, _shared_offsets(*texts)
        return self._offsets


def _shared_offsets(first: str, second: str) -> Ints:
    """Offsets that correspond, a row for each text: its start, the LCS's runs, and its end."""
    ours, theirs, places = word_spans(first), word_spans(second), [(0, 0)]
    for one, other, length in shared_runs(first, second):
        places.append((ours[one][0], theirs[other][0]))
        places.append((ours[one + length - 1][1], theirs[other + length - 1][1]))
    return np.array([*places, (len(first), len(second))], np.int64).T
