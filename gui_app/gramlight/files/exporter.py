"""Writes an export in a process of its own, while work goes on."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Never

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMessageBox

from gramlight.files.feature import Feature, WindowParts
from gramlight.state.job_worker import JobWorker
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.dialogs import ask
from gramlight.ui.wording import tr
from gramlight.workers.protocol import Task, call, steps
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.atomic_write import FileInUse, discard_draft
from gramlight_core.messages import Message
from gramlight_core.scoring.table import ScoreTable

if TYPE_CHECKING:
    from gramlight.files.tasks import Problems, Progress
    from gramlight_core.exporting.records import Export


class Exporter(Feature):
    progressed = Signal()
    exported = Signal()
    name_wanted = Signal()  # the user wants to change the name that an export is in
    _replaced = Signal()  # the export that is waiting for an answer, by a new one

    def __init__(self, parts: WindowParts, request: Callable[[], ComparisonRequest]) -> None:
        """`request` says what the report is to compare."""
        super().__init__(parts)
        self._request = request
        self._worker = JobWorker(self._document, self)
        self.path: Path | None = None  # while an export is running
        self._ask_first: Callable[[Problems], None] | None = None  # if the export finds problems
        self._again: Callable[[], None] = self.choose  # starts the last export anew
        self.progress = Message("Writing…"), 0.0

    def commands(self) -> Commands:
        report, scorecard = partial(self.choose, "html"), partial(self.choose, "scorecard.xlsx")
        return {
            Group.EXPORT: [
                Command("export", tr("E&xport…"), self.choose, "Ctrl+E"),
                Command(
                    "report",
                    tr("&Report on the systems…"),
                    report,
                    "Ctrl+Shift+E",
                    listed=Listed.FOR_SCORES,
                ),
                Command(
                    "exportScorecard", tr("Export the scorecard…"), scorecard, listed=Listed.NEVER
                ),
            ]
        }

    def choose(self, preferred: str = "") -> None:
        from gramlight.files.export_dialog import ExportDialog

        self._document.updates.leaving.emit()
        if self.path:
            self._notice.tell(_still_running())
            return
        self._replaced.emit()
        dialog = ExportDialog(
            self._window,
            self._document,
            self._files.folder,
            self._request(),
            preferred,
            self._place,
            self._stored,
            self._state.read_files(),
        )
        dialog.name_wanted.connect(self.name_wanted)
        dialog.chosen.connect(self.start)
        dialog.files_chosen.connect(self.hand_back)
        self._files.open_dialog(dialog)

    def start(self, make_export: "Callable[[ScoreTable], Export]", kind: str, path: Path) -> None:
        """If the file would have outdated translations, it asks first."""
        from gramlight.files.tasks import outdated_in_export

        write = partial(self._write, make_export, kind, path)
        if outdated := outdated_in_export(self._document.table, kind):
            self._ask(call(outdated_in_export, self._document.table, kind), write, outdated)
        else:
            write()

    def _write(self, make_export: "Callable[[ScoreTable], Export]", kind: str, path: Path) -> None:
        from gramlight.files.tasks import export_and_report

        self._again = partial(self.start, make_export, kind, path)
        self._ask_first, self._worker.needs_files = None, False
        self._run(path, steps(export_and_report, self._document.table, make_export, kind, path))

    def hand_back(
        self,
        make_export: "Callable[[ScoreTable], Export]",
        paths: Mapping[int, Path],
        place: Path,
        despite_problems: bool = False,
    ) -> None:
        """Writes the work into the client's own files. If there are problems, it asks first."""
        from gramlight.files.tasks import hand_back, hand_back_problems

        self._again = partial(self.hand_back, make_export, paths, place)
        anyway = partial(self.hand_back, make_export, paths, place, True)
        check = call(hand_back_problems, self._document.table, make_export, list(paths))
        self._ask_first = None if despite_problems else partial(self._ask, check, anyway)
        self._worker.needs_files = True
        self._run(
            place,
            steps(hand_back, self._document.table, make_export, paths, place, despite_problems),
        )

    def write_effort(self, path: Path) -> None:
        """Writes the workbook of Words and time."""
        from gramlight.files.tasks import export_effort

        if self.path:
            self._notice.tell(_still_running())
            return
        document = self._document
        self._again = partial(self.write_effort, path)
        self._ask_first, self._worker.needs_files = None, False
        self._run(path, steps(export_effort, document.table, document.active_seconds, path))

    def _run(self, path: Path, task: "Task[Progress, Problems]") -> None:
        self.path, self.progress = path, (Message("Writing…"), 0.0)
        self._worker.submit(
            "export",
            task,
            on_step=self._show_progress,
            on_result=self._finish,
            on_failure=self._fail,
        )
        self.progressed.emit()

    def cancel(self) -> None:
        path, self.path = self.path, None
        self._worker.abort()
        if path:
            discard_draft(path)
        if self._notice.label.text() == _still_running():
            self._notice.hide()
        self.progressed.emit()

    def may_quit(self) -> bool:
        abort, text = QMessageBox.StandardButton.Abort, tr("An export is still running.")
        if self.path and ask(self._window, tr("Export"), text, abort) != abort:
            return False
        self.cancel()
        return True

    def _show_progress(self, progress: "Progress") -> None:
        self.progress = progress
        self.progressed.emit()

    def _finish(self, problems: "Problems") -> None:
        done = tr("Exported to {file}.").format(file=self.path)
        self.cancel()
        if problems and self._ask_first:
            self._ask_first(problems)
        else:
            self._report(done, problems)

    def _report(self, done: str, problems: "Problems") -> None:
        if count := len({segment for segment, _ in problems}):
            text = f"{done} {tr('Segments to check: {count:,}.').format(count=count)}"
            self._notice.tell(text, (tr("Show"), partial(self._show_problems, problems)))
        else:
            self._notice.tell(done, is_hint=True)
        self.exported.emit()

    def _show_problems(self, problems: "Problems") -> None:
        from gramlight.files.problems_dialog import ProblemsDialog

        ProblemsDialog(self._window, self._document, self._place, problems).show()

    def _ask(
        self, check: "Task[Never, Problems]", write: Callable[[], None], problems: "Problems"
    ) -> None:
        from gramlight.files.problems_dialog import ProblemsDialog

        dialog = ProblemsDialog(self._window, self._document, self._place, problems, check)
        dialog.accepted.connect(write)
        self._replaced.connect(dialog.reject)
        dialog.show()

    def _fail(self, reason: Message) -> None:
        self.cancel()
        if isinstance(reason, FileInUse):
            self._offer_again(reason)
        else:
            self._notice.tell(reason)

    def _offer_again(self, reason: Message) -> None:
        job = self._document.job

        def can_repeat() -> bool:
            return self._document.job is job and not self.path

        def repeat() -> None:
            if can_repeat():
                self._document.updates.leaving.emit()
                self._again()

        self._notice.tell(reason, (tr("Try again"), repeat), holds=can_repeat)


def _still_running() -> str:
    return tr("An export is still running. Wait for it, or cancel it below.")
