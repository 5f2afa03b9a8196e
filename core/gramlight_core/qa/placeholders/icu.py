"""ICU MessageFormat: which parts of a message are syntax, and which arguments it has."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gramlight_core.arrays import Span

_ARGUMENT = (
    r"\{\s*\w+\s*,\s*(?:(?:plural|selectordinal|select)\s*,"
    r"|(?:number|date|time|spellout|ordinal|duration)\s*[,}])"
)
_ANGULAR = r"\{\{(\s*[\w.]+\s*)\}\}"


@dataclass
class Choice:
    """A plural or a select."""

    name: str
    kind: str
    span: Span  # of its name and kind
    branches: dict[str, set[str]]  # the arguments that each shows


@dataclass
class IcuMessage:
    syntax: list[Span] = field(default_factory=list)
    error: Span | None = None  # where it stops being valid
    names: dict[str, Span] = field(default_factory=dict)
    shown: dict[str, Span] = field(default_factory=dict)  # the others only choose a branch
    choices: list[Choice] = field(default_factory=list)
    reading: str = ""  # its words, with the last branch of each choice


def looks_like_icu(text: str) -> bool:
    return "{" in text and re.search(_ARGUMENT, text) is not None


@lru_cache(16)
def parse(text: str) -> IcuMessage:
    message = _parse(text)
    # Angular's {{name}} may stand in a branch.
    if message.error and (plain := re.sub(_ANGULAR, r"{ \1 }", text)) != text:
        other = _parse(plain)
        return message if other.error else other
    return message


def _parse(text: str) -> IcuMessage:
    from pyicumessageformat import Parser

    message, at = IcuMessage(), 0
    tokens: list[dict[str, str]] = []
    try:
        tree = Parser({"include_indices": True, "require_other": False}).parse(text, tokens)
    except (SyntaxError, ValueError):
        tree = None
    last = 0
    for token in tokens:
        last = at if token["type"] in ("type", "selector", "name") else last
        start, at = at, min(at + len(token["text"]), len(text))
        if token["type"] != "text":
            message.syntax.append((start, at))
    if tree is None:
        message.error = last, min(at + 1, len(text))
        message.syntax.append((at, len(text)))
    else:
        message.reading = _walk(tree, text, message, set())
    return message


def _walk(tree: list[Any], text: str, message: IcuMessage, shown: set[str]) -> str:
    reading = ""
    for node in tree:
        if isinstance(node, str):
            reading += node
            continue
        name, span = node["name"], (node["start"], min(node["end"], len(text)))
        if "options" not in node:
            shown.add(name)
            message.names.setdefault(name, span)
            message.shown.setdefault(name, span)
            reading += "#"
            continue
        span = span[0], text.index(",", text.index(",", span[0]) + 1)
        message.names.setdefault(name, span)
        choice = Choice(name, node["type"], span, {key: set() for key in node["options"]})
        message.choices.append(choice)
        readings = [
            _walk(branch, text, message, choice.branches[key])
            for key, branch in node["options"].items()
        ]
        shown.update(*choice.branches.values())
        reading += readings[-1]
    return reading
