"""Ratings as WMT's MQM TSV."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.plain import opened
from gramlight_core.exporting.ratings import counted_ratings, is_overruled
from gramlight_core.exporting.records import Export
from gramlight_core.formats.delimited.formula_guard import MADE_INERT, is_formula
from gramlight_core.importing.ratings import mqm
from gramlight_core.importing.ratings.mqm import tagged, writable
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import NO_ERROR, ErrorSpan, Method
from gramlight_core.rating.scheme import OTHER
from gramlight_core.text.surrogates import encodable


def write_mqm(export: Export, path: Path) -> Iterator[None]:
    """The last column is `comment`, unless some row needs the JSON of `metadata`."""
    job, rows, counts = export.job, [], Counter[tuple[Output, str]]()
    ratings = counted_ratings(export, Method.MQM)
    # A ruling comes after its output's votes, as their rows go into its metadata.
    ratings.sort(key=lambda each: (each[0], each[1].ruling))
    overruled: dict[Output, list[str]] = defaultdict(list)
    in_document = _numbers_in_documents(job)
    ids = {output.segment: rating.kept for output, rating in ratings if "doc_id" in rating.kept}
    numbers = (ids[n]["doc_id"] if n in ids else counted for n, counted in enumerate(in_document))
    # Imported ids are kept only if no two segments of a document would get the same one.
    if len({(job.document_name(n), number) for n, number in enumerate(numbers)}) < len(job):
        ids = {}
    for output, rating in ratings:
        segment, kept = output.segment, ids.get(output.segment, {})
        counts[output, rating.rater] += 1
        start = [
            job.columns[output.column].name or "output",
            job.document_name(segment),
            kept.get("doc_id", in_document[segment]),
            kept.get("seg_id", job.segment_index.label(segment)),
            rating.rater,
        ]
        texts = {
            "source": job.text_in_file(output, Side.SOURCE),
            "target": job.text_in_file(output),
        }
        exact = {name: text for name, text in texts.items() if writable(text) != text}
        names = ("seconds", "at", "carried", "ruling")
        extras = {name: getattr(rating, name) for name in names if getattr(rating, name)} | exact
        if counts[output, rating.rater] > 1:
            extras["number"] = counts[output, rating.rater]
        for mark in rating.marks or [ErrorSpan(NO_ERROR, NO_ERROR)]:
            cells = [
                mark.kept.get(name) or tagged(texts[name], mark.span if mark.side is side else None)
                for name, side in (("source", Side.SOURCE), ("target", Side.OUTPUT))
            ]
            named = dict(
                zip(mqm.NAMES, [*start, mark.category or OTHER, mark.severity], strict=True)
            )
            _note_replacements(export, segment, [*named.values(), *texts.values()])
            written, altered = _mqm_cells(named, *cells)
            if mqm.GUARDED in altered:
                export.problems.append((segment, MADE_INERT))
            if is_overruled(job, output, rating):
                overruled[output].append("\t".join([*written, _metadata(mark, extras | altered)]))
                continue
            if output in overruled:
                altered[mqm.OVERRULED] = overruled.pop(output)
            rows.append((written, mark, extras | altered))
        yield
    if mqm.looks_saved_by_a_spreadsheet(each for row, m, _ in rows for each in (*row, m.note)):
        # The quotes of any JSON show the reader that the others belong to the texts.
        rows[0][2]["quoted"] = False
    plain = not any(
        extras or "metadata" in m.kept or writable(m.note) != m.note or _is_formula(m.note)
        for _, m, extras in rows
    )
    with opened(path) as file:
        file.write("\t".join([*mqm.HEADINGS, "comment" if plain else "metadata"]) + "\n")
        for cells, mark, extras in rows:
            file.write("\t".join([*cells, mark.note if plain else _metadata(mark, extras)]) + "\n")


def _numbers_in_documents(job: Job) -> list[str]:
    """Each segment's number in its document, which the TSV calls `doc_id`."""
    counts, numbers = Counter[str](), []
    for name in map(job.document_name, range(len(job))):
        counts[name] += 1
        numbers.append(str(counts[name]))
    return numbers


def _note_replacements(export: Export, segment: int, texts: list[str]) -> None:
    export.note_surrogates(segment, texts)
    if any(writable(text) != encodable(text) for text in texts):
        lost = Message("a tab, line break or <v> was replaced; the metadata has the exact text")
        export.problems.append((segment, lost))


def _mqm_cells(
    names: dict[str, str], source: str, target: str
) -> tuple[list[str], dict[str, object]]:
    """The row's cells, and the metadata that our reader needs to restore those that changed."""
    cells = {name: writable(text) for name, text in names.items()}
    altered: dict[str, object] = {
        name: text for name, text in names.items() if cells[name].strip() != text
    }
    cells |= {"source": source, "target": target}
    if guarded := [name for name in mqm.HEADINGS if _is_formula(cells[name])]:
        altered[mqm.GUARDED] = guarded
    return [f"'{cells[n]}" if n in guarded else cells[n] for n in mqm.HEADINGS], altered


def _is_formula(cell: str) -> bool:
    """Whether a spreadsheet would run the cell, once it has taken the quotes off."""
    return is_formula(cell.replace('"', ""))


def _metadata(mark: ErrorSpan, extras: dict[str, object]) -> str:
    imported = mqm.parsed_metadata(mark.kept.get("metadata", ""))
    now = {key: value for key, value in imported.items() if key != "note"}
    now |= {key: value for key, value in (("note", mark.note), (mqm.OURS, extras)) if value}
    return mark.kept["metadata"] if imported and now == imported else json.dumps(now)
