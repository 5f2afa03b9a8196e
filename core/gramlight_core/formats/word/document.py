"""A Word file's paragraphs in reading order, as they are once its revisions are accepted."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from gramlight_core.formats.markup.parsing import Element, child, name_of
from gramlight_core.formats.table import BODY, Upload
from gramlight_core.formats.word.elements import attribute, qualified, setting
from gramlight_core.formats.word.looks import Styles
from gramlight_core.formats.word.package import Package
from gramlight_core.formats.word.paragraph import Paragraph, WrittenTags
from gramlight_core.formats.word.pieces import text_of

_WRAPPERS = {"sdt", "sdtContent", "customXml", "ins", "moveTo"}
_WORDS_ONLY = {"pPr", "r", "proofErr", "bookmarkStart", "bookmarkEnd"}
_TEXTS = ("{*}t", "{*}noBreakHyphen")
_DELETIONS = {"tr": ("trPr", "del"), "tc": ("tcPr", "cellDel")}


class Place(NamedTuple):
    address: str  # the part, and which of all its paragraphs this is, from 0
    elements: Sequence[Element]


class WordFile:
    """An open Word file. Its stories are the body, headers, footers, footnotes and endnotes."""

    def __init__(self, upload: Upload) -> None:
        self.package = package = Package(upload)
        self.styles = Styles(package.optional("styles"))
        self.main = package.root(package.main)
        self.stories = {BODY: self.main}
        for kind in ("header", "footer"):
            parts = package.related(kind)
            # A part that no section names is never shown.
            for reference in self.main.iter(qualified(self.main, f"{kind}Reference")):
                for part in (parts[each] for each in reference.values() if each in parts):
                    self._add_story(PurePosixPath(part).stem, package.root(part))
        for kind in ("footnotes", "endnotes"):
            if (root := package.optional(kind)) is not None:
                self._add_story(kind, root)
        roots = (*self.stories.values(), package.optional("styles"))
        self.hides_text = not upload.options.keeps_hidden_text and any(
            root is not None and root.find(".//{*}vanish") is not None for root in roots
        )
        self._hidden_notes = {
            (name_of(each).removesuffix("Reference"), attribute(each, "id"))
            for each in self.main.iter("{*}footnoteReference", "{*}endnoteReference")
            if self.hides_text and self._is_in_hidden_run(each)
        }

    def _add_story(self, name: str, root: Element) -> None:
        if root not in self.stories.values():
            name = name.replace("#", "_")
            self.stories[f"{name}-{len(self.stories)}" if name in self.stories else name] = root

    def places(self) -> Iterator[Place]:
        """Where each paragraph with visible text is."""
        for name, root in self.stories.items():
            numbers = {each: n for n, each in enumerate(root.iter(qualified(root, "p")))}
            for elements in paragraphs_in(root):
                texts = (text for each in elements for text in each.iter(*_TEXTS))
                if not all(map(self.is_hidden, texts)):
                    yield Place(f"{name}/{numbers[elements[-1]]}", elements)

    def paragraph(self, elements: Sequence[Element], tags: WrittenTags | None = None) -> Paragraph:
        return Paragraph(elements, self.styles, self.hides_text, tags)

    def plain_text(self, elements: Sequence[Element]) -> str:
        """The text of `paragraph`. Most cells hold only words, and need no search for tags."""
        text = ""
        for element in elements:
            for each in element:
                if (name := name_of(each)) not in _WORDS_ONLY:
                    return self.paragraph(elements).text.plain
                if name != "r" or (self.hides_text and self.styles.hides(each, elements[-1])):
                    continue
                for part in each:
                    if (name := name_of(part)) == "t":
                        text += text_of(part, name)
                    elif name not in ("rPr", "lastRenderedPageBreak"):
                        return self.paragraph(elements).text.plain
        return text

    def is_hidden(self, element: Element) -> bool:
        """A text box or note is hidden with the run that holds it or its number."""
        if not self.hides_text:
            return False
        notes = element.iterancestors("{*}footnote", "{*}endnote")
        return self._is_in_hidden_run(element) or any(
            (name_of(each), attribute(each, "id")) in self._hidden_notes for each in notes
        )

    def _is_in_hidden_run(self, element: Element) -> bool:
        return any(
            self.styles.hides(run, next(run.iterancestors("{*}p"), run))
            for run in element.iterancestors("{*}r")
        )


def live_children(parent: Element) -> Iterator[Element]:
    """The children, with content controls unwrapped, and without deleted rows and cells."""
    for each in parent:
        name = name_of(each)
        if name in _WRAPPERS:
            yield from live_children(each)
        elif name == "AlternateContent":
            yield from live_children(each[0]) if len(each) else ()
        elif name not in _DELETIONS or setting(each, *_DELETIONS[name]) is None:
            yield each


def paragraphs_in(parent: Element, with_boxes: bool = True) -> Iterator[list[Element]]:
    """The paragraphs of a text box follow the one that it is anchored in."""
    joined: list[Element] = []

    def finished() -> Iterator[list[Element]]:
        elements = joined.copy()
        joined.clear()
        yield from [elements] if elements else []
        for box in (box for each in elements if with_boxes for box in _boxes(each)):
            yield from paragraphs_in(box)

    for each in live_children(parent):
        name = name_of(each)
        if each.tag == qualified(parent, "p"):
            joined.append(each)
            if all(setting(each, "pPr", "rPr", mark) is None for mark in ("del", "moveFrom")):
                yield from finished()
        elif name in ("body", "tbl", "tr", "tc") or _is_note(each):
            yield from finished()
            yield from paragraphs_in(each, with_boxes)
    yield from finished()


def fallback_copies(elements: Sequence[Element]) -> list[list[Element]] | None:
    """The copies of a text box's paragraph for older programs. None if they do not line up."""
    choice = next(elements[0].iterancestors("{*}Choice"), None)
    holder = None if choice is None else choice.getparent()
    if choice is None or holder is None or (fallback := child(holder, "Fallback")) is None:
        return []
    chosen, others = (list(each.iter(qualified(elements[0], "p"))) for each in (choice, fallback))
    if len(chosen) != len(others):
        return None if others else []
    return [[others[chosen.index(each)] for each in elements]]


def _is_note(element: Element) -> bool:
    """Footnotes and endnotes of another type only hold the line above the notes."""
    is_named = name_of(element) in ("footnote", "endnote")
    return is_named and attribute(element, "type") in ("", "normal")


def _boxes(paragraph: Element) -> Iterator[Element]:
    for box in paragraph.iter("{*}txbxContent"):
        around = box.iterancestors("{*}Fallback", "{*}del", "{*}moveFrom", "{*}p")
        if next(around) is paragraph:
            yield box
