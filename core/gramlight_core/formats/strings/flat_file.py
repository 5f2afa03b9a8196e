"""What .properties and .strings files share: no nesting, and an entry on each line."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gramlight_core.formats.decoding import Splice
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.strings.string_file import Addition, String, StringFile


@dataclass(frozen=True, kw_only=True)
class Entry(String):
    start: int  # of its comment, or else of its key
    end: int  # after anything that belongs to it on its last line
    separator: str  # between its key and its value, as written


class FlatFile(StringFile):
    @abstractmethod
    def entry(self, addition: Addition, like: Entry | None) -> str:
        """A key and its value, written like another of the file's entries."""

    def added(self, additions: Sequence[Addition]) -> Iterator[Splice]:
        newline = newline_of(self.text)
        for addition in additions:
            like = addition.after or next(iter(self.strings), None)
            if not isinstance(like, Entry):
                at, is_first = len(self.text), addition is additions[0]
                gap = newline if is_first and self.text[-1:] not in "\r\n" else ""
                yield Splice(at, at, gap + self.entry(addition, None) + newline)
            elif addition.after:
                yield Splice(like.end, like.end, newline + self.entry(addition, like))
            else:
                yield Splice(like.start, like.start, self.entry(addition, like) + newline)


def utf16_escapes(character: str, template: str) -> str:
    """An escape for each of its UTF-16 units, of which an emoji has two."""
    units = re.findall("....", character.encode("utf-16-be", "surrogatepass").hex())
    return "".join(template.format(int(unit, 16)) for unit in units)


def with_pairs_joined(text: str) -> str:
    """Makes one character of each two escaped UTF-16 units that belong together."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
