"""Adds members to a JSON object at any depth, laid out like those that it has."""

import re
from collections.abc import Iterator
from typing import Any

from gramlight_core.formats.decoding import Splice
from gramlight_core.formats.json_records.spans import Array, Node, Object, Scalar, has
from gramlight_core.formats.json_records.style import JsonStyle
from gramlight_core.formats.lines import newline_of

Path = tuple[str | int, ...]  # keys, and places in lists
_Members = dict[str | int, Any]  # strings as they are to be written, or more of the same


class Additions:
    def __init__(self, text: str, root: Object, style: JsonStyle) -> None:
        self._text, self._root, self._style = text, root, style
        is_broken = re.search(r"[\r\n]", text[root.start : root.end])
        self._newline = newline_of(text) if is_broken or not root else ""
        self._indent = found[1] if (found := re.search(r'[\r\n]([ \t]+)"', text)) else "  "
        # By the start of a container or a null, and the member that they follow.
        self._new: dict[tuple[int, str | int | None], tuple[Node, _Members]] = {}

    def has_room_for(self, path: Path) -> bool:
        """False if a value of another shape is in the way."""
        node, rest = self._nearest(path)
        wanted = Object if rest and isinstance(rest[0], str) else Array
        return node == "null" or (bool(rest) and isinstance(node, wanted))

    def add(self, path: Path, text: str, after: Path = ()) -> None:
        """It follows the member that `after` leads through, or else comes first.

        The items of a list must be added in order, and go to its end. A `Scalar` is copied.
        """
        node, rest = self._nearest(path)
        depth = len(path) - len(rest)
        follows: str | int | None = None
        if isinstance(node, Array) and node:
            follows = len(node) - 1
        elif isinstance(node, Object) and len(after) > depth and after[:depth] == path[:depth]:
            follows = after[depth]
            if f"@{follows}" in node and node[f"@{follows}"].start > node[str(follows)].start:
                follows = f"@{follows}"  # its comment
        elif isinstance(node, Object):
            follows = next((name for name in node if name == "@@locale"), None)
        if not isinstance(node, Object | Array):
            rest = ("", *rest)
        members = self._new.setdefault((node.start, follows), (node, {}))[1]
        for step in rest[:-1]:
            members = members.setdefault(step, {})
        members[rest[-1]] = text if isinstance(text, Scalar) else self._style.string(text)

    def splices(self) -> Iterator[Splice]:
        for (_, follows), (node, members) in self._new.items():
            outer = self._margin(node.start)
            if not isinstance(node, Object | Array):
                yield Splice(node.start, node.end, self._written(members[""], outer))
            elif not node:
                yield Splice(node.start, node.end, self._written(members, outer))
            else:
                first = (
                    next(iter(node.key_starts.values()))
                    if isinstance(node, Object)
                    else node[0].start
                )
                is_broken = any(each in self._text[node.start : first] for each in "\r\n")
                margin = self._margin(first) if is_broken else ""
                comma = f",{margin}" if margin else self._style.comma
                items = comma.join(self._items(members, margin))
                if follows is None:
                    yield Splice(first, first, items + comma)
                else:
                    end = (node[str(follows)] if isinstance(node, Object) else node[-1]).end
                    yield Splice(end, end, comma + items)

    def _nearest(self, path: Path) -> tuple[Node, Path]:
        """The last node on the path that the file has, and the rest of the path."""
        node: Any = self._root
        for depth, step in enumerate(path):
            if not has(node, step):
                return node, path[depth:]
            node = node[step]
        return node, ()

    def _margin(self, position: int) -> str:
        """A new line with the indent of the one at the position. Blank in a file on one line."""
        if not self._newline:
            return ""
        line = self._text[self._text.rfind(self._newline[-1], 0, position) + 1 : position]
        return self._newline + line[: len(line) - len(line.lstrip(" \t"))]

    def _items(self, members: _Members, margin: str) -> Iterator[str]:
        for step, value in members.items():
            key = self._style.string(step) + self._style.colon if isinstance(step, str) else ""
            yield key + self._written(value, margin)

    def _written(self, value: _Members | str, margin: str) -> str:
        if isinstance(value, str):
            return value
        inner = margin and margin + self._indent
        items = (f",{inner}" if inner else self._style.comma).join(self._items(value, inner))
        opening, closing = "{}" if isinstance(next(iter(value)), str) else "[]"
        return f"{opening}{inner}{items}{margin}{closing}"
