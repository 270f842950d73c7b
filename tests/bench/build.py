"""What the author waits for: `build.py [PEER]`, where PEER is the folder of a Sphinx project.

Everything is built in copies. The peer's pages are left in _build/peer, for pages.py.
"""

import contextlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from preview import serving

ROOT = Path(__file__).parents[2]
MAKE = ["make", "--old-file=.venv/book.stamp"]
RUNS = 3
TYPING = 3  # seconds between edits: meanwhile the preview's next process does its imports
EDITED = "glm"  # our longest page
FIGURES = ("dati/tipi_di_colonna", "glm/due_medie", "knn/cinque_vicini", "progetto/due_validazioni")
REFERENCE = {"index", "api", "glossario", "bibliografia"}  # a book has one of each


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def seconds_and_megabytes(command, folder):
    """Memory is the peak over all the build's processes, with shared pages counted once."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            sizes = [child.memory_full_info() for child in process.children(recursive=True)]
            peak = max(peak, sum(getattr(size, "pss", size.uss) for size in sizes))
        time.sleep(0.25)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def edit(page):
    word = f"Ritocco{time.time_ns()}"
    with page.open("a") as file:
        file.write(f"\n{word}\n")
    return word


def redraw(server, book, figure):
    """The seconds from saving a figure's file to serving the one page that draws it."""
    for _ in range(RUNS):
        time.sleep(TYPING)
        start = time.perf_counter()
        with (book / "src" / "supervisionato" / "figure" / f"{figure}.py").open("a") as file:
            file.write("# ritocco\n")
        assert re.findall(r"(\S+): \w+ ran in", server.rebuilt()) == [figure.partition("/")[0]]
        yield time.perf_counter() - start


def multiply(book):
    """Add copies of the chapters, with labels of their own, up to ten times the pages."""
    pages = sorted(book.glob("*.md"))
    chapters = [page for page in pages if page.stem not in REFERENCE]
    for n in range(9 * len(pages)):
        text = chapters[n % len(chapters)].read_text()
        text = re.sub(r"```\{include\} (.*)\n```", lambda name: (book / name[1]).read_text(), text)
        text = text.replace("name: fig-4-", f"name: fig-{n + 5}-")
        (book / f"copia{n}.md").write_text(re.sub(r"^\(([\w-]+)\)=", "", text, flags=re.MULTILINE))
    with (book / "index.md").open("a") as index:
        index.write("\n```{toctree}\n:glob:\n\ncopia*\n```\n")


def report(name, ours, theirs):
    row = f"{name:22} {statistics.median(ours):5.1f} s"
    if theirs:
        ratio = statistics.median(ours) / statistics.median(theirs)
        row += f"   peer {statistics.median(theirs):5.1f} s   ours takes {ratio:.2f}× as long"
    print(row, flush=True)


def main(work, peer_source=None):
    book, peer = work / "book", work / "peer"
    shutil.copytree(ROOT, book, ignore=shutil.ignore_patterns(".*", "_build"))
    (book / ".venv").symlink_to(ROOT / ".venv")
    sphinx = [sys.executable, "-m", "sphinx", "--quiet", ".", "html"]
    outputs = shutil.ignore_patterns("html", "jupyter_execute", ".jupyter_cache", "node_modules")

    print()
    ours, theirs = [], []
    for _ in range(RUNS):
        ours.append(seconds([*MAKE, "clean", "html"], book))
        if peer_source:
            shutil.rmtree(peer, ignore_errors=True)
            theirs.append(seconds(sphinx, shutil.copytree(peer_source, peer, ignore=outputs)))
    report("make clean html", ours, theirs)
    clean = statistics.median(ours)
    again = statistics.median(seconds(MAKE, book) for _ in range(RUNS))
    print(f"make html, no change   {again:5.1f} s   {again / clean:.2f} of a clean build")
    edit(book / "book" / f"{EDITED}.md")
    report("make html, prose edit", [seconds(MAKE, book)], [])
    if peer_source:
        shutil.copytree(peer / "html", ROOT / "_build" / "peer", dirs_exist_ok=True)

    ours, theirs = [], []
    with serving(book) as server:
        for _ in range(2 * RUNS + 1):
            time.sleep(TYPING)
            start = time.perf_counter()
            word = edit(book / "book" / f"{EDITED}.md")
            log = server.rebuilt()
            assert word in server.page(f"{EDITED}.html")
            ours.append(time.perf_counter() - start)
            assert " ran in " not in log
            if peer_source:
                time.sleep(TYPING)
                edit(peer / f"{EDITED}.md")
                theirs.append(seconds(sphinx, peer))
        report("make serve, prose edit", ours, theirs)
        for figure in FIGURES:
            taken, prose = statistics.median(redraw(server, book, figure)), statistics.median(ours)
            print(f"make serve, {figure:31} {taken:5.1f} s   {taken / prose:.1f}× a prose edit")

    small = seconds_and_megabytes([*MAKE, "clean", "html"], book)
    multiply(book / "book")
    large = seconds_and_megabytes([*MAKE, "clean", "html"], book)
    print(f"ten times the pages    {large[0]:5.1f} s ({large[0] / small[0]:.1f}×),", end=" ")
    print(f"{large[1]:.0f} MB ({large[1] / small[1]:.1f}×)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
