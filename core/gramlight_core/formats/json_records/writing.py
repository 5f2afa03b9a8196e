"""Writes cells into JSON or JSON Lines, by splicing strings into the file's own text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gramlight_core.formats.decoding import Decoded, Splice, decode, spliced
from gramlight_core.formats.json_records.reading import read, records_among
from gramlight_core.formats.json_records.spans import (
    Array,
    Container,
    Node,
    Object,
    Scalar,
    has,
    nodes_in,
)
from gramlight_core.formats.json_records.style import JsonStyle
from gramlight_core.formats.table import (
    NO_PLACE,
    NotWritten,
    Patched,
    Problems,
    Table,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.cell_edits import (
    asks_nothing,
    cell_edits,
    first_address,
    grid_edits,
)
from gramlight_core.messages import Message
from gramlight_core.text.labels import unused_name

_NO_KEYS = NotWritten("not written: a new column needs a key, and this record is no JSON object")

_Path = tuple[str | int, ...]  # keys, and places in lists
# What is added to an object or a list: strings as they are to be written, or more of the same.
_Additions = dict[str | int, Any]


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    if asks_nothing(work, options):
        return Patched(upload.content)
    table, decoded = read(upload), decode(upload)
    nodes = nodes_in(decoded.text)
    records, _ = records_among(nodes, upload)
    editor = _Editor(decoded)
    problems: Problems = []
    if table.header is None:
        _write_records(editor, nodes[0], records, table, work, options.new_columns, problems)
    else:
        _write_grid(editor, records, table, work, options.new_columns, problems)
    return Patched(spliced(upload.content, decoded, editor.splices()), problems)


def _write_grid(
    editor: "_Editor",
    rows: list[Array],
    table: Table,
    work: WorkByAddress,
    new_columns: Sequence[str],
    problems: Problems,
) -> None:
    width = max(map(len, rows))
    for number, edits in grid_edits(table, work, new_columns, width, problems).items():
        row = rows[number - 1]
        filling = dict.fromkeys(range(len(row), max(edits)), "")
        for place, text in (filling | {place: edit.text for place, edit in edits.items()}).items():
            editor.put(row, (place,), text)


def _write_records(
    editor: "_Editor",
    root: Node,
    records: list[Any],
    table: Table,
    work: WorkByAddress,
    new_columns: Sequence[str],
    problems: Problems,
) -> None:
    usual: dict[str, _Path] = {}  # in the order of the reader's columns
    for record in records:
        for name, path in _leaves(record):
            usual.setdefault(name, path)
    names = list(usual)
    keys = _new_keys(records, new_columns, first_address(table), problems)
    new_lists: dict[str, list[str]] = {}
    for row, column, edit in cell_edits(table, work, new_columns, problems):
        record = records[row]
        if column < len(names):
            path = dict(_leaves(record)).get(names[column], usual[names[column]])
            if not editor.put(record, path, edit.text):
                problems.append((edit.address, NO_PLACE))
        elif isinstance(record, Object):
            editor.put(record, (keys[column - len(names)],), edit.text)
        elif isinstance(record, dict):  # the reader made it up from parallel lists
            new_lists.setdefault(keys[column - len(names)], []).append(edit.text)
        elif edit.text or (row, column) == (0, len(names)):
            problems.append((edit.address, _NO_KEYS))
    if isinstance(root, Object):
        for key, texts in new_lists.items():
            editor.add_parallel_list(root, key, texts)


def _new_keys(
    records: list[Any], headings: Sequence[str], address: str, problems: Problems
) -> list[str]:
    """A key that the file has already holds the client's own values."""
    taken = {key for record in records if isinstance(record, dict) for key in record}
    keys: list[str] = []
    for heading in headings:
        keys.append(unused_name(heading, [*taken, *keys]))
        if keys[-1] != heading:
            template = "the file has a key {heading!r} already, so the new one is {key!r}"
            problems.append((address, Message(template, heading=heading, key=keys[-1])))
    return keys


def _leaves(value: object, name: str = "", path: _Path = ()) -> Iterator[tuple[str, _Path]]:
    """The path to each plain value, with the name that the reader gives its column."""
    if not isinstance(value, dict | list):
        yield name, path
        return
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        label = step if isinstance(step, str) else str(step + 1)
        yield from _leaves(inner, f"{name}.{label}" if name else label, (*path, step))


class _Editor:
    def __init__(self, decoded: Decoded) -> None:
        self._text, self._style = decoded.text, JsonStyle(decoded)
        self._replaced: dict[int, Splice] = {}  # by start
        self._added: dict[int, tuple[Node, _Additions]] = {}  # by start

    def put(self, node: Any, path: _Path, text: str) -> bool:
        """Writes the text at the path. False if a value of another shape is in the way."""
        while path and has(node, path[0]):
            node, path = node[path[0]], path[1:]
        if path:
            return self._add(node, path, self._style.string(text))
        if not isinstance(node, Scalar) or node.start in self._added:
            return False
        self._replaced[node.start] = Splice(node.start, node.end, self._style.string(text, node))
        return True

    def add_parallel_list(self, root: Object, key: str, texts: Sequence[str]) -> None:
        model = next(each for each in root.values() if isinstance(each, Array))
        opening = self._text[model.start : model[0].start]
        items = self._separator(model).join(map(self._style.string, texts))
        self._add(root, (key,), opening + items + self._text[model.last_end : model.end])

    def splices(self) -> Iterator[Splice]:
        yield from self._replaced.values()
        for node, additions in self._added.values():
            if isinstance(node, Scalar):
                yield Splice(node.start, node.end, self._written(additions))
            else:
                separator = self._separator(node)
                items = separator.join(self._items(additions))
                yield Splice(node.last_end, node.last_end, separator + items if node else items)

    def _add(self, node: Node, path: _Path, value: str) -> bool:
        is_null = node == "null" and node.start not in self._replaced
        if not is_null and not isinstance(node, Object if isinstance(path[0], str) else Array):
            return False
        additions = self._added[node.start][1] if node.start in self._added else {}
        merged = _merged(additions, path, value, 0 if is_null else len(node))
        if merged:
            self._added[node.start] = node, merged
        return bool(merged)

    def _separator(self, node: Container) -> str:
        """A comma, and a new line with the same indent if the last item is on one."""
        start = node.last_start
        while self._text[start - 1].isspace():
            start -= 1
        space = self._text[start : node.last_start]
        return f",{space}" if "\n" in space or "\r" in space else self._style.comma

    def _items(self, additions: Mapping[str | int, Any]) -> Iterator[str]:
        for step, value in additions.items():
            key = self._style.string(step) + self._style.colon if isinstance(step, str) else ""
            yield key + (value if isinstance(value, str) else self._written(value))

    def _written(self, additions: _Additions) -> str:
        items = self._style.comma.join(self._items(additions))
        return f"{{{items}}}" if isinstance(next(iter(additions)), str) else f"[{items}]"


def _merged(additions: Any, path: _Path, value: str, length: int = 0) -> _Additions | None:
    """`additions` with one more value. None if that clashes, or would leave a gap in a list."""
    step, rest = path[0], path[1:]
    if isinstance(additions, str) or any(type(other) is not type(step) for other in additions):
        return None
    if (isinstance(step, int) and step > length + len(additions)) or (
        step in additions and not rest
    ):
        return None
    inner = _merged(additions.get(step, {}), rest, value) if rest else value
    return {**additions, step: inner} if inner else None
