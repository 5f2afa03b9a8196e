"""JSON and JSON Lines. Nested values become columns such as `targets.1.translation`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gramlight_core.formats.decoding import decode
from gramlight_core.formats.json_records.limits import check_json
from gramlight_core.formats.json_records.spans import STRING
from gramlight_core.formats.limits import check_segments, check_shape
from gramlight_core.formats.names import is_known_heading
from gramlight_core.formats.table import NumberedAddresses, Table, TableColumn, Upload
from gramlight_core.formats.tables.grid import GridRow, table_from_grid
from gramlight_core.messages import InputError

_SPACE = re.compile(r"\s*")
_KEY_OR_BRACE = re.compile(rf"({STRING})(\s*:)?|[{{}}]")


class _RepeatedKeyError(ValueError):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise _RepeatedKeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return record


# Numbers stay as they are written, so that an id of 1.10 is not 1.1.
_DECODER = json.JSONDecoder(
    parse_float=str,
    parse_int=str,
    parse_constant=str,
    object_pairs_hook=_without_repeats,
    strict=False,
)


def read(upload: Upload) -> Table:
    decoded = decode(upload)
    records, ids = records_among(values_in(decoded.text, upload.name), upload)
    check_segments(len(records), upload.name)
    if records and all(isinstance(r, list) and all(isinstance(c, str) for c in r) for r in records):
        rows = (GridRow(number, cells) for number, cells in enumerate(records, 1))
        return decoded.stamp(table_from_grid(rows, upload))
    columns: dict[str, TableColumn] = {}
    for row, record in enumerate(records):
        for name, cell in _flattened(record):
            if name not in columns:
                check_shape(len(records), len(columns) + 1, upload.name)
                columns[name] = TableColumn(name or "text", [""] * len(records), is_target=not name)
            columns[name].texts[row] = cell
    addresses = NumberedAddresses.up_to(len(records))
    return decoded.stamp(Table(list(columns.values()), ids, addresses=addresses, keys=ids or ()))


def values_in(text: str, name: str) -> list[Any]:
    check_json(text, name)
    return list(_values(text, name))


def records_among(values: list[Any], upload: Upload) -> tuple[list[Any], list[str] | None]:
    """The records and their ids. A JSON file has one value, and JSON Lines one to a line."""
    has_lines = upload.name.lower().endswith((".jsonl", ".ndjson"))
    if len(values) != 1 or (has_lines and isinstance(values[0], dict)):
        return values, None
    records, ids = _records_in(values[0])
    if ids is None or upload.options.ignores_nesting or _are_records(records):
        return records, ids
    if len(records) == 1 and all(isinstance(each, dict) for each in records[0].values()):
        return records_among(records, upload)  # it only wraps them
    lists = list(_lists_of_records(values[0]))
    strings = list(_leaves(values[0]))
    if len(lists) == 1 and 2 * sum(1 for _ in _leaves(lists[0])) > len(strings):
        return lists[0], None
    return [leaf for _, leaf in strings], [path for path, _ in strings]


def _values(text: str, name: str) -> Iterator[Any]:
    position = 0
    while (space := _SPACE.match(text, position)) and (position := space.end()) < len(text):
        try:
            value, position = _DECODER.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputError(
                "{file}, line {line:,}, column {column:,}: this is not valid JSON ({cause}).",
                file=name,
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            ) from error
        except _RepeatedKeyError as error:
            raise InputError(
                "{file}, line {line:,}: the key {key!r} stands twice in one object.",
                file=name,
                line=text.count("\n", 0, _repeat_of(str(error), text, position)) + 1,
                key=str(error),
            ) from error
        yield value


def _repeat_of(key: str, text: str, start: int) -> int:
    """Where an object has the key for the second time. The parser does not say."""
    has_key = [False]  # for each object that is open
    for found in _KEY_OR_BRACE.finditer(text, start):
        if found[0] == "{":
            has_key.append(False)
        elif found[0] == "}":
            has_key.pop()
        elif found[2] and json.loads(found[1], strict=False) == key:
            if has_key[-1]:
                return found.start()
            has_key[-1] = True
    return start


def _records_in(value: Any) -> tuple[list[Any], list[str] | None]:
    """The records of one JSON document, and their ids where it is keyed by them."""
    if not isinstance(value, dict):
        return (value if isinstance(value, list) else [value]), None
    lists = {key: each for key, each in value.items() if isinstance(each, list) and each}
    named = sum(map(is_known_heading, value))
    if len(lists) == len(value) > 1 and named and len({*map(len, lists.values())}) == 1:
        return [
            dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)
        ], None
    of_records = [each for each in lists.values() if isinstance(each[0], dict)]
    if len(of_records) == 1 or len(lists) == len(value) == 1:
        return (of_records or [*lists.values()])[0], None
    if named > 1 and len(value) < 2 * named:
        return [value], None
    return list(value.values()), list(value)


def _are_records(values: list[Any]) -> bool:
    """Whether an object's values are rows, unlike settings or a program's groups of strings."""
    if not any(isinstance(each, dict) for each in values):
        # Texts, or lists of several references or of a chat's turns, under their ids.
        return len({isinstance(each, list) for each in values}) < 2
    fields = Counter(key for each in values if isinstance(each, dict) for key in each)
    usual = [key for key, count in fields.items() if 2 * count > len(values)]
    is_alike = len(values) > 1 and 2 * sum(map(fields.__getitem__, usual)) > fields.total()
    return is_alike or sum(map(is_known_heading, usual)) > 1


def _lists_of_records(value: Any) -> Iterator[list[Any]]:
    """At any depth. Lists of such lists, as for documents or pages, count as one."""
    if isinstance(value, dict):
        for inner in value.values():
            yield from _lists_of_records(inner)
    elif isinstance(value, list):
        while value and all(isinstance(each, list) for each in value):
            value = [item for each in value for item in each]
        if value and all(isinstance(each, dict) for each in value):
            yield value


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(inner, f"{path}.{key}" if path else str(key))
    else:
        yield path, value


def _flattened(record: Any) -> Iterator[tuple[str, str]]:
    for path, leaf in _leaves(record):
        yield path, leaf if isinstance(leaf, str) else "" if leaf is None else json.dumps(leaf)
