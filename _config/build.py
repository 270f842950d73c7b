"""Build aside, and replace a folder of _build only on success: `build.py FOLDER SOURCES [TAG]`."""

import shutil
import signal
import sys
from pathlib import Path

from extensions.execute.forks import warm_up
from stamp import Stamp
from turns import take_turn


def sphinx(sources: str, work: Path, *tags: str) -> int:
    """Write the site to work/site. The exit code is 0 if there was no fault."""
    from sphinx.cmd.build import main  # after `warm_up`, so that the two import side by side

    options = ["--quiet", "--fail-on-warning", "--conf-dir", ".", *(f"--tag={t}" for t in tags)]
    return main([*options, "--doctree-dir", str(work / "doctrees"), sources, str(work / "site")])


def build(folder: str, sources: str, *tags: str) -> None:
    site, stage = Path("_build", folder), Path("_build", f"stage-{folder}")
    if (stamp := Stamp(site, sources, tags)).holds():
        print(f"Nothing has changed: {site}/index.html")
        return
    warm_up()
    shutil.rmtree(stage, ignore_errors=True)
    if code := sphinx(sources, stage, *tags):
        sys.exit(code)
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
    if site.exists():
        site.rename(stage / "previous")
    (stage / "site").rename(site)
    stamp.save(stage / "doctrees")
    shutil.rmtree(stage)
    print(f"The book is ready: {site}/index.html")


if __name__ == "__main__":
    take_turn()
    build(*sys.argv[1:])
