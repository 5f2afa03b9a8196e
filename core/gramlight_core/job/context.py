"""What a file says about a segment besides its texts.

The names and order of all fields here are part of the job's file format.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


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


class LengthLimit(NamedTuple):
    most: int
    unit: str = "char"  # or "byte", "pixel", or another of the file's own words


class Unpaired(StrEnum):
    """The kind of gap where only some of the aligned documents have a sentence."""

    MISSING = auto()  # from a translation
    EXTRA = auto()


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

    @property
    def use(self) -> tuple[str, int, tuple[ChatTurn, ...]]:
        """One source may need another translation for each key, plural form and conversation."""
        return self.key, self.plural.form if self.plural else -1, self.turns


def unless_empty(context: SegmentContext) -> SegmentContext | None:
    return None if context == _EMPTY else context


_EMPTY = SegmentContext()
