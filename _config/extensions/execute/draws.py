"""`@varianti`, which every hidden cell knows: draw an exercise's numbers, once for each variant."""

import zlib
from collections.abc import Callable, Mapping

import numpy as np
from IPython.display import publish_display_data

from ..adapters.notebook import VARIANTS

Numbers = Mapping[str, str | list[str]]
Function = Callable[[np.random.Generator, bool], Numbers | None]
WANTED = 17  # the page's own, twelve for «Un altro», four for teachers' tests
ATTEMPTS = 2000


def _flat(numbers: Numbers) -> dict[str, str]:
    """A list's items are named as Python would name them: `prezzi[0]`."""
    flat: dict[str, str] = {}
    for name, value in numbers.items():
        if isinstance(value, list | tuple):
            flat |= {f"{name}[{index}]": item for index, item in enumerate(value)}
        else:
            flat[name] = value
    for name, value in flat.items():
        if not isinstance(value, str):
            raise TypeError(f"{name} is {value!r}, not a string: pass it through italiano.numero")
    return flat


def varianti(function: Function) -> Function:
    """Call `function(caso, prima)` until it has returned enough different sets of numbers."""
    name = function.__name__
    generator = np.random.default_rng(zlib.crc32(name.encode()))
    drawn: list[dict[str, str]] = []
    for _ in range(ATTEMPTS):
        numbers = function(generator, not drawn)
        if numbers is not None and (variant := _flat(numbers)) not in drawn:
            drawn.append(variant)
        if len(drawn) == WANTED:
            publish_display_data({VARIANTS: {"name": name, "variants": drawn}})
            return function
    raise ValueError(
        f"{name} gave {len(drawn)} distinct variants in {ATTEMPTS} draws, and {WANTED} are needed: "
        "draw from wider ranges, or reject fewer draws"
    )
