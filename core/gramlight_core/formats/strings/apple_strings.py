"""Apple's .strings files, by the rules of Core Foundation's old-style property lists."""

import re
from collections.abc import Iterator

from gramlight_core.formats.strings.comments import forbids_translation, notes_in
from gramlight_core.formats.strings.flat_file import (
    Entry,
    FlatFile,
    utf16_escapes,
    with_pairs_joined,
)
from gramlight_core.formats.strings.string_file import Addition, String
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_COMMENT = re.compile(r"/\*(.*?)\*/|//([^\r\n]*)", re.DOTALL)
_GAP = re.compile(rf"(?:\s|{_COMMENT.pattern})*+", re.DOTALL)
_REST_OF_LINE = re.compile(r"[ \t]*(?:/\*.*?\*/[ \t]*|//[^\r\n]*)?(?=[\r\n]|\Z)|")
_STRING = re.compile(
    r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|(?!/\*)[A-Za-z0-9_$/:.-]+""", re.DOTALL
)
# Only \U is Apple's. It reads \u00e4 as "u00e4", and so do we, for the reviewer to see.
_ESCAPE = re.compile(r"\\(?:U([0-9a-fA-F]{1,4})|([01]?[0-7]{1,2})|(.))", re.DOTALL)
_LETTERS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


class AppleStrings(FlatFile):
    def parse(self) -> Iterator[Entry]:
        end = 0
        while (at := self._after_gap(end)) < len(self.text):
            comments = self._comments_above(end, at)
            key = value = self._string(at)
            at = self._after_gap(key.end())
            if self.text.startswith("=", at):  # without it, the key is its own value
                value = self._string(self._after_gap(at + 1))
                at = self._after_gap(value.end())
            if not self.text.startswith(";", at):
                cause = Message("a “;” is missing, or a quotation mark lacks its backslash")
                raise self.malformed(value.end(), cause)
            rest = _REST_OF_LINE.match(self.text, at + 1)
            assert rest
            end = rest.end()
            said = (each[1] or each[2] or "" for each in (*comments, *_COMMENT.finditer(rest[0])))
            comment = "\n".join(each.strip("*") for each in said)
            notes = notes_in(comment)
            yield Entry(
                key=(_unescaped(key[0]),),
                text=TaggedText(_unescaped(value[0])),
                span=(key.end(), key.end()) if value is key else value.span(),
                notes=notes,
                is_translatable=not forbids_translation(comment),
                start=(comments[0] if comments else key).start(),
                end=end,
                separator=self.text[key.end() : value.start()],
            )

    def _after_gap(self, start: int) -> int:
        return found.end() if (found := _GAP.match(self.text, start)) else start

    def _string(self, start: int) -> re.Match[str]:
        if found := _STRING.match(self.text, start):
            return found
        if self.text.startswith(('"', "'", "/*"), start):
            raise self.malformed(start, Message("this text or comment never ends"))
        raise self.malformed(start, Message("a text in straight quotation marks was expected"))

    def _comments_above(self, start: int, end: int) -> list[re.Match[str]]:
        """Those before `end` with no blank line in between."""
        comments: list[re.Match[str]] = []
        for comment in reversed(list(_COMMENT.finditer(self.text, start, end))):
            if len(re.findall(r"\r\n?|\n", self.text[comment.end() : end])) > 1:
                break
            comments.insert(0, comment)
            end = comment.start()
        return comments

    def escaped(self, text: TaggedText, old: String) -> str:
        assert isinstance(old, Entry)
        return ("" if old.separator else " = ") + self._quoted(text.plain)

    def entry(self, addition: Addition, like: Entry | None) -> str:
        separator = "=" if like and like.separator == "=" else " = "
        return (
            f"{self._quoted(str(addition.key[0]))}{separator}{self._quoted(addition.text.plain)};"
        )

    def _quoted(self, text: str) -> str:
        def written(found: re.Match[str]) -> str:
            character = found[0]
            if not character.isascii() and self.decoded.can_hold(character):
                return character
            return _ESCAPES.get(character) or utf16_escapes(character, "\\U{:04X}")

        return '"' + re.sub(r'["\\]|[^ -~]', written, text) + '"'


def _unescaped(written: str) -> str:
    def meaning(escape: re.Match[str]) -> str:
        if escape[3]:
            return _LETTERS.get(escape[3], escape[3])
        return chr(int(escape[1], 16) if escape[1] else int(escape[2], 8))

    if written[0] not in "\"'":
        return written
    return with_pairs_joined(_ESCAPE.sub(meaning, written[1:-1].replace("\r\n", "\n")))
