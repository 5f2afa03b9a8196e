"""A BERT encoder in NumPy, so that the meaning model needs no PyTorch."""

import json
import math
import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Vectors
from gramlight_core.meaning.location import CONFIGURATION, WEIGHTS

_LENGTH_BYTES = 8
_KINDS: dict[str, np.dtype[np.generic]] = {
    "F32": np.dtype("<f4"),
    "F16": np.dtype("<f2"),
    "I8": np.dtype("i1"),
}
_LONGEST_HEADER = 1_000_000

_TOKENS = "embeddings.word_embeddings.weight"
_SCALES = "embeddings.word_embeddings.scales"
_SHAPE = [250_037, 384], 12  # of the table of tokens, and the number of layers


class _Tensor(NamedTuple):
    start: int
    shape: list[int]
    kind: np.dtype[np.generic]


class WeightsFile:
    """A safetensors file. Its library is not used, as that maps or reads a whole tensor for a row.

    The table of tokens has 384 MB, and a text needs a few kilobytes of it.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length, size = int.from_bytes(file.read(_LENGTH_BYTES), "little"), path.stat().st_size
            header = json.loads(file.read(min(length, _LONGEST_HEADER)))
            self.tensors = {
                name: _Tensor(file.tell() + each["data_offsets"][0], each["shape"], kind)
                for name, each in header.items()
                if (kind := _KINDS.get(each.get("dtype"))) is not None
            }
        ends = (
            start + kind.itemsize * math.prod(shape) for start, shape, kind in self.tensors.values()
        )
        if max(ends) > size:
            raise ValueError("cut short")

    def whole(self, name: str) -> Vectors:
        start, shape, kind = self.tensors[name]
        values = np.fromfile(self._path, kind, math.prod(shape), offset=start)
        return values.astype(np.float32, copy=False).reshape(shape)

    def rows(self, name: str, numbers: Iterable[int]) -> Vectors:
        start, (_, width), kind = self.tensors[name]
        found = bytearray()
        with self._path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(start + number * width * kind.itemsize)
                found += file.read(width * kind.itemsize)
        return np.frombuffer(found, kind).astype(np.float32, copy=False).reshape(-1, width)


def write_smaller(original: Path, target: Path) -> None:
    """For the built folder: the table of tokens in 8 bits with a scale a row, the rest in 16."""
    file = WeightsFile(original)
    if _SCALES in file.tensors:
        shutil.copyfile(original, target)
        return
    table = file.whole(_TOKENS)
    scales = np.abs(table).max(1, keepdims=True).clip(1e-9) / np.iinfo(np.int8).max
    table /= scales
    tensors = {
        name: file.whole(name).astype(np.float16) for name in file.tensors if name != _TOKENS
    }
    tensors |= {_SCALES: scales, _TOKENS: table.round(out=table).astype(np.int8)}
    labels = {kind: label for label, kind in _KINDS.items()}
    bounds = pairwise([0, *accumulate(each.nbytes for each in tensors.values())])
    header = json.dumps(
        {
            name: {"dtype": labels[each.dtype], "shape": each.shape, "data_offsets": offsets}
            for (name, each), offsets in zip(tensors.items(), bounds, strict=True)
        }
    ).encode()
    with target.open("wb") as written:
        written.write(len(header).to_bytes(_LENGTH_BYTES, "little") + header)
        written.writelines(each.tobytes() for each in tensors.values())


class Encoder:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIGURATION).read_bytes())
        self._heads, self._layers = config["num_attention_heads"], config["num_hidden_layers"]
        self._epsilon = config["layer_norm_eps"]
        self._file = file = WeightsFile(folder / WEIGHTS)
        self._weights = {name: file.whole(name) for name in file.tensors if name != _TOKENS}
        if (file.tensors[_TOKENS].shape, self._layers) != _SHAPE:
            raise ValueError("another model")

    def layers(
        self, sequences: Sequence[Sequence[int]], done: int = 0, states: Vectors | None = None
    ) -> Iterator[Vectors]:
        """Each layer's output for all tokens in a row. Without padding, no work is wasted.

        With the `states` after `done` layers, it goes on from there.
        """
        bounds = list(pairwise([0, *accumulate(map(len, sequences))]))
        states = self._embedded(sequences) if states is None else states
        for number in range(done, self._layers):
            name = f"encoder.layer.{number}"
            attended = self._attention(states, bounds, f"{name}.attention.self")
            states = self._added(states, attended, f"{name}.attention.output")
            inner = _gelu(self._dense(states, f"{name}.intermediate.dense"))
            yield (states := self._added(states, inner, f"{name}.output"))

    def _embedded(self, sequences: Sequence[Sequence[int]]) -> Vectors:
        tokens = [token for ids in sequences for token in ids]
        states = self._file.rows(_TOKENS, tokens)
        if _SCALES in self._weights:
            states *= self._weights[_SCALES][tokens]
        positions = [place for ids in sequences for place in range(len(ids))]
        states += self._weights["embeddings.position_embeddings.weight"][positions]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        return self._normalized(states, "embeddings.LayerNorm")

    def _attention(self, states: Vectors, bounds: list[tuple[int, int]], name: str) -> Vectors:
        shape = len(states), self._heads, -1
        queries, keys, values = (
            self._dense(states, f"{name}.{part}").reshape(shape).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        queries *= queries.shape[-1] ** -0.5
        attended = np.empty(states.shape, states.dtype).reshape(shape)
        for start, end in bounds:
            shares = queries[:, start:end] @ keys[:, start:end].swapaxes(1, 2)
            shares -= shares.max(-1, keepdims=True)
            np.exp(shares, out=shares)
            mixed = shares @ values[:, start:end] / shares.sum(-1, keepdims=True)
            attended[start:end] = mixed.swapaxes(0, 1)
        return attended.reshape(states.shape)

    def _added(self, states: Vectors, update: Vectors, name: str) -> Vectors:
        summed = self._dense(update, f"{name}.dense")
        summed += states
        return self._normalized(summed, f"{name}.LayerNorm")

    def _dense(self, states: Vectors, name: str) -> Vectors:
        # For one sentence, this is a quarter faster than states @ weight.T.
        result = (self._weights[f"{name}.weight"] @ states.T).T
        result += self._weights[f"{name}.bias"]
        return result

    def _normalized(self, states: Vectors, name: str) -> Vectors:
        states -= states.mean(-1, keepdims=True)
        variance = np.einsum("ij,ij->i", states, states) / states.shape[-1]
        states /= np.sqrt(variance + self._epsilon)[:, None]
        states *= self._weights[f"{name}.weight"]
        states += self._weights[f"{name}.bias"]
        return states


def _gelu(values: Vectors) -> Vectors:
    """By its usual approximation, as NumPy has no error function."""
    gate = values * values
    gate *= 0.0356774081
    gate += 0.7978845608
    gate *= values
    np.tanh(gate, out=gate)
    gate += 1
    gate *= values
    gate *= 0.5
    return gate
