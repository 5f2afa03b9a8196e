"""TMX 1.4: sources and translations, with status, scores and comments as properties and notes."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lxml import etree

from gramlight_core.exporting.records import Export
from gramlight_core.formats.markup.parsing import NOT_IN_XML, XML_LANG, Element, fit_for_xml
from gramlight_core.job.cues import unit_rows, unit_texts
from gramlight_core.job.versions import is_outdated
from gramlight_core.messages import InputError, Message
from gramlight_core.text.surrogates import encodable
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText
from gramlight_core.text.tokenizing.tokens import is_blank
from gramlight_core.version import __version__

_LANGUAGE = re.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_PROPERTIES = ("status", "flagged", "document", "hter")
_BREAK_TYPES = {"\n": "lb", "\t": "x-tab"}


def check_tmx(export: Export) -> None:
    if export.job.source is None:
        raise InputError("A translation memory needs the source, and this job has none.")
    if not all(map(_LANGUAGE.fullmatch, (export.source_language, export.target_language))):
        raise InputError("TMX needs a code for both languages, such as en or pt-BR.")


def tmx_header(source_language: str) -> Element:
    return etree.Element(
        "header",
        {"o-tmf": "Gramlight", "srclang": fit_for_xml(source_language), "adminlang": "en"},
        creationtool="Gramlight",
        creationtoolversion=__version__,
        segtype="sentence",
        datatype="plaintext",
    )


def write_tmx(export: Export, path: Path) -> Iterator[None]:
    check_tmx(export)
    job, languages = export.job, (export.source_language, export.target_language)
    properties = [*_PROPERTIES, *(f"final {key}" for key in export.segment_keys())]
    header = tmx_header(languages[0])
    for key, signature in export.signatures().items():
        _add(header, "prop", signature, type=f"x-signature-{key}")
    with path.open("wb") as file:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n')
        file.write(_serialized(header) + b"<body>\n")
        for segment, record in enumerate(export.records()):
            yield
            rows = unit_rows(job, segment)
            if not rows or any(is_outdated(job, row) for row in rows):
                continue
            pair = unit_texts(job, rows)
            texts = [each.plain for each in pair]
            if any(map(is_blank, texts)):
                export.problems.append((segment, Message("left out: it lacks a source or a text")))
                continue
            label = job.segment_index.label(segment)
            written = (*texts, job.comment(segment), label, job.document_name(segment))
            export.note_surrogates(segment, written)
            if NOT_IN_XML.search(encodable("".join(written))):
                export.problems.append((segment, Message("a control character became a space")))
            unit = etree.Element("tu", tuid="_".join(fit_for_xml(label).split()))
            if comment := job.comment(segment):
                _add(unit, "note", comment)
            for name in properties:
                if record.get(name) not in (None, ""):
                    _add(unit, "prop", str(record[name]), type=f"x-{name.removeprefix('final ')}")
            for language, text in zip(languages, pair, strict=True):
                variant = etree.SubElement(unit, "tuv", {XML_LANG: language})
                _add_segment(variant, text.visible)
            file.write(_serialized(unit))
        file.write(b"</body>\n</tmx>\n")


def _add_segment(variant: Element, text: TaggedText) -> None:
    """`x` matches a tag to its source's, and `i` joins the halves of a pair."""
    first, *pieces = text.pieces
    # Even an empty text keeps the printer from indenting the tags.
    segment = _add(variant, "seg", first)
    paired = _paired(text.tags)
    for place, (tag, piece) in enumerate(zip(text.tags, pieces, strict=True)):
        number, opens = str(tag.number), tag.kind is TagKind.OPENS
        if tag.kind is TagKind.STANDS:
            element = _add(segment, "ph", tag.label, x=number)
            if tag.character:
                element.set("type", _BREAK_TYPES[tag.character])
        elif place not in paired:
            element = _add(segment, "it", tag.label, pos="begin" if opens else "end", x=number)
        elif opens:
            element = _add(segment, "bpt", tag.label, i=number, x=number)
        else:
            element = _add(segment, "ept", tag.label, i=number)
        element.tail = fit_for_xml(piece)


def _paired(tags: Sequence[Tag]) -> set[int]:
    """The places of the tags that form whole pairs. TMX allows one pair for each number."""
    opened: dict[int, int] = {}
    closed: dict[int, int] = {}
    for place, tag in enumerate(tags):
        if tag.kind is TagKind.OPENS:
            opened.setdefault(tag.number, place)
        elif tag.kind is TagKind.CLOSES and tag.number in opened:
            closed.setdefault(tag.number, place)
    return {*closed.values(), *(opened[number] for number in closed)}


def _add(parent: Element, name: str, text: str, **attributes: str) -> Element:
    fitted = {key: fit_for_xml(value) for key, value in attributes.items()}
    element = etree.SubElement(parent, name, fitted)
    element.text = fit_for_xml(text)
    return element


def _serialized(element: Element) -> bytes:
    return etree.tostring(element, encoding="utf-8", pretty_print=True)
