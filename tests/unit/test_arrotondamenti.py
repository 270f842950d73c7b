"""Columns that are collinear but for rounding, and columns that only look so."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import supervisionato as s

AREA = np.array([45.5, 60.2, 72.3, 80.1, 95.7, 110.4])
PRICE = [120, 165, 188, 214, 246, 290]
SINGLE = np.column_stack([AREA, AREA * 10.7639]).astype(np.float32)
TWO_UNITS = {
    "float32": SINGLE,
    "computed in float32": SINGLE[:, :1] * np.float32([1, 10.7639]),
    "float32 turned into a list": SINGLE.tolist(),
    "one column in float32": np.column_stack([AREA, SINGLE[:, 1]]),
    "two decimals": np.column_stack([AREA, AREA * 10.7639]).round(2),
}


@pytest.mark.parametrize("X", TWO_UNITS.values(), ids=TWO_UNITS)
def test_square_metres_beside_square_feet(X):
    with pytest.warns(s.AvvisoDiStima, match=r"non sono unici \(.*: 0, 1\)"):
        model = s.RegressioneLineare().fit(X, PRICE)
    assert model.predict([[90, 969]]) == pytest.approx(236.08, abs=0.01)
    with pytest.raises(ValueError, match="non sono unici"):
        model.errori_standard()


RNG = np.random.default_rng(0)
SHARES = np.column_stack([RNG.dirichlet([2, 2, 2], 200), RNG.normal(size=200)])
LABELS = (RNG.random(200) < SHARES[:, 0]).astype(int)
MODELS = [s.RegressioneLineare(), s.RegressioneLogistica(), s.RegressionePoisson()]


def at_a_third(model, X):
    model.fit(X, LABELS)
    return getattr(model, "predict_proba", model.predict)([[0.33, 0.33, 0.33, 0]])


@pytest.mark.parametrize("model", MODELS, ids=repr)
@pytest.mark.parametrize("written", [".6f", ".8f", ".10f", ".13f", ".6g", ".10g", ".15g"])
def test_finely_rounded_shares_predict_as_exact_ones(model, written):
    rounded = [[float(format(x, written)) for x in row] for row in SHARES]
    with pytest.warns(s.AvvisoDiStima, match=r"non sono unici \(.*: 0, 1, 2\)"):
        exact = at_a_third(model, SHARES)
    with pytest.warns(s.AvvisoDiStima, match=r"non sono unici \(.*: 0, 1, 2\)"):
        assert_allclose(at_a_third(model, rounded), exact, rtol=1e-4)


@pytest.mark.parametrize("model", MODELS, ids=repr)
@pytest.mark.parametrize(
    "X",
    [*(SHARES.round(d) for d in (2, 3, 4)), (100 * SHARES).round(), np.pi * SHARES.round(10)],
    ids=["2 decimals", "3 decimals", "4 decimals", "whole percentages", "rescaled after rounding"],
)
def test_rounding_that_could_be_data_warns(model, X):
    with pytest.warns(s.AvvisoDiStima, match="colonne 0, 1, 2 sono quasi collineari"):
        model.fit(X, LABELS)


@pytest.mark.parametrize("decimals", [3, 4, 6, 10])
def test_a_scaler_does_not_silence_the_warning(decimals):
    with pytest.warns(s.AvvisoDiStima, match="collineari"):
        make_pipeline(StandardScaler(), s.RegressioneLineare()).fit(SHARES.round(decimals), LABELS)


def test_a_small_difference_between_whole_numbers_is_kept():
    start, wait = RNG.integers(1_600_000_000, 1_700_000_000, 100), RNG.integers(0, 2, 100)
    with pytest.warns(s.AvvisoDiStima, match="quasi collineari"):
        model = s.RegressioneLineare().fit(np.column_stack([start, start + wait]), 5 * wait)
    assert_allclose(model.coef_, [-5, 5], rtol=1e-6)


def test_powers_of_a_rounded_column_are_kept():
    x = (45 + RNG.random(100)).round(5)
    X = x[:, None] ** [1, 2, 3]
    with pytest.warns(s.AvvisoDiStima, match="quasi collineari"):
        model = s.RegressioneLineare().fit(X, (x - 45.5) ** 3)
    assert_allclose(model.predict(X), (x - 45.5) ** 3, atol=1e-8)


def test_a_rare_reference_category_is_not_taken_for_rounding():
    groups = np.append(np.arange(5000) % 2, 2)
    model = s.RegressioneLineare().fit(np.eye(3)[groups, :2], groups)
    assert_allclose(model.coef_, [-2, -1])


def test_ordinary_data_in_float32_does_not_warn(problem):
    X, z, _ = problem
    single = s.RegressioneLineare().fit(X.astype(np.float32), z)
    assert_allclose(single.predict(X), z, atol=1e-4)
