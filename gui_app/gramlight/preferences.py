"""The layout and choices that come back on the next start."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

if TYPE_CHECKING:
    from gramlight.window import MainWindow


class Preferences:
    def __init__(self, window: "MainWindow", home: Path) -> None:
        self._window = window
        self._stored = QSettings(str(home / "preferences.ini"), QSettings.Format.IniFormat)
        self._last_job = self._text("job")
        window.keeper.changed.connect(self._note_job)

    def restore(self) -> None:
        window = self._window
        window.restoreGeometry(self._bytes("geometry"))
        window.restoreState(self._bytes("docks"))
        for splitter in window.findChildren(QSplitter):
            splitter.restoreState(self._bytes(splitter.objectName()))
        window.theme.choose(self._text("theme") or "system")
        window.views.choose(self._text("view"))
        window.scores.more.setChecked(self._text("moreScores") == "yes")
        window.docks.tabs.setCurrentIndex(int(tab) if (tab := self._text("tab")).isdecimal() else 0)
        if not self._last_job:
            window.files.open_sample()
        else:
            window.files.reopen(Path(self._last_job))

    def save(self) -> None:
        window = self._window
        window.docks.make_room(is_rating=False)
        values = {
            "geometry": window.saveGeometry(),
            "docks": window.saveState(),
            **{each.objectName(): each.saveState() for each in window.findChildren(QSplitter)},
            "theme": window.theme.choice,
            "view": window.views.chosen.name,
            "moreScores": "yes" if window.scores.more.isChecked() else "no",
            "tab": str(window.docks.tabs.currentIndex()),
        }
        for name, value in values.items():
            self._stored.setValue(name, value)
        self._stored.sync()

    def _note_job(self) -> None:
        # Written at once, so that it is there after a crash.
        path = self._window.keeper.path
        if path and str(path) != self._last_job:
            self._last_job = str(path)
            self._stored.setValue("job", self._last_job)
            self._stored.sync()

    def _text(self, name: str) -> str:
        value = self._stored.value(name)
        return value if isinstance(value, str) else ""

    def _bytes(self, name: str) -> QByteArray:
        value = self._stored.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()
