"""Run the reader's program with bounded output, or check it against an exercise's cases."""

import ast
import builtins
import io
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

from . import casi
from .errori import FILE, explain
from .interi import HELPERS, widen

LIMIT = 10_000  # characters
DRAWINGS = 20

Show = Callable[[dict[str, str]], None]  # takes a "testo" or a "disegno"


class TooLong(BaseException):
    """Not an Exception, so that the reader's own `except` does not swallow it."""


class Output(io.StringIO):
    def __init__(self, show: Show) -> None:
        super().__init__()
        self.show, self.room, self.drawings = show, LIMIT, 0

    def write(self, text: str) -> int:
        if shown := text[: self.room]:
            self.show({"testo": shown})
        self.room -= len(shown)
        if shown != text:
            raise TooLong(f"il testo stampato supera i {LIMIT:_} caratteri".replace("_", " "))
        return len(text)

    def display(self, value: Any) -> None:
        """What Jupyter's `display` does, for text and for the drawings of `disegna`."""
        if hasattr(type(value), "_ipython_display_"):
            value._ipython_display_()
        elif type(value).__name__ != "Disegno":
            print(repr(value))
        elif self.drawings == DRAWINGS:
            raise TooLong(f"i disegni sono più di {DRAWINGS}")
        else:
            self.drawings += 1
            self.show({"disegno": value.in_pagina()})


class Silence(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)

    def display(self, value: Any) -> None:
        pass


def no_keyboard(*_: object) -> NoReturn:
    raise RuntimeError("input() qui non funziona: scrivi il valore direttamente nel programma")


@contextmanager
def _fresh(output: Output | Silence) -> Iterator[None]:
    """Whatever an earlier run did to the book's models, this one imports them anew."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "supervisionato"]:
        del sys.modules[name]
    with (
        redirect_stdout(output),
        redirect_stderr(output),
        warnings.catch_warnings(action="default"),
    ):
        warnings.showwarning = lambda text, kind, *_, **__: print(f"{kind.__name__}: {text}")
        vars(builtins)["display"] = output.display
        try:
            yield
        finally:
            vars(builtins).pop("display", None)


def _program(code: str) -> tuple[ast.Module, dict[str, Any]]:
    """The statements to run, and the names that they start with."""
    return widen(ast.parse(code, FILE)), {"__name__": "__main__", "input": no_keyboard, **HELPERS}


def _execute(code: str) -> Any:
    """As in a notebook, the result is the value of the last line."""
    tree, names = _program(code)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        exec(compile(tree, FILE, "exec"), names)
        return None
    tree.body.pop()
    exec(compile(tree, FILE, "exec"), names)
    return eval(compile(ast.Expression(last.value), FILE, "eval"), names)


def define(code: str) -> tuple[dict[str, Any], BaseException | None]:
    """A program's names, and its first error. A statement that fails does not stop the others."""
    tree, names = _program(code)
    first = None
    for statement in [compile(ast.Module([each], []), FILE, "exec") for each in tree.body]:
        try:
            exec(statement, names)
        except BaseException as error:
            first = first or error
    return names, first


def _typed(code: str) -> str:
    return code.replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page


def run(code: str, avanza: Show) -> str:
    """Send what the program shows to `avanza`, and return a line that says how it ended."""
    output, code = Output(avanza), _typed(code)

    def add(text: str) -> None:
        avanza({"testo": ("\n" if output.room < LIMIT else "") + text[:LIMIT]})

    with _fresh(output):
        try:
            if (value := _execute(code)) is not None:
                output.display(value)
        except TooLong as excess:
            return f"Fermato: {excess}."
        except SystemExit as end:
            if end.code not in (None, 0):
                add(str(end.code))
                return "Il programma si è fermato con sys.exit."
        except BaseException as error:
            add(explain(error, code))
            return "Il programma si è fermato per un errore."
    shown = output.room < LIMIT or output.drawings
    return "Fatto." if shown else "Fatto. Per vedere un risultato usa print()."


def check(code: str, checks: str) -> dict[str, Any]:
    """How many cases pass, of how many; how the first of the others fails; any other error."""
    code, stray = _typed(code), None
    with _fresh(Silence()):
        cases = casi.collect(checks)
        try:
            names, stray = define(code)
            faults = [casi.failure(case, names, lambda e: explain(e, code)) for case in cases]
        except BaseException as error:
            faults = [explain(error, code)] * len(cases)
    told = next(filter(None, faults), "")
    if stray and not isinstance(stray, SystemExit):
        # The fault is in the line that made the call, if the function has passed every case.
        own = explain(stray, code, outermost=not told)
        told = f"{told}\n\nFuori dai controlli, il programma dà un errore.\n{own}".strip()
    return {"superati": faults.count(""), "totale": len(cases), "spiegazione": told}
