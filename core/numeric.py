"""The few operations that let one formula serve both a float and an array of them."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Real = TypeVar("Real", float, Floats)
Whole = TypeVar("Whole", int, Ints)


class Ops(NamedTuple):
    sqrt: Callable[[Any], Any]
    least: Callable[[Any, Any], Any]
    most: Callable[[Any, Any], Any]
    copysign: Callable[[Any, Any], Any]


_FLOAT_OPS = Ops(math.sqrt, min, max, math.copysign)
_ARRAY_OPS = Ops(np.sqrt, np.minimum, np.maximum, np.copysign)


def ops_for(value: object) -> Ops:
    """numpy costs a microsecond a call, which is too much for one sample at a time."""
    return _ARRAY_OPS if isinstance(value, np.ndarray) else _FLOAT_OPS
