"""Regular expressions that are compiled on first use, as compiling them all slows each start."""

from typing import Any, cast

import regex


class _LazyPattern:
    def __init__(self, expression: str, flags: int) -> None:
        self._arguments = expression, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(regex.compile(*self._arguments), name))
        return found


def lazy_pattern(expression: str, flags: int = 0) -> "regex.Pattern[str]":
    return cast("regex.Pattern[str]", _LazyPattern(expression, flags))
