"""The list of recent files, and its menu."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from gramlight.preferences.store import PreferenceStore
from gramlight.ui.commands import Commands, Group, Submenu
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.text.labels import shortened

_REMEMBERED = 10


class Recent:
    """Jobs, and sets of files that were opened together; the newest first."""

    def __init__(self, stored: PreferenceStore) -> None:
        self._stored = stored

    def commands(self, open_files: Callable[[Sequence[Path]], None]) -> Commands:
        return {Group.OPEN: [Submenu(tr("Recen&t files"), partial(self._list, open_files))]}

    def entries(self) -> list[list[Path]]:
        return [list(map(Path, names)) for names in self._stored.lists("recent")]

    def add(self, paths: Sequence[Path]) -> None:
        names = [str(path.absolute()) for path in paths]
        others = (each for each in self._stored.lists("recent") if each != names)
        self._stored.put("recent", [names, *others][:_REMEMBERED])

    def remove(self, is_unwanted: Callable[[Path], bool]) -> None:
        """Removes each entry that has such a file."""
        kept = (paths for paths in self.entries() if not any(map(is_unwanted, paths)))
        self._stored.put("recent", [list(map(str, paths)) for paths in kept])

    def clear(self) -> None:
        self._stored.put("recent", [])

    def _list(self, open_files: Callable[[Sequence[Path]], None], menu: QMenu) -> None:
        for paths in self.entries():
            names = shortened(", ".join(path.name for path in paths), 60)
            label = no_mnemonic(f"{names}  ({shortened(paths[0].parent.name, 30)})")
            menu.addAction(label).triggered.connect(lambda _, paths=paths: open_files(paths))
        if not menu.isEmpty():
            menu.addSeparator()
            menu.addAction(tr("Clear this list"), self.clear)
