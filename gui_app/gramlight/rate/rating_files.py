"""Files of MQM or ESA ratings: opening one as a job, or adding it to the open job."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog

from gramlight.files.feature import Feature, WindowParts
from gramlight.rate.tasks import ImportedRatings, import_ratings, open_ratings
from gramlight.rate.weight_question import ask_for_weights
from gramlight.state.job_worker import JobWorker
from gramlight.state.place import View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.wording import say, tr
from gramlight.workers.protocol import steps
from gramlight.workers.worker import Worker
from gramlight_core.importing.ratings.joining import method_in
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import Method, Rating, add_ratings, stored_ratings
from gramlight_core.rating.scheme import SCHEME, scheme_of
from gramlight_core.store.read_files import read_file_rows

_CHANNEL = "ratings"


class RatingFiles(Feature):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        self._opener, self._joiner = Worker(self), JobWorker(self._document, self)
        for worker in (self._opener, self._joiner):
            parts.state.updates.watch(worker.abort, Topic.JOB)

    def commands(self) -> Commands:
        def choose() -> None:
            if paths := self._files.ask_for_files(tr("Import MQM or ESA ratings")):
                self.add(paths)

        return {
            Group.RATE: [
                Command(
                    "importRatings",
                    tr("&Import MQM or ESA ratings…"),
                    choose,
                    listed=Listed.FOR_STUDIES,
                )
            ]
        }

    def open(self, paths: Sequence[Path]) -> None:
        rows = read_file_rows(paths)

        def start(notes: list[Message]) -> None:
            self._files.start(rows, partial(self._opened, notes))

        self._notice.tell(tr("Reading the ratings…"), is_hint=True)
        self._opener.submit(
            _CHANNEL,
            steps(open_ratings, paths[0]),
            on_step=rows.update,
            on_result=start,
            on_failure=self._notice.tell,
        )

    def add(self, paths: Sequence[Path], language: str = "") -> None:
        ratings: dict[Output, list[Rating]] = {}

        def finish(imported: ImportedRatings) -> None:
            self._joiner.abort()
            if imported.languages:
                self._ask_language(paths, imported.languages)
            else:
                self._apply(ratings, imported.notes)

        if not self._document.job.is_scratch:
            self._notice.tell(tr("Reading the ratings…"), is_hint=True)
            self._document.note_read(paths)
            self._joiner.submit(
                _CHANNEL,
                steps(import_ratings, self._document.table, paths, language),
                on_step=ratings.update,
                on_result=finish,
                on_failure=self._notice.tell,
            )
        elif method_in(paths[0]) is Method.MQM:
            self.open(paths)
        else:
            self._notice.tell(
                tr("An ESA file holds no text. Open the rated texts first, then import it.")
            )

    def _opened(self, notes: Sequence[Message]) -> None:
        if notes and self._notice.isHidden():
            self._notice.tell(" ".join(map(say, notes)))
        ask_for_weights(self._window, self._document)

    def _apply(self, ratings: dict[Output, list[Rating]], notes: Sequence[Message]) -> None:
        job = self._document.job
        count = -sum(len(stored_ratings(job, output)) for output in ratings)
        scheme = replace(scheme_of(job), method=next(iter(ratings.values()))[0].method)
        changes = add_ratings(job, ratings)
        self._document.do(changes if scheme == scheme_of(job) else changes | SCHEME.to(scheme))
        count += sum(len(stored_ratings(job, output)) for output in ratings)
        self._place.show_view(View.RATE)
        self._notice.tell(
            " ".join([tr("Ratings added: {count:,}.").format(count=count), *map(say, notes)]),
            is_hint=not notes,
        )
        ask_for_weights(self._window, self._document)

    def _ask_language(self, paths: Sequence[Path], languages: Sequence[str]) -> None:
        self._notice.hide()
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(tr("Import ratings"))
        dialog.setLabelText(tr("Which language is the job's translation in?"))
        dialog.setComboBoxItems(languages)
        dialog.textValueSelected.connect(partial(self.add, paths))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
