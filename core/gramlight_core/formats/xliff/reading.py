"""XLIFF 1.x and 2.x, Trados's and memoQ's included."""

from gramlight_core.formats.markup.parsing import children, parse
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.formats.xliff.context import ContextReader
from gramlight_core.formats.xliff.segments import (
    UNITS,
    Segment,
    find_segments,
    ignore_trados_markup,
)
from gramlight_core.job.columns import Role
from gramlight_core.messages import Message


def read(upload: Upload) -> Table:
    document = parse(upload, UNITS, ("seg-source", r"mrk(?=[^<>]*mtype=.seg\b)"))
    if upload.options.ignores_trados_markup:
        ignore_trados_markup(document.root)
    everything = list(find_segments(document.root))
    segments = [segment for segment in everything if segment.translatable]
    root, first = document.root, next(iter(children(document.root, "file")), document.root)
    source_language = root.get("srcLang") or first.get("source-language", "")
    target_language = root.get("trgLang") or first.get("target-language", "")
    pairs = [(source.text, target.text) for source, target in map(Segment.texts, segments)]
    columns = [
        TableColumn("source", [], Role.SOURCE, source_language).fill(s for s, _ in pairs),
        TableColumn("target", [], None, target_language, is_target=True).fill(t for _, t in pairs),
    ]
    if len(children(root, "file")) > 1:
        names = [s.file.get("original") or s.file.get("id", "") for s in segments]
        columns.append(TableColumn("document", names, Role.DOCUMENT))
    context = ContextReader(root)
    table = Table(
        columns,
        [segment.id for segment in segments],
        addresses=[segment.address for segment in segments],
        keys=[segment.key for segment in segments],
        contexts=[context.read(s.unit, s.holder, s.source, s.target()) for s in segments],
    )
    if left_out := len(everything) - len(segments):
        template = "{file}: segments marked as not to be translated, and left out: {count:,}."
        table.notes.append(Message(template, file=upload.name, count=left_out))
    return document.decoded.stamp(table)
