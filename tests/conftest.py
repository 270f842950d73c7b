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


def pytest_generate_tests(metafunc):
    files = sorted(ROOT.glob("book/**/*.md"))
    pages = {str(f.relative_to(ROOT / "book").with_suffix("")): f.read_text("utf-8") for f in files}
    for fixture, pattern in PAGES_WITH.items():
        if fixture in metafunc.fixturenames:
            metafunc.parametrize(
                fixture, [name for name in pages if re.search(pattern, pages[name])]
            )
