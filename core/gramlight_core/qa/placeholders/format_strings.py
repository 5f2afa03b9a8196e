"""The grammars that a PO file's flags name, and what `msgfmt -c` asks of a translation in each."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from gettext import c2py
from typing import NamedTuple

from gramlight_core.job.context import PluralForm, SegmentContext
from gramlight_core.qa.placeholders.printf import (
    ANY_TYPE,
    Argument,
    Arguments,
    InvalidFormat,
    c_arguments,
    python_arguments,
)

# In each, a match has a `key`, is `bad`, or else is an escape.
_PYTHON_BRACE = (
    r"\{\{|\}\}|\{(?P<key>\w*(?:\.\w+|\[\w+\])*)(?:![rsa])?(?::(?:[^{}]|\{\w*\})*)?\}"
    r"|(?P<bad>\{\w*|\})"
)
_DOTNET = r"\{\{|\}\}|\{(?P<key>[0-9]{1,9})(?:,-?[0-9]+)?(?::[^}]*)?\}|(?P<bad>\{\w*|\})"
_SHELL = r"(?a)\$(\{)?(?P<key>[A-Za-z_]\w*)(?(1)\})|(?P<bad>\$\S?)"
_QT = r"%L?(?P<key>[0-9][0-9]?)"
_QT_PLURAL = r"%L?(?P<key>n)"
# msgfmt takes a form for a true plural if this many of the numbers up to 1,000 have it.
_OFTEN = 5


class Fault(NamedTuple):
    """A placeholder that is missing, added or changed, or else one that is not valid."""

    wanted: Argument | None
    given: Argument | None
    is_invalid: bool = False


def named_arguments(pattern: str, text: str) -> Arguments:
    """Arguments with no name count from 0, as Python's {} does."""
    arguments: Arguments = {}
    unnamed = 0
    for found in re.finditer(pattern, text):
        if found.lastgroup == "bad":
            raise InvalidFormat(Argument.of("", found))
        if found["key"] is not None:
            arguments.setdefault(found["key"] or str(unnamed), Argument.of("", found))
            unnamed += not found["key"]
    return arguments


GRAMMARS: dict[str, Callable[[str], Arguments]] = {
    "c": c_arguments,
    "objc": partial(c_arguments, has_objects=True),
    "python": python_arguments,
    "python-brace": partial(named_arguments, _PYTHON_BRACE),
    "csharp": partial(named_arguments, _DOTNET),
    "sh": partial(named_arguments, _SHELL),
    "qt": partial(named_arguments, _QT),
    "qt-plural": partial(named_arguments, _QT_PLURAL),
}


def flagged_grammars(context: SegmentContext) -> list[str]:
    names = (flag.removeprefix("possible-").removesuffix("-format") for flag in context.flags)
    return [name for name in names if name in GRAMMARS]


class Leeway(NamedTuple):
    """Whether a translation may add or omit placeholders."""

    may_add: bool = False
    may_omit: bool = False

    @classmethod
    def of(cls, plural: PluralForm | None, plural_source: str) -> "Leeway":
        """msgfmt holds every form of a plural against msgid_plural, which is `plural_source`.

        Without it the first form may have more placeholders than its source, as the plural may.
        """
        if plural is None:
            return cls()
        is_singular = plural.form == 0 and plural.forms > 1
        return cls(is_singular and not plural_source, _is_for_few_numbers(plural))


def flagged_faults(
    source: str, text: str, context: SegmentContext, plural_source: str = ""
) -> Iterator[Fault]:
    leeway = Leeway.of(context.plural, plural_source)
    for grammar in flagged_grammars(context) if text else ():
        yield from faults_in(grammar, plural_source or source, text, leeway)


def faults_in(grammar: str, source: str, text: str, leeway: Leeway) -> list[Fault]:
    try:
        wanted = GRAMMARS[grammar](source)
    except InvalidFormat:
        return []
    try:
        given = GRAMMARS[grammar](text)
    except InvalidFormat as error:
        return [Fault(None, error.argument, is_invalid=True)]
    if grammar == "csharp":
        # .NET only minds how many arguments there are.
        last_wanted, last_given = (max(map(int, each), default=-1) for each in (wanted, given))
        wanted = {key: each for key, each in wanted.items() if int(key) > last_given}
        given = {key: each for key, each in given.items() if int(key) > last_wanted}
    # Python refuses a tuple with an argument to spare, and Qt warns of one.
    needs_all = grammar == "qt" or (grammar == "python" and 1 in wanted and not leeway.may_add)
    return list(differences(wanted, given, leeway, needs_all))


def differences(
    wanted: Arguments, given: Arguments, leeway: Leeway, needs_all: bool = False
) -> Iterator[Fault]:
    for key, argument in given.items():
        if key in wanted:
            types = {argument.type, wanted[key].type}
            if len(types) > 1 and not (leeway.may_omit and ANY_TYPE in types):
                yield Fault(wanted[key], argument)
        elif not leeway.may_add:
            yield Fault(None, argument)
    if needs_all or not leeway.may_omit:
        yield from (Fault(each, None) for key, each in wanted.items() if key not in given)


@lru_cache(maxsize=64)
def _is_for_few_numbers(plural: PluralForm) -> bool:
    """Then the form may spell out its number. Russian's first may not: it is for 1 and 21."""
    if plural.forms == 1 or plural.category == "other":
        return False
    try:
        return Counter(map(c2py(plural.rule), range(1001)))[plural.form] < _OFTEN
    except (ValueError, ArithmeticError, SyntaxError):
        return True
