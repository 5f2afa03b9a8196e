"""Names for the types of arrays and spans used throughout."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Vectors = NDArray[np.float32]  # a row for each piece or sentence
Flags = NDArray[np.bool_]

Span = tuple[int, int]  # start and exclusive end, in code points
Spans = NDArray[np.int64]  # shape (n, 2); a row of NOWHERE has no place in the text
NOWHERE = -1
NO_SPANS: Spans = np.empty((0, 2), np.int64)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.int64)


def sorted_edges(spans: Spans) -> tuple[Ints, Ints]:
    """The starts and the ends, each in order."""
    # The stable sort is quick on what is nearly in order.
    return np.sort(spans[:, 0], kind="stable"), np.sort(spans[:, 1], kind="stable")
