"""What a translation of an ICU message must keep. Its plural branches are its language's own."""

import re
from collections.abc import Iterator

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import differing_spans
from gramlight_core.qa.numbers.cldr import plural_categories
from gramlight_core.qa.placeholders import icu

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def icu_faults(given: CheckInput) -> Iterator[Hit]:
    source, output = icu.parse(given.source), icu.parse(given.output)
    if output.error:
        text = given.output[slice(*output.error)][:40]
        message = Message("The ICU message is not valid at “{text}”", text=text)
        yield Hit(message, output.error, code="invalid")
        return
    added = [span for name, span in output.names.items() if name not in source.names]
    # A renamed argument is told by its first use, on both sides.
    missing = [
        span if name not in output.names else source.shown[name]
        for name, span in source.names.items()
        if (name in source.shown and name not in output.shown)
        or (added and name not in output.names)
    ]
    if missing or added:
        yield from differing_spans(given, missing, added)
        return
    for choice in output.choices:
        models = [c for c in source.choices if (c.name, c.kind) == (choice.name, choice.kind)]
        if hit := _branch_fault(choice, models, given.languages.target):
            yield hit


def _branch_fault(choice: icu.Choice, models: list[icu.Choice], language: str) -> Hit | None:
    known = dict.fromkeys(key for model in models for key in model.branches)
    # Angular allows a message without "other".
    needed = ["other"] if "other" in known or not models else []
    if choice.kind == "select":
        unknown = [key for key in choice.branches if models and key not in (*known, "other")]
        needed += known if len(models) == 1 else ()
    else:
        unknown = [key for key in choice.branches if not _is_plural_key(key)]
        if choice.kind == "plural" and "other" in choice.branches:
            needed += _needed_categories(choice, language)
    if unknown:
        message = Message("The branch “{key}” can never be chosen", key=unknown[0])
        return Hit(message, choice.span, code=f"branch {unknown[0]}")
    if lacking := [key for key in needed if key not in choice.branches]:
        keys = ", ".join(dict.fromkeys(lacking))
        message = Message("Branches are missing: {keys}", keys=keys)
        return Hit(message, choice.span, code=f"branches {keys}")
    if len(models) == 1 and "other" in known:
        for name in sorted(models[0].branches["other"] - choice.branches["other"]):
            # It may have moved out of the choice.
            if any(name in shown for shown in choice.branches.values()):
                message = Message("The branch “other” lacks the value of {name}", name=name)
                return Hit(message, choice.span, code=f"value {name}")
    return None


def _is_plural_key(key: str) -> bool:
    return key in _CATEGORIES or re.fullmatch(r"=-?\d+(?:\.\d+)?", key) is not None


def _needed_categories(choice: icu.Choice, language: str) -> list[str]:
    """An exact number such as =1 commonly stands in for its category."""
    exact = [key for n, key in enumerate(_CATEGORIES[:3]) if f"={n}" in choice.branches]
    wanted = plural_categories(language)
    # One word may do for both of two forms, as in Turkish.
    return [key for key in _CATEGORIES if len(wanted) > 2 and key in wanted and key not in exact]
