"""What autodoc needs to be told about the package."""

import traceback

from sphinx.application import Sphinx
from sphinx.ext.autodoc.mock import mock  # type: ignore[attr-defined]

from ..errors import stop


def skip_field(_: Sphinx, kind: str, name: str, member: object, *__: object) -> bool | None:
    """Python documents a named tuple's fields by itself, in English."""
    return (member.__doc__ or "").startswith("Alias for field") or None


def _place(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if "/src/supervisionato/" in frame.filename][-1]
    if isinstance(error, ImportError) and error.path and last.filename.endswith("_catalogo.py"):
        return error.path
    return f"{last.filename}:{last.lineno}"


def import_members(app: Sphinx, kind: str, name: str, module: object, *_: object) -> None:
    """autodoc mocks libraries while it imports a module, but not for members that load later."""
    with mock(app.config.autodoc_mock_imports):
        for member in getattr(module, "__all__", ()) if kind == "module" else ():
            try:
                getattr(module, member)
            except Exception as error:
                stop(_place(error), f"{type(error).__name__}: {error}")
