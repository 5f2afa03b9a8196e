"""The main window, which only wires the parts together."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QWheelEvent
from PySide6.QtWidgets import QMainWindow

from gramlight.clients.feature import ClientActions
from gramlight.files.exporter import Exporter
from gramlight.files.feature import WindowParts
from gramlight.files.import_advice import ImportAdvice
from gramlight.files.importer import Importer
from gramlight.files.job_deleter import JobDeleter
from gramlight.files.job_files import JobFiles, LastJob
from gramlight.files.pasting import Pasting
from gramlight.files.system_editor import SystemEditor
from gramlight.files.updater import Updater
from gramlight.help.lessons import Lessons
from gramlight.models.actions import MeaningActions, ModelActions
from gramlight.models.reader_actions import ReaderActions
from gramlight.models.server_actions import ServerActions
from gramlight.preferences.keymap import Keymap
from gramlight.preferences.looks import look_commands
from gramlight.preferences.recent import Recent
from gramlight.preferences.store import PreferenceStore
from gramlight.rate.dialogs import RatingDialogs
from gramlight.rate.packages import Packages
from gramlight.rate.rating_files import RatingFiles
from gramlight.results.commands import effort_commands
from gramlight.review.regrouper import Regrouper
from gramlight.shell.app_state import AppState
from gramlight.shell.findings import FindingActions
from gramlight.shell.height_sharing import HeightSharing
from gramlight.shell.layout import SavedLayout
from gramlight.shell.panels import Panels
from gramlight.shell.preferences import Preferences
from gramlight.shell.status import StatusBar
from gramlight.shell.toolbar import Toolbar
from gramlight.shell.views import Views
from gramlight.state.updates import Topic, Update
from gramlight.ui.commands import Command, Group, Menus, When
from gramlight.ui.editors.zoom import Zoom
from gramlight.ui.fonts import missing_fonts
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import framed
from gramlight.ui.wording import tr
from gramlight.workers.worker import Worker
from gramlight_resources import FOLDER


class MainWindow(QMainWindow):
    """With no `home` folder, it neither restores nor keeps anything by itself."""

    def __init__(self, home: Path | None, room: QSize | None = None) -> None:
        super().__init__()
        self.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        self.setAcceptDrops(True)
        self.setContentsMargins(8, 0, 8, 0)
        self.resize(QSize(1280, 720).boundedTo(room) if room else QSize(1280, 720))

        self.stored = stored = PreferenceStore(home)
        self.recent, self.zoom, self.theme = Recent(stored), Zoom(self), Theme(self)
        self.state = state = AppState(self, home and home.absolute(), stored)
        self.notice, self._menus = Notice(), Menus(self)
        self.commands = self._menus.actions
        self.panels = panels = Panels(self, state, self.commands, self.notice, self.theme)
        self.setCentralWidget(middle := framed(panels.middle))
        self.heights = HeightSharing(self, middle, panels, state.place)
        self.views = Views(state, panels, self.heights, self.notice)
        self.findings = FindingActions(state, panels, self.notice, self.theme)
        self._add_features()
        self.toolbar = Toolbar(state, panels, self.commands)
        self.addToolBar(self.toolbar)
        self._menus.add(self.toolbar.commands(), self.toolbar.switch.commands())
        self.keymap = Keymap(self, self._menus, stored)
        self.status = StatusBar(state, self.exporter)
        self.status.addPermanentWidget(self.reader.button)
        self.status.addPermanentWidget(self.server.destination)
        self.setStatusBar(self.status)
        self._connect()
        state.updates.publish(Update({Topic.JOB}, saved_place={}))

        self._last_job = LastJob(stored, self.recent, state.autosave)
        self._layout = home and SavedLayout(
            self, stored, panels, self.heights, self.theme, self.zoom, state.highlight
        )
        if self._layout:
            self._layout.restore()
            if not self._last_job.reopen(self.files, self.notice):
                self.lessons.open_sample()

    def _add_features(self) -> None:
        state, panels, notice, theme = self.state, self.panels, self.notice, self.theme
        self.files = JobFiles(self, notice, state, self.stored)
        parts = WindowParts(self, notice, theme, self.stored, state, self.files)
        self.preferences = Preferences(parts)
        advice = ImportAdvice(parts)
        self.importer = Importer(parts, self.recent, state.meanings, advice)
        self.pasting = Pasting(parts, self.importer)
        self.regrouper = Regrouper(parts, panels.editor)
        self.exporter = Exporter(parts, lambda: state.comparer.request)
        self.deleter = JobDeleter(parts, self.recent, self.exporter)
        self.clients = ClientActions(parts)
        self.updater = Updater(parts)
        self.systems = SystemEditor(parts)
        self.packages = Packages(parts)
        self.rating_files = RatingFiles(parts)
        self.rating_dialogs = RatingDialogs(parts)
        self.lessons = Lessons(parts, state.highlight)
        self.models = ModelActions(parts, state.beam_search, state.translator, state.model_scorer)
        self.meaning = MeaningActions(parts)
        self.server = ServerActions(parts)
        self.reader = ReaderActions(parts, state.translator, state.model_scorer)
        text = tr("Find &any command…")
        search = Command("search", text, self._search_commands, "Ctrl+Shift+A", When.ALWAYS)
        # Within each stretch of a menu, the commands stand in this order.
        self._menus.add(
            look_commands(self.zoom, theme),
            self.importer.commands(),
            self.pasting.commands(),
            self.recent.commands(self.importer.open),
            advice.commands(),
            self.systems.commands(),
            self.updater.commands(),
            self.files.commands(),
            self.exporter.commands(),
            self.deleter.commands(),
            self.clients.commands(),
            state.review.commands(),
            panels.find_bar.commands(),
            panels.comparison.commands(),
            self.preferences.commands(),
            panels.segment_list.commands(),
            panels.docks.commands(),
            self.views.commands(),
            self.rating_dialogs.commands(),
            self.rating_files.commands(),
            self.packages.commands(),
            panels.commands(),
            effort_commands(parts, self.exporter),
            self.regrouper.commands(),
            self.meaning.commands(),
            self.server.commands(),
            self.reader.commands(),
            self.findings.commands(),
            self.models.commands(),
            panels.search.commands(),
            {Group.HELP: [search]},
            self.lessons.commands(),
            {Group.QUIT: [Command("quit", tr("&Quit"), self.close, "Ctrl+Q", When.ALWAYS)]},
        )

    def _connect(self) -> None:
        state, comparison = self.state, self.panels.comparison
        for signal in (
            *(editor.refused for editor in (*comparison.editors, comparison.source.editor)),
            *(state.translator.told, state.model_scorer.told),
            *(state.job_checks.switched_off, state.autosave.problem, state.updates.undo_refused),
        ):
            signal.connect(self.notice.tell)
        for signal in (
            *(state.translator.succeeded, state.model_scorer.succeeded),
            state.updates.version_undone,
        ):
            signal.connect(lambda news: self.notice.tell(news, is_hint=True))
        for editor in comparison.editors:
            editor.replaced_whole.connect(
                self.pasting.offer_aligning, Qt.ConnectionType.QueuedConnection
            )
        self.exporter.name_wanted.connect(self.preferences.choose)
        self.importer.job_started.connect(self.clients.offer_last_client)
        self.exporter.exported.connect(self.clients.offer_adding)
        self.clients.changed.connect(self._show_title)
        self.importer.ratings_opened.connect(self.rating_files.open)
        self.importer.ratings_added.connect(self.rating_files.add)
        self.importer.packages_added.connect(self.packages.merge)
        self.panels.scores.offered.connect(lambda name: self.commands[name].trigger())
        self.panels.built.connect(self.keymap.guard_fields_of)
        self.panels.dispute_chosen.connect(self.rating_dialogs.rule)
        state.session.finished.connect(self.packages.announce_finish)
        state.autosave.recovered.connect(self.notice.hide)
        state.autosave.changed.connect(self._show_title)
        state.updates.watch(self.meaning.offer_for_attention, Topic.QUERY)
        state.second_reading.switched.connect(self._offer_commands)
        state.model_server.changed.connect(self._offer_commands)
        state.updates.watch(self._present_job, Topic.JOB)
        state.updates.watch(self._offer_commands, Topic.JOB, Topic.VIEW, Topic.MODELS)

    def _search_commands(self) -> None:
        from gramlight.ui.command_search import CommandSearch

        if not any(each.isVisible() for each in self.findChildren(CommandSearch)):
            CommandSearch(self, self._menus)

    def _offer_commands(self) -> None:
        self._menus.offer(self.views.allowed(), self.views.listed())

    def _show_title(self) -> None:
        autosave, title = self.state.autosave, self.state.document.job.title
        name = autosave.path.stem if autosave.path and autosave.is_named else title
        parts = filter(None, (name, self.clients.name(), "Gramlight"))
        self.setWindowTitle(" – ".join(parts).replace("[*]", "[*][*]"))

    def _present_job(self) -> None:
        self._show_title()
        self.notice.hide()
        if lacking := missing_fonts(self.state.document.job, self.font()):
            self.notice.tell(lacking)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom.step(1 if event.angleDelta().y() > 0 else -1)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.importer.open([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.exporter.may_quit() and self.files.may_leave():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Saves and lets go of everything, with no questions."""
        autosave = self.state.autosave
        self.exporter.cancel()
        autosave.save_all()
        if layout := self._layout:
            self._layout = None
            layout.save()
            self._last_job.keep_unseen_note()
        # A large job takes a moment to be written out, which nobody needs to watch.
        self.hide()
        autosave.release(for_next_start=True)
        for worker in self.findChildren(Worker):
            worker.stop()
        autosave.file_thread.wait()
