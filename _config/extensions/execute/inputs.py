"""The data files and our modules that a job reads: its result holds only while they do."""

import hashlib
import os
import sys
import time
from pathlib import Path

Inputs = dict[str, str]  # a path, and what it held
LISTING = "inputs.json"  # those of a whole build, which leaves them among its doctrees
CONFIG = Path(__file__).parents[2]
READING = ("open", "os.listdir", "os.scandir", "sqlite3.connect")


def content(path: Path) -> str:
    if path.is_dir():
        return repr(sorted(entry.name for entry in path.iterdir()))
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def watch() -> set[Path]:
    """A set that fills with every path that this process opens from now on."""
    opened = set()

    def note(event: str, arguments: tuple[object, ...]) -> None:
        if event in READING and isinstance(arguments[0], str | os.PathLike):
            opened.add(Path(arguments[0]).absolute())

    sys.addaudithook(note)
    return opened


def record(opened: set[Path], root: Path, since: float) -> Inputs:
    """Less the libraries and the system, and what the cache's own key covers."""
    others = sys.prefix, sys.base_prefix, "/dev", "/proc", "/sys", root / "_config", CONFIG
    covered = tuple(f"{f}/" for folder in others for f in (folder, Path(folder).resolve()))
    # A module with fresh bytecode is imported without opening its source.
    modules = filter(None, (getattr(m, "__file__", "") for m in list(sys.modules.values())))
    paths = {os.path.normpath(path) for path in [*opened, *modules]} - {str(root), *sys.path}
    found = {}
    for path in map(Path, sorted(p for p in paths if not f"{p}/".startswith(covered))):
        # Python lists the package's folders, to import: a new module is nothing to this job.
        if "__pycache__" in path.parts or (path.is_dir() and path.is_relative_to(root / "src")):
            continue
        # Of a file saved meanwhile, the job may have read the earlier version.
        is_newer = path.is_file() and since < path.stat().st_mtime <= time.time()
        found[os.path.relpath(path, root)] = "unknown" if is_newer else content(path)
    return found


def unchanged(inputs: Inputs, root: Path) -> bool:
    return all(content(root / path) == held for path, held in inputs.items())
