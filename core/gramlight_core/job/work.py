"""The work done on a job, kept by kind, and changes to it.

A kind is declared beside the feature that it serves, and listed in `store/schema.py`.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_origin

_Place = TypeVar("_Place")
_Value = TypeVar("_Value")


class Output(NamedTuple):
    """One column's text of one segment."""

    segment: int
    column: int


class Scope(StrEnum):
    """What a kind of work is about, and so what its places are."""

    JOB = auto()
    COLUMN = auto()
    SEGMENT = auto()
    OUTPUT = auto()


@dataclass(frozen=True)
class WorkKind(Generic[_Place, _Value]):
    name: str  # part of the file format
    scope: Scope = field(compare=False)
    value_type: type[_Value] = field(compare=False, repr=False)
    # The entries under which `Work.find` lists a value's place.
    index: Callable[[_Place, _Value], Iterable[Hashable]] | None = field(
        default=None, compare=False, repr=False
    )
    # Not the user's own work: it is outside Undo, and can be dropped and made again.
    is_cache: bool = field(default=False, compare=False, repr=False)

    def at(self, place: _Place, value: _Value | None) -> "Changes":
        return self.at_each({place: value})

    def at_each(self, values: Mapping[_Place, _Value | None]) -> "Changes":
        """None, False or an empty text or tuple puts a place back to how it was imported."""
        checked = {
            place: None if value is False or value in ("", ()) else self._checked(value)
            for place, value in values.items()
        }
        return Changes({self: checked} if checked else {})

    def _checked(self, value: _Value | None) -> _Value | None:
        if isinstance(value, tuple) and get_origin(self.value_type) is tuple:
            fits = set(map(type, value)) <= {get_args(self.value_type)[0]}
        else:
            fits = value is None or type(value) is self.value_type
        if not fits:
            raise TypeError(f"{self.name} takes {self.value_type}, not {type(value)}")
        return value


AnyKind = WorkKind[Any, Any]


def by_output(
    name: str,
    value_type: type[_Value],
    index: Callable[[Output, _Value], Iterable[Hashable]] | None = None,
) -> WorkKind[Output, _Value]:
    return WorkKind(name, Scope.OUTPUT, value_type, index)


def by_segment(name: str, value_type: type[_Value]) -> WorkKind[int, _Value]:
    return WorkKind(name, Scope.SEGMENT, value_type)


def by_column(name: str, value_type: type[_Value]) -> WorkKind[int, _Value]:
    return WorkKind(name, Scope.COLUMN, value_type)


class JobSetting(WorkKind[None, _Value]):
    """A kind with one value for the whole job."""

    def __init__(self, name: str, value_type: type[_Value]) -> None:
        super().__init__(name, Scope.JOB, value_type)

    def to(self, value: _Value | None) -> "Changes":
        return self.at(None, value)


class Changes:
    """New values by kind and place, as a kind's `at` makes them. Join them with `|`."""

    def __init__(self, by_kind: dict[AnyKind, dict[Any, Any]] | None = None) -> None:
        self._by_kind = by_kind or {}

    @classmethod
    def joined(cls, parts: Iterable["Changes"]) -> "Changes":
        changes = cls()
        for part in parts:
            for kind, values in part._by_kind.items():
                changes._by_kind.setdefault(kind, {}).update(values)
        return changes

    def __or__(self, other: "Changes") -> "Changes":
        return Changes.joined((self, other))

    def __getitem__(self, kind: WorkKind[_Place, _Value]) -> Mapping[_Place, _Value | None]:
        return self._by_kind.get(kind, {})

    def __iter__(self) -> Iterator[AnyKind]:
        return iter(self._by_kind)

    def __contains__(self, kind: object) -> bool:
        return kind in self._by_kind

    def __len__(self) -> int:
        return sum(map(len, self._by_kind.values()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Changes) and self._by_kind == other._by_kind

    def __repr__(self) -> str:
        return f"Changes({self._by_kind})"

    def has_same_places(self, other: "Changes") -> bool:
        return all(self[kind].keys() == other[kind].keys() for kind in (*self, *other))


class Work:
    """Changed only through `Job.apply`."""

    def __init__(self) -> None:
        self._values: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._kinds: set[AnyKind] = set()
        self._index: dict[tuple[str, Hashable], set[Any]] = defaultdict(set)

    def __getitem__(self, kind: WorkKind[_Place, _Value]) -> Mapping[_Place, _Value]:
        return self._values[kind.name]

    def __bool__(self) -> bool:
        return any(self._values.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Work) and self.as_changes() == other.as_changes()

    def setting(self, kind: JobSetting[_Value]) -> _Value | None:
        return self[kind].get(None)

    def find(self, kind: WorkKind[_Place, Any], entry: Hashable) -> Set[_Place]:
        """The places that the kind's index lists under this entry."""
        return self._index.get((kind.name, entry), frozenset())

    def entries(self, kind: AnyKind) -> list[Hashable]:
        """The entries of the kind's index that list any place."""
        return [entry for (name, entry), at in self._index.items() if at and name == kind.name]

    def as_changes(self) -> Changes:
        """The changes that would give a fresh import all of this work."""
        return Changes({kind: dict(self[kind]) for kind in self._kinds if self[kind]})

    def differing(self, changes: Changes) -> Changes:
        """The changes without those that set a place to the value it already has."""
        by_kind = {}
        for kind in changes:
            old = self[kind]
            if different := {at: new for at, new in changes[kind].items() if old.get(at) != new}:
                by_kind[kind] = different
        return Changes(by_kind)

    def apply(self, changes: Changes) -> Changes:
        undoing: dict[AnyKind, dict[Any, Any]] = {}
        for kind in changes:
            self._kinds.add(kind)
            values, old_values = self._values[kind.name], undoing.setdefault(kind, {})
            for place, value in changes[kind].items():
                old = old_values[place] = values.pop(place, None)
                if value is not None:
                    values[place] = value
                if kind.index:
                    for entry in () if old is None else kind.index(place, old):
                        self._index[kind.name, entry].discard(place)
                    for entry in () if value is None else kind.index(place, value):
                        self._index[kind.name, entry].add(place)
        return Changes(undoing)
