"""Whether a PO translation has the placeholders that its source needs, in an export's words."""

from collections.abc import Iterable

from gramlight_core.job.context import SegmentContext
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.verbatim import differing_markup
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.qa.placeholders.format_strings import flagged_faults, flagged_grammars


def placeholder_fault(
    source: str, text: str, context: SegmentContext, plural_source: str = ""
) -> Message | None:
    """The first thing that `msgfmt -c` would refuse in an entry with a format flag."""
    for wanted, given, is_invalid in flagged_faults(source, text, context, plural_source):
        if wanted and given:
            template = "it has the placeholder {text} where the source has {source}"
            return Message(template, text=given.placeholder, source=wanted.placeholder)
        if wanted:
            return Message("it lacks the placeholder {text}", text=wanted.placeholder)
        if given and is_invalid:
            return Message("the placeholder {text} is not valid here", text=given.placeholder)
        if given:
            return Message("the placeholder {text} is not in the source", text=given.placeholder)
    return None


def changes_placeholders(text: str, models: Iterable[str], context: SegmentContext) -> bool:
    """Whether the placeholders or markup differ from those of every text in `models`.

    The kinds that `placeholder_fault` checks are left out.
    """
    judged = (f"no-{grammar}-format" for grammar in flagged_grammars(context))
    rest = SegmentContext(flags=(*judged, *(f for f in context.flags if f.startswith("no-"))))
    inputs = (CheckInput(model, text, context=rest) for model in models if model)
    return all(any(differing_placeholders(each)) or any(differing_markup(each)) for each in inputs)
