"""Ids by which a segment is found again in a new version of its file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import overload

import numpy as np
from numpy.typing import NDArray

_DIGEST_BYTES = 6


def lasting_ids(keys: Sequence[str], texts: Sequence[str]) -> Sequence[str]:
    """The files' own `keys`, and a digest of the text for each segment that has none."""
    digests = TextDigests(texts)
    if not any(keys):
        return digests
    if not all(keys):
        keys = [key or digest for key, digest in zip(keys, digests, strict=True)]
    taken = set(keys)
    if len(taken) == len(keys):
        return keys
    seen: Counter[str] = Counter()
    unique = []
    for key in keys:
        name = key
        # A key of the file may itself end in "#2".
        while seen[key] and name in taken:
            seen[key] += 1
            name = f"{key}#{seen[key]}"
        seen[key] = seen[key] or 1
        taken.add(name)
        unique.append(name)
    return unique


class TextDigests(Sequence[str]):
    """A repeated text gets "#2", "#3" and so on. Saved jobs rely on the digest never changing.

    Digests are worked out on first use, so that a preview does not pay for them.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), 10_000):
            yield from self[start : start + 10_000]

    @overload
    def __getitem__(self, segment: int) -> str: ...
    @overload
    def __getitem__(self, segment: slice) -> list[str]: ...
    def __getitem__(self, segment: int | slice) -> str | list[str]:
        if not isinstance(segment, slice):
            place = range(len(self))[segment]
            return self[place : place + 1][0]
        names = self._digests[segment].tobytes().hex(" ", _DIGEST_BYTES).split()
        occurrences = self._occurrences[segment]
        for place in np.flatnonzero(occurrences > 1).tolist():
            names[place] += f"#{occurrences[place]}"
        return names

    @cached_property
    def _digests(self) -> NDArray[np.uint8]:
        """A row of bytes for each text."""
        joined = bytearray()
        for text in self._texts:
            content = text.encode("utf-8", "surrogatepass")
            joined += blake2b(content, digest_size=_DIGEST_BYTES).digest()
        return np.frombuffer(joined, np.uint8).reshape(-1, _DIGEST_BYTES)

    @cached_property
    def _occurrences(self) -> NDArray[np.int64]:
        numbers = np.pad(self._digests, ((0, 0), (0, 8 - _DIGEST_BYTES))).view(np.int64).ravel()
        order = np.argsort(numbers, kind="stable")
        ordered = numbers[order]
        occurrences = np.empty(len(self), np.int64)
        occurrences[order] = np.arange(1, len(self) + 1) - np.searchsorted(ordered, ordered)
        return occurrences
