"""A long list in blocks of JSON, each of which is read only when one of its values is wanted."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

_Value = TypeVar("_Value")

BLOCK = 128  # values; part of the file format


class PackedList(Sequence[_Value]):
    """A job is opened, saved and sent to workers as these blocks, without parsing them."""

    def __init__(
        self, blocks: Sequence[bytes], length: int, decode: Callable[[Any], _Value] | None = None
    ) -> None:
        """`decode` makes a value from its JSON, where the two differ."""
        self.blocks, self._length, self._decode = blocks, length, decode
        self._last: tuple[int, list[Any]] = -1, []

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> _Value: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Value]: ...
    def __getitem__(self, index: int | slice) -> _Value | list[_Value]:
        if isinstance(index, slice):
            wanted = range(self._length)[index]
            if wanted.step != 1:
                return [self[each] for each in wanted]
            numbers = range(wanted.start // BLOCK, -(-wanted.stop // BLOCK))
            values = [each for number in numbers for each in self._block(number)]
            values = values[wanted.start % BLOCK :][: len(wanted)]
            return list(map(self._decode, values)) if self._decode else values
        number, place = divmod(range(self._length)[index], BLOCK)
        value: _Value = self._block(number)[place]
        return self._decode(value) if self._decode else value

    def __iter__(self) -> Iterator[_Value]:
        for start in range(0, self._length, BLOCK):
            yield from self[start : start + BLOCK]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"PackedList({self[:3]}, of {self._length})"

    def _block(self, number: int) -> list[Any]:
        last = self._last
        if last[0] != number:
            last = self._last = number, json.loads(self.blocks[number])
        return last[1]
