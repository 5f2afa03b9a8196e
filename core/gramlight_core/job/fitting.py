"""What a segment's context asks of its translation: a length or a plural form."""

import gettext
from functools import lru_cache

from gramlight_core.job.context import LengthLimit, PluralForm

_EXAMPLES, _NUMBERS = 6, (*range(130), 1_000, 1_000_000)


def length_in(text: str, limit: LengthLimit) -> int | None:
    """None for a unit that takes a font to measure, such as pixels."""
    if limit.unit == "byte":
        return len(text.encode("utf-8", "surrogatepass"))
    return len(text) if limit.unit == "char" else None


def is_too_long(text: str, limit: LengthLimit | None) -> bool:
    return limit is not None and (length_in(text, limit) or 0) > limit.most


@lru_cache(64)
def plural_examples(plural: PluralForm) -> tuple[int, ...]:
    """The first numbers that take this form. None are given for a rule that is broken."""
    try:
        form_of = gettext.c2py(plural.rule)
        return tuple(n for n in _NUMBERS if form_of(n) == plural.form)[:_EXAMPLES]
    except (ValueError, ArithmeticError, SyntaxError):
        return ()
