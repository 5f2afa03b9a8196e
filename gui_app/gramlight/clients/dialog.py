"""Which client the job is for, what it would add, and the client's exports."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFileDialog, QInputDialog, QMessageBox, QWidget

from gramlight.checks.language_fields import LanguageFields
from gramlight.review.memory import MemoryList
from gramlight.state.shared import SharedState
from gramlight.ui.dialogs import Dialog, ProblemLabel, ask, make_room, path_to_save
from gramlight.ui.notice import Notice
from gramlight.ui.widgets import STRETCH, column, framed, push_button, row
from gramlight.ui.wording import plain_label, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import Worker
from gramlight_core.atomic_write import discard_draft
from gramlight_core.clients import sharing
from gramlight_core.clients.client import Client, ClientFileError, Clients, name_key
from gramlight_core.clients.exporting import export_terms, export_translations
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.job.client import ClientLink, client_link_of
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.job_languages import (
    Languages,
    TextSample,
    languages_for_checks,
    languages_in_files,
    with_guesses,
)
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.text.labels import unused_name


class ClientDialog(Dialog):
    """Its main button makes the named client the job's, and after that adds the job to it."""

    def __init__(self, parent: QWidget, state: SharedState, clients: Clients) -> None:
        super().__init__(parent, tr("Client"))
        self._state, self._document, self._clients = state, state.document, clients
        self._worker, job = Worker(self), state.document.job
        self._by_name: dict[str, Client] = {}
        self._guessed = state.job_client.languages
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setAccessibleName(tr("Client"))
        self.name.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        # Completing would turn a new "Acme" into the known "Acme Medical".
        self.name.setCompleter(None)  # type: ignore[arg-type]
        checks = check_settings_of(job)
        chosen = Languages(checks.source_language, checks.target_language)
        self.languages = LanguageFields(chosen, languages_in_files(job))
        self.summary, self.problem = plain_label(wrap=True), ProblemLabel()
        self.status = plain_label(role="quiet", wrap=True)
        self._take = push_button(
            tr("Take the client's &newer terms and settings"), self._take_newer
        )
        self.memories = MemoryList(state)
        heading = plain_label(tr("Translation memory"), "heading")
        self._own_page = framed(column(row(self._take, STRETCH), heading, (self.memories, 1)))
        self._manage = framed(
            row(
                push_button(tr("E&xport translations as TMX…"), self._export_translations),
                push_button(tr("Export terms as T&BX…"), self._export_terms),
                STRETCH,
                push_button(tr("&Rename…"), self._rename),
                push_button(tr("&Delete the client…"), self._delete),
            )
        )
        buttons = self.ok_or_cancel("", tr("Close"))
        self.lay_out(
            row(plain_label(tr("This job is for")), (self.name, 1), spacing=10),
            *(self.languages, self.summary, (self._own_page, 1), STRETCH),
            *(self._manage, self.status, self.problem, buttons),
        )
        self.resize_within(parent, 760, 300)
        self.name.editTextChanged.connect(self._refresh)
        self.languages.changed.connect(self._refresh)
        self.finished.connect(self._worker.stop)
        self._list_clients(state.job_client.client)
        self._guess_languages(self._suggest_client)

    def accept(self) -> None:
        with self.problem.telling():
            if own := self._own_client():
                self._add_job(*own)
                super().accept()
            else:
                # A quick typist is here before the first guess.
                self._guess_languages(self._use_client)

    def _chosen(self) -> Client | None:
        return self._by_name.get(name_key(self.name.currentText()))

    def _own_client(self) -> tuple[ClientLink, Client] | None:
        """The job's client, if the fields still name it and its language pair."""
        link, client = client_link_of(self._document.job), self._chosen()
        if link and client and client.code == link.client:
            is_same_pair = client.pair_for(self._pair()) == sharing.pair_of(link)
            return (link, client) if is_same_pair else None
        return None

    def _pair(self) -> Languages:
        source, target = self.languages.known()
        return Languages(source or self._guessed.source, target or self._guessed.target)

    def _guess_languages(self, then: Callable[[], None]) -> None:
        job = self._document.job

        def use(languages: Languages) -> None:
            self._guessed = languages
            self.languages.show_guesses(languages)
            then()

        if all(self._pair()):
            use(self._pair())
        else:
            guess = call(with_guesses, languages_for_checks(job), TextSample.of(job))
            self._worker.submit("guess", guess, on_result=use, on_failure=self.problem.tell)

    def _suggest_client(self) -> None:
        if client_link_of(self._document.job):
            return
        if all(self._guessed) and not self.name.currentText():
            self._list_clients(self._clients.last_for(self._guessed))
        else:
            self._refresh()

    def _list_clients(self, chosen: Client | None) -> None:
        names: dict[Client, str] = {}
        for client in self._clients:
            name = tr("A damaged client")
            with suppress(ClientFileError):
                name = client.name()
            names[client] = unused_name(name, names.values())
        self._by_name = {name_key(name): client for client, name in names.items()}
        with QSignalBlocker(self.name):
            self.name.clear()
            self.name.addItems(sorted(names.values(), key=name_key))
            self.name.setCurrentIndex(self.name.findText(names[chosen]) if chosen in names else -1)
        if field := self.name.lineEdit():
            field.setPlaceholderText(tr("Choose a client, or type a new name"))
            field.selectAll()
        self.name.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        has_name = bool(self.name.currentText().strip())
        # Where the client is missing, the field starts empty, and Enter must not drop the terms.
        is_leaving = not has_name and self._state.job_client.client is not None
        if self._chosen():
            self._ok.setText(tr("Use for this job"))
        else:
            self._ok.setText(tr("Use no client") if is_leaving else tr("Create"))
        self._ok.setEnabled(has_name or is_leaving)
        self._manage.setVisible(self._chosen() is not None)
        self.summary.clear()
        own = None
        with self.problem.telling():
            if own := self._own_client():
                self._ok.setText(tr("Add this job to the client"))
                self._take.setVisible(bool(sharing.take_settings(self._document.job, *own)))
                self._show_additions(*own)
                self.memories.refresh()
            else:
                self.summary.setText(self._what_is_used(has_name))
        self._own_page.setVisible(own is not None)
        make_room(self)

    def _show_additions(self, link: ClientLink, client: Client) -> None:
        job = self._document.job
        difference = sharing.difference(job, link, client)
        counts = {
            tr("Confirmed translations: {count:,}"): len(sharing.confirmed_units(job, link)),
            tr("New or changed terms: {count:,}"): difference.new_terms,
            tr("Removed terms: {count:,}"): difference.removed_terms,
            tr("Other changed settings: {count:,}"): difference.other_settings,
        }
        lines = [words.format(count=count) for words, count in counts.items() if count]
        heading = (
            tr("From this job, for the client's next ones:")
            if lines
            else tr("What you confirm, or change in the glossary and checks, can be added here.")
        )
        self.summary.setText("\n".join([heading, *lines]))
        self._ok.setEnabled(bool(lines))

    def _what_is_used(self, has_name: bool) -> str:
        if client := self._chosen():
            pair = client.pair_for(self._pair())
            count = len(client.settings(pair).checks.glossary) if pair else 0
            words = tr("The job gets this client's translations, settings and terms ({count:,}).")
            lines = [words.format(count=count)]
        else:
            lines = [
                tr(
                    "A client keeps translations, terms, accepted words, check settings and the "
                    "scorecard's profile for its next jobs."
                )
            ]
        if client_link_of(self._document.job):
            if not has_name and not self._state.job_client.client:
                lines = [tr("This job's client is not on this computer.")]
            lines.append(
                tr("The job's present terms and settings belong to its client, and leave with it.")
            )
        return "\n".join(lines)

    def _use_client(self) -> None:
        job, client, name = self._document.job, self._chosen(), self.name.currentText()
        with self.problem.telling():
            if name.strip() and not all(self._pair()):
                (self.languages.target if self._pair().source else self.languages.source).setFocus()
                raise InputError("Name both languages, as a client keeps each pair's terms apart.")
            if name.strip() and not client:
                client = self._clients.create(name)
            changes = sharing.choose_client(job, client, self._pair(), self.languages.chosen())
            self._document.do(changes)
            self._list_clients(client)

    def _take_newer(self) -> None:
        with self.problem.telling():
            if own := self._own_client():
                self._document.do(sharing.take_settings(self._document.job, *own))
                self._list_clients(own[1])

    def _add_job(self, link: ClientLink, client: Client) -> None:
        """The file thread outlasts this dialog, and the window waits for it before closing."""
        job, notice, job_client = self._document.job, Notice.nearest(self), self._state.job_client
        words, name = tr("Added to {client}. Translations: {count:,}."), client.name()
        self._document.do(sharing.add_settings(job, link, client))

        def tell(count: int) -> None:
            job_client.memory_changed.emit()
            notice.tell(words.format(client=name, count=count), is_hint=True)

        autosave = self._state.autosave
        title = autosave.path.stem if autosave.path and autosave.is_named else job.title
        if units := sharing.confirmed_units(job, link):
            memory, key = MemoryFile(client.memory_file), sharing.origin_key(job, link)
            autosave.file_thread.start(
                partial(memory.add, key, title or tr("Pasted texts"), units),
                tell,
                lambda error: notice.tell(error.message),
                is_long=True,
            )
        else:
            tell(0)

    def _export_translations(self) -> None:
        self._export(export_translations, "tmx", tr("Translations written to {file}: {count:,}"))

    def _export_terms(self) -> None:
        self._export(export_terms, "tbx", tr("Terms written to {file}: {count:,}"))

    def _export(self, write: Callable[[Client, Path], int], suffix: str, success: str) -> None:
        client = self._chosen()
        name, _ = QFileDialog.getSaveFileName(
            self, tr("Export"), filter=f"{suffix.upper()} (*.{suffix})"
        )
        if not (client and name):
            return
        with self.problem.telling():
            path = path_to_save(name, f".{suffix}")
            self._state.read_files().refuse_to_replace(path)
            self.status.setText(tr("Writing… Closing this dialog cancels it."))
            self.finished.connect(lambda: discard_draft(path))
            self._worker.submit(
                str(path),
                call(write, client, path),
                on_result=lambda n: self.status.setText(success.format(file=path.name, count=n)),
                on_failure=self._fail,
            )

    def _fail(self, reason: Message) -> None:
        self.status.clear()
        self.problem.tell(reason)

    def _rename(self) -> None:
        client = self._chosen()
        name, is_given = QInputDialog.getText(
            self, tr("Client"), tr("New name"), text=self.name.currentText()
        )
        if client and is_given:
            with self.problem.telling():
                self._clients.rename(client, name)
                self._list_clients(client)

    def _delete(self) -> None:
        client, yes = self._chosen(), QMessageBox.StandardButton.Yes
        text = tr(
            "Delete {client} with all its translations, terms and settings? This cannot be undone."
            "\n\nIts jobs stay, each with its own copy of the terms and settings."
        ).format(client=self.name.currentText())
        if client and ask(self, tr("Client"), text, yes) == yes:
            self._state.autosave.file_thread.wait()
            with self.problem.telling():
                client.delete()
                self._state.job_client.memory_changed.emit()
                self._list_clients(None)
