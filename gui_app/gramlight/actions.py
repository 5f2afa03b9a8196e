"""Every command, declared once. Menus and keys derive from this."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QTextEdit, QWidget

from gramlight.state.workspace import Workspace
from gramlight.wording import no_mnemonic, tr
from gramlight_core.models.neural import hub

if TYPE_CHECKING:
    from gramlight.window import MainWindow

_STANDARD = QKeySequence.StandardKey
_FOR_REVIEWING = "revert find findNext confirm unconfirm pickBest scoresDock"
# Whatever could show a score or change a text is left out.
_FOR_A_PACKAGE = (
    "new open pasteCells sample save saveAs quit undo redo segmentsDock light dark system flag "
    "comment previous next nextUnfinished goTo filter refresh edit handBack"
)


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: str | QKeySequence.StandardKey = ""


def _menus(window: "MainWindow") -> dict[str, list[list[Command]]]:
    """Each menu's commands, in groups."""
    workspace, files, docks, review = window.workspace, window.files, window.docks, window.review
    team = window.team
    return {
        tr("&File"): [
            [
                Command("new", tr("&New comparison"), files.new, "Ctrl+N"),
                Command("open", tr("&Open…"), files.choose, "Ctrl+O"),
                Command("pasteCells", tr("Open co&pied cells…"), files.paste_cells, "Ctrl+Shift+V"),
                Command("sample", tr("Open the sa&mple"), files.open_sample),
            ],
            [
                Command(
                    "add",
                    tr("A&dd a system, reference or scores…"),
                    partial(files.choose, adding=True),
                    "Ctrl+Shift+O",
                ),
                Command(
                    "addCells", tr("Add &copied cells…"), partial(files.paste_cells, adding=True)
                ),
                Command("damage", tr("Si&gns of damage…"), files.check_for_damage),
            ],
            [
                Command("save", tr("&Save"), files.save, "Ctrl+S"),
                Command("saveAs", tr("Save &as…"), files.save_as, "Ctrl+Shift+S"),
                Command(
                    "export",
                    tr("E&xport…"),
                    lambda: files.export(window.analyst.question),
                    "Ctrl+E",
                ),
                Command(
                    "report",
                    tr("&Report on the systems…"),
                    lambda: files.export(window.analyst.question, "html"),
                    "Ctrl+Shift+E",
                ),
            ],
            [Command("quit", tr("&Quit"), window.close, "Ctrl+Q")],
        ],
        tr("&Edit"): [
            [
                Command("undo", tr("&Undo"), workspace.undo, _STANDARD.Undo),
                Command("redo", tr("&Redo"), workspace.redo, _STANDARD.Redo),
                Command(
                    "revert",
                    tr("Re&vert to the original output"),
                    lambda: workspace.revert(workspace.system),
                ),
            ],
            [
                Command("find", tr("&Find and replace"), window.find_bar.begin, "Ctrl+F; Ctrl+H"),
                Command("findNext", tr("Find &next"), window.find_bar.find_next, "F3"),
            ],
            [
                Command(
                    "options",
                    tr("Scoring &options…"),
                    partial(_open, "options.OptionsDialog", window, workspace),
                    "Ctrl+,",
                )
            ],
        ],
        tr("&View"): [
            [
                Command(dock.objectName(), dock.windowTitle(), dock.toggleViewAction().trigger, key)
                for dock, key in (
                    (docks.segments, "F6"),
                    (docks.scores, "F7"),
                    (docks.details, "F8"),
                )
            ],
            [Command("nextTab", tr("Next &tab of the bottom panel"), docks.next_tab, "F9")],
            [
                Command(choice, text, partial(window.theme.choose, choice))
                for choice, text in (
                    ("light", tr("&Light")),
                    ("dark", tr("&Dark")),
                    ("system", tr("Colours of the s&ystem")),
                )
            ],
        ],
        tr("&Segment"): [
            [
                Command(
                    "confirm", tr("&Confirm and go on"), review.confirm, "Ctrl+Return; Ctrl+Enter"
                ),
                Command("unconfirm", tr("&Reopen"), review.unconfirm),
                Command("flag", tr("&Flag"), review.toggle_flag, "Ctrl+U"),
                Command("comment", tr("Co&mment"), window.modes.begin_comment, "Ctrl+M"),
            ],
            [
                Command(
                    "previous", tr("&Previous segment"), partial(window.listing.step, -1), "Ctrl+Up"
                ),
                Command("next", tr("&Next segment"), partial(window.listing.step, 1), "Ctrl+Down"),
                Command(
                    "nextUnfinished",
                    tr("Next &unfinished"),
                    window.modes.next_open,
                    "Ctrl+Shift+Down",
                ),
                Command(
                    "goTo", tr("&Go to segment"), lambda: window.toolbar.ask_for_segment(), "Ctrl+G"
                ),
            ],
            [
                Command(
                    "filter",
                    tr("Fi&lter and sort"),
                    partial(docks.focus_segments, window.segments.filters.text),
                    "Ctrl+L",
                ),
                Command("refresh", tr("Filter and sort &again"), window.listing.refresh, "F5"),
                Command(
                    "edit",
                    tr("Back to the &editor"),
                    window.modes.focus_text,
                    "F2",
                ),
            ],
            [
                Command(
                    "pickBest", tr("Pick the most &similar output"), review.pick_best, "Ctrl+B"
                ),
                *(
                    Command(
                        f"system{n}",
                        tr("Pick system &{n}").format(n=n),
                        partial(review.pick, n - 1),
                        f"Ctrl+{n}",
                    )
                    for n in range(1, 10)
                ),
            ],
        ],
        tr("&Rate"): [
            [
                Command("rate", tr("&Rate, or back to reviewing"), window.modes.toggle, "Ctrl+R"),
                Command(
                    "study",
                    tr("Your name and the &method…"),
                    partial(_open, "study.StudyDialog", window, workspace),
                ),
                Command("importRatings", tr("&Import MQM or ESA ratings…"), team.choose_ratings),
                Command(
                    "errors", tr("&Errors and human scores"), partial(docks.bring_up, window.errors)
                ),
            ],
            [
                Command(
                    "findings",
                    tr("&Findings of the checks"),
                    partial(docks.bring_up, window.checks),
                    "Ctrl+K",
                ),
                Command(
                    "checks",
                    tr("&Checks, glossary and patterns…"),
                    partial(_open, "checks.ChecksDialog", window, workspace),
                ),
            ],
            [
                Command("split", tr("&Split into packages…"), team.split, "Ctrl+Shift+P"),
                Command(
                    "merge", tr("Mer&ge returned packages…"), team.choose_packages, "Ctrl+Shift+M"
                ),
                Command(
                    "team", tr("&Progress and agreement"), partial(docks.bring_up, window.raters)
                ),
                Command(
                    "rule",
                    tr("Rule on &disputes…"),
                    partial(_rule_on_disputes, window),
                    "Ctrl+Shift+D",
                ),
                Command("handBack", tr("&Hand back…"), team.hand_back, "Ctrl+Shift+H"),
            ],
        ],
        tr("&Model"): [
            [
                Command("models", tr("&Models…"), partial(_choose_models, window)),
                Command("translate", tr("&Translate the whole job"), window.translator.start),
                Command(
                    "sweep",
                    tr("Sweep the &width…"),
                    partial(
                        _open, "sweep.SweepDialog", window, workspace, window.explorer, window.theme
                    ),
                ),
                Command(
                    "stopModels", tr("&Stop and unload the models"), window.workers.neural.interrupt
                ),
            ],
            [
                Command(
                    "learnFile", tr("Perplexity from a text &file…"), files.choose_training_text
                ),
                Command(
                    "learnReferences",
                    tr("Perplexity from the &references"),
                    partial(window.live.learn_from, None),
                ),
            ],
        ],
    }


class _CommandKeys(QObject):
    """Text fields have bindings of their own, such as Ctrl+U to delete a line. Commands win."""

    def __init__(self, window: QWidget, actions: list[QAction]) -> None:
        super().__init__(window)
        self._keys = {keys.toString() for action in actions for keys in action.shortcuts()}
        for field in (*window.findChildren(QTextEdit), *window.findChildren(QLineEdit)):
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return QKeySequence(event.keyCombination()).toString() in self._keys


def install_actions(window: "MainWindow") -> dict[str, QAction]:
    actions, menus = {}, []
    for title, groups in _menus(window).items():
        menus.append(menu := window.menuBar().addMenu(title))
        for group in groups:
            menu.addSeparator()
            for command in group:
                action = actions[command.name] = menu.addAction(command.text)
                action.setObjectName(command.name)
                if isinstance(command.keys, str):
                    action.setShortcuts(
                        QKeySequence.listFromString(command.keys) if command.keys else []
                    )
                else:
                    action.setShortcuts(command.keys)
                action.triggered.connect(lambda _checked, run=command.run: run())

    earlier = QMenu(tr("&Earlier work"), menus[0])
    menus[0].insertMenu(actions["sample"], earlier)
    earlier.aboutToShow.connect(partial(_list_earlier_work, earlier, window))

    for signal in (window.workspace.job_opened, window.workspace.mode_changed):
        signal.connect(partial(_offer_what_applies, actions, window.workspace))
    _CommandKeys(
        window, [action for name, action in actions.items() if name not in ("undo", "redo")]
    )
    return actions


def _open(dialog: str, *arguments: object) -> None:
    """Dialogs are imported when they are wanted, to keep the start short."""
    module, _, name = dialog.rpartition(".")
    getattr(import_module(f"gramlight.dialogs.{module}"), name)(*arguments).open()


def _offer_what_applies(actions: dict[str, QAction], workspace: Workspace) -> None:
    job, is_package = workspace.job, workspace.assignment is not None
    for name, action in actions.items():
        is_for_reviewing = (
            name in _FOR_REVIEWING.split() or name.rstrip("123456789") == "system" != name
        )
        action.setEnabled(
            name in _FOR_A_PACKAGE.split()
            if is_package
            else not (is_for_reviewing and workspace.is_rating)
        )
    actions["handBack"].setVisible(is_package)
    actions["split"].setEnabled(not (is_package or job.is_scratch))
    for number in range(1, 10):
        actions[f"system{number}"].setVisible(number <= len(job.systems))


def _rule_on_disputes(window: "MainWindow") -> None:
    from gramlight.dialogs.dispute import DisputeDialog

    if not DisputeDialog.begin(window, window.workspace, window.theme):
        window.notice.tell(tr("There is no output that two raters judged differently."))


def _choose_models(window: "MainWindow") -> None:
    if hub.is_installed():
        _open("models.dialog.ModelsDialog", window, window.workspace, window.explorer)
    else:
        window.notice.tell(hub.NOT_INSTALLED)


def _list_earlier_work(menu: QMenu, window: "MainWindow") -> None:
    menu.clear()
    for path in window.keeper.earlier_work():
        menu.addAction(no_mnemonic(path.stem), partial(window.files.reopen, path))
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)
    else:
        folder = QUrl.fromLocalFile(str(window.keeper.folder))
        menu.addSeparator()
        menu.addAction(tr("Show their folder"), partial(QDesktopServices.openUrl, folder))
