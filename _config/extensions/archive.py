"""Zip files with the same bytes on every build."""

import zipfile
from pathlib import Path


def write_archive(path: Path, contents: dict[str, bytes]) -> None:
    """The zip unpacks into one folder of its own name."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(f"{path.stem}/{name}")
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
