"""The tracked changes that a Word file came with, each at its place in the text that is read."""

from collections.abc import Iterator, Sequence

from gramlight_core.formats.markup.parsing import Element, name_of
from gramlight_core.formats.word.differences import Change
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.elements import attribute, setting
from gramlight_core.formats.word.paragraph import WrittenTags
from gramlight_core.formats.word.pieces import NO_BREAK_HYPHEN, Edge, Piece
from gramlight_core.job.context import Revision

_DELETIONS = ("del", "moveFrom")
_TRACKED = ("{*}ins", "{*}moveTo", "{*}del", "{*}moveFrom")
_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": NO_BREAK_HYPHEN}


def has_revisions(element: Element) -> bool:
    return next(element.iter(*_TRACKED), None) is not None


def changes_an_insertion(change: Change, pieces: Sequence[Piece]) -> bool:
    """Whether it deletes from a tracked insertion, or adds words inside a tracked change."""
    if any(_is_inserted(pieces[n]) for n in change.deleted):
        return True
    sides = reversed(pieces[: change.at]), pieces[change.at :]
    before, after = (next(filter(_has_content, side), None) for side in sides)
    if not (change.inserted and (before or after)):
        return False
    # At either end, it lies in a tracked change only if the whole paragraph does.
    around = (before, after) if before and after else filter(_has_content, pieces)
    return all(_is_inserted(each) or each.name in _DELETIONS for each in around)


def _has_content(piece: Piece) -> bool:
    return bool(piece.text or piece.tag) or piece.name in _DELETIONS


def _is_inserted(piece: Piece) -> bool:
    return next(piece.node.iterancestors("{*}ins", "{*}moveTo"), None) is not None


def revisions_in(
    document: WordFile, lines: Sequence[Sequence[Element]], tags: WrittenTags | None = None
) -> tuple[Revision, ...]:
    """`lines` are one paragraph, or those of a cell. Word cuts a change at each run's end."""
    if not any(has_revisions(each) for elements in lines for each in elements):
        return ()
    found: list[Revision] = []
    offset = 0
    for mark, text in _stretches(document, lines, tags):
        is_deletion = mark is not None and name_of(mark) in _DELETIONS
        if mark is not None and text:
            author, day = attribute(mark, "author"), attribute(mark, "date")[:10]
            new = Revision(author, day, is_deletion, offset, text)
            if found and _continues(found[-1], new):
                found[-1] = found[-1]._replace(text=found[-1].text + text)
            else:
                found.append(new)
        offset += 0 if is_deletion else len(text)
    return tuple(found)


def _continues(last: Revision, new: Revision) -> bool:
    end = last.offset + (0 if last.is_deletion else len(last.text))
    return last._replace(offset=end, text=new.text) == new


def _stretches(
    document: WordFile, lines: Sequence[Sequence[Element]], tags: WrittenTags | None
) -> Iterator[tuple[Element | None, str]]:
    """All the text, also what is deleted, each stretch with the change that it lies in."""
    for before, elements in zip([None, *lines], lines, strict=False):
        if before:
            yield setting(before[-1], "pPr", "rPr", "ins"), "\n"
        seen = set()
        for piece in document.paragraph(elements, tags).pieces:
            inserted = piece.revisions[-1] if piece.revisions else None
            if piece.is_text:
                yield inserted, piece.text
            elif piece.tag:
                yield inserted, "" if piece.tag in seen else piece.tag.character
                seen.add(piece.tag)
            elif piece.name in _DELETIONS:
                yield piece.node, _deleted_text(document, piece.node, tags)
            elif piece.edge is Edge.END and piece.node in elements[:-1]:
                marks = (setting(piece.node, "pPr", "rPr", name) for name in _DELETIONS)
                yield next(each for each in marks if each is not None), "\n"


def _deleted_text(document: WordFile, deletion: Element, tags: WrittenTags | None) -> str:
    """Without a tool's tags, as they are no part of the text that stays either."""
    text = ""
    for run in deletion.iterchildren("{*}r"):
        is_tag = tags and tags.style and attribute(setting(run, "rPr", "rStyle")) == tags.style
        for each in () if is_tag else run:
            if not document.is_hidden(each):
                is_text = (name := name_of(each)) in ("delText", "t")
                text += (each.text or "") if is_text else _CHARACTERS.get(name, "")
    return tags.pattern.sub("", text) if tags and not tags.style else text
