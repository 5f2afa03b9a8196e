"""TBX termbases: 2008's <martif>, and version 3's <tbx> in both its styles."""

import re
from typing import NamedTuple

from gramlight_core.formats.markup.parsing import XML_LANG, Element, name_of, parse
from gramlight_core.formats.table import Upload
from gramlight_core.messages import InputError

_ROOT = re.compile(r"<(?:[\w.-]+:)?(?:martif|tbx)[\s>]")
_OPENING_BYTES = 4_000
_STATUSES = "administrativeStatus", "normativeAuthorization", "usageStatus"
_NOTES = "definition", "explanation", "usageNote", "note"


class TbxTerm(NamedTuple):
    text: str
    status: str  # in the file's word, such as "deprecatedTerm-admn-sts"
    notes: tuple[str, ...]  # its language's and its own


class Concept(NamedTuple):
    terms: dict[str, list[TbxTerm]]  # by language
    notes: tuple[str, ...]


def is_tbx(upload: Upload) -> bool:
    opening = upload.content[:_OPENING_BYTES].replace(b"\0", b"").decode("ascii", "ignore")
    is_xml = opening.lstrip().startswith("<")
    return upload.name.lower().endswith(".tbx") or (is_xml and bool(_ROOT.search(opening)))


def read_concepts(upload: Upload) -> list[Concept]:
    root = parse(upload, "termEntry|conceptEntry").root
    if name_of(root) not in ("martif", "tbx"):
        raise InputError(
            "{file} is not TBX: it begins with <{root}>.", file=upload.name, root=name_of(root)
        )
    return [_concept(each, upload.name) for each in root.iter("{*}termEntry", "{*}conceptEntry")]


def _concept(entry: Element, file: str) -> Concept:
    terms: dict[str, list[TbxTerm]] = {}
    for section in entry.iter("{*}langSet", "{*}langSec"):
        if not (language := (section.get(XML_LANG) or section.get("lang") or "").strip()):
            raise InputError(
                "{file}, line {line}: <{element}> names no language. It needs xml:lang.",
                file=file,
                line=section.sourceline or 1,
                element=name_of(section),
            )
        shared = _values(section, _NOTES)
        for group in section.iter("{*}tig", "{*}ntig", "{*}termSec"):
            if text := next(map(_text, group.iter("{*}term")), ""):
                status = " ".join(_values(group, _STATUSES))
                term = TbxTerm(text, status, shared + _values(group, _NOTES))
                terms.setdefault(language.replace("_", "-").lower(), []).append(term)
    return Concept(terms, _values(entry, _NOTES))


def _values(parent: Element, categories: tuple[str, ...]) -> tuple[str, ...]:
    """The texts of children whose type or name is in `categories`, but not of inner sections."""
    found: list[str] = []
    for each in parent:
        name = name_of(each)
        if name and (name in categories or each.get("type") in categories):
            found.append(_text(each))
        elif name.endswith("Grp") and name != "transacGrp":
            found += _values(each, categories)
    return tuple(filter(None, found))


def _text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
