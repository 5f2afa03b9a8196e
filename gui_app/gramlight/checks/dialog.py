"""Which checks are on, the job's languages, and a page each for glossary, spelling and patterns."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import (
    QFileDialog,
    QListWidget,
    QListWidgetItem,
    QTabWidget,
    QWidget,
)

from gramlight.checks.cue_limits_page import CueLimitsPage
from gramlight.checks.glossary_page import GlossaryPage
from gramlight.checks.language_fields import LanguageFields
from gramlight.checks.patterns_page import CHECK_STATES, PatternsPage
from gramlight.checks.spelling_page import SpellingPage
from gramlight.checks.tasks import LanguageSetup, language_setup
from gramlight.state.shared import SharedState
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import framed, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import Worker
from gramlight_core.importing.glossary.reading import GlossaryFile, read_glossary, texts_to_search
from gramlight_core.job.cues import has_cues
from gramlight_core.messages import InputError, Message
from gramlight_core.qa import catalog
from gramlight_core.qa.checks.subtitles import usual_limits
from gramlight_core.qa.job_languages import Languages, languages_in_files
from gramlight_core.qa.negation.check import NEGATION, why_off
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, check_settings_of


class ChecksDialog(Dialog):
    def __init__(self, parent: QWidget, state: SharedState) -> None:
        super().__init__(parent, tr("Checks"))
        self.resize(960, 600)
        document, job_checks = state.document, state.job_checks
        self._document, self._job_checks, self.worker = document, job_checks, Worker(self)
        settings = check_settings_of(document.job)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Checks"))
        self._items: dict[str, QListWidgetItem] = {}
        for check in catalog.CHECKS.values():
            item = self._items[check.key] = QListWidgetItem(say(check.name), self.list)
            item.setCheckState(CHECK_STATES[check.is_on(settings)])
            item.setHidden(check.key == catalog.SECOND_READER and not state.model_server.chosen)
        self._defaults = {key: check.by_default for key, check in catalog.CHECKS.items()}
        # This one goes by the languages. Until they are looked up, a stored choice must hold.
        self._defaults[NEGATION] = not settings.switched.get(NEGATION, False)
        chosen = Languages(settings.source_language, settings.target_language)
        self.languages = LanguageFields(chosen, languages_in_files(document.job))
        self.glossary = GlossaryPage(settings.glossary)
        self.spelling = SpellingPage(job_checks.dictionary_folder, settings.words)
        self._patterns = PatternsPage(settings.patterns)
        self.patterns = self._patterns.table
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Checks"))
        self.tabs.addTab(self.glossary, tr("Glossary"))
        self.tabs.addTab(self.spelling, tr("Spelling"))
        self.tabs.addTab(self._patterns, tr("Your patterns"))
        usual = usual_limits(document.job, "")
        self.cue_limits = CueLimitsPage(settings.cue_limits, usual)
        subtitles = self.tabs.addTab(self.cue_limits, tr("Subtitles"))
        self.tabs.setTabVisible(subtitles, has_cues(document.job))
        self.problem = plain_label(say(job_checks.warning or ""), "problem", wrap=True)
        if job_checks.warning:
            self.tabs.setCurrentWidget(self._patterns)
        body = framed(row((self.list, 1), (self.tabs, 2), spacing=14))
        buttons = self.ok_or_cancel(tr("Apply"))
        self.lay_out(self.languages, (body, 1), self.problem, buttons)
        self.glossary.load.clicked.connect(self._load_glossary)
        self.languages.changed.connect(self.problem.clear)
        for signal in (self.languages.changed, self.spelling.folder_changed):
            signal.connect(self._look_up_languages)
        self.finished.connect(self.worker.stop)
        self._look_up_languages()
        self.list.setFocus()

    def accept(self) -> None:
        try:
            languages, patterns = self.languages.chosen(), self._patterns.patterns()
        except InputError as error:
            self._show_problem(error.message)
            return
        settings = replace(
            check_settings_of(self._document.job),
            switched={
                key: not is_on for key, is_on in self._defaults.items() if self._is_switched(key)
            },
            glossary=self.glossary.terms(),
            patterns=patterns,
            source_language=languages.source,
            target_language=languages.target,
            words=self.spelling.words(),
            cue_limits=self.cue_limits.chosen(),
        )
        self._job_checks.use_dictionary_folder(self.spelling.folder)
        self._document.do(CHECK_SETTINGS.to(None if settings == CheckSettings() else settings))
        super().accept()

    def _is_switched(self, key: str) -> bool:
        return self._items[key].checkState() is not CHECK_STATES[self._defaults[key]]

    def _known_languages(self) -> Languages | None:
        try:
            return self.languages.known()
        except InputError as error:
            self._show_problem(error.message)
            return None

    def _look_up_languages(self) -> None:
        if known := self._known_languages():
            self.cue_limits.follow_language(usual_limits(self._document.job, known.target))
            self.worker.submit(
                "languages",
                call(
                    language_setup,
                    known,
                    self._job_checks.context.sample,
                    self.spelling.folder,
                    bool(self.languages.chosen().target),
                ),
                on_result=self._show_setup,
                on_failure=self._show_problem,
            )

    def _show_setup(self, setup: LanguageSetup) -> None:
        self.languages.show_guesses(setup.languages)
        self.spelling.state.setText(say(setup.dictionary))
        self._show_negation(why_off(setup.languages))

    def _show_negation(self, note: Message | None) -> None:
        item, is_on = self._items[NEGATION], note is None
        item.setText(say(note or catalog.CHECKS[NEGATION].name))
        if not self._is_switched(NEGATION):
            item.setCheckState(CHECK_STATES[is_on])
        self._defaults[NEGATION] = is_on

    def _load_glossary(self) -> None:
        if not (known := self._known_languages()):
            return
        name, _ = QFileDialog.getOpenFileName(self, tr("Glossary"))
        if name:
            self._document.note_read([Path(name)])
            self._set_reading(True)
            self.worker.submit(
                "glossary",
                call(read_glossary, Path(name), known, *texts_to_search(self._document.job)),
                on_result=self._use_glossary,
                on_failure=self._refuse_glossary,
            )

    def _use_glossary(self, read: GlossaryFile) -> None:
        self._set_reading(False)
        self.glossary.add(read.terms)
        self.problem.setText(" ".join(map(say, read.notes)))

    def _refuse_glossary(self, reason: Message) -> None:
        self._set_reading(False)
        self._show_problem(reason)

    def _set_reading(self, is_reading: bool) -> None:
        """Applying meanwhile would keep the old glossary without a word."""
        self._ok.setEnabled(not is_reading)
        self.problem.setText(tr("Reading the glossary…") if is_reading else "")

    def _show_problem(self, problem: Message) -> None:
        self.problem.setText(say(problem))
