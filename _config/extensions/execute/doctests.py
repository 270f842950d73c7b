"""Run the doctests of the package and of the pages, and say how many."""

import doctest
import importlib
import os
import re
import traceback
import warnings
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

from ..adapters.builder import kept
from ..errors import JobError, stop
from .isolation import Job, Running, Timeout, finish, start
from .pages import text_of


def _run(tests: list[doctest.DocTest]) -> int:
    """The number of examples, all of which passed."""
    runner = doctest.DebugRunner(verbose=False)
    with warnings.catch_warnings(action="error"):
        try:
            return sum(runner.run(test).attempted for test in tests)
        except doctest.DocTestFailure as failure:
            test, example = failure.test, failure.example
            cause = f"expected:\n{example.want}got:\n{failure.got}"
        except doctest.UnexpectedException as failure:
            test, example = failure.test, failure.example
            cause = f"raised {failure.exc_info[1]!r}"
    line = (test.lineno or 0) + example.lineno + 1
    raise JobError(f"{test.filename}:{line}", f"doctest failed: {example.source}{cause}")


def run_package(name: str, names: list[str]) -> int:
    try:
        modules = [importlib.import_module(module) for module in names]
    except (Exception, Timeout) as error:
        raise JobError(name, f"the package does not import:\n{traceback.format_exc()}") from error
    return _run([test for module in modules for test in doctest.DocTestFinder().find(module)])


def run_page(path: str, text: str) -> int:
    # A closing fence or a stray space would count as expected output; line numbers are kept.
    text = re.sub(r"^ *(```|~~~|:::).*$|[ \t]+$", "", text, flags=re.MULTILINE)
    try:
        test = doctest.DocTestParser().get_doctest(text, {}, Path(path).name, path, 0)
    except ValueError as error:
        raise JobError(path, f"malformed doctest: {error}") from error
    return _run([test])


def _modules_with_examples(source: Path, package: str) -> list[str]:
    """The others are not imported, so editing one does not run the doctests again."""
    files = (f for f in (source / package).rglob("[!.]*.py") if b">>>" in f.read_bytes())
    names = (".".join(file.relative_to(source).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


@cache
def _running(app: Sphinx) -> list[Running]:
    package = app.config.doctest_package
    modules = _modules_with_examples(Path(app.confdir, "src"), package)
    jobs = [Job(f"{package}: doctests", modules, package, run_package, (package, modules))]
    for docname in sorted(app.env.found_docs):
        for path in map(Path, kept(app.env, "files")[docname]):
            if ">>>" in (text := text_of(path)):
                examples = re.findall(r">>>.*?(?:\n\s*\n|\Z)", text, re.DOTALL)
                name = os.path.relpath(path, app.srcdir).removesuffix(".md").replace("../", "")
                arguments = str(path), text
                jobs.append(Job(f"{name}: doctests", examples, str(path), run_page, arguments))
    return [start(app, job) for job in jobs]


def start_all(app: Sphinx, *_: object) -> None:
    _running(app)


def report(app: Sphinx) -> None:
    in_package, *in_pages = (finish(job).value for job in _running(app))
    if not in_package:
        stop(app.config.doctest_package, "no doctest was found in the package")
    total = in_package + sum(in_pages)
    print(f"{total} doctests passed: {in_package} in the package, {sum(in_pages)} in the pages")
