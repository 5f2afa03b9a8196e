"""Ratings as WMT's ESA CSV."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.plain import opened
from gramlight_core.exporting.ratings import counted_ratings, is_overruled, ratings_in
from gramlight_core.exporting.records import Export
from gramlight_core.formats.delimited.formula_guard import MADE_INERT, inert, is_formula
from gramlight_core.importing.ratings import esa
from gramlight_core.job.columns import Side
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import ErrorSpan, Method
from gramlight_core.text.languages.codes import three_letters
from gramlight_core.text.surrogates import encodable


def check_esa(export: Export) -> None:
    made_here = any("spans" not in each.kept for _, each in ratings_in(export.job, Method.ESA))
    if made_here and not (export.source_language and export.target_language):
        raise InputError("An ESA file names both languages. Give their codes, such as en and de.")


def write_esa(export: Export, path: Path) -> Iterator[None]:
    job = export.job
    ratings = counted_ratings(export, Method.ESA)
    names = {output.column: each.kept["system"] for output, each in ratings if "spans" in each.kept}
    with opened(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        for output, rating in ratings:
            if is_overruled(job, output, rating):
                why = Message("a vote was left out, as the ruling on it was written")
                export.problems.append((output.segment, why))
            elif "spans" in rating.kept:
                writer.writerow(_esa_cells(export, output.segment, esa.EsaRow(**rating.kept)))
            elif rating.score is None:
                why = Message("a rating with no score was left out")
                export.problems.append((output.segment, why))
            else:
                if any(mark.note for mark in rating.marks):
                    export.problems.append((output.segment, Message("a mark's note was left out")))
                spans = [_esa_span(mark, job.text_in_file(output)) for mark in rating.marks]
                row = esa.EsaRow(
                    rating.rater,
                    names.get(output.column, job.columns[output.column].name or "output"),
                    str(output.segment),
                    esa.REAL,
                    three_letters(export.source_language),
                    three_letters(export.target_language),
                    f"{rating.score:g}",
                    job.document_name(output.segment),
                    "False",
                    json.dumps(spans, separators=(",", ":")),
                    f"{max(rating.at - rating.seconds, 0):.3f}",
                    f"{rating.at:.3f}",
                )
                writer.writerow(_esa_cells(export, output.segment, row))
            yield


def _esa_cells(export: Export, segment: int, row: esa.EsaRow) -> list[str]:
    export.note_surrogates(segment, row)
    if any(map(is_formula, row)):
        export.problems.append((segment, MADE_INERT))
        # The reader takes one apostrophe off each cell, so a cell's own gets another too.
        row = esa.EsaRow(*(f"'{cell}" if cell.startswith("'") else inert(cell) for cell in row))
        if row.spans.startswith("["):
            row = row._replace(spans=esa.GUARDED + row.spans[1:])
    return list(map(encodable, row))


def _esa_span(mark: ErrorSpan, text: str) -> dict[str, object]:
    ends: tuple[object, object] = esa.MISSING, esa.MISSING
    if mark.span and mark.side is Side.OUTPUT:
        start, end = (len(text[:at].encode("utf-16-le", "surrogatepass")) // 2 for at in mark.span)
        ends = start, end - 1
    return {
        "start_i": ends[0],
        "end_i": ends[1],
        "severity": mark.severity.lower(),
        "error_type": None,
    }
