"""What kernels and the code around them both need."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

COMMON_FIELDS = [("stream", np.int64), ("draws", np.int64), ("steps", np.int64), ("over", np.bool_)]
"""Of every game's record. Its chance comes from its own stream, so threads change nothing."""
