"""The client of the open job, as far as this computer has it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gramlight.state.document import Document
from gramlight_core.clients.client import Client, Clients
from gramlight_core.job.client import client_link_of
from gramlight_core.qa.job_languages import Languages


class JobClient(QObject):
    """Which client it is changes with `Topic.JOB` and the work `CLIENT`."""

    memory_changed = Signal()  # it gained or lost translations, or was deleted

    def __init__(self, document: Document, home: Path | None) -> None:
        super().__init__(document.updates)
        self._document = document
        self.clients = Clients(home) if home else None

    @property
    def client(self) -> Client | None:
        link = client_link_of(self._document.job)
        return self.clients.find(link.client) if link and self.clients else None

    @property
    def languages(self) -> Languages:
        """The job's pair as its client has it, also where no file names the languages."""
        link = client_link_of(self._document.job)
        return Languages(link.source_language, link.target_language) if link else Languages()
