"""The book's programming exercises, each with right and wrong programs to try on its checks."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from extensions.execute import programs

TESTS = Path(__file__).parent
CELL = re.compile(rf":tags: \[(?:{'|'.join(programs.PARTS)})\]\n(.*?)```", re.DOTALL)


class Exercise(NamedTuple):
    name: str
    checks: str
    right: list[str]
    wrong: list[str]


def exercises():
    others = (TESTS / "right_programs.txt").read_text("utf-8").split("\n\n")
    for page in sorted(TESTS.parent.glob("book/**/*.md")):
        cells = CELL.findall(page.read_text("utf-8"))
        for first in range(0, len(cells), len(programs.PARTS)):
            start, checks, solution, mistakes = cells[first : first + len(programs.PARTS)]
            function = next(n for n in ast.parse(start).body if isinstance(n, ast.FunctionDef))
            heading = f"def {function.name}({ast.unparse(function.args)}):"
            right = [f"import math\nimport numpy as np\n{o}" for o in others if heading in o]
            wrong = [programs.mistaken(solution, line) for line in mistakes.split("\n") if line]
            yield Exercise(function.name, checks, [solution, *right], wrong)
