"""Where a text's tags belong after its words were edited: beside a word that the edit kept."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate, pairwise

from gramlight_core.text.changes import shared_runs, splice_between
from gramlight_core.text.tokenizing.splitting import word_spans


class TagKind(StrEnum):
    """Its values are part of the job's file format."""

    OPENS = "opens"
    CLOSES = "closes"
    STANDS = "stands"


def redistribute(
    pieces: Sequence[str], tags: Sequence[TagKind], new: str
) -> tuple[list[str], bool]:
    """Cut `new` into as many pieces, a tag between each two. Also says whether that is certain."""
    old = "".join(pieces)
    anchors = _Anchors(old, new)
    wrapped = sum(map(bool, pieces)) == 1
    cuts, certain = [0], True
    for offset, tag in zip(accumulate(map(len, pieces)), tags, strict=False):
        if offset in (0, len(old)) and (wrapped or tag is TagKind.STANDS):
            cut, sure = len(new) if offset else 0, True
        else:
            cut, sure = anchors.place(offset, tag)
        # Tags that stood together stay together.
        moved_back = cut < cuts[-1] and bool(pieces[len(cuts) - 1].strip())
        certain &= sure and not moved_back
        cuts.append(max(cut, cuts[-1]))
    result = [new[start:end] for start, end in pairwise([*cuts, len(new)])]
    for index, (before, after) in enumerate(pairwise(tags), 1):
        if (before, after) == (TagKind.OPENS, TagKind.CLOSES) and pieces[index].strip():
            certain &= bool(result[index].strip())
    return result, certain


def follow_character(character: str, old: str, new: str) -> dict[int, int]:
    """From each place of `character` in `old` to its place in `new`, unless it was deleted."""
    start, old_end, new_end = splice_between(old, new)
    before, after = ([n for n, c in enumerate(text) if c == character] for text in (old, new))
    followed = {
        n: n if n < start else n + new_end - old_end for n in before if not start <= n < old_end
    }
    before = [n for n in before if start <= n < old_end]
    after = [n for n in after if start <= n < new_end]
    if before and after and len(before) != len(after):
        anchors = _Anchors(old, new)
        expected = [anchors.place(n, TagKind.STANDS)[0] for n in before]
        if len(before) > len(after):
            before = [before[n] for n in _nearest_in_order(after, expected)]
        else:
            after = [after[n] for n in _nearest_in_order(expected, after)]
    return followed | dict(zip(before, after, strict=False))


def _nearest_in_order(few: Sequence[int], many: Sequence[int]) -> list[int]:
    """For each of `few`, the index of a near one of `many`, leaving enough for the rest."""
    chosen = [-1]
    for done, place in enumerate(few):
        free = range(chosen[-1] + 1, len(many) - len(few) + done + 1)
        chosen.append(min((abs(many[n] - place), n) for n in free)[1])
    return chosen[1:]


class _Anchors:
    """The words that both texts have, with an empty one at each end."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new
        before, after = word_spans(old), word_spans(new)
        # A comma that both texts have, with no word beside it, says nothing about where a tag was.
        runs = [
            r
            for r in shared_runs(old, new)
            if any(old[a].isalnum() for a, _ in before[r.candidate : r.candidate + r.length])
        ]
        kept = [
            (before[r.candidate + n], after[r.reference + n]) for r in runs for n in range(r.length)
        ]
        self._kept = [((0, 0), (0, 0)), *kept, ((len(old), len(old)), (len(new), len(new)))]

    def place(self, offset: int, tag: TagKind) -> tuple[int, bool]:
        index = min(
            bisect_right(self._kept, offset, key=lambda pair: pair[0][1]), len(self._kept) - 1
        )
        (_, old_left), (_, new_left) = self._kept[index - 1]
        (old_right, _), (new_right, _) = self._kept[index]
        if offset > old_right:
            return new_right + offset - old_right, True
        head, tail = self._old[old_left:offset], self._old[offset:old_right]
        gap = self._new[new_left:new_right]
        by_left = new_left + min(len(head), len(gap) - len(gap.lstrip()))
        by_right = new_right - min(len(tail), len(gap) - len(gap.rstrip()))
        if not tail.strip() and (tag is TagKind.OPENS or head.strip()):
            return by_right, True
        if not head.strip():
            return by_left, True
        # Inside a changed word, as before a Korean particle, its unchanged letters will do.
        start, old_end, new_end = splice_between(head + tail, gap)
        if len(head) <= start:
            return new_left + len(head), True
        if len(head) >= old_end:
            return new_left + len(head) + new_end - old_end, True
        guess = len(gap) * len(head) // len(head + tail)
        word_start = gap.rfind(" ", 0, guess + 1) + 1
        return new_left + (word_start if " " in gap else guess), False
