"""The parts of Sphinx's HTML builder and environment that no setting reaches."""

import sys
from typing import Any

from jinja2 import FileSystemBytecodeCache
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def prepare(app: Sphinx) -> None:
    if app.builder.name != "html":
        sys.exit(f"The book builds only as html, not as {app.builder.name}: run `make html`.")
    app.parallel = 0  # the cells already fill the cores
    app.builder.search = False  # type: ignore[attr-defined]  # the book has its own
    # Compiling the theme's templates takes as long as writing a page.
    app.builder.templates.environment.bytecode_cache = FileSystemBytecodeCache(str(app.doctreedir))


def warned(app: Sphinx) -> bool:
    """Sphinx carries on after a warning, and fails only when every step has run."""
    return app._warncount > 0


def render(app: Sphinx, template: str, **context: Any) -> str:
    """One of `_config/web/templates`."""
    common = {"project": app.config.project, **app.config.html_context}
    return str(app.builder.templates.render(template, common | context))


def kept(env: BuildEnvironment, name: str) -> dict[str, Any]:
    """A dictionary that Sphinx saves with its environment, so that it lasts under `make serve`."""
    return vars(env).setdefault(f"book_{name}", {})  # type: ignore[no-any-return]
