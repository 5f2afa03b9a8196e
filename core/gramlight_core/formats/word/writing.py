"""Writes texts and comments into a copy of a Word document, and its table of contents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gramlight_core.formats.markup.parsing import NOT_IN_XML, Element, name_of
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    NO_PLACE,
    Patched,
    Problems,
    RowWork,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.formats.word.building import Reviser
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.document import WordFile, fallback_copies
from gramlight_core.formats.word.editing import edit_paragraph
from gramlight_core.formats.word.elements import attribute
from gramlight_core.formats.word.new_paragraphs import NewParagraphs
from gramlight_core.job.job import Status
from gramlight_core.messages import Message

_STALE_COPY = Message("the text box has a copy for older programs, which keeps the old text")

_UNLIKE_HEADING = Message(
    "its heading reads otherwise, and Word will put that into the table of contents"
)
_Places = Mapping[str, Sequence[Element]]  # by address


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    document = WordFile(upload)
    reviser, comments = Reviser(document, options), Comments(document)
    places = dict(document.places())
    in_step, problems = with_contents_in_step(document, places, work)
    added = _add_paragraphs(document, places, work, reviser, problems)
    places |= {address: [element] for element, address in added.items()}
    for address, row in in_step.items():
        if address not in places:
            problems += [] if row.insertion else [(address, NO_PLACE)]
            continue
        if row.text is not None:
            paragraph = document.paragraph(places[address])
            copies = fallback_copies(places[address])
            is_stale = copies is None
            for copy in map(document.paragraph, copies or ()):
                if copy.text.plain == paragraph.text.plain:
                    edit_paragraph(copy, row.text, reviser)
                else:
                    is_stale = True
            found = edit_paragraph(paragraph, row.text, reviser)
            if is_stale:
                found.append(_STALE_COPY)
            problems += [(address, why) for why in found if address in work]
        if row.comments:
            comments.add([places[address]], row, reviser)
    repeats = {each for each, row in in_step.items() if row != work.get(each)}
    in_copy = document.places() if added else ()
    new_rows = {at: added[elements[-1]] for at, elements in in_copy if elements[-1] in added}
    return Patched(document.package.saved(), problems, repeats, new_rows)


def _add_paragraphs(
    document: WordFile, places: _Places, work: WorkByAddress, reviser: Reviser, problems: Problems
) -> dict[Element, str]:
    """Gives the empty paragraph for each text that needs a new one, with its work's address."""
    wanted = [(at, row.insertion, row.text or "") for at, row in work.items() if row.insertion]
    if not wanted:
        return {}
    paragraphs, added = NewParagraphs(document, places, reviser), {}
    for address, insertion, text in wanted:
        if NOT_IN_XML.search(plain_of(text)):
            problems.append((address, CONTROL_CHARACTER))
            continue
        element, found = paragraphs.add(insertion)
        problems += [(address, why) for why in found]
        if element is not None:
            added[element] = address
    paragraphs.move_last_marks()
    return added


def with_contents_in_step(
    document: WordFile, places: _Places, work: WorkByAddress
) -> tuple[WorkByAddress, Problems]:
    """A correction of a heading also goes into its entry, and the other way round.

    A heading that the reviewer corrected or confirmed stays as they left it.
    """
    result = dict(work)
    problems: Problems = []
    for entry, heading in _entries(document, places):
        entry_work, heading_work = (result.get(each, RowWork()) for each in (entry, heading))
        if entry_work.text is None and heading_work.text is None:
            continue
        old_entry, old_heading = (
            document.paragraph(places[each]).text.plain for each in (entry, heading)
        )
        old_title = old_heading.strip()
        title = old_title if heading_work.text is None else plain_of(heading_work.text).strip()
        number, page = _around(old_title, old_entry) or (None, "")
        if entry_work.text is None:
            if number is not None and title not in ("", old_title):
                result[entry] = replace(entry_work, text=number + title + page)
            continue
        new_entry = plain_of(entry_work.text)
        if number is None or not (new_entry.startswith(number) and new_entry.endswith(page)):
            problems += [] if _around(title, new_entry) else [(entry, _UNLIKE_HEADING)]
        elif (wanted := new_entry.removeprefix(number).removesuffix(page).strip()) != title:
            if wanted and heading_work.text is None and heading_work.status is Status.UNTOUCHED:
                text = old_heading.replace(old_title, wanted)
                result[heading] = replace(heading_work, text=text)
            else:
                problems.append((entry, _UNLIKE_HEADING))
    return result, problems


def _around(title: str, entry: str) -> tuple[str, str] | None:
    """The chapter's number before the title, and the page after it. None if it is not there."""
    number, found, page = entry.partition(title)
    is_alone = (not number or number[-1].isspace()) and (not page.strip() or page[0] == "\t")
    return (number, page) if found and is_alone else None


def _entries(document: WordFile, places: _Places) -> list[tuple[str, str]]:
    """The address of each entry in a table of contents, with that of its heading."""
    addresses = {each: address for address, elements in places.items() for each in elements}

    def address_of(element: Element) -> str:
        return next((addresses.get(each, "") for each in element.iterancestors("{*}p")), "")

    bookmarks = document.main.iter("{*}bookmarkStart")
    headings = {attribute(each, "name"): address_of(each) for each in bookmarks}
    pairs = ((address_of(each), headings.get(name, "")) for each, name in _links(document.main))
    return list(dict.fromkeys(pair for pair in pairs if all(pair)))


def _links(root: Element) -> Iterator[tuple[Element, str]]:
    """The links and page numbers inside a TOC field, each with the bookmark that it leads to."""
    codes: list[str] = []  # of the fields that have begun and not ended
    for element in root.iter("{*}fldChar", "{*}instrText", "{*}hyperlink"):
        name, kind = name_of(element), attribute(element, "fldCharType")
        bookmark = ""
        if name == "hyperlink":
            bookmark = attribute(element, "anchor")
        elif kind == "begin":
            codes.append("")
        elif name == "instrText" and codes:
            codes[-1] += element.text or ""
        elif kind == "end" and codes:
            words = codes.pop().split()
            bookmark = words[1] if len(words) > 1 and words[0].upper() == "PAGEREF" else ""
        if bookmark and any(code.upper().split()[:1] == ["TOC"] for code in codes):
            yield element, bookmark
