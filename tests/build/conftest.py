import multiprocessing
import os
import pickle
import shutil
import subprocess
from ast import literal_eval
from concurrent.futures import ProcessPoolExecutor

import builder
import pytest
from bs4 import BeautifulSoup

from extensions.adapters.notebook import forms, glue_name

PACKAGE = '''"""
>>> VALORE > 0
True
"""
VALORE = 1
'''
SHARED = ("_grafica/colori.py", "italiano.py")  # the build reads these; here without doctests


class Book:
    """The real Makefile, settings and extensions around a one-page book and a tiny package.

    `build` and `fail` do what `make html` does, in a process that is kept for the next book. With a
    target or an environment, and in `make`, the real Makefile runs.
    """

    def __init__(self, root, folder, process):
        self.folder, self.process = folder, process
        shutil.copytree(root / "_config", folder / "_config")
        for name in ("Makefile", "conf.py", "pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(root / name, folder)
        (folder / ".venv").symlink_to(root / ".venv")
        self.write("src/supervisionato/__init__.py", PACKAGE)
        for name in SHARED:
            text = (root / "src" / "supervisionato" / name).read_text("utf-8")
            self.write(f"src/supervisionato/{name}", text.replace(">>> ", ""))
        self.write("book/index.md", "# Indice\n\n```{toctree}\n:glob:\n\n*\n```\n")

    @property
    def site(self):
        return self.folder / "_build" / "html"

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def configure(self, **settings):
        """Whatever values the book's owner has given them."""
        lines = "".join(f"{name} = {value!r}\n" for name, value in settings.items())
        self.write("conf.py", (self.folder / "conf.py").read_text("utf-8") + lines)

    def page(self, body, name="pagina"):
        """Write a page whose body starts on line 3."""
        self.write(f"book/{name}.md", f"# Pagina\n\n{body}\n")

    def start(self, target="html", **environment):
        return subprocess.Popen(
            ["make", "--old-file=.venv/book.stamp", "--old-file=.venv/test.stamp", *target.split()],
            cwd=self.folder,
            env={**os.environ, **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )

    def make(self, target="html", *, succeeds=True, **environment):
        with self.start(target, **environment) as make:
            output, _ = make.communicate()
        assert (make.returncode == 0) == succeeds, output
        return output

    def build(self, *target, succeeds=True, **environment):
        if target or environment:
            return self.make(*target, succeeds=succeeds, **environment)
        output, succeeded = self.process.submit(builder.html, self.folder).result()
        assert succeeded == succeeds, output
        return output

    def fail(self, *target, **environment):
        return self.build(*target, succeeds=False, **environment)

    def article(self, name="pagina"):
        return BeautifulSoup((self.site / f"{name}.html").read_text("utf-8"), "html.parser").article

    def files(self, folder="html"):
        site = self.folder / "_build" / folder
        files = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="session")
def glued(root):
    """The texts that a page of the real book glues, by name, from the last build's cache."""

    def of_page(name):
        stored = (root / "_build" / "cache" / f"{name}: cells.pickle").read_bytes()
        outputs = (output for cell in pickle.loads(stored[32:]).value for output in cell)
        texts = {glue_name(output): forms(output).get("text/plain", "") for output in outputs}
        return {
            name: literal_eval(text) for name, text in texts.items() if name and text[0] in "'\""
        }

    return of_page


@pytest.fixture(scope="session")
def building_process():
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as process:
        yield process


@pytest.fixture
def book(root, tmp_path, building_process):
    return Book(root, tmp_path / "un libro così", building_process)
