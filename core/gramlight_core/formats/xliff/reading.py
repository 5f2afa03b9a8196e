"""XLIFF 1.x and 2.x, the translation tools' included."""

from gramlight_core.formats.markup.parsing import children
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.formats.xliff.context import ContextReader
from gramlight_core.formats.xliff.dialects.standard import Level
from gramlight_core.formats.xliff.dialects.trados import LOCKED_UNIT
from gramlight_core.formats.xliff.document import XliffDocument
from gramlight_core.job.columns import Role
from gramlight_core.messages import Message


def read(upload: Upload) -> Table:
    document = XliffDocument(upload)
    context_reader = ContextReader(document)
    segments, sources, targets, contexts, confirmed = [], [], [], [], []
    for segment, dialect in document.segments:
        if segment.translatable:
            source, target = dialect.read_texts(segment)
            segments.append(segment)
            sources.append(source.text)
            targets.append(target.text)
            contexts.append(context_reader.read(segment, dialect, target))
            confirmed.append(dialect.level(segment) >= Level.TRANSLATED)
    root, files = document.root, children(document.root, "file")
    first = next(iter(files), root)
    source_language = root.get("srcLang") or first.get("source-language", "")
    target_language = root.get("trgLang") or first.get("target-language", "")
    columns = [
        TableColumn("source", [], Role.SOURCE, source_language).fill(sources),
        TableColumn("target", [], None, target_language, is_target=True).fill(targets),
    ]
    if len(files) > 1:
        names = [s.file.get("original") or s.file.get("id", "") for s in segments]
        columns.append(TableColumn("document", names, Role.DOCUMENT))
    table = Table(
        columns,
        [segment.id for segment in segments],
        addresses=[segment.address for segment in segments],
        keys=[segment.key for segment in segments],
        contexts=contexts,
        confirmed=confirmed,
    )
    left_out = sum(
        not (segment.translatable or segment.unit.get("id", "").startswith(LOCKED_UNIT))
        for segment, _ in document.segments
    )
    if left_out:
        template = "{file}: segments marked as not to be translated, and left out: {count:,}."
        table.notes.append(Message(template, file=upload.name, count=left_out))
    return document.decoded.stamp(table)
