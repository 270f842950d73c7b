"""Each function that a page prints is whole, short, and the one that its model runs."""

import importlib
import inspect
import sys

import numpy as np
import pytest
from bs4 import BeautifulSoup
from numpy.testing import assert_equal

import supervisionato as s
from supervisionato.gradiente import discesa
from supervisionato.logistica import BERNOULLI
from supervisionato.poisson import POISSON

X = np.array([[0.0], [1], [2], [3], [4], [6]])
ONES, Y = np.column_stack([np.ones(6), X]), np.array([0, 1, 0, 0, 1, 1])
# The page, the function, arguments for it, and a use of the package that must call it.
PRINTED = [
    ("lineare", "lineare.minimi_quadrati", (X, Y), lambda: s.RegressioneLineare().fit(X, Y)),
    (
        "lineare",
        "gradiente.passo_di_discesa",
        (ONES, Y, np.ones(2), 0.01),
        lambda: discesa(X, Y, 0.01, 1),
    ),
    (
        "logistica",
        "newton.newton",
        (ONES, Y, BERNOULLI),
        lambda: s.RegressioneLogistica().fit(X, Y),
    ),
    ("glm", "newton.newton", (ONES, Y, POISSON), lambda: s.RegressionePoisson().fit(X, Y)),
    ("glm", "poisson.derivate_di_poisson", (X[:, 0], Y), lambda: s.RegressionePoisson().fit(X, Y)),
    (
        "glm",
        "incertezza.sandwich",
        (ONES, Y + 1, Y + 2),
        lambda: s.RegressionePoisson().fit(X, Y).errori_standard(),
    ),
    ("knn", "vicini.vota", (X, Y, [2.2], 3), lambda: s.ClassificatoreVicini().fit(X, Y).predict(X)),
    ("knn", "vicini.vota", (X, Y, [2], 3, True), lambda: s.RegressoreVicini().fit(X, Y).predict(X)),
    ("nomi", "percettrone.epoca", (ONES, Y, np.ones(2), 1), lambda: s.Percettrone().fit(X, X > 2)),
]


def code_run_by(use):
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        use()
    finally:
        sys.setprofile(None)
    return called


@pytest.mark.parametrize(("page", "path", "arguments", "use"), PRINTED, ids=[p[1] for p in PRINTED])
def test_a_listing_can_be_pasted_and_is_what_runs(site, page, path, arguments, use):
    module, name = path.split(".")
    function = getattr(importlib.import_module(f"supervisionato.{module}"), name)
    html = BeautifulSoup((site / f"{page}.html").read_text("utf-8"), "html.parser")
    (listing,) = (pre.text for pre in html.select("pre") if f"def {name}(" in pre.text)
    source = inspect.getsource(function)
    assert listing.endswith(source)
    assert len(source.splitlines()) <= 20

    pasted = {}
    exec(listing, pasted)
    assert_equal(pasted[name](*arguments), function(*arguments))
    assert function.__code__ in code_run_by(use)
