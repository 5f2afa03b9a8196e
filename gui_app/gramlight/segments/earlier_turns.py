"""The turns of a chat that came before the prompt."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor

from gramlight.ui.editors.document_text import set_direction
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.wording import say, tr
from gramlight_core.job.context import ChatTurn
from gramlight_core.job.conversation import SPEAKER_NAMES
from gramlight_core.text.languages.direction import reads_right_to_left


class EarlierTurns(FormattedText):
    """Hidden where there are none. It opens at the last turn, which the prompt follows."""

    def __init__(self) -> None:
        super().__init__(tr("Earlier in the chat"))
        self._turns: Sequence[ChatTurn] = ()
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setValue(most))
        self.hide()

    def show_turns(self, turns: Sequence[ChatTurn]) -> None:
        self.setVisible(bool(turns))
        if turns == self._turns:
            return
        self._turns = turns
        self.clear()
        set_direction(self.document(), reads_right_to_left(" ".join(each.text for each in turns)))
        cursor, bold = QTextCursor(self.document()), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        for number, turn in enumerate(turns):
            if number:
                cursor.insertBlock(QTextBlockFormat())
            cursor.insertText(f"{say(SPEAKER_NAMES[turn.speaker])} ", bold)
            cursor.insertText(turn.text, QTextCharFormat())
        self.moveCursor(QTextCursor.MoveOperation.End)
