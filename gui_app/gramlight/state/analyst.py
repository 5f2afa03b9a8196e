"""The comparison of systems over the filtered segments, worked out while somebody looks at it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.listing import Listing
from gramlight.state.scoreboard import Scoreboard
from gramlight.state.workspace import Workspace
from gramlight.workers.tasks import once
from gramlight.workers.worker import Worker
from gramlight_core.analysis.question import Question
from gramlight_core.analysis.sample import Sample
from gramlight_core.messages import Message
from gramlight_core.review.job import Changes, Field

if TYPE_CHECKING:
    from gramlight_core.analysis.answers import Answer, PhraseAnswer

_PAUSE_MS = 200
_WORKING = Message("Working…")


class Analyst(QObject):
    """The answers are always those for the job as it is now, or else None."""

    changed = Signal()

    def __init__(self, workspace: Workspace, scoreboard: Scoreboard, listing: Listing) -> None:
        super().__init__(workspace)
        self._workspace, self._scoreboard, self._listing = workspace, scoreboard, listing
        self._worker = Worker(self, patience_ms=1_000)
        self._question = Question()
        self._is_watched = self._wants_phrases = False
        self._segments = listing.filtered
        self.answer: Answer | None = None
        self.phrases: PhraseAnswer | None = None
        self._failure: Message | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)
        workspace.job_opened.connect(self._start_over)
        workspace.changed.connect(self._note_changes)
        scoreboard.sheet_replaced.connect(self._forget)
        scoreboard.changed.connect(self._work_soon)
        listing.changed.connect(self._follow_filter)

    @property
    def question(self) -> Question:
        return replace(self._question, segments=self._segments)

    @property
    def obstacle(self) -> Message:
        """Why an answer is lacking."""
        job, board = self._workspace.job, self._scoreboard
        if job.is_scratch:
            return Message("Open files (Ctrl+O) to compare systems over a whole corpus.")
        if job.references and board.owed():
            return board.failure or Message(
                "Segments still to be scored: {count:,}.", count=board.owed()
            )
        if not len(self._segments):
            return Message("The filter lets no segment through.")
        return self._failure or _WORKING

    def ask(self, **changes: Any) -> None:
        self._question = replace(self._question, **changes)
        self._forget()

    def watch(self, is_watched: bool, wants_phrases: bool = False) -> None:
        self._is_watched, self._wants_phrases = is_watched, wants_phrases
        self._work_soon()

    def _start_over(self) -> None:
        self._question = Question(test=self._question.test)
        self._forget()

    def _follow_filter(self) -> None:
        segments = np.sort(self._listing.filtered)
        if not np.array_equal(segments, self._segments):
            self._segments = segments
            self._forget()

    def _note_changes(self, changes: Changes) -> None:
        references = self._workspace.job.references
        if any(
            cell.field in (Field.RATINGS, Field.STUDY)
            or (cell.field is Field.EDIT and cell.column in references)
            for cell in changes
        ):
            self._forget()

    def _forget(self) -> None:
        self._worker.cancel("analysis")
        self.answer = self.phrases = self._failure = None
        self._pause.start()
        self.changed.emit()

    def _work_soon(self) -> None:
        if self._is_watched and not self._pause.isActive():
            self._pause.start()

    def _work(self) -> None:
        if not self._is_watched or not self._worker.is_idle:
            return
        from gramlight_core.analysis.answers import answer, answer_phrases
        from gramlight_core.analysis.phrases import Texts

        sheet, found = self._scoreboard.sheet, self.answer
        if found is None and self.obstacle is _WORKING:
            self._submit(answer, Sample.of(sheet, self._segments), self._question)
        elif found is None:
            self.changed.emit()
        elif self._wants_phrases and not (self.phrases or self._failure):
            texts = Texts.of(sheet.job, self._segments, found.charted, sheet.settings)
            if texts.segments:
                self._submit(answer_phrases, texts, found.names, found.challenger, found.baseline)
            else:
                self._fail(Message("This takes references, and these segments have none."))

    def _submit(self, *call: object) -> None:
        self._worker.submit("analysis", once, *call, on_result=self._arrived, on_failure=self._fail)

    def _arrived(self, result: "Answer | PhraseAnswer | None") -> None:
        from gramlight_core.analysis.answers import Answer
        from gramlight_core.analysis.verdict import NOTHING_TO_GO_BY

        if isinstance(result, Answer):
            self.answer = result
        elif result:
            self.phrases = result
        else:
            self._failure = NOTHING_TO_GO_BY
        self._work_soon()
        self.changed.emit()

    def _fail(self, reason: Message) -> None:
        self._failure = reason
        self.changed.emit()
