"""What a file says about a segment besides its texts, such as a length limit or a plural form.

The names and order of all fields here are part of the job's file format.
"""

import gettext
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from gramlight_core.text.changes import Replacement

OPTIONAL = "optional"  # a flag: the program does not need the segment to be translated
BARE_APOSTROPHE = "unescaped apostrophe"  # a flag: the file has one here, and Android refuses it

_EXAMPLES = 6
_NUMBERS = (*range(130), 1_000, 1_000_000)


class Note(NamedTuple):
    text: str
    author: str = ""
    kind: str = ""  # in the format's own word, such as "developer" or "meaning"


class Speaker(StrEnum):
    USER = auto()
    ASSISTANT = auto()
    SYSTEM = auto()  # the instructions that a model is given
    TOOL = auto()


class ChatTurn(NamedTuple):
    speaker: Speaker
    text: str


class PluralForm(NamedTuple):
    form: int  # from 0
    forms: int  # how many the entry has
    rule: str = ""  # gettext's expression from a number `n` to its form, such as "n != 1"
    category: str = ""  # CLDR's name for the form, such as "few", where the file goes by those


class LengthLimit(NamedTuple):
    most: int
    unit: str = "char"  # or "byte", "pixel", or another of the file's own words


class Unpaired(StrEnum):
    """The kind of gap where only some of the aligned documents have a sentence."""

    MISSING = auto()  # from a translation
    EXTRA = auto()


class Block(StrEnum):
    """The kind of paragraph that a segment is in, unless it is ordinary text."""

    HEADING = auto()
    LIST_ITEM = auto()
    CELL = auto()
    NOTE = auto()
    HEADER = auto()
    FOOTER = auto()
    TEXT_BOX = auto()


class Origin(StrEnum):
    CONTEXT = auto()  # a 100% match whose neighbours are the same too
    EXACT = auto()
    FUZZY = auto()
    MACHINE = auto()
    REPETITION = auto()


class Match(NamedTuple):
    """Where a translation tool took the translation from."""

    origin: Origin
    percent: int = 0  # for one from a translation memory

    @classmethod
    def of(cls, percent: float) -> "Match | None":
        """A match from a memory. Tools rate a context match above 100, and no match as 0."""
        if percent > 100:
            return cls(Origin.CONTEXT, 100)
        origin = Origin.EXACT if percent == 100 else Origin.FUZZY
        return cls(origin, int(percent)) if percent >= 1 else None

    @property
    def is_full(self) -> bool:
        return self.origin in (Origin.CONTEXT, Origin.EXACT)


class Revision(NamedTuple):
    """A tracked change that the file came with."""

    author: str
    date: str  # such as 2025-03-01, or blank
    is_deletion: bool
    offset: int = 0  # in the file's translation, which has the insertions and not the deletions
    text: str = ""
    column: int | None = None  # which of the file's own, if it is a table


@dataclass(frozen=True, slots=True)
class SegmentContext:
    key: str = ""
    notes: tuple[Note, ...] = ()
    references: tuple[str, ...] = ()  # places in the program's code, such as "src/app.py:12"
    state: str = ""  # in the format's own word, such as "fuzzy" or "signed-off"
    is_locked: bool = False
    protected: tuple[str, ...] = ()  # stretches of the source that must not be translated
    length_limit: LengthLimit | None = None
    plural: PluralForm | None = None
    flags: tuple[str, ...] = ()  # such as PO's "c-format"
    is_doubtful: bool = False  # the aligner is unsure that the sentences belong together
    unpaired: Unpaired | None = None
    turns: tuple[ChatTurn, ...] = ()  # of a chat, before the prompt that is the source
    match: Match | None = None
    revisions: tuple[Revision, ...] = ()
    block: Block | None = None
    previous_source: str = ""  # that a fuzzy translation was made for

    @property
    def is_unfinished(self) -> bool:
        """Whether the file marks its translation for review, as gettext, Qt and Xcode say it."""
        return self.state in ("fuzzy", "unfinished", "needs_review")

    @property
    def use(self) -> tuple[str, int, tuple[ChatTurn, ...]]:
        """One source may need another translation for each key, plural form and conversation."""
        return self.key, self.plural.form if self.plural else -1, self.turns


def without_revisions(text: str, revisions: Sequence[Revision]) -> tuple[str, list[Replacement]]:
    """The file's translation as it was before these changes, and the changes to that."""
    before, changes, at = "", [], 0
    for revision in revisions:
        before += text[at : revision.offset]
        start, at = len(before), max(at, revision.offset)
        before += revision.text if revision.is_deletion else ""
        end = at if revision.is_deletion else max(at, revision.offset + len(revision.text))
        changes.append(Replacement((start, len(before)), (at, end)))
        at = end
    return before + text[at:], changes


def unless_empty(context: SegmentContext) -> SegmentContext | None:
    return None if context == _EMPTY else context


_EMPTY = SegmentContext()


def length_in(text: str, limit: LengthLimit) -> int | None:
    """None for a unit that takes a font to measure, such as pixels."""
    if limit.unit == "byte":
        return len(text.encode("utf-8", "surrogatepass"))
    return len(text) if limit.unit == "char" else None


def is_too_long(text: str, limit: LengthLimit | None) -> bool:
    return limit is not None and (length_in(text, limit) or 0) > limit.most


@lru_cache(64)
def plural_examples(plural: PluralForm) -> tuple[int, ...]:
    """The first numbers that take this form. None are given for a rule that is broken."""
    try:
        form_of = gettext.c2py(plural.rule)
        return tuple(n for n in _NUMBERS if form_of(n) == plural.form)[:_EXAMPLES]
    except (ValueError, ArithmeticError, SyntaxError):
        return ()
