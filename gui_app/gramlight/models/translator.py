"""Translates the whole job into a new system, in a process of its own."""

from pathlib import PurePath

from PySide6.QtCore import QObject, Signal

from gramlight.compare.search.controller import BeamSearchController
from gramlight.models.tasks import translate_job, translate_job_by_server
from gramlight.state.job_worker import JobWorker
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.workers.protocol import steps
from gramlight_core.job.columns import Column, Role
from gramlight_core.messages import InputError, Message
from gramlight_core.models.neural import hub
from gramlight_core.scoring.translating import TRANSLATION_PROMPT, Translation
from gramlight_core.text.labels import unused_name

_NEEDS = Message(
    "Translating needs a source, and a model from the command “Models” or “Language model server”."
)


class Translator(QObject):
    progressed = Signal()
    told = Signal(object)  # Message, on what went wrong
    succeeded = Signal(object)  # Message

    def __init__(self, state: SharedState, beam_search: BeamSearchController) -> None:
        super().__init__(state.updates)
        document, self._server, self._home = state.document, state.model_server, state.autosave.home
        self._is_served = False
        self._document, self._beam_search = document, beam_search
        self._worker = JobWorker(document, self)
        self._job = document.job
        self._name = ""
        self.results: list[Translation | Message] | None = (
            None  # by segment so far; None unless it runs
        )
        document.updates.watch(self._check_job, Topic.JOB)
        self._server.changed.connect(self._check_server)

    def start(self) -> None:
        job, models = self._document.job, self._document.models
        server = None if models.translation and hub.is_installed() else self._server.usable
        if job.source is None or not (models.translation or server):
            self.told.emit(_NEEDS)
        elif self.results is None:
            table, name = (
                self._document.table,
                PurePath(server.model if server else models.translation).name,
            )
            if server:
                try:
                    prompt = TRANSLATION_PROMPT.text(self._home)
                except InputError as error:
                    self.told.emit(error.message)
                    return
                task = steps(translate_job_by_server, table, server, prompt)
            else:
                task = steps(translate_job, table, self._beam_search.settings)
            self._job, self.results, self._is_served = job, [], bool(server)
            self._name = f"{name} (8-bit)" if models.eight_bit and not server else name
            self._worker.submit("translate", task, on_step=self._arrived, on_failure=self._fail)
            self.progressed.emit()

    def cancel(self) -> None:
        self.results = None
        self._worker.abort()
        self.progressed.emit()

    def _check_job(self) -> None:
        if self._document.job is not self._job:
            self.cancel()

    def _check_server(self) -> None:
        if self._is_served and self.results is not None and self._document.job is self._job:
            self._fail(Message("The server's settings were changed."))

    def _arrived(self, result: Translation | Message) -> None:
        assert self.results is not None
        self.results.append(result)
        self.progressed.emit()
        if len(self.results) == len(self._job):
            self._finish(self.results)

    def _fail(self, reason: Message) -> None:
        """The segments that were translated before the failure are kept."""
        if self.results:
            self._finish(self.results + [reason] * (len(self._job) - len(self.results)))
        else:
            self.cancel()
            self.told.emit(reason)

    def _finish(self, results: list[Translation | Message]) -> None:
        self.cancel()
        name = unused_name(self._name, (column.name for column in self._job.columns))
        made = [each if isinstance(each, Translation) else Translation("") for each in results]
        texts = [each.text for each in made]
        failed = {n: each for n, each in enumerate(results, 1) if isinstance(each, Message)}
        if failed and not any(texts):
            self.told.emit(Message("Nothing was translated. {why}", why=failed[min(failed)]))
            return
        was_given_tags = any(each.tags is not None for each in made)
        tags = [each.tags or () for each in made] if was_given_tags else []
        self._document.extend([Column(name, Role.SYSTEM, texts, tags=tags)], [])
        told = added = Message("{name} was added as a system.", name=name)
        faulty = {n: each.fault for n, each in enumerate(made, 1)}
        for reasons, template in (
            (failed, "{told} Segments left empty: {count:,}, first {first:,}. {why}"),
            (faulty, "{told} Unsound translations: {count:,}. That of segment {first:,} {why}."),
        ):
            if numbers := [n for n, reason in reasons.items() if reason]:
                first = numbers[0]
                told = Message(
                    template, told=told, count=len(numbers), first=first, why=reasons[first]
                )
        (self.succeeded if told is added else self.told).emit(told)
