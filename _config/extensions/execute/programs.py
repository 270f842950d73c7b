"""Prove each programming exercise: of all its programs, only the solution passes the checks.

This runs in the page's own process, after its cells.
"""

import ast
import io
import traceback
import warnings
from contextlib import redirect_stdout
from typing import NamedTuple

from nbformat import NotebookNode

from web.worker import casi
from web.worker.confronto import difference
from web.worker.esegui import define

from ..errors import JobError, Place

# The cells' tags.
PARTS = START, CHECKS, SOLUTION, MISTAKES = "da-completare", "controlli", "soluzione", "sbagliati"
FEWEST_MISTAKES = 3


class Part(NamedTuple):
    tag: str
    place: Place
    code: str


def _cases(checks: Part) -> list[casi.Case]:
    try:
        cases = casi.collect(checks.code)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == casi.FILE]
        line = (lines[-1] if lines else getattr(error, "lineno", None)) or 1
        cause = f"the checks raised {type(error).__name__}: {error}"
        if isinstance(error, NameError):
            cause += "\n  checks see no other cell's variables"
        raise JobError(checks.place.at(line), cause) from None
    if not cases:
        raise JobError(checks.place, "the checks need at least one assert")
    return cases


def mistaken(solution: str, mistake: str) -> str:
    """The wrong program that a line `right text => wrong text` makes of the solution."""
    right, arrow, wrong = (part.strip() for part in mistake.partition("=>"))
    if not (right and arrow):
        raise ValueError("write a mistake as `text of the solution => wrong text`")
    if (count := solution.count(right)) != 1:
        raise ValueError(f"the solution must hold `{right}` once, and holds it {count} times")
    return solution.replace(right, wrong)


def _refute(cases: list[casi.Case], program: str) -> None:
    """Only a wrong result counts: an error may be a slip of the author's."""
    names, _ = define(program)
    raised = None
    for case in cases:
        try:
            got = casi.result(case, names)
        except Exception as error:
            raised = error
        else:
            if difference(got, case.expected):
                return
    if raised:
        raise ValueError(f"this mistake proves nothing: it gives no wrong result, only {raised!r}")
    raise ValueError("this wrong program passes every check: add one that it fails")


def _try_mistakes(cases: list[casi.Case], solution: Part, mistakes: Part) -> None:
    lines = enumerate(mistakes.code.strip().split("\n"), mistakes.place.line)
    listed = {line: text for line, text in lines if text.strip()}
    seen = {ast.dump(ast.parse(solution.code)): "the solution"}
    for line, mistake in listed.items():
        try:
            program = mistaken(solution.code, mistake)
            if (tree := ast.dump(ast.parse(program))) in seen:
                raise ValueError(f"this mistake gives the same program as {seen[tree]}")
            seen[tree] = f"line {line}"
            _refute(cases, program)
        except SyntaxError as error:
            cause = f"this mistake proves nothing: it is a SyntaxError, {error.msg}"
            raise JobError(mistakes.place._replace(line=line), cause) from None
        except ValueError as error:
            raise JobError(mistakes.place._replace(line=line), str(error)) from None
    if len(listed) < FEWEST_MISTAKES:
        cause = f"an exercise needs at least {FEWEST_MISTAKES} mistakes, and has {len(listed)}"
        raise JobError(mistakes.place, cause)


def _prove(start: Part, checks: Part, solution: Part, mistakes: Part) -> None:
    cases = _cases(checks)
    (given, _), (solved, _) = define(start.code), define(solution.code)
    for case in cases:
        if fault := casi.failure(case, solved, repr):
            cause = f"the solution (line {solution.place.line}) fails this check:\n{fault}"
            raise JobError(checks.place.at(case.line), cause)
        if case.function not in given:
            cause = f"the starting code does not define {case.function}, which the checks call"
            raise JobError(start.place, cause)
    if not any(casi.failure(case, given, repr) for case in cases):
        raise JobError(start.place, "the starting code already passes every check")
    _try_mistakes(cases, solution, mistakes)


def prove(cells: list[tuple[Place, NotebookNode]]) -> None:
    parts = [
        Part(tag, place, cell.source)
        for place, cell in cells
        for tag in cell.metadata.get("tags", [])
        if tag in PARTS
    ]
    for first in range(0, len(parts), len(PARTS)):
        exercise = parts[first : first + len(PARTS)]
        if tuple(part.tag for part in exercise) != PARTS:
            cause = f"a programming exercise needs four cells, tagged in turn {', '.join(PARTS)}"
            raise JobError(exercise[0].place, cause)
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            _prove(*exercise)
