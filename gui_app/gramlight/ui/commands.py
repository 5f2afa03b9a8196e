"""What the user can ask for by menu, key or search. Each feature declares its own commands."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gramlight.ui.wording import tr, without_mnemonic

# Their keys cannot be changed: text fields answer them, by the platform's own keys.
FIXED = ("undo", "redo")


class Group(Enum):
    """A stretch of a menu, between two separators."""

    OPEN = auto()
    ADD = auto()
    EXPORT = auto()
    QUIT = auto()
    UNDO = auto()
    CHANGE = auto()
    OPTIONS = auto()
    VIEWS = auto()
    PANELS = auto()
    SIZES = auto()
    LOOKS = auto()
    DECIDE = auto()
    ROWS = auto()
    MOVE = auto()
    PICK = auto()
    LOOK_UP = auto()
    CHECK = auto()
    CLIENT = auto()
    SUM_UP = auto()
    RATE = auto()
    TEAM = auto()
    MODELS = auto()
    PERPLEXITY = auto()
    HELP = auto()


class When(Enum):
    ALWAYS = auto()
    LEADING = auto()  # not in a rater's package, as it could show a score or change a text
    EDITING = auto()  # in Compare and Review
    IN_GRID = auto()  # in Review


class Listed(Enum):
    """Which jobs have a command in their menus. Its key and the search reach it in any job."""

    ALWAYS = auto()
    NEVER = auto()
    WITH_TAGS = auto()
    WITH_LOCKS = auto()  # or with matches that can be skipped
    WITH_MODEL = auto()
    FOR_SYSTEMS = auto()  # with several of them, and before any file is opened
    FOR_SCORES = auto()  # with several systems, a reference, or a model that Compare shows
    FOR_STUDIES = auto()  # with several systems or raters' packages, and in the Rate view


class Command(NamedTuple):
    name: str  # stored with the user's own keys
    text: str
    run: Callable[[], object]
    keys: str | QKeySequence.StandardKey = ""
    when: When = When.LEADING
    applies: Callable[[], bool] = lambda: True  # to the open job; else nothing reaches it
    listed: Listed = Listed.ALWAYS


class Submenu(NamedTuple):
    text: str
    fill: Callable[[QMenu], None]  # each time that it opens
    when: When = When.ALWAYS
    applies: Callable[[], bool] = lambda: True
    listed: Listed = Listed.ALWAYS


class Reachable(NamedTuple):
    text: str
    menu: str
    action: QAction


Commands = Mapping[Group, Sequence[Command | Submenu]]


class Menus:
    """A menu lists only what can be run now, and a menu with nothing to list is hidden."""

    def __init__(self, window: QMainWindow) -> None:
        layout = {
            tr("&File"): (Group.OPEN, Group.ADD, Group.EXPORT, Group.QUIT),
            tr("&Edit"): (Group.UNDO, Group.CHANGE, Group.OPTIONS),
            tr("&View"): (Group.VIEWS, Group.PANELS, Group.SIZES, Group.LOOKS),
            tr("&Segment"): (Group.DECIDE, Group.ROWS, Group.MOVE, Group.PICK),
            tr("&Review"): (Group.LOOK_UP, Group.CHECK, Group.CLIENT, Group.SUM_UP),
            tr("R&ate"): (Group.RATE, Group.TEAM),
            tr("&Model"): (Group.MODELS, Group.PERPLEXITY),
            tr("&Help"): (Group.HELP,),
        }
        self._window = window
        self._groups = {window.menuBar().addMenu(title): each for title, each in layout.items()}
        self._entries: dict[Group, list[tuple[Command | Submenu, QAction]]] = {g: [] for g in Group}
        self._separators = {group: _separator(window) for group in Group}
        self._submenus: dict[QAction, QMenu] = {}
        self._allowed: Collection[When] = ()
        self._listed: Collection[Listed] = ()
        self.actions: dict[str, QAction] = {}
        for menu in self._groups:
            menu.aboutToShow.connect(partial(self._refresh, menu))

    def add(self, *declared: Commands) -> None:
        """Within a group, commands stand in the order in which they are added."""
        for group, entries in (pair for each in declared for pair in each.items()):
            menu = next(menu for menu, groups in self._groups.items() if group in groups)
            for entry in entries:
                if isinstance(entry, Submenu):
                    submenu = QMenu(entry.text, menu)
                    submenu.aboutToShow.connect(partial(_fill, submenu, entry))
                    self._submenus[action := submenu.menuAction()] = submenu
                else:
                    self.actions[entry.name] = action = _action(entry, self._window)
                action.setData(without_mnemonic(menu.title()))
                self._entries[group].append((entry, action))

    def in_order(self) -> dict[str, QAction]:
        """All commands, as the menus would have them. An action's data is its menu's title."""
        return {
            entry.name: action
            for entries in self._entries.values()
            for entry, action in entries
            if isinstance(entry, Command)
        }

    def reachable(self) -> Iterator[Reachable]:
        """All that can be run now, listed or not, with what the submenus hold."""
        self.offer(self._allowed, self._listed)
        for entry, action in (each for entries in self._entries.values() for each in entries):
            text = without_mnemonic(entry.text)
            if action.isEnabled() and isinstance(entry, Submenu):
                _fill(submenu := self._submenus[action], entry)
                for each in filter(QAction.isEnabled, submenu.actions()):
                    if not each.isSeparator():
                        yield Reachable(f"{text}: {each.iconText()}", action.data(), each)
            elif action.isEnabled():
                yield Reachable(text, action.data(), action)

    def offer(self, allowed: Collection[When], listed: Collection[Listed]) -> None:
        self._allowed, self._listed = allowed, listed
        for menu in self._groups:
            self._refresh(menu)

    def _refresh(self, menu: QMenu) -> None:
        for action in menu.actions():
            menu.removeAction(action)  # PySide's clear() would end them all
        for group in self._groups[menu]:
            shown = []
            for entry, action in self._entries[group]:
                action.setVisible(applies := entry.applies())
                # A button can trigger an action that is only hidden.
                action.setEnabled(applies and entry.when in self._allowed)
                if action.isEnabled() and entry.listed in self._listed:
                    shown.append(action)
            if shown and not menu.isEmpty():
                menu.addAction(self._separators[group])
            menu.addActions(shown)
        menu.menuAction().setVisible(not menu.isEmpty())


def keys_of(action: QAction) -> str:
    return ", ".join(
        keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()
    )


def _action(command: Command, window: QMainWindow) -> QAction:
    """It belongs to the window, so that its key works while no menu lists it."""
    action = QAction(command.text, window)
    window.addAction(action)
    action.setObjectName(command.name)
    if not isinstance(command.keys, str):
        action.setShortcuts(command.keys)
    elif command.keys:
        action.setShortcuts(QKeySequence.listFromString(command.keys))
    action.triggered.connect(lambda: command.run())
    return action


def _separator(window: QMainWindow) -> QAction:
    separator = QAction(window)
    separator.setSeparator(True)
    return separator


def _fill(menu: QMenu, entry: Submenu) -> None:
    menu.clear()
    entry.fill(menu)
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)
