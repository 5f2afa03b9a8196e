"""Opens what the user has pasted: the cells of a spreadsheet, or two texts to align."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from gramlight.files.feature import Feature, WindowParts
from gramlight.files.importer import Importer
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.wording import tr
from gramlight_core.formats.table import Join, ReadOptions
from gramlight_core.importing.file_choice import FileChoice
from gramlight_core.job.columns import Role
from gramlight_core.job.work import Output

_SENTENCE_END = re.compile(r"[.!?।؟](?:\W*\s|$)|[。！？]")
_MANY_SENTENCES = 4


class Pasting(Feature):
    def __init__(self, parts: WindowParts, importer: Importer) -> None:
        super().__init__(parts)
        self._importer = importer

    def commands(self) -> Commands:
        paste = self.paste_cells
        return {
            Group.OPEN: [
                Command(
                    "pasteCells", tr("Open co&pied cells…"), paste, "Ctrl+Shift+V", When.ALWAYS
                ),
                Command(
                    "alignTexts",
                    tr("A&lign the two pasted texts…"),
                    self.align_texts,
                    applies=lambda: self._document.job.is_scratch,
                ),
            ],
            Group.ADD: [Command("addCells", tr("Add &copied cells…"), partial(paste, adding=True))],
        }

    def paste_cells(self, adding: bool = False) -> None:
        if text := QGuiApplication.clipboard().text():
            cells = text.encode(errors="replace")
            choice = FileChoice(tr("Pasted cells"), cells, ReadOptions(format="tsv"))
            self._importer.preview([choice], adding)
        else:
            self._notice.tell(tr("Copy some cells in a spreadsheet first."))

    def align_texts(self) -> None:
        texts = self._pasted_texts()
        if not all(map(str.strip, texts)):
            self._notice.tell(
                tr("Paste the source or a reference on the left, and the translation on the right.")
            )
            return
        options = ReadOptions(format="paragraphs", encoding="utf-8", join=Join.SENTENCES)
        names = tr("Left text"), tr("Right text")
        left, right = (
            FileChoice(name, text.encode(errors="replace"), options)
            for name, text in zip(names, texts, strict=True)
        )
        self._importer.preview([left, replace(right, roles={names[1]: Role.SYSTEM})], adding=False)

    def offer_aligning(self) -> None:
        """Called after a paste, as one score for two whole documents says little."""
        if self._document.job.is_scratch and all(
            len(_SENTENCE_END.findall(text)) >= _MANY_SENTENCES for text in self._pasted_texts()
        ):
            text = tr("These texts have many sentences. Aligned, they can be reviewed one by one.")
            self._notice.tell(text, (tr("Align their sentences"), self.align_texts), is_hint=True)

    def _pasted_texts(self) -> tuple[str, str]:
        job = self._document.job
        return job.text(Output(0, job.references[0])), job.translation(0)
