"""A Trados translation memory: an SQLite database whose segments are XML."""

import sqlite3
from contextlib import closing

from lxml import etree

from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.markup.inline import InlineText, read_inline
from gramlight_core.formats.markup.parsing import add_text
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError

_TABLES = {"translation_memories", "translation_units"}
_AS_TMX = {"Start": "bpt", "End": "ept"}


def read(upload: Upload) -> Table:
    try:
        (source_language, target_language), rows = _contents(upload)
    except (sqlite3.Error, TypeError, ValueError) as error:
        raise InputError(
            "{file} cannot be read as a Trados memory: it is damaged or of another kind. "
            "Export it as TMX instead.",
            file=upload.name,
        ) from error
    ids, sources, targets = [], [], []
    for number, source_xml, target_xml in rows:
        try:
            source = _text(source_xml)
            targets.append(_text(target_xml, source).text)
        except etree.XMLSyntaxError as error:
            template = "{file}: its translation unit {id} is damaged. Export it as TMX instead."
            raise InputError(template, file=upload.name, id=number) from error
        ids.append(str(number))
        sources.append(source.text)
    columns = [
        TableColumn(source_language, [], Role.SOURCE, source_language).fill(sources),
        TableColumn(target_language, [], None, target_language, is_target=True).fill(targets),
    ]
    return Table(columns, ids, addresses=ids)


def _contents(upload: Upload) -> tuple[list[str], list[tuple[int, bytes, bytes]]]:
    """The two languages, and each unit's id, source and target."""
    content = bytearray(upload.content)
    # A database in memory cannot have a write-ahead log, which these bytes may ask for.
    content[18:20] = b"\1\1"
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(content)
        # Not views, which could run any query.
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        if not _TABLES.issubset(name for (name,) in tables):
            raise ValueError
        (count,) = database.execute("SELECT count(*) FROM translation_units").fetchone()
        check_segments(count, upload.name)
        query = "SELECT source_language, target_language FROM translation_memories"
        languages = list(map(str, database.execute(query).fetchone()))
        query = (
            "SELECT id, CAST(source_segment AS BLOB), CAST(target_segment AS BLOB) "
            "FROM translation_units ORDER BY id"
        )
        return languages, database.execute(query).fetchall()


def _text(xml: bytes | None, source: InlineText | None = None) -> InlineText:
    """Reads the segment as the same would be read in TMX."""
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
    segment = etree.Element("seg")
    for part in etree.fromstring(xml or b"<Segment/>", parser).iterfind("Elements/*"):
        if part.tag != "Tag":
            add_text(segment, part.findtext("Value", ""))
            continue
        etree.SubElement(
            segment,
            _AS_TMX.get(part.findtext("Type", ""), "ph"),
            i=part.findtext("Anchor", ""),
            x=part.findtext("AlignmentAnchor", ""),
        ).text = part.findtext("TextEquivalent")
    return read_inline(segment, source)
