"""The form that a model answers in, and what of an answer can be believed."""

from functools import lru_cache
from typing import NamedTuple

from gramlight_core.job.columns import Side
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.answers import Answer, malformed
from gramlight_core.qa.check_input import Advice, Hit, digest
from gramlight_core.qa.reader.quotations import corrected, find_quotation, keeps_placeholders
from gramlight_core.rating.ratings import CRITICAL, MAJOR, MINOR
from gramlight_core.rating.scheme import OTHER, WMT_CATEGORIES
from gramlight_core.rating.suggestions import OMISSION
from gramlight_core.text.labels import shortened
from gramlight_core.text.patterns import lazy_pattern

_ADDITION = "Accuracy/Addition"
_CATEGORIES = [each for each in WMT_CATEGORIES if each != "Source error"]
_MOST_ERRORS = 8
_MOST_CLAIMS = 40  # from a server that does not enforce the schema
_LONGEST_REASON = 300  # characters
_LONGEST_ANSWER = 50_000
_LONGEST_QUOTED = 50
_LONGEST_SHOWN = 120
# Controls, and marks that turn the text around them.
_UNPRINTABLE = lazy_pattern("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
_SEVERITIES = {MINOR: Message("minor"), MAJOR: Message("major"), CRITICAL: Message("critical")}
_INVENTED = Message("The model quoted only words that are not in the text.")


class _Claim(NamedTuple):
    """One error, as the model tells it. The reason comes before the verdict that it leads to."""

    words: str
    preceding: str
    reason: str
    category: str
    severity: str
    correction: str


# It follows the user's prompt, as not every server shows its model the schema.
ANSWER_FORM = f"""\
Answer with JSON only: {{"errors": [...]}}, the gravest first, at most {_MOST_ERRORS}. \
The list is empty if there is no error. Each error has:
- "words": the words at fault, copied exactly from the translation. For an omission, the words \
of the translation next to the gap.
- "preceding": the two words just before them, or "" at the start.
- "reason": one short sentence.
- "category": one of {", ".join(_CATEGORIES)}.
- "severity": {MINOR}, {MAJOR} or {CRITICAL}.
- "correction": what should stand in place of "words", in the translation's language."""

_ERROR_SCHEMA = {
    "type": "object",
    "properties": {name: {"type": "string"} for name in _Claim._fields}
    | {
        "category": {"type": "string", "enum": _CATEGORIES},
        "severity": {"type": "string", "enum": list(_SEVERITIES)},
    },
    "required": list(_Claim._fields),
    "additionalProperties": False,
}
SCHEMA = {
    "type": "object",
    "properties": {"errors": {"type": "array", "items": _ERROR_SCHEMA, "maxItems": _MOST_ERRORS}},
    "required": ["errors"],
    "additionalProperties": False,
}


@lru_cache(4_096)
def suggestions_in(answer: str, model: str, source: str, translation: str) -> tuple[Hit, ...]:
    """Empty only if the model finds nothing to change. Raises InputError if it cannot be told."""
    hits: dict[object, Hit] = {}
    has_invented = False
    for claim in _claims_in(answer):
        if place := find_quotation(translation, claim.words, claim.preceding):
            better = corrected(translation, place.span, claim.correction)
            if better == translation:
                continue
            # An empty correction is more often a forgotten one than a deletion.
            is_meant = claim.correction.strip() or claim.category == _ADDITION
            is_safe = place.is_certain and keeps_placeholders(source, translation, better)
            can_apply = is_meant and is_safe and better.strip()
            hit = _hit(claim, model, translation, better if can_apply else None)._replace(
                span=place.span
            )
        elif claim.category == OMISSION and (place := find_quotation(source, claim.words)):
            hit = _hit(claim, model, translation, None)._replace(span=place.span, side=Side.SOURCE)
        else:
            has_invented = True
            continue
        hits.setdefault((hit.side, hit.span, hit.code), hit)
    if has_invented and not hits:
        raise InputError(_INVENTED)
    return tuple(hits.values())[:_MOST_ERRORS]


def _claims_in(answer: str) -> list[_Claim]:
    whole = Answer(answer).json() if len(answer) <= _LONGEST_ANSWER else None
    if not (isinstance(whole, dict) and isinstance(whole.get("errors"), list)):
        raise malformed()
    if len(whole["errors"]) > _MOST_CLAIMS:
        raise malformed()
    return list(map(_claim_of, whole["errors"]))


def _claim_of(error: object) -> _Claim:
    """A server that does not enforce the schema may spell a label its own way."""
    given = {"preceding": "", **error} if isinstance(error, dict) else {}
    values = [given.get(name) for name in _Claim._fields]
    claim = [_UNPRINTABLE.sub("", each) for each in values if isinstance(each, str)]
    if len(claim) < len(values):
        raise malformed()
    words, preceding, reason, category, severity, correction = claim
    if (severity := severity.strip().capitalize()) not in _SEVERITIES:
        raise malformed()
    category = next((each for each in _CATEGORIES if _leaf(each) == _leaf(category)), OTHER)
    reason = shortened(" ".join(reason.split()), _LONGEST_REASON)
    return _Claim(words, preceding, reason, category, severity, correction)


def _leaf(category: str) -> str:
    return category.rpartition("/")[2].strip(" !").casefold()


def _hit(claim: _Claim, model: str, text: str, better: str | None) -> Hit:
    """The change stands before the reason, as a list cuts a long line."""
    correction = " ".join(claim.correction.split())
    if correction:
        template = "Second reader, {severity}: “{words}” → “{correction}”. {reason}"
    elif better:
        template = "Second reader, {severity}: delete “{words}”. {reason}"
    else:
        template = "Second reader, {severity}: “{words}”. {reason}"
    message = Message(
        template,
        severity=_SEVERITIES[claim.severity],
        words=shortened(" ".join(claim.words.split()), _LONGEST_QUOTED),
        correction=shortened(correction, _LONGEST_SHOWN),
        reason=claim.reason or claim.category,
    )
    advice = Advice(
        model, claim.category, claim.severity, claim.reason, correction, better, digest(text)
    )
    return Hit(message, code=correction, advice=advice)
