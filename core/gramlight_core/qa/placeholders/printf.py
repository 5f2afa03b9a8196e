"""The arguments that a C or Python format string takes, as gettext tells them apart."""

import re
from typing import NamedTuple

from gramlight_core.arrays import Span

_C = re.compile(
    r"%(?:(?P<number>[0-9]{1,9})\$)?[-+ #0'I]*"
    r"(?P<width>\*(?:[0-9]{1,9}\$)?|[0-9]*)(?:\.(?P<precision>\*(?:[0-9]{1,9}\$)?|[0-9]*))?"
    r"(?:<PRI(?P<macro>[diouxX])(?P<bits>\w+)>|(?P<size>[hlLqjzZt]*)(?P<letter>.?))",
    re.DOTALL,
)
_PYTHON = re.compile(
    r"%(?:\((?P<name>(?:[^()]|\([^()]*\))*)\))?[-+ #0]*"
    r"(?P<width>\*|[0-9]*)(?:\.(?P<precision>\*|[0-9]*))?[hlL]?(?P<letter>.?)",
    re.DOTALL,
)
_C_TYPES = {
    **dict.fromkeys("di", "int"),
    **dict.fromkeys("ouxX", "unsigned"),
    **dict.fromkeys("aAeEfFgG", "float"),
    **dict.fromkeys("cC", "char"),
    **dict.fromkeys("sS", "string"),
    "p": "pointer",
    "n": "count",
}
_C_SIZES = {"L": "ll", "q": "ll", "Z": "z"}
_PYTHON_TYPES = {
    **dict.fromkeys("diouxX", "int"),
    **dict.fromkeys("eEfgG", "float"),
    **dict.fromkeys("sr", "string"),
    "c": "char",
}
ANY_TYPE = "any"  # Python's %.0s, which takes an argument and shows nothing


class Argument(NamedTuple):
    type: str
    placeholder: str  # as the text has it
    span: Span

    @classmethod
    def of(cls, kind: str, found: re.Match[str]) -> "Argument":
        return cls(kind, found[0], found.span())


Arguments = dict[int | str, Argument]  # by place from 1, or by name


class InvalidFormat(Exception):
    def __init__(self, argument: Argument) -> None:
        super().__init__(argument.placeholder)
        self.argument = argument


def c_arguments(text: str, has_objects: bool = False) -> Arguments:
    """`has_objects` allows the %@ of Objective-C and Swift."""
    uses: list[tuple[int | str | None, Argument]] = []
    for found in _C.finditer(text):
        for star in (found["width"], found["precision"] or ""):
            if star.startswith("*"):
                uses.append((_number(star.strip("*$")), Argument.of("int", found)))
        if found["letter"] == "@" and has_objects:
            uses.append((_number(found["number"]), Argument.of("object", found)))
        elif found["letter"] not in ("%", "m"):
            uses.append((_number(found["number"]), Argument.of(_c_type(found), found)))
    arguments = _by_key(uses)
    for key, argument in arguments.items():
        # C cannot find an argument unless it knows the type of each one before it.
        if key not in range(1, len(arguments) + 1):
            raise InvalidFormat(argument)
    return arguments


def python_arguments(text: str) -> Arguments:
    uses: list[tuple[int | str | None, Argument]] = []
    for found in _PYTHON.finditer(text):
        stars = (found["width"], found["precision"]).count("*")
        uses += [(None, Argument.of("int", found))] * stars
        if found["letter"] == "%":
            continue
        if (kind := _PYTHON_TYPES.get(found["letter"])) is None:
            raise InvalidFormat(Argument.of("", found))
        if kind == "string" and set(found["precision"] or "") == {"0"}:
            kind = ANY_TYPE
        uses.append((found["name"], Argument.of(kind, found)))
    return _by_key(uses)


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None


def _c_type(found: re.Match[str]) -> str:
    if found["macro"]:
        return f"{found['bits']} {_C_TYPES[found['macro']]}"
    letter, size = found["letter"], _C_SIZES.get(found["size"], found["size"])
    if (kind := _C_TYPES.get(letter)) is None:
        raise InvalidFormat(Argument.of("", found))
    if kind in ("char", "string"):
        size = "l" if letter.isupper() or size in ("l", "ll") else ""
    elif kind == "pointer" or (kind == "float" and size != "ll"):
        size = ""
    return f"{size} {kind}".strip()


def _by_key(uses: list[tuple[int | str | None, Argument]]) -> Arguments:
    """Either all uses have a number or name, or none has. Each argument has one type."""
    arguments: Arguments = {}
    for place, (key, argument) in enumerate(uses, 1):
        key_or_place = place if key is None else key
        earlier = arguments.get(key_or_place, argument)
        types = {earlier.type, argument.type} - {ANY_TYPE}
        if (key is None) != (uses[0][0] is None) or len(types) > 1:
            raise InvalidFormat(argument)
        arguments[key_or_place] = argument if earlier.type == ANY_TYPE else earlier
    return arguments
