"""What a format of software strings has to provide. All else is the same for each."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.formats.decoding import Decoded, Splice, decode
from gramlight_core.formats.lines import line_end
from gramlight_core.formats.table import NotWritten, Upload
from gramlight_core.job.context import Note
from gramlight_core.messages import InputError, Message
from gramlight_core.text.tags.tagged import TaggedText

Key = tuple[str | int, ...]  # the names that lead to a string, and its place in a list, from 0


@dataclass(frozen=True, kw_only=True)
class String:
    """One text of a file. A format may subclass it, to remember more for writing."""

    key: Key
    text: TaggedText  # with its escapes undone
    span: Span  # in the file's decoded text: what `escaped` replaces
    form: str = ""  # a plural category, such as "few". The forms of a plural have the same key
    is_ordinal: bool = False  # its forms are those of 1st, 2nd and 3rd
    key_if_single: Key = ()  # for a name such as gender_other, which may be no plural
    notes: tuple[Note, ...] = ()
    flags: tuple[str, ...] = ()  # as in a `SegmentContext`
    is_translatable: bool = True
    is_borrowed: bool = False  # it repeats another key's text, and so is edited only there


class Addition(NamedTuple):
    """A string or a plural form that the file lacks."""

    key: Key
    form: str
    text: TaggedText
    model: String  # the source's string, whose span is in the source's file
    # Of this file's strings that share the most of its key, the one that it should follow.
    # None if it should come before them all, or if the file has no strings.
    after: String | None


class StringFile(ABC):
    """A parsed file. A source and its translation are read by the same class."""

    language = ""  # `parse` sets it if the file itself says; else it is taken from the path

    def __init__(self, upload: Upload) -> None:
        self.upload = upload
        self.decoded = self.decode()
        self.text = self.decoded.text
        self.strings = list(self.parse())
        self.fixed_forms: dict[Key, tuple[str, ...]] = {}  # of plurals that do not go by CLDR

    def decode(self) -> Decoded:
        return decode(self.upload)

    @abstractmethod
    def parse(self) -> Iterable[String]:
        """The strings in the file's order. Of two with the same key and form, the last counts."""

    @abstractmethod
    def escaped(self, text: TaggedText, old: String) -> str:
        """What to write in place of `old.span`."""

    @abstractmethod
    def added(self, additions: Sequence[Addition]) -> Iterable[Splice]:
        """The insertions for these, in the file's own style, with any parents that they need.

        They come in the source's order. A new plural or list is complete, and no list gets a gap.
        """

    def find_plurals(  # noqa: B027
        self, language: str, source: "StringFile | None", source_language: str
    ) -> None:
        """Changes both files' `strings`, if their plurals can be told only by their languages."""

    def refusal(self, text: TaggedText) -> NotWritten | None:
        """Why the file cannot hold the text."""
        return None

    def has_room_for(self, addition: Addition) -> bool:
        """False if something else is in the way, such as a number under the same key."""
        return True

    def malformed(self, offset: int, cause: Message) -> InputError:
        line = self.text.count(line_end(self.text), 0, offset) + 1
        template = "{file}, line {line:,}: {cause}."
        return InputError(template, file=self.upload.name, line=line, cause=cause)


def name_of(key: Key, form: str = "") -> str:
    """Such as "menu.files[few]". The items of a list count from 1."""
    path = ".".join(step if isinstance(step, str) else str(step + 1) for step in key)
    return f"{path}[{form}]" if form else path
