"""Gives the search plot more height where the texts are short enough to spare it."""

from itertools import islice

from PySide6.QtCore import QObject

from gramlight.compare.search.controller import MODEL
from gramlight.process.pause import Pause
from gramlight.shell.app_state import AppState
from gramlight.shell.docks import Docks
from gramlight.state.updates import Topic
from gramlight_core.job.work import Output

_SHORT_TEXT_BYTES = 300
_SAMPLED_SEGMENTS = 50


class SearchHeight(QObject):
    def __init__(self, state: AppState, docks: Docks) -> None:
        super().__init__(docks.details)
        self._state, self._docks = state, docks
        self._soon = Pause(self, self._adjust)
        state.beam_search.subject_changed.connect(self.adjust_soon)
        state.updates.watch(self._follow_segment, Topic.POSITION)

    def adjust_soon(self) -> None:
        self._soon.start()

    def _follow_segment(self) -> None:
        if self._state.beam_search.subject == MODEL:
            self.adjust_soon()

    def _adjust(self) -> None:
        job = self._state.document.job
        # A neural search has more to show, and is slow enough for the panel to follow the segment.
        if self._state.beam_search.subject == MODEL:
            are_short = _is_short(self._state.place.shown_text())
        else:
            texts = (
                job.text(Output(n, job.systems[0])) for n in islice(job.sample(), _SAMPLED_SEGMENTS)
            )
            are_short = not job.is_scratch and all(map(_is_short, texts))
        self._docks.share_height(are_short)


def _is_short(text: str) -> bool:
    """In UTF-8, which counts more for scripts that need more room."""
    return len(text.encode(errors="replace")) <= _SHORT_TEXT_BYTES
