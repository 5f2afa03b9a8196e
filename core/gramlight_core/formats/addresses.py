"""Addresses that are line, row or record numbers."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import overload


class NumberedAddresses(Sequence[str]):
    """The addresses are kept as numbers, since a million short strings would take 60 MB."""

    def __init__(self, numbers: Iterable[int]) -> None:
        self._numbers = numbers if isinstance(numbers, range) else array("Q", numbers)

    @classmethod
    def up_to(cls, count: int) -> "NumberedAddresses":
        return cls(range(1, count + 1))

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(str, self._numbers)

    @overload
    def __getitem__(self, row: int) -> str: ...
    @overload
    def __getitem__(self, row: slice) -> list[str]: ...
    def __getitem__(self, row: int | slice) -> str | list[str]:
        if isinstance(row, slice):
            return list(map(str, self._numbers[row]))
        return str(self._numbers[row])
