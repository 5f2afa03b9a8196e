"""The ways to the second reader's dialogs, and its notices."""

from dataclasses import replace

import numpy as np

from gramlight.files.feature import Feature, WindowParts
from gramlight.models.job_scorer import ModelJobScorer
from gramlight.models.translator import Translator
from gramlight.state.place import Subset
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.widgets import tool_button
from gramlight.ui.wording import say, tr
from gramlight_core.analysis.selection import SortOrder


class ReaderActions(Feature):
    def __init__(self, parts: WindowParts, translator: Translator, scorer: ModelJobScorer) -> None:
        super().__init__(parts)
        self._translator, self._scorer = translator, scorer
        self._reading = reading = parts.state.second_reading
        self.button = tool_button()  # for the status bar
        self.button.clicked.connect(self.open_dialog)
        self.button.hide()
        reading.progressed.connect(self._show_unread)
        reading.gave_up.connect(self._tell_failure)
        reading.finished.connect(self._tell_outcome)

    def commands(self) -> Commands:
        reading, server = self._reading, self._state.model_server
        return {
            Group.CHECK: [
                Command(
                    "secondReader",
                    tr("Second reader…"),
                    self.open_dialog,
                    applies=lambda: reading.reader is not None,
                    listed=Listed.NEVER,
                ),
                Command(
                    "prompts",
                    tr("Prompts for the language model…"),
                    self.open_prompts,
                    applies=lambda: server.chosen is not None,
                    listed=Listed.NEVER,
                ),
            ]
        }

    def open_dialog(self) -> None:
        from gramlight.models.reader_dialog import ReaderDialog

        dialog = ReaderDialog(self._window, self._state)
        dialog.list_wanted.connect(self._list_unread)
        dialog.prompts_wanted.connect(self.open_prompts)
        dialog.geval_wanted.connect(self._scorer.start_geval)
        dialog.translation_wanted.connect(self._translator.start)
        dialog.open()

    def open_prompts(self) -> None:
        from gramlight.models.prompts_dialog import PromptsDialog

        dialog = PromptsDialog(self._window, self._reading.home)
        dialog.accepted.connect(self._reading.reconsider)
        dialog.open()

    def _show_unread(self) -> None:
        count = len(self._reading.unread_segments())
        if self._reading.failure:
            text = tr("Second reader: stopped")
        else:
            text = tr("Second reader: could not read {count:,}") if count else tr("Second reader")
        self.button.setText(text.format(count=count))
        self.button.setVisible(self._reading.reader is not None)

    def _tell_failure(self) -> None:
        reading = self._reading
        self._notice.tell(
            tr("The second reader has stopped. {cause}").format(cause=say(reading.failure or "")),
            (tr("Try again"), reading.retry),
            holds=lambda: reading.failure,
        )

    def _tell_outcome(self) -> None:
        if unread := self._reading.unread_segments():
            self._notice.tell(
                tr("The second reader is done. Unread segments: {count:,}.").format(
                    count=len(unread)
                ),
                (tr("List them"), lambda: self._list_unread(self._reading.unread_segments())),
                (tr("Try again"), self._reading.retry),
                holds=self._reading.unread_segments,
            )
        else:
            offer = tr("Needs attention first"), self._order_by_attention
            self._notice.tell(tr("The second reader is done."), offer, is_hint=True)

    def _list_unread(self, segments: list[int]) -> None:
        subset = Subset(tr("Unread by the second reader"), np.array(segments, np.int64))
        self._state.segment_filter.show_only(subset)

    def _order_by_attention(self) -> None:
        self._place.set_query(replace(self._place.query, order=str(SortOrder.ATTENTION)))
        self._state.segment_filter.refresh()
