"""A client's translations as TMX 1.4, and its terms as TBX of 2008, which most tools read."""

from itertools import chain, count
from pathlib import Path

from lxml import etree

from gramlight_core.atomic_write import replacing
from gramlight_core.clients.client import Client
from gramlight_core.clients.memory import MemoryFile
from gramlight_core.exporting.tmx import tmx_header
from gramlight_core.formats.markup.parsing import XML_LANG, Element, fit_for_xml
from gramlight_core.messages import InputError
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.vocabulary.terms import Term


def export_translations(client: Client, path: Path) -> int:
    """Returns how many there were. Each unit names its source language, as pairs may differ."""
    units = iter(MemoryFile(client.memory_file).units())
    if (first := next(units, None)) is None:
        raise InputError("This client has no translations yet.")
    written = 0
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n')
        file.write(etree.tostring(tmx_header(first.source_language)) + b"\n<body>\n")
        for unit in chain([first], units):
            element = etree.Element("tu", srclang=fit_for_xml(unit.source_language))
            sides = (unit.source_language, unit.source), (unit.target_language, unit.target)
            for language, text in sides:
                _add(_add_language(element, "tuv", language), "seg", text)
            file.write(etree.tostring(element, encoding="utf-8") + b"\n")
            written += 1
        file.write(b"</body>\n</tmx>\n")
    return written


def export_terms(client: Client, path: Path) -> int:
    """Returns how many there were, in all of the client's language pairs."""
    root = etree.Element("martif", {"type": "TBX", XML_LANG: "en"})
    description = _add(_add(root, "martifHeader"), "fileDesc")
    _add(_add(description, "sourceDesc"), "p", "Gramlight")
    body, numbers = _add(_add(root, "text"), "body"), count(1)
    for pair in client.pairs():
        for term in client.settings(pair).checks.glossary:
            _fill_entry(_add(body, "termEntry", id=f"c{next(numbers)}"), term, pair)
    if len(body) == 0:
        raise InputError("This client has no terms yet.")
    with replacing(path) as draft:
        draft.write_bytes(
            etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
        )
    return len(body)


def _fill_entry(entry: Element, term: Term, pair: Languages) -> None:
    for line in filter(str.strip, term.note.splitlines()):
        _add(entry, "note", line)
    if term.source:
        _add(_add(_add_language(entry, "langSet", pair.source), "tig"), "term", term.source)
    statuses = [
        *((text, "preferredTerm") for text in term.targets[:1]),
        *((text, "admittedTerm") for text in term.targets[1:]),
        *((text, "deprecatedTerm") for text in term.forbidden),
    ]
    if statuses:
        translations = _add_language(entry, "langSet", pair.target)
        for text, status in statuses:
            group = _add(translations, "tig")
            _add(group, "term", text)
            _add(group, "termNote", f"{status}-admn-sts", type="administrativeStatus")


def _add_language(parent: Element, name: str, language: str) -> Element:
    return etree.SubElement(parent, name, {XML_LANG: fit_for_xml(language)})


def _add(parent: Element, name: str, text: str = "", **attributes: str) -> Element:
    element = etree.SubElement(parent, name, attributes)
    element.text = fit_for_xml(text) or None
    return element
