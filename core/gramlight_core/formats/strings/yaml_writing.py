"""Writes a text as a YAML value, and adds keys that a file lacks, each in the file's own style."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gramlight_core.formats.decoding import Decoded, Splice
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.strings.yaml_nodes import (
    Collection,
    Node,
    Scalar,
    Step,
    comment_start,
    line_end_at,
    line_start_at,
)

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
# What begins with a letter is no number, date or Ruby symbol, but may be a truth value or null.
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)\Z)[^\W\d_](?:(?!: | #).)*(?<![ :])")
_NEEDS_ESCAPE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BLOCK = re.compile(r"[|>][-+]?(?:[ \t][^\r\n]*)?(?:\s*[\r\n])(?P<indent> +)\S")
_BLOCK_COMMENT = re.compile(r"[|>]\S*([ \t]+#[^\r\n]*)")
AS_IS = "as is"  # the style of a null or a number


@dataclass
class New:
    """A value to be added: a text, or a collection of more."""

    key: str = ""  # as it is to be written; blank in a list
    text: str = ""
    style: str = ""  # that of a `Scalar`, or AS_IS
    items: dict[Step, "New"] = field(default_factory=dict)
    model: Collection | None = None  # the source's, where it has items


class YamlWriter:
    def __init__(self, decoded: Decoded) -> None:
        self._decoded, self._text = decoded, decoded.text
        self._newline = newline_of(self._text)
        indent = re.search(r"(?m)^[^\s#].*:\s*[\r\n]( +)[^\s#]", self._text)
        self._indent = indent[1] if indent else "  "

    def replaced(self, text: str, old: Scalar) -> str:
        """In the old value's style, if that can hold the text."""
        if old.style not in ("|", ">"):
            return self._scalar(text, old.style, old.is_in_flow)
        comment = found[1] if (found := _BLOCK_COMMENT.match(self._text, old.start)) else ""
        block = _BLOCK.match(self._text, old.start, old.end)
        body = text.removesuffix("\n")
        lines = body.split("\n")
        is_closed = body == text or old.end < len(self._text)
        fits = lines[0][:1].strip() and lines[-1].strip() and all(map(self._is_printable, lines))
        if not (block and is_closed and fits):
            return self._scalar(text, '"', False) + comment
        header = ("|" if lines[1:] else old.style) + ("-" if body == text else "") + comment
        return self._newline.join([header, *(line and block["indent"] + line for line in lines)])

    def _scalar(self, text: str, style: str, is_in_flow: bool) -> str:
        if style == AS_IS:
            return text
        if self._is_printable(text):
            has_flow_signs = is_in_flow and re.search(r"[][{},:?]", text)
            if not style and _PLAIN.fullmatch(text) and not has_flow_signs:
                return text
            if style == "'":
                return "'" + text.replace("'", "''") + "'"
        return '"' + re.sub(r'["\\]|[^ -~]', self._escape, text) + '"'

    def _is_printable(self, text: str) -> bool:
        return not _NEEDS_ESCAPE.search(text) and self._decoded.can_hold(text)

    def _escape(self, found: re.Match[str]) -> str:
        character, code = found[0], ord(found[0])
        if character in _ESCAPES or self._is_printable(character):
            return _ESCAPES.get(character, character)
        return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"

    def whole(self, items: Mapping[Step, New]) -> Splice:
        """For a file that has no values yet."""
        gap = "" if self._text[-1:] in "\r\n" else self._newline
        lines = "".join(line + self._newline for line in self._lines(items, ""))
        return Splice(len(self._text), len(self._text), gap + lines)

    def in_place_of(self, empty: Node, new: New) -> Iterator[Splice]:
        """`empty` is a null, or a collection with no items."""
        space = "" if self._text[empty.start - 1].isspace() else " "
        if empty.is_in_flow or not new.items:
            yield Splice(empty.start, empty.end, space + self._flow(new, empty.is_in_flow))
            return
        before = self._text[line_start_at(self._text, empty.start) : empty.start]
        margin = " " * (len(before) - len(before.lstrip(" -"))) + (before and self._indent)
        yield Splice(empty.start - len(before) + len(before.rstrip()), empty.end, "")
        yield self._after_line(empty.end, new.items, margin)

    def into(self, node: Collection, after: Node | None, items: Mapping[Step, New]) -> Splice:
        """The items follow one of the node's own, or else come first."""
        first = min((each.start for each in node.keys.values()), default=node.start)
        if node.is_flow:
            written = ", ".join(map(self._flow_item, items.values()))
            if after is None:
                return Splice(first, first, f"{written}, ")
            return Splice(after.end, after.end, f", {written}")
        if node.is_list:
            first = self._text.rfind("-", 0, node.items[0].start)
        before = self._text[line_start_at(self._text, first) : first]
        margin = " " * len(before)
        if after or before.strip():
            return self._after_line((after or node).end, items, margin)
        at = comment_start(self._text, first)
        return Splice(at, at, "".join(line + self._newline for line in self._lines(items, margin)))

    def _after_line(self, offset: int, items: Mapping[Step, New], margin: str) -> Splice:
        at = line_end_at(self._text, offset)
        return Splice(at, at, "".join(self._newline + line for line in self._lines(items, margin)))

    def _lines(self, items: Mapping[Step, New], margin: str) -> Iterator[str]:
        for new in items.values():
            head = margin + (f"{new.key}:" if new.key else "-")
            yield head if new.items else f"{head} {self._flow(new, False)}".rstrip(" ")
            yield from self._lines(new.items, margin + self._indent)

    def _flow_item(self, new: New) -> str:
        return (f"{new.key}: " if new.key else "") + self._flow(new, True)

    def _flow(self, new: New, is_in_flow: bool) -> str:
        if not new.items:
            return self._scalar(new.text, new.style, is_in_flow)
        items = ", ".join(map(self._flow_item, new.items.values()))
        return f"[{items}]" if isinstance(next(iter(new.items)), int) else f"{{{items}}}"
