"""A safetensors file, read piece by piece.

The safetensors library is not used, as it either maps or reads a whole tensor for one row of it.
The table of tokens has 384 MB, and a text needs a few kilobytes of it.
"""

import json
import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

_LENGTH_BYTES, _FLOAT_BYTES, _LONGEST_HEADER = 8, 4, 1_000_000


class WeightsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length, size = int.from_bytes(file.read(_LENGTH_BYTES), "little"), path.stat().st_size
            header = json.loads(file.read(min(length, _LONGEST_HEADER)))
            self.tensors = {
                name: (file.tell() + each["data_offsets"][0], each["shape"])
                for name, each in header.items()
                if each.get("dtype") == "F32"
            }
        ends = (start + _FLOAT_BYTES * math.prod(shape) for start, shape in self.tensors.values())
        if max(ends) > size:
            raise ValueError("cut short")

    def whole(self, name: str) -> Vectors:
        start, shape = self.tensors[name]
        return np.fromfile(self._path, np.float32, math.prod(shape), offset=start).reshape(shape)

    def rows(self, name: str, numbers: Iterable[int]) -> Vectors:
        start, (_, width) = self.tensors[name]
        found = bytearray()
        with self._path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(start + number * width * _FLOAT_BYTES)
                found += file.read(width * _FLOAT_BYTES)
        return np.frombuffer(found, np.float32).reshape(-1, width)
