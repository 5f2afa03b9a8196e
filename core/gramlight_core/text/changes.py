"""Where two texts differ: as one stretch, or word by word as tracked changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from gramlight_core.arrays import Span
from gramlight_core.matching.lcs import Run, lcs_runs
from gramlight_core.text.tokenizing.splitting import shown_words, word_spans

_BETWEEN_SENTENCES = ".!?,;。！？、， "


class Splice(NamedTuple):
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int


def splice_between(old: str, new: str) -> Splice:
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    return Splice(start, len(old) - tail, len(new) - tail)


def shared_runs(first: str, second: str) -> list[Run]:
    """The runs of words that both texts have in order, as indices into their `word_spans`."""
    return lcs_runs(shown_words(first), shown_words(second))


class Replacement(NamedTuple):
    """One span is empty where words were only added, or only deleted."""

    old: Span
    new: Span


def replacements(old: str, new: str) -> list[Replacement]:
    """In reading order. Between them, both texts are the same."""
    if old == new:
        return []
    before, after = word_spans(old), word_spans(new)
    before.append((len(old), len(old)))
    after.append((len(new), len(new)))
    found, old_at, new_at = [], 0, 0
    for run in (*shared_runs(old, new), Run(len(before) - 1, len(after) - 1, 1)):
        kept = zip(
            before[run.candidate : run.candidate + run.length],
            after[run.reference : run.reference + run.length],
            strict=True,
        )
        for (old_start, old_end), (new_start, new_end) in kept:
            was, now = old[old_at:old_start], new[new_at:new_start]
            if was != now:
                head = was[:1] == now[:1] and was[:1].isspace()
                tail = was[head:][-1:] == now[head:][-1:] and was[head:][-1:].isspace()
                found.append(
                    Replacement(
                        (old_at + head, old_start - tail), (new_at + head, new_start - tail)
                    )
                )
            old_at, new_at = old_end, new_end
    starts = [*(each.old[0] for each in found), len(old)]
    return [_after_punctuation(each, old, new, starts[n + 1]) for n, each in enumerate(found)]


def _after_punctuation(change: Replacement, old: str, new: str, limit: int) -> Replacement:
    """An added or deleted sentence takes its own full stop, and not that of the one before."""
    (old_start, old_end), (new_start, new_end) = change
    if old_start < old_end and new_start < new_end:
        return change
    text, start, end = (new, *change.new) if new_start < new_end else (old, *change.old)
    if text[start].isspace():
        return change
    steps = 0
    while (
        old_end + steps < limit
        and text[start + steps] == text[end + steps : end + steps + 1]
        and text[start + steps] in _BETWEEN_SENTENCES
    ):
        steps += 1
    return Replacement((old_start + steps, old_end + steps), (new_start + steps, new_end + steps))


def unchanged_parts(span: Span, changes: Sequence[Replacement]) -> Iterator[Span]:
    """What the changes left of a span of the old text, at its places in the new one."""
    (start, end), shift = span, 0
    for (old_start, old_end), (_, new_end) in changes:
        if start < min(old_start, end):
            yield start + shift, min(old_start, end) + shift
        start, shift = max(start, old_end), new_end - old_end
    if start < end:
        yield start + shift, end + shift


def span_after_edit(span: Span, old: str, new: str) -> Span:
    """The same words in `new`, or what replaced them. It is empty if they were deleted."""
    start, end = span
    moved_start, moved_end = span
    for (old_start, old_end), (new_start, new_end) in replacements(old, new):
        if old_end <= start:
            moved_start = start + new_end - old_end
        elif old_start <= start:
            moved_start = new_start
        if old_start < end:
            moved_end = max(end - old_end, 0) + new_end
    return moved_start, max(moved_start, moved_end)
