"""Which plural forms a language needs, by CLDR."""

from collections.abc import Sequence
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.plural import PluralRule, to_gettext

from gramlight_core.job.context import PluralForm
from gramlight_core.text.languages.names import likely_tag

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_EVERYDAY_NUMBERS = range(200)


@lru_cache(64)
def needed_forms(language: str, is_ordinal: bool = False) -> tuple[str, ...]:
    """In CLDR's order, and none if the language is unknown.

    A form only for fractions or millions is left out, as "other" stands in for it.
    """
    rule = _rule(language, is_ordinal)
    used = {*map(rule, _EVERYDAY_NUMBERS), "other"} if rule else ()
    return tuple(each for each in CATEGORIES if each in used)


def plural_form(
    form: str, forms: Sequence[str], language: str, is_ordinal: bool = False
) -> PluralForm:
    """What a segment's context says of one of a plural's `forms`."""
    rule = _gettext_rule(tuple(forms), language, is_ordinal)
    return PluralForm(forms.index(form), len(forms), rule, form)


@lru_cache(64)
def _gettext_rule(forms: tuple[str, ...], language: str, is_ordinal: bool) -> str:
    """From a number to its place in `forms`. Many libraries allow a "zero" in any language."""
    if (rule := _rule(language, is_ordinal)) is None:
        return ""
    conditions = {"zero": "n is 0", **rule.rules}
    choices = (
        f"{_in_c(form, conditions[form])} == 0 ? {place} : "
        for place, form in enumerate(forms)
        if form in conditions
    )
    return f"{''.join(choices)}{len(forms) - 1}"


def _in_c(form: str, condition: str) -> str:
    """An expression that is 0 where the condition holds."""
    return to_gettext(PluralRule({form: condition})).partition("plural=")[2].rstrip(";")


def _rule(language: str, is_ordinal: bool) -> PluralRule | None:
    primary = likely_tag(language)[0]
    # Portugal is the one region whose rule is not its language's.
    name = "pt_PT" if language.lower() == "pt-pt" else primary
    try:
        locale = Locale.parse(name)
    except (ValueError, UnknownLocaleError):
        return None
    return locale.ordinal_form if is_ordinal else locale.plural_form
