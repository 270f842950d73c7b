"""One digest for a set of files. It needs no library, so `make` can ask before importing any."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest_of(root: Path, patterns: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in sorted(root.glob(pattern)):
            # Editors keep hidden files and backups beside the real ones; the build, compiled ones.
            skipped = path.name.startswith((".", "#")) or path.name.endswith((".pyc", ".mo", "~"))
            if path.is_file() and not skipped:
                digest.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
