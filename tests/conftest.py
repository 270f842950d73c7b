import re
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[1]
# A test that takes one of these arguments runs on each page whose source matches.
PAGES_WITH = {
    "page_name": "",
    "page_with_code": r"```\{code-cell\}\n(?!:tags: \[remove-cell)",
    "page_with_lab": r"\nlaboratori\.[a-z]",
    "page_with_editable_cell": "prova-tu",
    "page_with_exercises": r"\{esercizio\}",
}
# These pages are the material on which the site's styles and scripts are tested. Any other gets the
# same tests, but a failure there is only listed: what builds can be published.
PROVEN = """api bibliografia casi crediti dati glm glossario incertezza index insegnanti knn lineare
logistica nomi overfitting percorso pratica progetto regolarizzazione scarica tuoi-dati valutare
verifica""".split()  # noqa: SIM905

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def site():
    built = ROOT / "_build" / "html"
    assert built.is_dir(), "run `make html` first"
    return built


def source(page):
    """With the files that it includes."""
    files = [ROOT / "book" / f"{page}.md", *ROOT.glob(f"book/{page}/*.md")]
    return "".join(file.read_text("utf-8") for file in files)


def pytest_generate_tests(metafunc):
    remark = pytest.mark.xfail(reason="notice: a new page", strict=False)
    pages = sorted(file.stem for file in ROOT.glob("book/*.md"))
    for fixture, pattern in PAGES_WITH.items():
        if fixture in metafunc.fixturenames:
            names = (name for name in pages if re.search(pattern, source(name)))
            cases = [name if name in PROVEN else pytest.param(name, marks=remark) for name in names]
            metafunc.parametrize(fixture, cases)
