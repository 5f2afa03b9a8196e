"""Turns what one side lacks and the other adds into findings, one for each thing that changed."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit

_ALIKE = 0.5
_MOST_PAIRED = 40


def differing_spans(
    given: CheckInput, missing: Sequence[Span], added: Sequence[Span]
) -> Iterator[Hit]:
    lacks, adds = "The source's {text} is missing", "{text} is not in the source"
    return paired(
        given,
        [Hit(Message(lacks, text=given.source[slice(*at)]), at, Side.SOURCE) for at in missing],
        [Hit(Message(adds, text=given.output[slice(*at)]), at) for at in added],
    )


def paired(given: CheckInput, missing: Sequence[Hit], added: Sequence[Hit]) -> Iterator[Hit]:
    """The most alike go together. If both sides have as many, the rest follow in their order."""
    old = [given.source[slice(*hit.span or (0, 0))] for hit in missing]
    new = [given.output[slice(*hit.span or (0, 0))] for hit in added]
    ranked = sorted(
        (Indel.normalized_distance(a, b), abs(m - n), m, n)
        for m, a in enumerate(old[:_MOST_PAIRED])
        for n, b in enumerate(new[:_MOST_PAIRED])
    )
    partners: dict[int, int] = {}
    for distance, _, m, n in ranked:
        is_free = n not in partners and m not in partners.values()
        if is_free and (len(old) == len(new) or distance <= _ALIKE):
            partners[n] = m
    yield from (hit for m, hit in enumerate(missing) if m not in partners.values())
    for n, hit in enumerate(added):
        if n in partners:
            yield changed(new[n], old[partners[n]], hit.span, (missing[partners[n]], hit))
        else:
            yield hit


def changed(text: str, source: str, span: Span | None, halves: tuple[Hit, ...] = ()) -> Hit:
    if text == source:
        message = Message("{text} is read differently in the translation's language", text=text)
    else:
        message = Message("{text} stands where the source has {source}", text=text, source=source)
    return Hit(message, span, halves=halves, code=f"changed {source}")
