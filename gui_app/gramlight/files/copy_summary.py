"""The export dialog's line on what a copy of the client's files holds."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gramlight.files.tasks import hand_back_tally
from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.ui.dialogs import make_room
from gramlight.ui.wording import say, tr
from gramlight.workers.protocol import steps
from gramlight_core.exporting.records import HandBack, Tally
from gramlight_core.job.cues import RECUT

_PAUSE_MS = 200


class CopySummary(QLabel):
    """The copy is made and proved in a worker, and not written."""

    def __init__(self, document: Document) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._document, self._worker = document, JobWorker(document, self)
        self._worker.needs_files = True
        self._soon = Pause(self, self._ask, _PAUSE_MS)
        self._files: Sequence[int] = ()
        self._choices = HandBack()

    def show_for(self, files: Sequence[int], choices: HandBack) -> None:
        self._files, self._choices = files, choices
        self._worker.cancel("tally")
        self._tell(tr("Checking the copy…"))
        self._soon.start()

    def stop(self) -> None:
        self._soon.stop()
        self._worker.abort()

    def _tell(self, text: str) -> None:
        self.setText(text)
        make_room(self.window())

    def _ask(self) -> None:
        if self._files:
            recut = len(self._document.job.work[RECUT])
            self._worker.submit(
                "tally",
                steps(hand_back_tally, self._document.table, self._choices, self._files),
                on_result=lambda tally: self._tell(_in_words(tally, recut)),
                on_failure=lambda reason: self._tell(say(reason)),
            )


def _in_words(tally: Tally, recut: int) -> str:
    counts = (
        (tally.corrections, tr("1 correction"), tr("{count:,} corrections")),
        (recut, tr("1 cue cut or timed"), tr("{count:,} cues cut or timed")),
        (tally.confirmed, tr("1 confirmed"), tr("{count:,} confirmed")),
        (tally.rejected, tr("1 rejected"), tr("{count:,} rejected")),
        (tally.comments, tr("1 comment"), tr("{count:,} comments")),
    )
    held = [one if count == 1 else many.format(count=count) for count, one, many in counts if count]
    if not held:
        return tr("The copy holds no corrections, confirmations or comments.")
    return tr("The copy is checked. It holds {work}.").format(work=", ".join(held))
