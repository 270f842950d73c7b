"""I nomi dei tipi usati nelle annotazioni."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
