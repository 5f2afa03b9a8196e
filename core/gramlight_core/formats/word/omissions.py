"""Notes on what a Word file holds and its reader leaves out."""

from collections.abc import Iterator

from gramlight_core.formats.markup.parsing import Element, name_of
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.elements import attribute, qualified
from gramlight_core.messages import Message
from gramlight_core.text.labels import shortened

_LONGEST_QUOTE = 60
_REVISIONS = ("ins", "del", "moveFrom", "moveTo")
# A chart, SmartArt, another program's object, an embedded document, and WordArt or a watermark.
_EMBEDDED = ("{*}chart", "{*}relIds", "{*}OLEObject", "{*}altChunk", "{*}textpath")
# By element, the attributes that hold its alt text.
_ALT_TEXTS = {
    "docPr": ("title", "descr"),
    "cNvPr": ("title", "descr"),
    "shape": ("alt",),
    "group": ("alt",),
    "rect": ("alt",),
}


def revision_notes(document: WordFile, file: str) -> list[Message]:
    revisions = [qualified(document.main, kind) for kind in _REVISIONS]
    if any(next(root.iter(*revisions), None) is not None for root in document.stories.values()):
        return [Message("{file} has tracked changes. They are read as accepted.", file=file)]
    return []


def notes_on(document: WordFile, file: str) -> list[Message]:
    notes = revision_notes(document, file)
    if hidden := hidden_texts(document):
        message = Message(
            "{file}: paragraphs with hidden text, which is left out and stays in the file: "
            "{count:,}. The first is “{text}”.",
            file=file,
            count=len(hidden),
            text=_quoted(hidden[0]),
        )
        notes.append(message)
    if descriptions := list(dict.fromkeys(_alt_texts(document))):
        message = Message(
            "{file}: alt texts of pictures and tables, which are not read: {count:,}. "
            "The first is “{text}”. Check them in Word.",
            file=file,
            count=len(descriptions),
            text=_quoted(descriptions[0]),
        )
        notes.append(message)
    embedded = _shown(document, *_EMBEDDED)
    if count := sum(name_of(each) != "textpath" or bool(each.get("string")) for each in embedded):
        message = Message(
            "{file}: charts, diagrams and embedded texts that are not read: {count:,}.",
            file=file,
            count=count,
        )
        notes.append(message)
    return notes


def hidden_texts(document: WordFile) -> list[str]:
    """What is hidden of each paragraph that has hidden words."""
    by_paragraph: dict[Element | None, list[str]] = {}
    for text in _current(document, "{*}t") if document.hides_text else ():
        if document.is_hidden(text):
            paragraph = next(text.iterancestors("{*}p"), None)
            by_paragraph.setdefault(paragraph, []).append(text.text or "")
    return [text for text in map("".join, by_paragraph.values()) if text.strip()]


def _alt_texts(document: WordFile) -> Iterator[str]:
    names = (*_ALT_TEXTS, "tblCaption", "tblDescription")
    for element in _shown(document, *(f"{{*}}{name}" for name in names)):
        keys = _ALT_TEXTS.get(name_of(element))
        texts = [element.get(key, "") for key in keys] if keys else [attribute(element)]
        yield from (text for text in texts if text.strip())


def _shown(document: WordFile, *names: str) -> Iterator[Element]:
    return (each for each in _current(document, *names) if not document.is_hidden(each))


def _current(document: WordFile, *names: str) -> Iterator[Element]:
    """These elements, less those that are deleted or a copy for older programs."""
    for root in document.stories.values():
        for element in root.iter(*names):
            if next(element.iterancestors("{*}Fallback", "{*}del", "{*}moveFrom"), None) is None:
                yield element


def _quoted(text: str) -> str:
    return shortened(" ".join(text.split()), _LONGEST_QUOTE)
