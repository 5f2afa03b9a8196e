"""Which texts stand side by side, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from gramlight.review.grid.cell import CellText
from gramlight.state.place import Place
from gramlight.ui.wording import tr
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.scoring.source import TRANSLATION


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
