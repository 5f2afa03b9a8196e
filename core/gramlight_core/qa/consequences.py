"""One fault is one finding: a finding that explains others hides them."""

from collections.abc import Callable
from dataclasses import replace

from gramlight_core.job.columns import Side
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.placeholders import icu

# These harm the client's file, so they come back if what hid them is dismissed.
_BREAKING = ("tags", "placeholders", "limit")
# These come back too if what hid them was a suspicion, which may have been a false alarm.
_OF_FACT = ("numbers", "negation", "links", "glossary")
_SUSPICIONS = ("refusal", "loop", "preamble", "cut")
_OF_MEANING = ("omission", "addition", "misplaced")
_OF_SIZE = ("length", "limit", "speed", "lines")
_OF_THE_END = ("cut", "punctuation", "pairs")
_OF_LANGUAGE = ("script", "names", "glossary", "spelling", "length", "twice", *_OF_MEANING)


def _by_loop_or_remark(cause: Finding, other: Finding, given: CheckInput) -> bool:
    """A loop or a remark explains what lies in it. A final loop also explains what is missing."""
    start, end = cause.span or given.whole
    # A loop is mostly cut off inside its last round.
    is_last = len(given.output) - end <= (end - start) / 3 and cause.check == "loop"
    if is_last or end == len(given.output):
        end = len(given.output)
    if other.check in _OF_SIZE or (other.check in _OF_THE_END and end == len(given.output)):
        return True
    if other.side is Side.SOURCE:
        return is_last
    if other.check in _OF_MEANING:
        return other.span is not None and start < other.span[1] and other.span[0] < end
    return other.span is not None and start <= other.span[0] < end and other.span != given.whole


def _by_cut(cause: Finding, other: Finding, given: CheckInput) -> bool:
    return other.side is Side.SOURCE or other.check in ("length", "misplaced", *_OF_THE_END)


def _by_gap(cause: Finding, other: Finding, given: CheckInput) -> bool:
    """Words that were left out or added take their figures, negations and terms along."""
    start, end = cause.span or (0, 0)
    is_inside = other.side is cause.side and other.span and start <= other.span[0] < end
    is_taken_along = other.check in ("numbers", "negation", "glossary")
    return other.check == "length" or bool(is_inside and is_taken_along)


def _by_language(cause: Finding, other: Finding, given: CheckInput) -> bool:
    if cause.span != given.whole:
        return other.check in ("spelling", "names") and other.span == cause.span
    # A copy's numbers are written the source's way.
    is_copied_number = (cause.check, other.check) == ("copy", "numbers")
    return other.check in (*_OF_LANGUAGE, "negation") or is_copied_number


def _by_broken_syntax(cause: Finding, other: Finding, given: CheckInput) -> bool:
    """A broken placeholder, tag or link leaves digits and brackets in the text."""
    if other.check not in ("numbers", "pairs", "spelling") or not other.span or other.halves:
        return False
    is_inside = (
        cause.side is other.side and cause.span and cause.span[0] <= other.span[0] < cause.span[1]
    )
    is_rest = cause.side is not other.side and other.words in cause.words
    return bool(is_inside or is_rest)


def _by_broken_placeholder(cause: Finding, other: Finding, given: CheckInput) -> bool:
    is_misread = (
        given.is_icu
        and bool(icu.parse(given.output).error)
        and other.check in ("numbers", "pairs", "length", "punctuation")
    )
    return is_misread or _by_broken_syntax(cause, other, given)


# By the check of a cause, whether it explains another finding. The graver cause comes first.
_EXPLAINS: dict[str, Callable[[Finding, Finding, CheckInput], bool]] = {
    "refusal": lambda cause, other, given: True,
    "loop": _by_loop_or_remark,
    "copy": _by_language,
    "preamble": _by_loop_or_remark,
    "cut": _by_cut,
    "script": _by_language,
    "misplaced": lambda cause, other, given: True,
    "omission": _by_gap,
    "addition": _by_gap,
    "placeholders": _by_broken_placeholder,
    "links": _by_broken_syntax,
    "tags": _by_broken_syntax,
}


def _comes_back(hidden: str, cause: str) -> bool:
    """Whether a finding of one check is shown once the finding that hid it is dismissed."""
    if cause in _OF_MEANING or hidden in _BREAKING:
        return True
    # A text that is meant to stay as it is must still keep its numbers.
    return (cause, hidden) == ("copy", "numbers") or (cause in _SUSPICIONS and hidden in _OF_FACT)


def without_consequences(findings: list[Finding], given: CheckInput) -> list[Finding]:
    """The user's own patterns are never hidden."""
    shown = dict(enumerate(findings))
    for check, explains in _EXPLAINS.items() if len(findings) > 1 else ():
        for place, cause in [each for each in shown.items() if each[1].check == check]:
            hidden = [
                shown.pop(n)
                for n, other in list(shown.items())
                if other.check not in (check, "patterns") and explains(cause, other, given)
            ]
            kept = (each for each in hidden if _comes_back(each.check, check))
            shown[place] = replace(cause, hides=tuple(kept))
    return list(shown.values())
