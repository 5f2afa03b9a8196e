"""Windows' shells leave wildcards to the program. Click would expand them in texts as well."""

import glob
import os
from collections.abc import Iterator, Sequence

import click

SHELL_EXPANDS = os.name != "nt"


def expanded(command: click.Command, arguments: Sequence[str]) -> Iterator[str]:
    """Expands only file names: plain arguments, and the values of options that take a file."""
    takes_value = {
        flag: each
        for each in command.params
        if isinstance(each, click.Option) and not each.is_flag
        for flag in each.opts
    }
    has_texts, option = "--text" in arguments, None
    for argument in arguments:
        is_file = _takes_file(option, has_texts) if option else not argument.startswith("-")
        yield from _files(argument) if is_file else [argument]
        option = None if option else takes_value.get(argument)


def _takes_file(option: click.Option, has_texts: bool) -> bool:
    kinds = set((option.metavar or "").split("|"))
    if has_texts and "COLUMN" in kinds:
        return False
    return isinstance(option.type, click.Path) or bool(kinds & {"FILE", "FOLDER"})


def _files(pattern: str) -> list[str]:
    # Not by Path, which would rewrite the slashes of a column's name.
    if pattern[:2] in ("~", "~/", "~\\"):
        pattern = os.path.expanduser(pattern)  # noqa: PTH111
    # Brackets are common in names, and no wildcards on Windows.
    matches = glob.glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207
    return sorted(matches) or [pattern]
