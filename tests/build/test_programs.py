"""Programming exercises and drawings, starting from the manual's own examples."""

import json
import re
import shutil

import pytest
from nbformat.v4 import new_code_cell
from programming import exercises

from extensions.errors import JobError, Place
from extensions.execute import programs
from web.worker import casi, esegui


def test_the_manuals_exercise_builds_and_its_checks_and_mistakes_stay_hidden(book, root):
    manual = (root / "docs" / "python.md").read_text("utf-8")
    book.page(re.findall(r"````markdown\n(.*?)````", manual, re.DOTALL)[1])
    book.build()
    assert "def sigmoide" in book.article().text
    for name, content in book.files().items():
        if name.endswith((".html", ".ipynb")) or b'"brani"' in content:
            assert b"tanh" not in content, name
        assert b"exp(-abs(z))" not in content, name
    assert "abs" not in book.article().text
    cells = json.loads(book.files()["quaderni/pagina.ipynb"])["cells"]
    _, start, solution = ("".join(c["source"]) for c in cells if c["cell_type"] == "code")
    assert "..." in start and "np.exp" in solution

    book.edit("book/pagina.md", "np.exp(-z)", "np.exp(z)")
    assert re.search(r"pagina.md:23: .*solution \(line 40\) fails", book.fail())


START, CHECKS, SOLUTION = "def f(x): ...", "assert f(1) == 2", "def f(x): return 2 * x"
MISTAKES = "2 * x => x\n2 * x => 2 + x\n\n2 * x => -2 * x"


def with_mistake(mistake):
    return START, CHECKS, SOLUTION, f"{MISTAKES}\n{mistake}"


@pytest.mark.parametrize(
    ("codes", "line", "cause"),
    [
        ((SOLUTION, CHECKS, SOLUTION, MISTAKES), 10, "already passes"),
        (("def g(x): ...", CHECKS, SOLUTION, MISTAKES), 10, "does not define f"),
        ((START, CHECKS + "\nassert f(2) == 5", SOLUTION, MISTAKES), 21, "Ottenuto: 4"),
        ((START, "x = 1\nassert f(1) > 0", SOLUTION, MISTAKES), 21, "write a check as"),
        ((START, "x = 1\nassert f(1) == y", SOLUTION, MISTAKES), 21, "NameError"),
        ((START, "x = 1", SOLUTION, MISTAKES), 20, "at least one assert"),
        ((START, CHECKS, SOLUTION), 10, "needs four cells"),
        ((START, CHECKS, SOLUTION, "2 * x => x\n2 * x => 0"), 40, "at least 3 mistakes, and has 2"),
        (with_mistake("2 * x => 2**x"), 44, "passes every check"),
        (with_mistake("2 * x => 2 *"), 44, "proves nothing.*SyntaxError"),
        (with_mistake("return => pass\treturn"), 44, "proves nothing.*SyntaxError"),
        (with_mistake("2 * x => 2 * y"), 44, "proves nothing.*NameError"),
        (with_mistake("def f => def g"), 44, "proves nothing"),
        (with_mistake("2 * x => (2*x)"), 44, "same program as the solution"),
        (with_mistake("2 * x => 2+x"), 44, "same program as line 41"),
        (with_mistake("3 * x => x"), 44, "holds it 0 times"),
        (with_mistake("x => y"), 44, "holds it 2 times"),
        (with_mistake("return x"), 44, "write a mistake as"),
    ],
)
def test_a_faulty_exercise_is_refused(codes, line, cause):
    cells = [
        (Place("pagina.md", first), new_code_cell(code, metadata={"tags": [tag]}))
        for first, code, tag in zip((10, 20, 30, 40), codes, programs.PARTS, strict=False)
    ]
    with pytest.raises(JobError, match=cause) as fault:
        programs.prove(cells)
    assert str(fault.value.args[0]) == f"pagina.md:{line}"


@pytest.mark.parametrize("exercise", [*exercises()], ids=lambda exercise: exercise.name)
def test_the_books_checks_accept_other_right_programs(exercise):
    assert len(exercise.right) >= 3, "add two to tests/right_programs.txt"
    cases = casi.collect(exercise.checks)
    for program in exercise.right:
        names, _ = esegui.define(program)
        assert not any(casi.failure(case, names, repr) for case in cases), program


def test_a_drawing_shows_once_and_in_its_place(book, root):
    shutil.rmtree(book.folder / "src")
    shutil.copytree(root / "src", book.folder / "src")
    draw = "disegna(abs, [1, 2], [1, 2])"
    code = f"from supervisionato import disegna\nprint(1)\n{draw}\nprint(2)\n{draw}"
    book.page(f"```{{code-cell}}\n:tags: [prova-tu]\n{code}\n```")
    book.build()
    shown = book.article().select(".cell_output :is(pre, .disegno)")
    assert [part.name for part in shown] == ["pre", "div", "pre", "div"]
