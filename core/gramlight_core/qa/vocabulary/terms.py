"""A glossary and its terms."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any


@dataclass(frozen=True)
class Term:
    source: str  # blank for words that are forbidden whatever the source says
    targets: tuple[str, ...]  # any of them will do
    forbidden: tuple[str, ...] = ()
    note: str = ""


class Glossary(tuple[Term, ...]):
    """Sent to a worker with every check, so its pickle and its hash are cached."""

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps([(t.source, t.targets, t.forbidden, t.note) for t in self])

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._pickled,)


@lru_cache(2)
def _unpickled(content: bytes) -> Glossary:
    return Glossary(Term(*fields) for fields in pickle.loads(content))


def merged(terms: Iterable[Term]) -> tuple[Term, ...]:
    """One `Term` for each source. A translation that one of its entries allows is not forbidden."""
    groups: dict[object, list[Term]] = {}
    for term in terms:
        groups.setdefault(term.source or term.forbidden, []).append(term)
    return tuple(group[0] if len(group) == 1 else as_one(group) for group in groups.values())


def as_one(terms: list[Term]) -> Term:
    """With the first one's source, and the translations of all."""
    targets = dict.fromkeys(each for term in terms for each in term.targets)
    forbidden = dict.fromkeys(each for t in terms for each in t.forbidden if each not in targets)
    notes = dict.fromkeys(term.note for term in terms if term.note)
    return Term(terms[0].source, tuple(targets), tuple(forbidden), "\n".join(notes))


def alternatives(text: str) -> tuple[str, ...]:
    """The translations in one cell of a glossary, which are separated by |."""
    return tuple(dict.fromkeys(filter(None, (" ".join(each.split()) for each in text.split("|")))))
