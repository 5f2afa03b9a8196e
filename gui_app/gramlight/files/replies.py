"""Opens a returned workbook of queries, and brings its replies into the job that it came from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialogButtonBox

from gramlight.files.feature import Feature, WindowParts
from gramlight.preferences.recent import Recent
from gramlight.state.place import View
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import read_only_text
from gramlight.ui.wording import say, tr
from gramlight.workers.protocol import call
from gramlight_core.store.names import SUFFIX, is_saved_job

if TYPE_CHECKING:
    from gramlight_core.importing.replies.placing import Placed, Unplaced
    from gramlight_core.importing.replies.reading import Replies


class ReturnedWorkbooks(Feature):
    def __init__(self, parts: WindowParts, recent: Recent) -> None:
        super().__init__(parts)
        self._recent, self._worker = recent, parts.state.workers.slow

    def open(self, paths: Sequence[Path]) -> None:
        from gramlight.files.tasks import replies_in

        task = call(replies_in, paths)
        self._worker.submit("replies", task, on_result=self._find_job, on_failure=self._notice.tell)

    def _find_job(self, found: "Replies") -> None:
        from gramlight.files.tasks import job_of_replies
        from gramlight_core.importing.replies.placing import is_job_of, job_name_in

        name = job_name_in(found.replies)
        if not found.replies:
            self._notice.tell(" ".join([tr("Nobody has replied in it."), *map(say, found.notes)]))
        elif name is None or is_job_of(found.replies, self._document.job):
            self._take(found)
        else:
            named = [path for paths in self._recent.entries() for path in paths]
            jobs = [*filter(is_saved_job, named), *self._files.earlier_work(name[0])]
            self._worker.submit(
                "replies",
                call(job_of_replies, found.replies, jobs),
                on_result=partial(self._open_job, found, name),
                on_failure=self._notice.tell,
            )

    def _open_job(self, found: "Replies", name: tuple[str, str], path: Path | None) -> None:
        if path:
            self._files.reopen(path, partial(self._take, found))
            return
        title, language = name
        text = tr("These replies belong to the job “{title}”, which is not among the recent ones.")
        offer = tr("Choose that job…"), partial(self._choose_job, found)
        self._notice.tell(text.format(title=f"{title} ({language})" if language else title), offer)

    def _choose_job(self, found: "Replies") -> None:
        kind = f"{tr('Gramlight job')} (*{SUFFIX})"
        for path in self._files.ask_for_files(tr("The job that the replies belong to"), kind)[:1]:
            if self._autosave.is_open(path):
                self._take(found)
            else:
                self._files.reopen(path, partial(self._take, found))

    def _take(self, found: "Replies") -> None:
        from gramlight_core.importing.replies.placing import place_replies

        self._document.updates.leaving.emit()
        placed = place_replies(self._document.job, found.replies)
        self._document.do(placed.changes)
        showing = "objections" if placed.objections else "answered" if placed.answers else ""
        self._notice.tell(
            " ".join([_summary(self._document.job.title, placed), *map(say, found.notes)]),
            (tr("Show them"), partial(self._show, showing)) if showing else None,
            is_hint=not (placed.unplaced or found.notes),
        )
        if placed.unplaced:
            self._list(placed.unplaced)

    def _show(self, showing: str) -> None:
        self._place.show_view(View.REVIEW)
        self._place.set_query(replace(self._place.query, showing=showing))

    def _list(self, unplaced: Sequence["Unplaced"]) -> None:
        """Whole, and in a text that can be copied, as the job keeps none of them."""
        dialog = Dialog(self._window, tr("Replies that have no place in the job"))
        text = read_only_text(dialog.windowTitle(), 16)
        entries = []
        for reply, why in unplaced:
            heading = tr("Row {row}: {why}.").format(row=reply.row, why=say(why))
            lines = heading, reply.source, reply.subject, f"→ {reply.text}"
            entries.append("\n".join(filter(None, lines)))
        text.setPlainText("\n\n".join(entries))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        dialog.lay_out(text, buttons)
        dialog.resize_within(self._window, 620, 380)
        self._files.open_dialog(dialog)


def _summary(title: str, placed: "Placed") -> str:
    counts = (
        (placed.answers, tr("Answers: {count:,}.")),
        (placed.objections, tr("Objections: {count:,}.")),
        (placed.accepted, tr("Errors accepted: {count:,}.")),
        (placed.known, tr("Already in the job: {count:,}.")),
        (len(placed.unplaced), tr("With no place in it: {count:,}.")),
    )
    opening = tr("Replies for the job “{title}”.").format(title=title)
    return " ".join([opening, *(text.format(count=count) for count, text in counts if count)])
