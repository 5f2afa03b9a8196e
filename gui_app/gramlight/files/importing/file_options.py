"""The choices for how one file is read."""

from collections.abc import Sequence
from pathlib import PurePath

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from gramlight.ui.widgets import STRETCH, choice_box, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.formats.catalog import BY_SUFFIX, FORMATS
from gramlight_core.formats.decoding import LEGACY_ENCODINGS
from gramlight_core.formats.table import Table
from gramlight_core.importing.file_choice import FileChoice


class FileOptions(QWidget):
    changed = Signal(str, object)  # a field of ReadOptions, and its value

    def __init__(self) -> None:
        super().__init__()
        titles = {
            "format": tr("Format"),
            "encoding": tr("Encoding"),
            "sheet": tr("Sheet"),
            "language": tr("Language"),
            "header": tr("Headings"),
            "quoted": tr("Quotes"),
        }
        self.boxes = {name: choice_box(title, ()) for name, title in titles.items()}
        self._labels = {name: plain_label(title, "quiet") for name, title in titles.items()}
        parts = (part for name in titles for part in (self._labels[name], self.boxes[name]))
        self.setLayout(row(*parts, STRETCH))
        for name, box in self.boxes.items():
            box.activated.connect(
                lambda _, name=name, box=box: self.changed.emit(name, box.currentData())
            )

    def show_file(self, file: FileChoice, table: Table | None, languages: Sequence[str]) -> None:
        """For a file that could not be read, whatever might help is on offer.

        That is only the language if the user has to choose one of `languages`.
        """
        options = file.options
        encodings = ["utf-8", "utf-16-le", "utf-16-be", *LEGACY_ENCODINGS]
        offers: dict[str, dict[object, str]] = {
            "format": {name: name for name in FORMATS},
            "encoding": {name: _ENCODING_NAMES.get(name, name) for name in encodings},
            "sheet": {} if table is None else _sheet_choices(table),
            "language": {name: name for name in (languages if table is None else table.languages)},
            "header": {True: tr("yes"), False: tr("none")},
            "quoted": {True: tr("wrap cells"), False: tr("are text")},
        }
        for name, box in self.boxes.items():
            value = getattr(options, name) if table is None else getattr(table, name)
            if table is not None:
                shown = value is not None or (name == "sheet" and bool(table.sheets))
            else:
                shown = name == "language" if languages else name in _might_help(file)
            self._labels[name].setVisible(shown)
            box.setVisible(shown)
            _offer(box, offers[name], value, tr("choose") if languages else tr("automatic"))


_ENCODING_NAMES = {
    "cp1252": "cp1252 (Western)",
    "cp949": "cp949 (Korean)",
    "cp932": "cp932 (Shift-JIS)",
    "gb18030": "gb18030 (Chinese)",
    "cp950": "cp950 (Big5)",
    "cp1250": "cp1250 (Central European)",
    "cp1251": "cp1251 (Cyrillic)",
    "cp1253": "cp1253 (Greek)",
    "cp1254": "cp1254 (Turkish)",
    "cp1255": "cp1255 (Hebrew)",
    "cp1256": "cp1256 (Arabic)",
    "cp1257": "cp1257 (Baltic)",
    "cp1258": "cp1258 (Vietnamese)",
    "cp874": "cp874 (Thai)",
}


def _might_help(file: FileChoice) -> tuple[str, ...]:
    """The options that bear on the format that was chosen, or that the file's name suggests."""
    kind = FORMATS.get(file.options.format or "") or BY_SUFFIX.get(
        PurePath(file.name).suffix.lower()
    )
    if kind and kind.member:
        return ("format",)
    if kind and (kind.is_bilingual or kind.is_memory or kind.has_cues or kind.string_file):
        return "format", "encoding"
    return "format", "encoding", "header", "quoted"


def _sheet_choices(table: Table) -> dict[object, str]:
    choices: dict[object, str] = {name: name for name in table.sheets}
    if table.sheet is None:
        return {None: tr("all with these columns"), **choices}
    return choices if table.alike_sheets or len(choices) < 2 else {**choices, None: tr("automatic")}


def _offer(box: QComboBox, offers: dict[object, str], value: object, unset: str) -> None:
    if value not in offers:
        offers = {value: unset if value is None else str(value), **offers}
    box.clear()
    for offered, label in offers.items():
        box.addItem(tr(label) if label in _ENCODING_NAMES.values() else label, offered)
    box.setCurrentIndex(list(offers).index(value))
