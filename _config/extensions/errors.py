"""Report a fault in what the author wrote, with its file, line and cause."""

from typing import NamedTuple, NoReturn

from sphinx.util.logging import getLogger

LOGGER = getLogger(__name__)


class Place(NamedTuple):
    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def at(self, line: int) -> Place:
        """That line, from 1, of a text that starts here."""
        return Place(self.path, self.line + line - 1)


class JobError(Exception):
    """A fault found in another process. Its arguments are the place (file:line) and the cause."""


def stop(place: Place | str, cause: str) -> NoReturn:
    """End the build with one message, without Sphinx's report for bugs in Sphinx."""
    LOGGER.error("%s", cause, location=str(place) if ":" in str(place) else f"{place}:1")
    raise SystemExit(1)
