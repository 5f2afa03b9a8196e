"""Puts a paragraph's XML together again from its pieces."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import count, groupby

from gramlight_core.formats.markup.parsing import XML_SPACE, Element, child, last_editor, name_of
from gramlight_core.formats.table import WriteOptions
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.elements import make, qualified
from gramlight_core.formats.word.pieces import Edge, Piece

_WHEN_DELETED = {"t": "delText", "instrText": "delInstrText"}
_DATE_UTC = "http://schemas.microsoft.com/office/word/2023/wordml/word16du"


class Reviser:
    """Who makes the changes, and whether they are tracked."""

    def __init__(self, document: WordFile, options: WriteOptions) -> None:
        self.is_clean = options.clean
        self.stamp = {
            "author": last_editor(options),
            # Word reads this as local time, in spite of its Z.
            "date": f"{options.utc.astimezone():%Y-%m-%dT%H:%M:%SZ}",
        }
        # Its newer versions add the true time, in a namespace that the file must declare.
        has_utc = all(_DATE_UTC in root.nsmap.values() for root in document.stories.values())
        self._utc = (
            {f"{{{_DATE_UTC}}}dateUtc": f"{options.utc:%Y-%m-%dT%H:%M:%SZ}"} if has_utc else {}
        )
        self._main = document.main
        # Revisions, comments and bookmarks are numbered in one series.
        roots = (*document.stories.values(), document.package.optional("comments"))
        elements = (each for root in roots if root is not None for each in root.iter("*"))
        name = qualified(document.main, "id")
        taken = {each.get(name) or each.get("id") for each in elements}
        self._ids = (str(n) for n in count(1) if str(n) not in taken)

    def new_id(self) -> str:
        return next(self._ids)

    def revision(self, kind: str) -> Element:
        revision = make(self._main, kind, id=self.new_id(), **self.stamp)
        revision.attrib.update(self._utc)
        return revision


def rebuild(pieces: Iterable[Piece], reviser: Reviser) -> None:
    """Refills the pieces' paragraphs. Neighbours from one run or revision share it again."""
    parents: list[Element] = []
    originals: dict[Element, Element] = {}  # by copy
    used: set[Element] = set()
    for piece in _with_whole_texts(pieces):
        if piece.edge is Edge.END:
            parents.pop()
            continue
        if not parents:
            del piece.node[:]
            parents.append(piece.node)
            continue
        parent = parents[-1]
        for wrapper in (*piece.revisions, *([] if piece.run is None else [piece.run])):
            last = next(parent.iterchildren(reversed=True), None)
            if last is None or originals.get(last) is not wrapper:
                parent.append(last := _wrapper_like(wrapper, wrapper in used, reviser))
                originals[last] = wrapper
                used.add(wrapper)
            parent = last
        parent.append(node := _node_for(piece))
        if piece.edge is Edge.START:
            parents.append(node)


def _with_whole_texts(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for _, group in groupby(pieces, lambda each: (each.node, each.edge, each.run, each.revisions)):
        first, *others = group
        first.text += "".join(each.text for each in others)
        yield first


def _wrapper_like(wrapper: Element, is_repeated: bool, reviser: Reviser) -> Element:
    """A run with only its formatting, or a revision with nothing in it."""
    copy = make(wrapper, name_of(wrapper))
    copy.attrib.update(wrapper.attrib)
    if (formatting := child(wrapper, "rPr")) is not None:
        copy.append(deepcopy(formatting))
    for each in copy.iter("*") if is_repeated else ():
        if each.get(name := qualified(wrapper, "id")) is not None:
            each.set(name, reviser.new_id())
    return copy


def _node_for(piece: Piece) -> Element:
    node, name = piece.node, piece.name
    if piece.edge is Edge.START:
        return node.makeelement(node.tag, node.attrib, node.nsmap)
    if name not in _WHEN_DELETED:
        return node
    is_deleted = any(name_of(each) == "del" for each in piece.revisions)
    if piece.is_hidden and not is_deleted:
        return node
    text = make(node, _WHEN_DELETED[name] if is_deleted else name)
    text.text = piece.text if name == "t" and not piece.is_hidden else node.text
    text.set(XML_SPACE, "preserve")
    return text
