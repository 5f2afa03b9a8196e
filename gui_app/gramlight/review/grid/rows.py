"""What each row of the grid holds: its columns, their cells, and the marks under them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont

from gramlight.compare.highlights import CANDIDATE
from gramlight.review.grid.cell import Cell, CellText, StruckMarks
from gramlight.review.grid.evidence import RowEvidence
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.second_reading import Reading
from gramlight.ui.editors.marks import (
    Marks,
    cue_end_look,
    finding_look,
    inserted_look,
    link_look,
    severity_look,
)
from gramlight.ui.theme import Colours, mixed
from gramlight.ui.wording import tr
from gramlight_core.job.columns import Side
from gramlight_core.job.context import without_revisions
from gramlight_core.job.cues import cues_of
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.finding import Finding
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.changes import Replacement, replacements, span_after_edit, unchanged_parts

_CELLS_REMEMBERED = 300


class GridColumn(NamedTuple):
    column: int  # of the job, or TRANSLATION
    left: int
    width: int


def grid_columns(job: Job, place: Place, left: int, right: int) -> list[GridColumn]:
    """The source, the references, the translation, and then other systems."""
    references = [n for n in place.columns if n in job.references]
    systems = [n for n in job.systems if n in place.columns or n == place.query.against]
    shown = [*([] if job.source is None else [job.source]), *references, TRANSLATION, *systems]
    width = max((right - left) // len(shown), 20)
    return [GridColumn(column, left + n * width, width) for n, column in enumerate(shown)]


def cell_text(job: Job, output: Output, tracks_changes: bool) -> CellText:
    """The translation tracks changes. Other systems are shown as they were imported."""
    direction = job.columns[output.column].is_right_to_left
    if tracks_changes and job.is_edited(output):
        return CellText(job.tagged(output), direction, job.unedited_text(output))
    if tracks_changes and (revisions := job.revisions(output)):
        # Until the user changes it, the translation shows the changes that are tracked in its file.
        text = job.tagged(output)
        if text.plain == job.text_in_file(output):
            before, changes = without_revisions(text.plain, revisions)
            return CellText(text, direction, before, tuple(changes))
    is_as_imported = output.column in job.systems and not tracks_changes
    text = job.unedited_tagged(output) if is_as_imported else job.tagged(output)
    return CellText(text, direction)


def title_of(job: Job, column: int) -> str:
    if column == job.source:
        return tr("Source")
    if column in job.systems:
        return job.short_name(column)
    several = len(job.references) > 1
    return f"{tr('Reference')}: {job.columns[column].name}" if several else tr("Reference")


def headings(job: Job, place: Place, columns: Sequence[GridColumn]) -> list[str]:
    titles = []
    for column, *_ in columns:
        if column != TRANSLATION:
            title, language = title_of(job, column), job.columns[column].language
        else:
            title, language = tr("Translation"), job.columns[place.system].language
            title += f": {job.short_name(place.system)}" if job.systems[1:] else ""
        titles.append(f"{title} · {language}" if language else title)
    return titles


class RowMarks(NamedTuple):
    by_column: dict[int, list[Marks]]
    findings: Sequence[Finding]
    reading: Reading | None
    is_complete: bool  # else the worker's part is still to come


class Rows:
    def __init__(self, document: Document, place: Place, evidence: RowEvidence) -> None:
        self._document, self._place, self._evidence = document, place, evidence
        self.columns: Sequence[GridColumn] = ()

    def restyle(self, font: QFont, colours: Colours) -> None:
        @lru_cache(_CELLS_REMEMBERED)
        def cell(shown: CellText, width: int) -> Cell:
            return Cell(shown, width, font, colours)

        self._cell, self.colours = cell, colours
        # A page of matches must stay easy to read, so they are paler than in Compare.
        one, two, three, four = (mixed(colours.paper, each, 0.6).name() for each in colours.depths)
        accent = mixed(colours.paper, colours.accent, 0.45).name()
        self._pale = replace(colours, depths=(one, two, three, four), accent=accent)

    def output(self, segment: int) -> Output:
        place = self._place
        return Output(
            segment, place.system if segment == place.segment else place.listed_column(segment)
        )

    def cells(self, segment: int) -> dict[GridColumn, Cell]:
        """The cells to paint. In the current row, editors replace the source and translation."""
        job, output = self._document.job, self.output(segment)
        edited = (TRANSLATION, job.source) if segment == self._place.segment else ()
        cells = {}
        for each in self.columns:
            if each.column not in edited:
                is_translation = each.column == TRANSLATION
                shown = output if is_translation else Output(segment, each.column)
                cells[each] = self._cell(cell_text(job, shown, is_translation), each.width)
        return cells

    def marks(self, segment: int, changes: Sequence[Replacement]) -> RowMarks:
        job, output, colours = self._document.job, self.output(segment), self.colours
        marks: dict[int, list[Marks]] = {each.column: [] for each in self.columns}
        sides = {Side.OUTPUT: TRANSLATION, Side.SOURCE: job.source}
        found, matches = self._evidence.findings(output), self._evidence.matches(output)
        findings = found or []
        texts = {TRANSLATION: job.text(output)}
        if job.source is not None:
            texts[job.source] = job.source_text(segment)
        if (against := self._place.query.against) in marks and against is not None:
            # What differs takes the place of what matches, as both at once could not be read.
            parts = replacements(job.unedited_text(Output(segment, against)), texts[TRANSLATION])
            for n, shown in enumerate((against, TRANSLATION)):
                if spans := [each[n] for each in parts if each[n][0] < each[n][1]]:
                    marks[shown].append(Marks.of(link_look(colours), spans))
        elif matches and matches.layers:
            marks[TRANSLATION] += matches.marks(CANDIDATE, self._pale, texts[TRANSLATION])
            for index, reference in enumerate(self._evidence.references()):
                marks[reference] += matches.marks(
                    index, self._pale, job.text(Output(segment, reference))
                )
        if inserted := [new for _, new in changes if new[0] < new[1]]:
            marks[TRANSLATION].append(Marks.of(inserted_look(colours), inserted))
        later_cues = cues_of(job, output, texts[TRANSLATION])[1:]
        if joints := [(cue.offset - 1, cue.offset) for cue in later_cues if cue.offset]:
            marks[TRANSLATION].append(Marks.of(cue_end_look(colours), joints))
        rating = self._place.own_ratings.rating(output)
        for error in rating.errors if rating else ():
            if error.span and (column := sides.get(error.side)) is not None:
                look = severity_look(error.severity, colours)
                in_file = job.text_in_file(output, error.side)
                if column == TRANSLATION and job.is_edited(output):
                    # Around the correction, the mark would make that look like the mistake.
                    span = span_after_edit(error.span, in_file, job.unedited_text(output))
                    marks[column].append(Marks.of(look, unchanged_parts(span, changes)))
                    if segment != self._place.segment:
                        marks[column].append(StruckMarks.of(look, [span]))
                else:
                    span = span_after_edit(error.span, in_file, texts[column])
                    marks[column].append(Marks.of(look, [span]))
        for side, column in sides.items():
            if column is None:
                continue
            # A finding about a whole text gets only its sign, as a mark would be hard to read.
            whole = 0, len(texts[column])
            spans = [f.span for f in findings if f.side is side and f.span not in (None, whole)]
            if spans:
                marks[column].append(Marks.of(finding_look(colours), spans))
        return RowMarks(
            marks,
            findings,
            self._evidence.reading(output),
            found is not None and matches is not None,
        )
