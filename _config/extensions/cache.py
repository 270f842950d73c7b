"""Keep slow results between builds: cell outputs, doctest counts, the cut font, the theme's rules.

Every key covers the files in `cache_inputs`, so editing an extension or a pinned version recomputes
everything. What a result needs of the package is up to whoever asks for it.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import cast

from sphinx.application import Sphinx

from .files import digest_of


@cache
def fingerprint(app: Sphinx) -> str:
    return sys.version + digest_of(Path(app.confdir), app.config.cache_inputs)


def remember[T](
    app: Sphinx,
    name: str,
    inputs: object,
    compute: Callable[[], T],
    still_good: Callable[[T], bool] = lambda _: True,
) -> T:
    """What `compute` returns, or returned for the same inputs when `name` was last asked for."""
    file = Path(app.confdir, app.config.cache_folder, f"{name}.pickle")
    key = hashlib.sha256(repr((fingerprint(app), inputs)).encode()).digest()
    if file.exists() and (stored := file.read_bytes()).startswith(key):
        value = cast(T, pickle.loads(stored.removeprefix(key)))
        if still_good(value):
            return value
    value = compute()
    # Written aside and renamed: an interrupted build, or a second one, never sees half a file.
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(f".{os.getpid()}")
    partial.write_bytes(key + pickle.dumps(value))
    partial.replace(file)
    return value
