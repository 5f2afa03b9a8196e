"""Placeholders, by the grammar that the file names, or else by those that the source shows."""

import re
from collections.abc import Iterator

from gramlight_core.arrays import Span
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.differences import changed, differing_spans
from gramlight_core.qa.numbers.cldr import plural_categories
from gramlight_core.qa.placeholders import icu
from gramlight_core.qa.placeholders.format_strings import (
    GRAMMARS,
    Fault,
    Leeway,
    differences,
    faults_in,
    flagged_faults,
    flagged_grammars,
)
from gramlight_core.qa.placeholders.java import apostrophe_faults
from gramlight_core.qa.placeholders.printf import Argument, Arguments, InvalidFormat
from gramlight_core.qa.syntax import EMAIL, NAMED, PRINTF, QT, URL, blanked, plural_forms
from gramlight_core.text.words.word_forms import lemmas

_PRINTF_GRAMMARS = ("c", "objc", "python", "php", "javascript", "java-printf")
_BRACE_GRAMMARS = ("python-brace", "csharp", "java", "perl-brace")
_DATE_FORMAT = r"(?<![0-9%])%-?[YyHIMBbAam]\b"
_STOCK_SYMBOL = re.compile(r"\$(?:[a-z]{2,5}|[A-Z]{2,5})")
_SHORT_VARIABLES = """
addr arg args argv cmd cnt cwd db dest dir dst env err ext fmt idx img ip lang len msg num obj os
param pid pkg pos pwd qty src str tmp txt uid uri url usr val var ver
"""

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def differing_placeholders(given: CheckInput) -> Iterator[Hit]:
    yield from apostrophe_faults(given)
    if flagged_grammars(given.context):
        faults = flagged_faults(given.source, given.output, given.context, given.plural_source)
        yield from _hits(given, list(faults))
    elif given.is_icu:
        yield from icu_faults(given)
    elif re.search("[%{$]", given.source + given.plural_source + given.output):
        yield from _hits(given, list(_inferred_faults(given)))


def _hits(given: CheckInput, faults: list[Fault]) -> Iterator[Hit]:
    # Swapped placeholders are one fault, and so is a lost one that shifts those after it.
    if invalid := [each.given for each in faults if each.is_invalid and each.given]:
        text, span = invalid[0].placeholder, invalid[0].span
        yield Hit(
            Message("The placeholder {text} is not valid here", text=text), span, code="invalid"
        )
        return
    missing = {f.wanted: None for f in faults if f.wanted and not f.given}
    added = [f.given.span for f in faults if f.given and not f.wanted]
    for wanted, written, _ in faults:
        if wanted and written:
            halves = [*differing_spans(given, _in_source(given, wanted), [])]
            if written.placeholder not in given.source:
                halves += differing_spans(given, [], [written.span])
            yield changed(written.placeholder, wanted.placeholder, written.span, tuple(halves))
            missing = {each: None for each in missing if not each.type}
            break
    spans = []
    for each in missing:
        spans += (found := _in_source(given, each))
        if not found:
            message = Message("This plural form needs {text}", text=each.placeholder)
            yield Hit(message, given.whole, code=f"needs {each.placeholder}")
    yield from differing_spans(given, spans, added)


def _in_source(given: CheckInput, wanted: Argument) -> list[Span]:
    """A singular is held against the plural's source, and its own may lack the placeholder."""
    if not given.plural_source:
        return [wanted.span]
    start = given.source.find(wanted.placeholder)
    return [(start, start + len(wanted.placeholder))] if start >= 0 else []


def _inferred_faults(given: CheckInput) -> Iterator[Fault]:
    # In a link, % begins an escape.
    source, output = (
        re.sub(f"{URL}|{EMAIL}", lambda link: re.sub("%(?=[0-9A-F]{2})", "\0", link[0]), text)
        for text in (given.plural_source or given.source, given.output)
    )
    leeway = Leeway.of(given.context.plural, given.plural_source)
    models, forms = plural_forms(source), plural_forms(output)
    if len(models) == 1 and "|" in source:
        forms = [given.whole]
    elif len(forms) == 1 and output.count("|") == len(models) - 1 > 0:
        models = [(0, len(source))]
    model = _only(source, models[-1])
    for form in forms:
        # A form before the last may be for one number, which it spells out.
        form_leeway = leeway if form == forms[-1] else Leeway(may_omit=True)
        yield from _faults_of_form(given, model, _only(output, form), form_leeway)


def _only(text: str, span: Span) -> str:
    """The text in the span, padded so that its offsets stay as they are."""
    return "\0" * span[0] + text[slice(*span)]


def _faults_of_form(given: CheckInput, source: str, output: str, leeway: Leeway) -> Iterator[Fault]:
    def is_denied(*grammars: str) -> bool:
        return any(f"no-{each}-format" in given.context.flags for each in grammars)

    grammars_by_sign = {"{": _BRACE_GRAMMARS, "$": ("sh",)}
    denied = "".join(sign for sign, each in grammars_by_sign.items() if is_denied(*each))
    wanted, written = (_named(text, denied) for text in (source, output))
    if wanted.keys() != written.keys() and _has_only_stock_symbols(given):
        wanted, written = (_named(text, denied + "$") for text in (source, output))
    yield from differences(wanted, written, leeway)
    source, output = (re.sub(NAMED, lambda f: "\0" * len(f[0]), text) for text in (source, output))
    if given.is_qt and not is_denied("qt", "kde"):
        wanted, written = (_as_written(QT, text) for text in (source, output))
        written = {
            key: each for key, each in written.items() if not given.is_percentage(each.placeholder)
        }
        yield from differences(wanted, written, leeway)
    elif not is_denied(*_PRINTF_GRAMMARS) and not re.search(_DATE_FORMAT, source):
        yield from _printf_faults(source, output, leeway)


def _has_only_stock_symbols(given: CheckInput) -> bool:
    """Whether each $name is like $TSLA, which is short and no word, with no sign of software."""
    context, source = given.context, given.source
    if "$" not in source + given.output or context.key or context.flags or context.references:
        return False
    found = re.findall(f"{NAMED}|{PRINTF}", source) or re.findall(NAMED, given.output)
    names = (each[1:].lower() for each in found)
    return all(map(_STOCK_SYMBOL.fullmatch, found)) and not any(
        name in _SHORT_VARIABLES.split() or lemmas(name, "en") for name in names
    )


def _named(text: str, denied: str) -> Arguments:
    """Placeholders by name alone: a format may be adapted, and a name used more or less often."""
    arguments: Arguments = {}
    unnamed = 0
    for found in re.finditer(NAMED, text):
        key = re.sub(r"\s|[!:,|][^{}]*", "", found[0])
        key += "}" * (key.count("{") - key.count("}"))  # only the start of a Java choice is found
        if key == "{}":
            key, unnamed = f"{{{unnamed}}}", unnamed + 1
        if key[0] not in denied:
            arguments.setdefault(re.sub(r"^\$(\w+)", r"${\1}", key), Argument.of("", found))
    return arguments


def _as_written(pattern: str, text: str) -> Arguments:
    return {each[0].replace("L", ""): Argument.of("", each) for each in re.finditer(pattern, text)}


def _printf_faults(source: str, output: str, leeway: Leeway) -> Iterator[Fault]:
    if not re.search(PRINTF, source.replace("%%", "")):
        # With nothing to go by, only what cannot be a percentage counts.
        added = _as_written(rf"(?!%[0-9]+[a-z]){PRINTF}(?![^\W\d])", output.replace("%%", "\0\0"))
        yield from differences({}, added, leeway)
        return
    # If the source has a bare percent sign, it is not run through printf as it stands.
    if (clean := _without_stray_percents(source)) != source:
        source, output = clean, _without_stray_percents(output)
    # C takes the space in "% s" for a flag, but Java and PHP refuse it.
    if spaced := re.search(r"% \S?", output.replace("%%", "\0\0")):
        yield Fault(None, Argument.of("", spaced), is_invalid=True)
        return
    grammar = "python" if re.search(r"%\(|%r", source) else "objc"
    try:
        GRAMMARS[grammar](source)
    except InvalidFormat:
        # Java and PHP allow what C does not, such as %2$s with no %1$s.
        yield from differences(_as_written(PRINTF, source), _as_written(PRINTF, output), leeway)
    else:
        yield from faults_in(grammar, source, output, leeway)


def _without_stray_percents(text: str) -> str:
    found = re.finditer(f"%%|{PRINTF}|%", text)
    return blanked(text, (each.span() for each in found if each[0] == "%"))


def icu_faults(given: CheckInput) -> Iterator[Hit]:
    """An ICU message must keep its arguments, and have the plural branches of its language."""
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
