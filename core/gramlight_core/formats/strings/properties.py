"""Java's .properties files, by the rules of `java.util.Properties.load`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from gramlight_core.arrays import Span
from gramlight_core.formats.decoding import Decoded, decode
from gramlight_core.formats.strings.comments import forbids_translation, notes_in
from gramlight_core.formats.strings.flat_file import (
    Entry,
    FlatFile,
    utf16_escapes,
    with_pairs_joined,
)
from gramlight_core.formats.strings.string_file import Addition, String
from gramlight_core.messages import Message
from gramlight_core.qa.placeholders.java import lone_apostrophes
from gramlight_core.text.tags.tagged import TaggedText

_CONTINUATION = r"\\(?:\r\n?|\n)[ \t\f]*"
_BLANK = rf"(?:[ \t\f]|{_CONTINUATION})*+"
_LINE = re.compile(
    rf"{_BLANK}(?:[#!](?P<comment>[^\r\n]*)"
    rf"|(?P<key>(?:{_CONTINUATION}|\\.|[^ \t\f\r\n=:\\])*+)"
    rf"(?P<separator>{_BLANK}[=:]?{_BLANK})"
    rf"(?P<value>(?:{_CONTINUATION}|\\.|[^\r\n\\])*+))\\?(?:\r\n?|\n|\Z)"
)
_ESCAPE = re.compile(rf"{_CONTINUATION}|\\(u[0-9a-fA-F]{{4}}|.)")
_LETTERS = {"t": "\t", "n": "\n", "f": "\f", "r": "\r"}
_ESCAPES = {character: f"\\{letter}" for letter, character in _LETTERS.items()}
_NOT_LATIN_1 = re.compile(rb"[\x80-\x9f]|[\xa0-\xff]{4}")
_ARGUMENT = re.compile(r"\{[0-9]+[,}]")


class Properties(FlatFile):
    def decode(self) -> Decoded:
        """Java reads as Latin-1 what is not UTF-8. Another script is left to the guess."""
        guessed = decode(self.upload)
        if guessed.note and not _NOT_LATIN_1.search(self.upload.content):
            return decode(self.upload, "iso-8859-1")
        return guessed

    def parse(self) -> list[Entry]:
        entries = list(self._entries())
        numbered = [each.text.plain for each in entries if _ARGUMENT.search(each.text.plain)]
        # A program that fills in {0} by itself, and not with MessageFormat, has plain apostrophes.
        if any(map(lone_apostrophes, numbered)):
            return entries
        return [
            replace(each, flags=("java-format",)) if _ARGUMENT.search(each.text.plain) else each
            for each in entries
        ]

    def _entries(self) -> Iterator[Entry]:
        comments: list[re.Match[str]] = []
        for line in _LINE.finditer(self.text):
            if line["comment"] is not None:
                comments.append(line)
                continue
            if line["key"] or line["separator"]:
                comment = "\n".join(each["comment"].strip("#") for each in comments)
                notes = notes_in(comment)
                yield Entry(
                    key=(self._unescaped(line.span("key")),),
                    text=TaggedText(self._unescaped(line.span("value"))),
                    span=line.span("value"),
                    notes=notes,
                    is_translatable=not forbids_translation(comment),
                    start=(comments[0] if notes else line).start(),
                    end=line.end("value"),
                    separator=line["separator"],
                )
            comments = []

    def _unescaped(self, span: Span) -> str:
        def meaning(escape: re.Match[str]) -> str:
            code = escape[1] or ""
            if code == "u":
                cause = Message("“\\u” must be followed by four hexadecimal digits")
                raise self.malformed(span[0] + escape.start(), cause)
            return chr(int(code[1:], 16)) if code[1:] else _LETTERS.get(code, code)

        return with_pairs_joined(_ESCAPE.sub(meaning, self.text[slice(*span)]))

    def escaped(self, text: TaggedText, old: String) -> str:
        assert isinstance(old, Entry)
        special = "^ " if re.search("[=:]", old.separator) else "^[ =:]"
        return ("" if old.separator else "=") + self._written(text.plain, special)

    def entry(self, addition: Addition, like: Entry | None) -> str:
        is_plain = like and re.fullmatch(r" ?[=:] ?", like.separator)
        separator = like.separator if like and is_plain else "="
        key = self._written(str(addition.key[0]), r"[ =:#!]")
        return key + separator + self._written(addition.text.plain, "^ ")

    def _written(self, text: str, special: str) -> str:
        """`special` is a pattern for the characters that need a backslash in this place."""

        def written(found: re.Match[str]) -> str:
            character = found[0]
            if found["special"]:
                return f"\\{character}"
            is_plain = character.isprintable() and self.decoded.can_hold(character)
            if is_plain and self._has_plain_letters:
                return character
            return _ESCAPES.get(character) or utf16_escapes(character, self._escape_template)

        return re.sub(rf"(?P<special>\\|{special})|[^ -~]", written, text)

    @cached_property
    def _has_plain_letters(self) -> bool:
        """If not, its program may read it as Latin-1 or as UTF-8, and escapes suit both."""
        values = (self.text[slice(*each.span)] for each in self.strings)
        return bool(self.decoded.mark) or not all(map(str.isascii, values))

    @cached_property
    def _escape_template(self) -> str:
        is_lower = re.search(r"\\u[0-9]{0,3}[a-f]", self.text)
        return "\\u{:04x}" if is_lower else "\\u{:04X}"
