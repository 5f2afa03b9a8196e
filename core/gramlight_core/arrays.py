"""Names for the array types used throughout."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Shape (n, 2): start and exclusive end, in code points. A row of NOWHERE has no place.
Spans = NDArray[np.int64]
NOWHERE = -1
