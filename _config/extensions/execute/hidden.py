"""A reader's notebook has no `remove-cell` cell, so no other cell may lean on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .draws import varianti

TAG = "remove-cell"
DRAWING = ("figure", "laboratori")  # a notebook imports these by itself


class Hidden:
    """The variables that such a cell was the last to set. Only others like it see them."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self.variables = variables
        self.values: dict[str, Any] = {"varianti": varianti}

    @contextmanager
    def revealed(self) -> Iterator[None]:
        before = dict(self.variables)
        self.variables.update(self.values | before)
        yield
        self.values = {
            name: value
            for name, value in self.variables.items()
            if name not in before or before[name] is not value
            if name not in DRAWING and not name.startswith("_")
        }
        for name in self.values:
            del self.variables[name]
