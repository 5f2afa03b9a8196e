"""A Trados translation memory: an SQLite database whose segments are XML."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lxml import etree

from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.markup.inline import InlineText, read_inline
from gramlight_core.formats.markup.parsing import add_text
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError
from gramlight_core.text.tags.tagged import TaggedText

_TABLES = {"translation_memories", "translation_units"}
_AS_TMX = {"Start": "bpt", "End": "ept"}


def read(upload: Upload) -> Table:
    content = bytearray(upload.content)
    # A database in memory cannot have a write-ahead log, which these bytes may ask for.
    content[18:20] = b"\1\1"
    with _opened(":memory:", upload.name) as database:
        database.deserialize(content)
        source_language, target_language, count = _summary(database)
        check_segments(count, upload.name)
        units = list(_units(database, upload.name))
    ids = [str(number) for number, _, _ in units]
    source = TableColumn(source_language, [], Role.SOURCE, source_language)
    target = TableColumn(target_language, [], None, target_language, is_target=True)
    columns = [source.fill([each[1] for each in units]), target.fill([each[2] for each in units])]
    return Table(columns, ids, addresses=ids)


def stream(path: Path) -> Iterator[tuple[dict[str, str], float]]:
    """Each unit's plain texts by language, and the share of the units that is read."""
    # As immutable, it is neither locked nor changed. Four slashes name a Windows share.
    address = path.resolve().as_uri()
    address = address if address.startswith("file:///") else address.replace("//", "////", 1)
    with _opened(f"{address}?immutable=1", str(path)) as database:
        source_language, target_language, count = _summary(database)
        for done, (_, source, target) in enumerate(_units(database, str(path))):
            yield {source_language: source.plain, target_language: target.plain}, done / count


@contextmanager
def _opened(address: str, name: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            yield database
    except InputError:
        raise
    except (sqlite3.Error, TypeError, ValueError) as error:
        raise InputError(
            "{file} cannot be read as a Trados memory: it is damaged or of another kind. "
            "Export it as TMX instead.",
            file=name,
        ) from error


def _summary(database: sqlite3.Connection) -> tuple[str, str, int]:
    """The two languages, and the number of units."""
    # Not views, which could run any query.
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    if not _TABLES.issubset(name for (name,) in tables):
        raise ValueError
    (count,) = database.execute("SELECT count(*) FROM translation_units").fetchone()
    query = "SELECT source_language, target_language FROM translation_memories"
    source_language, target_language = map(str, database.execute(query).fetchone())
    return source_language, target_language, count


def _units(database: sqlite3.Connection, name: str) -> Iterator[tuple[int, TaggedText, TaggedText]]:
    """Each unit's id, source and target."""
    for number, source_xml, target_xml in database.execute(
        "SELECT id, CAST(source_segment AS BLOB), CAST(target_segment AS BLOB) "
        "FROM translation_units ORDER BY id"
    ):
        try:
            source = _text(source_xml)
            yield number, source.text, _text(target_xml, source).text
        except etree.XMLSyntaxError as error:
            template = "{file}: its translation unit {id} is damaged. Export it as TMX instead."
            raise InputError(template, file=name, id=number) from error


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
