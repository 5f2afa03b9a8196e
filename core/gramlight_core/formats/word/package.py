"""The parts of a Word file, and a copy of it in which only what was edited differs."""

import posixpath
import re
from itertools import count
from urllib.parse import unquote

from lxml import etree

from gramlight_core.formats.limits import check_size
from gramlight_core.formats.markup.archive import Archive, kind_of, links_part, resolved
from gramlight_core.formats.markup.parsing import Element, add_child, name_of
from gramlight_core.formats.table import Upload
from gramlight_core.formats.word.detecting import COMPOUND_FILE, has_stream
from gramlight_core.messages import InputError

# Parsed XML takes about ten times its size. A novel has 5 MB, packed to a tenth or so.
_LARGEST_PART = 200_000_000
_SMALL_PART = 10_000_000
_DENSEST_PACKING = 300
_PARAGRAPH_EDGE = re.compile(rb"<(/?)(?:\w+:)?p(?:\s[^>]*?)?(/?)>")
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_NO_RELATIONSHIPS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
)

_MOST_ELEMENTS = 5_000_000  # each takes about 130 bytes once parsed
_ALLOWED_WITHOUT_TEXT = 200_000
# For each stretch of text, a much formatted table has about 4 containers and 40 elements.
_CONTAINERS_PER_TEXT = 20
_ELEMENTS_PER_TEXT = 100
_CONTAINER = re.compile(rb"<(?:\w+:)?(?:p|r|tc|tr)[\s/>]")
_TEXT_END = re.compile(rb"[^>]</(?:\w+:)?(?:t|delText)>")


class Package:
    def __init__(self, upload: Upload) -> None:
        _refuse_other_kinds(upload)
        self._upload = upload
        self._archive = Archive(upload, _damaged)
        check_size(self._archive.unpacked_size, upload.name)
        self._roots: dict[str, Element] = {}
        self._counts = ElementCounts(upload.name)
        links = (each for each in self._links("") if kind_of(each) == "officeDocument")
        if (link := next(links, None)) is None:
            raise _damaged(upload)
        self.main = _target("", link)
        self._link_types = link.get("Type", "").rpartition("/")[0]
        if name_of(self.root(self.main)) != "document":
            raise _damaged(upload)

    def root(self, part: str) -> Element:
        if part not in self._roots:
            size, packed = self._archive.sizes(part)
            if size > _LARGEST_PART or size > max(_SMALL_PART, packed * _DENSEST_PACKING):
                raise InputError(
                    "{file} is not read: its part {part} unpacks to {size:,} MB, far more than "
                    "a document needs.",
                    file=self._upload.name,
                    part=part,
                    size=size // 1_000_000,
                )
            if not self._upload.options.skips_element_limit:
                self._counts.add(self._archive.read(part))
            self._roots[part] = self._archive.parse(part)
            # Word allows none, and its entities would be gaps in the text.
            if self._roots[part].getroottree().docinfo.doctype:
                raise _damaged(self._upload, part)
        return self._roots[part]

    def related(self, kind: str) -> dict[str, str]:
        """The main part's related parts of one kind, such as headers, by the id of their link."""
        links = (each for each in self._links(self.main) if kind_of(each) == kind)
        return {link.get("Id", ""): _target(self.main, link) for link in links}

    def optional(self, kind: str) -> Element | None:
        """The one part of this kind, or None. Word too opens a file that has lost such a part."""
        parts = self.related(kind).values()
        return next((self.root(part) for part in parts if self._has(part)), None)

    def add(self, kind: str, root: Element) -> None:
        """Adds a part of a kind for which `optional` found none."""
        part = next(iter(self.related(kind).values()), "") or self._new_link(kind)
        types = self.root("[Content_Types].xml")
        if all(each.get("PartName") != f"/{part}" for each in types):
            add_child(
                types, "Override", PartName=f"/{part}", ContentType=_CONTENT_TYPE.format(kind)
            )
        self._roots[part] = root

    def saved(self) -> bytes:
        changed = {}
        for part, root in self._roots.items():
            after = _serialized(root)
            if part not in self._archive:
                changed[part] = after
            elif after != (before := _serialized(old := self._archive.parse(part))):
                is_utf8 = (old.getroottree().docinfo.encoding or "").upper() == "UTF-8"
                original = self._archive.read(part)
                changed[part] = _with_old_bytes(original, before, after) if is_utf8 else after
        return self._archive.with_bytes(changed) if changed else self._upload.content

    def _new_link(self, kind: str) -> str:
        """Links the main part to a new part, and gives the new part's name."""
        links = self._roots.setdefault(links_part(self.main), self._links(self.main))
        folder, taken = posixpath.dirname(self.main), {link.get("Id") for link in links}
        free = next(f"rId{n}" for n in count(1) if f"rId{n}" not in taken)
        names = (f"{kind}{n or ''}.xml" for n in count())
        name = next(each for each in names if not self._has(posixpath.join(folder, each)))
        add_child(links, "Relationship", Id=free, Type=f"{self._link_types}/{kind}", Target=name)
        return posixpath.join(folder, name)

    def _has(self, part: str) -> bool:
        return part in self._archive or part in self._roots

    def _links(self, part: str) -> Element:
        name = links_part(part)
        return self.root(name) if self._has(name) else etree.fromstring(_NO_RELATIONSHIPS)


def _refuse_other_kinds(upload: Upload) -> None:
    is_compound = upload.content.startswith(COMPOUND_FILE)
    if is_compound and has_stream(upload.content, "EncryptedPackage"):
        raise InputError("{file} has a password. Save a copy without one.", file=upload.name)
    if is_compound or upload.content.startswith(b"{\\rtf"):
        raise InputError(
            "{file} is in one of Word's older formats, DOC or RTF. Save it as DOCX first.",
            file=upload.name,
        )


def _damaged(upload: Upload, part: str = "") -> InputError:
    if part:
        return InputError(
            "{file} is damaged: its part {part} is missing or cannot be read. "
            "Open it in Word and save a copy as DOCX.",
            file=upload.name,
            part=part,
        )
    return InputError(
        "{file} cannot be read as a Word document: it is damaged or of another kind. "
        "Open it in Word and save a copy as DOCX.",
        file=upload.name,
    )


def _target(part: str, link: Element) -> str:
    return resolved(part, unquote(link.get("Target", "")))


def _serialized(root: Element) -> bytes:
    tree = root.getroottree()
    return etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=True)


def _with_old_bytes(original: bytes, before: bytes, after: bytes) -> bytes:
    """lxml has its own way to quote and escape, so only paragraphs that changed come from it."""
    chunks = [_cut_at_paragraphs(each) for each in (original, before, after)]
    if len(set(map(len, chunks))) > 1:
        return after
    return b"".join(
        in_file if old == new else new for in_file, old, new in zip(*chunks, strict=True)
    )


def _cut_at_paragraphs(xml: bytes) -> list[bytes]:
    chunks, done, depth = [], 0, 0
    for edge in _PARAGRAPH_EDGE.finditer(xml):
        if not depth:
            chunks.append(xml[done : edge.start()])
            done = edge.start()
        depth += -1 if edge[1] else 0 if edge[2] else 1
        if not depth:
            chunks.append(xml[done : edge.end()])
            done = edge.end()
    return [*chunks, xml[done:]]


class ElementCounts:
    """Limits a file before it is parsed, as millions of empty paragraphs pack into a tiny one.

    A container is a paragraph, run, cell or row.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        self._elements = self._containers = self._texts = 0

    def add(self, xml: bytes) -> None:
        """Raises InputError if this part takes the file past a limit."""
        self._elements += xml.count(b"<") - xml.count(b"</")
        if self._elements > _MOST_ELEMENTS:
            raise InputError(
                "{file} has more than {limit:,} paragraphs, cells and pieces of formatting. "
                "Split it into parts.",
                file=self._file,
                limit=_MOST_ELEMENTS,
            )
        self._texts += sum(1 for _ in _TEXT_END.finditer(xml))
        self._check_share(self._elements, _ELEMENTS_PER_TEXT)
        self._containers += sum(1 for _ in _CONTAINER.finditer(xml))
        self._check_share(self._containers, _CONTAINERS_PER_TEXT)

    def _check_share(self, count: int, per_text: int) -> None:
        if count > _ALLOWED_WITHOUT_TEXT + per_text * self._texts:
            raise InputError(
                "{file} has {count:,} paragraphs, cells and pieces of formatting, and nearly all "
                "are empty. Delete the empty ones in Word, or copy the text into a new file.",
                file=self._file,
                count=self._elements,
            )
