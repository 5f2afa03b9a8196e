"""Every command, declared once. Menus and keys derive from this."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gramlight.dialogs.options import OptionsDialog
from gramlight.wording import no_mnemonic, tr

if TYPE_CHECKING:
    from gramlight.window import MainWindow

_STANDARD = QKeySequence.StandardKey


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: str | QKeySequence.StandardKey = ""


def _menus(window: "MainWindow") -> dict[str, list[list[Command]]]:
    """Each menu's commands, in groups."""
    workspace, files, docks = window.workspace, window.files, window.docks
    return {
        tr("&File"): [
            [
                Command("new", tr("&New comparison"), files.new, "Ctrl+N"),
                Command("open", tr("&Open…"), files.choose, "Ctrl+O"),
                Command("sample", tr("Open the &sample"), files.open_sample),
            ],
            [Command("quit", tr("&Quit"), window.close, "Ctrl+Q")],
        ],
        tr("&Edit"): [
            [
                Command("undo", tr("&Undo"), workspace.undo, _STANDARD.Undo),
                Command("redo", tr("&Redo"), workspace.redo, _STANDARD.Redo),
            ],
            [
                Command(
                    "options",
                    tr("Scoring &options…"),
                    lambda: OptionsDialog(window, workspace).open(),
                    "Ctrl+,",
                ),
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
                    "previous", tr("&Previous segment"), partial(workspace.step, -1), "Ctrl+Up"
                ),
                Command("next", tr("&Next segment"), partial(workspace.step, 1), "Ctrl+Down"),
                Command(
                    "goTo", tr("&Go to segment"), lambda: window.toolbar.ask_for_segment(), "Ctrl+G"
                ),
            ],
            [
                Command(
                    f"system{n}",
                    tr("System &{n}").format(n=n),
                    partial(workspace.show_system, n - 1),
                    f"Ctrl+{n}",
                )
                for n in range(1, 10)
            ],
        ],
        tr("&Model"): [
            [
                Command(
                    "learnFile", tr("Perplexity from a text &file…"), files.choose_training_text
                ),
                Command(
                    "learnReferences",
                    tr("Perplexity from the &references"),
                    partial(window.live.learn_from, None),
                ),
            ]
        ],
    }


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
                    action.setShortcut(QKeySequence(command.keys))
                else:
                    action.setShortcuts(command.keys)
                action.triggered.connect(lambda _checked, run=command.run: run())

    earlier = QMenu(tr("&Earlier work"), menus[0])
    menus[0].insertMenu(actions["sample"], earlier)
    earlier.aboutToShow.connect(partial(_list_earlier_work, earlier, window))

    def offer_systems() -> None:
        for number in range(1, 10):
            actions[f"system{number}"].setVisible(number <= len(window.workspace.job.systems))

    window.workspace.job_opened.connect(offer_systems)
    return actions


def _list_earlier_work(menu: QMenu, window: "MainWindow") -> None:
    menu.clear()
    for path in window.keeper.earlier_work():
        menu.addAction(no_mnemonic(path.stem), partial(window.files.reopen, path))
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)
