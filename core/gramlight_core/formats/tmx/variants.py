"""Which of a TMX file's language tags stand for one and the same column."""

from collections import Counter
from collections.abc import Iterable, Mapping

from gramlight_core.text.languages.names import likely_tag


def column_names(units: Iterable[frozenset[str]], declared: str) -> Mapping[str, str]:
    """The column's name for each tag. `units` holds the tags that each unit has a text in.

    A memory that grew over years has en, en-US and en-GB for one language. Such variants share a
    column unless a unit has both, and the declared or most frequent one gives it its name.
    """
    combinations = Counter(units)
    counts: Counter[str] = Counter()
    beside: dict[str, set[str]] = {}
    for tags, count in combinations.items():
        for tag in sorted(tags):
            counts[tag] += count
            beside.setdefault(tag, set()).update(tags)
    groups: dict[tuple[str, str], list[list[str]]] = {}
    for tag in sorted(counts, key=lambda tag: (tag != declared, -counts[tag])):
        alike = groups.setdefault(_written_language(tag), [])
        if group := next((each for each in alike if beside[tag].isdisjoint(each)), None):
            group.append(tag)
        else:
            alike.append([tag])
    return {tag: group[0] for alike in groups.values() for group in alike for tag in group}


def _written_language(tag: str) -> tuple[str, str]:
    return likely_tag(tag)[:2]
