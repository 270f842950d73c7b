"""Know, without starting Sphinx, that a build would write the very site that is already there."""

import json
import os
import shutil
import sys
from pathlib import Path

from extensions.execute import inputs
from extensions.files import digest_of


class Stamp:
    """Made before the build, so that a file saved meanwhile counts as changed."""

    def __init__(self, site: Path, sources: str, tags: tuple[str, ...]) -> None:
        self.site, self.file = site, site.with_suffix(".stamp")
        files = digest_of(Path(), ["*", f"{sources}/**/*", "src/**/*", "_config/**/*"])
        # Each of these folders is named after its content.
        python = sorted(map(str, Path(".venv", "runtime").glob("*/site/*")))
        machine = sys.version, shutil.which("node"), os.environ.get("BASE_URL") or ""
        self.sources = repr((files, python, machine, tags))

    def _written(self) -> str:
        files = sorted(path for path in self.site.rglob("*") if path.is_file())
        return repr([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])

    def holds(self) -> bool:
        if not self.file.exists():
            return False
        sources, elsewhere, written = json.loads(self.file.read_text())
        same = sources == self.sources and written == self._written()
        return same and inputs.unchanged(elsewhere, Path())

    def save(self, doctrees: Path) -> None:
        elsewhere = json.loads((doctrees / inputs.LISTING).read_text())
        partial = doctrees / "stamp"
        partial.write_text(json.dumps([self.sources, elsewhere, self._written()]))
        partial.replace(self.file)
