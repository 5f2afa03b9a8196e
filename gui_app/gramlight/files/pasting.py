"""Opens what the user has pasted: the cells of a spreadsheet, or two texts to align."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from gramlight.files.feature import Feature, WindowParts
from gramlight.files.importer import Importer
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.wording import tr
from gramlight_core.formats.table import Join, ReadOptions
from gramlight_core.importing.file_choice import FileChoice
from gramlight_core.job.columns import Role
from gramlight_core.job.work import Output
from gramlight_core.text.sentences import ends_sentence, sentence_spans

_MANY_SENTENCES = 4
_CHARACTERS_SEARCHED = (
    10_000  # for those sentences, so that a huge paste does not hold up the window
)


class Pasting(Feature):
    def __init__(self, parts: WindowParts, importer: Importer) -> None:
        super().__init__(parts)
        self._importer = importer

    def commands(self) -> Commands:
        paste = self.paste_cells
        return {
            Group.OPEN: [
                Command(
                    "pasteCells",
                    tr("Open co&pied cells…"),
                    paste,
                    "Ctrl+Shift+V",
                    When.ALWAYS,
                    listed=Listed.FOR_SYSTEMS,
                ),
                Command(
                    "alignTexts",
                    tr("A&lign the two pasted texts…"),
                    self.align_texts,
                    applies=lambda: self._document.job.is_scratch,
                ),
            ],
            Group.ADD: [
                Command(
                    "addCells",
                    tr("Add &copied cells…"),
                    partial(paste, adding=True),
                    listed=Listed.NEVER,
                )
            ],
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

        def is_worth_it() -> bool:
            is_scratch = self._document.job.is_scratch
            return is_scratch and all(map(_has_many_sentences, self._pasted_texts()))

        if is_worth_it():
            text = tr("These texts have many sentences. Aligned, they can be reviewed one by one.")
            self._notice.tell(
                text,
                (tr("Align their sentences"), self.align_texts),
                is_hint=True,
                holds=is_worth_it,
            )

    def _pasted_texts(self) -> tuple[str, str]:
        job = self._document.job
        return job.text(Output(0, job.references[0])), job.translation(0)


def _has_many_sentences(text: str) -> bool:
    """Lines with no closing mark, as in a list or a poem, do not count."""
    spans = sentence_spans(text[:_CHARACTERS_SEARCHED])
    return sum(ends_sentence(text[start:end]) for start, end in spans) >= _MANY_SENTENCES
