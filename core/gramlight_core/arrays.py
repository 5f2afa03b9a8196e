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
