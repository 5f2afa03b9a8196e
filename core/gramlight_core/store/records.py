"""Values to and from JSON, by their type.

A dataclass is stored as an object and a named tuple as an array. That choice, and the names and
order of the fields, are part of the file format.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

Decoder = Callable[[Any], Any]


def encoded(value: object) -> bytes:
    # JSON can also hold what SQLite's text cannot, such as half a surrogate pair.
    return _ENCODER.encode(value).encode("utf-8", "surrogatepass")


def decoded(kind: Any, content: bytes) -> Any:
    """Raises TypeError, ValueError or KeyError for a value of another shape."""
    return as_type(kind, json.loads(content))


def as_type(kind: Any, value: Any) -> Any:
    return _decoder_for(kind)(value)


def without_none(kind: Any) -> Any:
    if get_origin(kind) is UnionType:
        return next(each for each in get_args(kind) if each is not NoneType)
    return kind


@cache
def _decoder_for(kind: Any) -> Decoder:
    """Built once for each type, as a job can have a great many records."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        inner = _decoder_for(without_none(kind))
        return lambda value: None if value is None else inner(value)
    if origin is tuple and ... not in arguments:
        each = list(map(_decoder_for, arguments))
        return lambda values: tuple(f(value) for f, value in zip(each, values, strict=True))
    if origin in (tuple, Sequence):
        inner = _decoder_for(arguments[0])
        return lambda values: tuple(map(inner, values))
    if origin is Mapping:
        inner = _decoder_for(arguments[1])
        return lambda values: {key: inner(value) for key, value in dict(values).items()}
    if kind is Any:
        return lambda value: value
    if issubclass(kind, Enum):
        return kind  # type: ignore[no-any-return]
    if is_dataclass(kind) or issubclass(kind, tuple):
        return _record_decoder(kind)
    return _checker(kind)


def _record_decoder(kind: Any) -> Decoder:
    fields = {name: _decoder_for(hint) for name, hint in get_type_hints(kind).items()}
    if issubclass(kind, tuple):
        return lambda values: kind(*(f(v) for f, v in zip(fields.values(), values, strict=False)))
    return lambda values: kind(**{name: fields[name](v) for name, v in dict(values).items()})


def _checker(kind: type) -> Decoder:
    def checked(value: Any) -> Any:
        if type(value) is kind:
            return value
        if kind is float and type(value) is int:
            return float(value)
        raise TypeError

    return checked


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_fields
)
