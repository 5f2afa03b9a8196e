"""The language-model server that the user set up, and whether the open job may be sent to it."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from gramlight.state.autosave import Autosave
from gramlight.state.document import Document
from gramlight.state.updates import Update
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.models.chat.server import Server
from gramlight_core.rating.packages import assignment_of
from gramlight_core.store.read_files import path_digest

_ADDRESS = "server/address"
_MODEL = "server/model"
_CONSENT = "consent/{job}"  # holds the host


class UserSettings(Protocol):
    def text(self, name: str) -> str: ...

    def put(self, name: str, value: str) -> None: ...


class ModelServer(QObject):
    """Both the server and the consent are in the user's settings, so no job can bring either."""

    changed = Signal()  # `usable` or `chosen` may be another

    def __init__(self, document: Document, autosave: Autosave, settings: UserSettings) -> None:
        super().__init__(document.updates)
        self._document, self._autosave, self._settings = document, autosave, settings
        self.chosen: Server | None = None
        self.allowed_host = ""  # the other computer that the open job may be sent to
        self._consent_name = ""  # where the settings keep that
        self._named_for: tuple[Path, Job] | None = None
        self._is_package = False
        if model := settings.text(_MODEL):
            with suppress(InputError):
                self.chosen = Server(settings.text(_ADDRESS), model)
        autosave.changed.connect(self._follow_file)

    @property
    def usable(self) -> Server | None:
        """The server that the open job's texts may be sent to now. Send them to no other."""
        if self.chosen is None or self._is_package:
            return None
        return self.chosen if self.chosen.remote_host in (None, self.allowed_host) else None

    def choose(self, server: Server | None, allows_job: bool = False) -> None:
        """`allows_job` is the user's consent to send the open job to the server's host."""
        self.chosen = server
        self._settings.put(_ADDRESS, server.address if server else "")
        self._settings.put(_MODEL, server.model if server else "")
        self._follow_file()
        self.allowed_host = (server and allows_job and server.remote_host) or ""
        self._store_consent(self.allowed_host)
        self._document.updates.notify(self.changed)

    def follow(self, update: Update) -> None:
        if update.saved_place is None or update.is_same_file:
            self._follow_file()
            return
        before = self.usable
        self.allowed_host, self._consent_name, self._named_for = "", "", None
        self._is_package = assignment_of(self._document.job) is not None
        if self.usable != before:
            self._document.updates.notify(self.changed)

    def _follow_file(self) -> None:
        """Finds the consent for a job that was opened, and moves it along with Save As."""
        path, job = self._autosave.path, self._document.job
        if path is None or self.chosen is None or (path, job) == self._named_for:
            return
        name = _CONSENT.format(job=_job_digest(path, job))
        is_opened = self._named_for is None and not self.allowed_host
        self._store_consent("")
        self._consent_name, self._named_for = name, (path, job)
        if not is_opened:
            self._store_consent(self.allowed_host)
        elif host := self._settings.text(name):
            self.allowed_host = host
            self._document.updates.notify(self.changed)

    def _store_consent(self, host: str) -> None:
        if self._consent_name and self._settings.text(self._consent_name) != host:
            self._settings.put(self._consent_name, host)


def _job_digest(path: Path, job: Job) -> str:
    """Of its texts too, as another job may later be put in its place."""
    texts = [job.columns[job.source or 0].texts[segment] for segment in job.sample()]
    return hashlib.sha256(json.dumps([path_digest(path), len(job), texts]).encode()).hexdigest()
