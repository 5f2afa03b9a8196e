"""The base of the features whose commands open dialogs and files, and report in the notice."""

from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gramlight.files.job_files import JobFiles
from gramlight.state.autosave import Autosave
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.notice import Notice


class WindowParts(NamedTuple):
    window: QWidget
    notice: Notice
    document: Document
    place: Place
    autosave: Autosave
    files: JobFiles


class Feature(QObject):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts.window)
        self._window, self._notice, self._document = parts.window, parts.notice, parts.document
        self._place, self._autosave, self._files = parts.place, parts.autosave, parts.files
