"""The Client command, and the offers that lead to it."""

from functools import partial

from PySide6.QtCore import Signal

from gramlight.files.feature import Feature, WindowParts
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.notice import NoticeAction
from gramlight.ui.wording import no_mnemonic, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import ignore
from gramlight_core.clients.client import Client, ClientFileError
from gramlight_core.job.client import CLIENT, client_link_of
from gramlight_core.job.job import CONFIRMED
from gramlight_core.qa.job_languages import (
    Languages,
    TextSample,
    languages_for_checks,
    with_guesses,
)
from gramlight_core.text.labels import shortened


class ClientActions(Feature):
    changed = Signal()  # perhaps the name of the job's client

    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        self._job_client, self._guesser = parts.state.job_client, parts.state.workers.checks
        self._document.updates.watch(lambda: self._guesser.cancel("client"), Topic.JOB)
        self._document.updates.watch(self._follow_client, CLIENT)
        self._text = ""  # of the offer
        self._button: NoticeAction | None = None

    def commands(self) -> Commands:
        def has_home() -> bool:
            return self._job_client.clients is not None

        command = Command("client", tr("C&lient…"), self.choose, "Ctrl+Shift+C", applies=has_home)
        return {Group.CLIENT: [command]}

    def name(self) -> str:
        """Of the job's client, or blank."""
        return _short_name(self._job_client.client)

    def choose(self) -> None:
        from gramlight.clients.dialog import ClientDialog

        self._document.updates.leaving.emit()
        if clients := self._job_client.clients:
            dialog = ClientDialog(self._window, self._state, clients)
            dialog.finished.connect(self.changed)
            self._files.open_dialog(dialog)

    def offer_last_client(self) -> None:
        """For a new job. Someone who has no clients sees nothing, and waits for nothing."""
        job, clients = self._document.job, self._job_client.clients
        if job.source is None or not clients or not any(clients):
            return
        known = languages_for_checks(job)
        if all(known):
            self._offer(known)
        else:
            guess = call(with_guesses, known, TextSample.of(job))
            self._guesser.submit("client", guess, on_result=self._offer, on_failure=ignore)

    def offer_adding(self) -> None:
        """Beside the news of an export, which is mostly the end of a job."""
        if self._document.job.work[CONFIRMED] and (name := self.name()):
            label = tr("A&dd to {client}…").format(client=no_mnemonic(name))
            self._notice.add_offer((label, self.choose))

    def _offer(self, languages: Languages) -> None:
        clients = self._job_client.clients
        if not clients or not all(languages) or client_link_of(self._document.job):
            return
        if (client := clients.last_for(languages)) and (name := _short_name(client)):
            self._text = tr("Your last {source} → {target} job was for {client}.").format(
                source=languages.source, target=languages.target, client=name
            )
            if self._notice.isHidden():
                self._notice.tell(self._text, is_hint=True)
            label = tr("&Use the client {client}").format(client=no_mnemonic(name))
            self._button = label, partial(self._use, client, languages)
            self._notice.add_offer(self._button)

    def _use(self, client: Client, languages: Languages) -> None:
        from gramlight_core.clients.sharing import choose_client

        self._notice.show()  # the button may have stood beside advice that still holds
        with self._notice.telling():
            self._document.do(choose_client(self._document.job, client, languages))

    def _follow_client(self) -> None:
        self.changed.emit()
        if self._button:
            self._notice.remove_offer(self._button)
            if self._notice.label.text() == self._text:
                self._notice.hide()


def _short_name(client: Client | None) -> str:
    try:
        return shortened(client.name(), 30) if client else ""
    except ClientFileError:
        return ""
