"""Finds the key that two files share, whatever each calls it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gramlight_core.arrays import NOWHERE

Key = Sequence[str]  # a value for each row
_SAMPLE = 2_000


@dataclass(frozen=True)
class Keys:
    """The values that could tell a file's rows apart."""

    count: int
    ids: Key = ()  # what its rows go by, which may be no more than their numbers
    names: Sequence[Key] = ()  # such as a document's name, the likeliest first
    sources: Key = ()

    def unique_names(self) -> list[Key]:
        return [each for each in self.names if _is_a_name(each)]

    def main(self) -> Key:
        """Empty for a file that does not name its rows."""
        return self.ids or next(iter(self.unique_names()), ())


@dataclass(frozen=True)
class SharedKey:
    ours: Key
    theirs: Key
    is_source: bool = False

    def rows(self) -> list[int]:
        """For each of our rows, the other file's."""
        places = {value: row for row, value in enumerate(self.theirs)}
        return [places.get(value, NOWHERE) for value in self.ours]


def shared_key(keys: Keys, other: Keys) -> SharedKey | None:
    """The column of names, or else of sources, by which two files' rows match best.

    None if there is no such column. The files are then joined by their ids, or row by row.
    """
    theirs = [(each, set(each)) for each in other.unique_names()]
    shares = [
        (_share_in(values, ours), SharedKey(ours, key))
        for ours in (keys.unique_names() if theirs else ())
        for key, values in theirs
    ]
    share, best = max(shares, key=lambda each: each[0], default=(0, None))
    return best if share else _by_source(keys, other)


def made_unique(ids: Key) -> Key:
    """A repeated id is matched by the order of its occurrences."""
    if len(set(ids)) == len(ids):
        return ids
    seen: Counter[str] = Counter()
    unique = []
    for name in ids:
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return unique


def _by_source(keys: Keys, other: Keys) -> SharedKey | None:
    """The source texts as the key, for files that were sorted, filtered or numbered anew."""
    if not (keys.sources and other.sources):
        return None
    usual: Sequence[int] = range(keys.count if keys.count == other.count else 0)
    if (ours := keys.main()) and (theirs := other.main()):
        usual = SharedKey(ours, theirs).rows()
    sources, least = list(other.sources), min(keys.count, other.count)
    pairs = zip(keys.sources, usual, strict=False)
    agreeing = sum(row != NOWHERE and text == sources[row] for text, row in pairs)
    if agreeing == least:
        return None
    key = SharedKey(made_unique(keys.sources), made_unique(sources), is_source=True)
    pairs = zip(keys.sources, key.rows(), strict=True)
    found = sum(row != NOWHERE and bool(text) for text, row in pairs)
    # Where a few rows moved as far as a repeated source, that is no sign of another order.
    return key if 2 * found > least and found - agreeing > least // 100 else None


def _is_a_name(key: Key) -> bool:
    """Whether the values are unique and are not just row numbers, which any two files share."""
    values = set(key)
    if not key or len(values) < len(key) or "" in values:
        return False
    first = int(key[0]) if key[0] in ("0", "1") else None
    return first is None or any(value != str(n) for n, value in enumerate(key, first))


def _share_in(values: set[str], key: Key) -> float:
    sample = key[:: len(key) // _SAMPLE + 1]
    return sum(each in values for each in sample) / len(sample)
