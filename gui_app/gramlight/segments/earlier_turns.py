"""The turns of a chat that came before the prompt."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor

from gramlight.ui.editors.document_text import set_direction
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.wording import say, tr
from gramlight_core.job.context import ChatTurn
from gramlight_core.job.conversation import SPEAKER_NAMES
from gramlight_core.text.languages.direction import reads_right_to_left

_GAP = 8  # pixels


class EarlierTurns(FormattedText):
    """Hidden where there are none. It opens at the last turn, which the prompt follows."""

    def __init__(self) -> None:
        super().__init__(tr("Earlier in the chat"))
        self._turns: Sequence[ChatTurn] = ()
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setValue(most))
        self.hide()

    def shrink_to_fit(self) -> None:
        """Keeps the box from being higher than its turns."""
        self.document().documentLayout().documentSizeChanged.connect(self._limit_height)

    def _limit_height(self, size: QSizeF) -> None:
        self.setMaximumHeight(math.ceil(size.height()) + 2 * self.frameWidth())

    def show_turns(self, turns: Sequence[ChatTurn]) -> None:
        self.setVisible(bool(turns))
        if turns == self._turns:
            return
        self._turns = turns
        self.clear()
        set_direction(self.document(), reads_right_to_left(" ".join(each.text for each in turns)))
        cursor, bold = QTextCursor(self.document()), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        spaced = QTextBlockFormat()
        spaced.setTopMargin(_GAP)
        for number, turn in enumerate(turns):
            if number:
                cursor.insertBlock(spaced)
            cursor.insertText(f"{say(SPEAKER_NAMES[turn.speaker])} ", bold)
            # A line separator starts no new block, so the gap comes only between turns.
            cursor.insertText(turn.text.replace("\n", "\u2028"), QTextCharFormat())
        self.moveCursor(QTextCursor.MoveOperation.End)
