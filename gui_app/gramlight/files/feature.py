"""The base of the features whose commands open dialogs and files, and report in the notice."""

from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gramlight.files.job_files import JobFiles
from gramlight.preferences.store import PreferenceStore
from gramlight.state.shared import SharedState
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Theme


class WindowParts(NamedTuple):
    window: QWidget
    notice: Notice
    theme: Theme
    stored: PreferenceStore
    state: SharedState
    files: JobFiles


class Feature(QObject):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts.window)
        self._window, self._notice, self._theme, self._stored, self._state, self._files = parts
        self._document, self._place = parts.state.document, parts.state.place
        self._autosave = parts.state.autosave
