"""Which segment of the new version each old one has become."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

_LEAST_ALIKE = 0.7
_MOST_PAIRS = 250_000
_REACH = 40  # segments around its place in which a reworded source is sought, if there are many


class Identity(NamedTuple):
    lasting_id: str
    source: str
    use: Hashable  # the key and plural form


def match_segments(old: Sequence[Identity], new: Sequence[Identity]) -> dict[int, int]:
    """From each old segment to the new one that it has become, if any.

    The surest signs go first. A number alone is not sure, as some tools count units anew.
    """
    found: dict[int, int] = {}

    def pair_by(
        sign: Callable[[Identity], Hashable], fits: Callable[[int, int], bool] = lambda *_: True
    ) -> None:
        taken, waiting = set(found.values()), defaultdict[Hashable, deque[int]](deque)
        for place, each in enumerate(new):
            if place not in taken:
                waiting[sign(each)].append(place)
        for place, each in enumerate(old):
            if place not in found and (queue := waiting.get(sign(each))) and fits(place, queue[0]):
                found[place] = queue.popleft()

    def likeness(before: int, after: int) -> float:
        return Indel.normalized_similarity(old[before].source, new[after].source)

    pair_by(lambda each: each)
    pair_by(lambda each: (each.lasting_id, each.source))
    pair_by(lambda each: (each.source, each.use))
    ids_are_stable = all(old[n].lasting_id == new[m].lasting_id for n, m in found.items())
    pair_by(lambda each: each.lasting_id, lambda n, _: not _is_numbered(old[n]))
    free, shift, likely = set(range(len(new))) - set(found.values()), 0, []
    is_few = len(free) * (len(old) - len(found)) <= _MOST_PAIRS
    for place in range(len(old)) if free else ():
        if place in found:
            shift = found[place] - place
            continue
        expected = place + shift
        for n in free if is_few else free.intersection(range(expected - _REACH, expected + _REACH)):
            if old[place].use == new[n].use and (alike := likeness(place, n)) >= _LEAST_ALIKE:
                likely.append((-alike, abs(n - expected), place, n))
    for *_, before, after in sorted(likely):
        if before not in found and after in free:
            found[before] = after
            free.remove(after)
    if ids_are_stable:
        pair_by(lambda each: each.lasting_id)
    return found


def _is_numbered(segment: Identity) -> bool:
    return segment.lasting_id.rpartition("/")[2].isdecimal()
