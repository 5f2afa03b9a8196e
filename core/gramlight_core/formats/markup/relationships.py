"""How the parts of an XLSX or DOCX file name each other."""

import posixpath

from gramlight_core.formats.markup.parsing import Element


def links_part(part: str) -> str:
    """The name of the part that lists this part's links."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def kind_of(link: Element) -> str:
    return link.get("Type", "").rpartition("/")[2]


def resolved(part: str, target: str) -> str:
    """The name of the part that a link from `part` leads to."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), target)).lstrip("/")
