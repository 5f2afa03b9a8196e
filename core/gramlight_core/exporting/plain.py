"""CSV, JSON Lines and plain text."""

import csv
import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TextIO

from gramlight_core.exporting.records import Export, Value
from gramlight_core.formats.delimited.formula_guard import MADE_INERT, inert, is_formula
from gramlight_core.formats.lines import on_one_line
from gramlight_core.formats.table import BREAKS_REPLACED
from gramlight_core.job.versions import is_outdated
from gramlight_core.text.surrogates import encodable


def opened(path: Path, encoding: str = "utf-8") -> TextIO:
    """Opens a file to write. A lone surrogate becomes its escape, which only JSON reads back."""
    return path.open("w", encoding=encoding, errors="backslashreplace", newline="")


def csv_cells(export: Export, segment: int, values: Collection[Value]) -> list[Value]:
    """The values, with no text that a spreadsheet would run. A changed one is listed."""
    if any(isinstance(each, str) and is_formula(each) for each in values):
        export.problems.append((segment, MADE_INERT))
    return [encodable(inert(each)) if isinstance(each, str) else each for each in values]


def write_csv(export: Export, path: Path) -> Iterator[None]:
    signatures = "; ".join(f"{key} {text}" for key, text in export.signatures().items())
    # Without the byte-order mark, Excel would not read it as UTF-8.
    with opened(path, "utf-8-sig") as file:
        writer = csv.writer(file)
        for segment, record in enumerate(export.records()):
            record["signatures"] = "" if segment else signatures
            if not segment:
                writer.writerow(inert(encodable(name)) for name in record)
            export.note_surrogates_in_record(segment, record)
            writer.writerow(csv_cells(export, segment, record.values()))
            yield


def write_json_lines(export: Export, path: Path) -> Iterator[None]:
    signatures = export.signatures()
    with opened(path) as file:
        for record in export.records():
            file.write(json.dumps({**record, "signatures": signatures}, ensure_ascii=False) + "\n")
            yield


def write_text(export: Export, path: Path) -> Iterator[None]:
    job = export.job
    with opened(path) as file:
        for segment in range(len(job)):
            text = "" if is_outdated(job, segment) else job.translation(segment)
            line = on_one_line(text)
            if line != text:
                export.problems.append((segment, BREAKS_REPLACED))
            export.note_surrogates(segment, [line])
            file.write(f"{encodable(line)}\n")
            yield
