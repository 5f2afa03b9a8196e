"""The paragraphs of a source document that its translation lacks, and where each belongs."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from gramlight_core.formats.sentence_groups import Paragraphs, Sentence, group_at
from gramlight_core.formats.table import Insertion, Placement


class _Row(NamedTuple):
    address: str  # in the translation
    source: list[Sentence]
    target: list[Sentence]


class Omitted(NamedTuple):
    addresses: list[str]  # of the translation's rows that were filled with it
    insertion: Insertion


def omitted_paragraphs(
    source: Paragraphs, pairs: Sequence[tuple[str, str]], filled: Container[str]
) -> Iterator[Omitted]:
    """`pairs` has each row's address in the source and in the translation.

    Only paragraphs count that have a row among the translation's `filled` ones.
    """
    rows = [_Row(target, _sentences(lead), _sentences(target)) for lead, target in pairs]
    by_paragraph: dict[str, list[int]] = defaultdict(list)
    for n, row in enumerate(rows):
        for paragraph in dict.fromkeys(each.paragraph for each in row.source):
            by_paragraph[paragraph].append(n)
    taken: set[int] = set()
    for paragraph, numbers in by_paragraph.items():
        if taken.intersection(numbers) or any(rows[n].target for n in numbers):
            continue
        taken.update(numbers)
        addresses = [rows[n].address for n in numbers if rows[n].address in filled]
        if addresses and (found := _insertion(source, source.placement(paragraph), rows, numbers)):
            yield Omitted(addresses, found)


def _sentences(address: str) -> list[Sentence]:
    return [each for each in group_at(address) if not each.is_place]


def _insertion(
    source: Paragraphs, like: Placement, rows: Sequence[_Row], numbers: Sequence[int]
) -> Insertion | None:
    """None if the translation has made one paragraph of those on both sides."""
    before = next((rows[n] for n in reversed(range(numbers[0])) if rows[n].target), None)
    after = next((rows[n] for n in range(numbers[-1], len(rows)) if rows[n].target), None)
    sides = [(row, edge) for row, edge in ((before, -1), (after, 0)) if row]
    beside = [row.target[edge].paragraph for row, edge in sides]
    if not sides or beside[:1] == beside[1:]:
        return None
    shared = [
        bool(row.source)
        and source.placement(row.source[edge].paragraph).container == like.container
        for row, edge in sides
    ]
    side = shared.index(True) if any(shared) else 0
    model = _model(source, like, rows, numbers[0])
    return Insertion(beside[side], sides[side][1] == 0, shared[side], model, like)


def _model(source: Paragraphs, like: Placement, rows: Sequence[_Row], at: int) -> str:
    """The translation of the nearest paragraph of the same kind, which shows how it should look."""
    formatted_otherwise = ""
    outwards = zip_longest(reversed(rows[:at]), rows[at:])
    for row in filter(None, chain.from_iterable(outwards)):
        if row.source and row.target and not (row.source[0].start or row.target[0].start):
            other = source.placement(row.source[0].paragraph)
            if other._replace(container=like.container) == like:
                return row.target[0].paragraph
            if other._replace(container=like.container, formatting=like.formatting) == like:
                formatted_otherwise = formatted_otherwise or row.target[0].paragraph
    return formatted_otherwise
