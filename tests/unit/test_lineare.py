import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression, QuantileRegressor, Ridge

from supervisionato import AvvisoDiStima, RegressioneLineare, esempi
from supervisionato.gradiente import discesa
from supervisionato.lineare import QUADRATICA
from supervisionato.logistica import BERNOULLI
from supervisionato.newton import newton


def parameters(model):
    return np.append(model.intercept_, model.coef_)


def test_least_squares_matches_scikit_learn(problem):
    X, z, rng = problem
    y = rng.normal(z)
    ours, theirs = RegressioneLineare().fit(X, y), LinearRegression().fit(X, y)
    assert_allclose(parameters(ours), parameters(theirs), rtol=1e-9)
    assert_allclose(ours.predict(X), theirs.predict(X), atol=1e-10)


@pytest.mark.parametrize("alpha", [1e-6, 1, 1e6])
def test_ridge_matches_scikit_learn(problem, alpha):
    X, z, rng = problem
    y = rng.normal(z)
    for rows in (slice(None), slice(2), slice(X.shape[1] + 2)):
        ours = RegressioneLineare(alpha=alpha).fit(X[rows], y[rows])
        theirs = Ridge(alpha, solver="svd").fit(X[rows], y[rows])
        assert_allclose(parameters(ours), parameters(theirs), rtol=1e-7)


@pytest.mark.parametrize("shape", [(1, 3), (30, 4), (30, 20_000)])
def test_ridge_on_repeated_and_constant_columns_has_one_answer(shape):
    rng = np.random.default_rng(0)
    X, y = rng.normal(50, 3, shape), rng.normal(1e6, 1, shape[0])
    X = np.column_stack([X, 10 * X[:, 0], np.full(len(X), 0.1)])
    ours, theirs = RegressioneLineare(alpha=2).fit(X, y), Ridge(2, solver="svd").fit(X, y)
    assert_allclose(parameters(ours), parameters(theirs), rtol=1e-7, atol=1e-12)


def test_absolute_loss_matches_the_linear_programme(problem):
    X, z, rng = problem
    X, y = X[:401], (z + rng.standard_cauchy(len(z)))[:401]
    expected = parameters(QuantileRegressor(alpha=0).fit(X, y))
    assert_allclose(parameters(RegressioneLineare("assoluta").fit(X, y)), expected, rtol=1e-6)


@pytest.mark.parametrize("seed", range(20))
def test_absolute_loss_reaches_the_minimum_among_ties(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 3, (40, 3)), rng.integers(0, 4, 40)
    best = abs(QuantileRegressor(alpha=0).fit(X, y).predict(X) - y).sum()
    assert abs(RegressioneLineare("assoluta").fit(X, y).predict(X) - y).sum() == pytest.approx(best)


def test_absolute_loss_when_most_labels_are_zero():
    rng = np.random.default_rng(2)
    X = np.eye(4)[rng.integers(0, 4, 200)][:, 1:]
    y = rng.poisson(0.2 + 2 * X[:, 0])
    expected = QuantileRegressor(alpha=0).fit(X, y).predict(X)
    assert_allclose(RegressioneLineare("assoluta").fit(X, y).predict(X), expected, atol=1e-9)


def test_descent_refuses_labels_that_its_loss_cannot_take():
    with pytest.raises(ValueError, match=r"riga 1: .* fra 0 e 1, non 2"):
        discesa([0, 1, 2], [1, 2, 1], 0.1, 10, BERNOULLI)


def huber(X, y, delta):
    model = sm.RLM(y / delta, sm.add_constant(X), sm.robust.norms.HuberT(1))
    fit = model.fit(start_scale=1, update_scale=False, conv="coefs", tol=1e-13, maxiter=5000)
    return delta * fit.params


def test_huber_loss_matches_statsmodels(problem):
    X, z, rng = problem
    y, delta = z + rng.standard_cauchy(len(z)), rng.uniform(0.3, 3)
    ours = RegressioneLineare("huber", delta).fit(X, y)
    assert_allclose(parameters(ours), huber(X, y, delta), rtol=1e-6)


def test_every_loss_on_real_data():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    for ours, expected in (
        (RegressioneLineare(), parameters(LinearRegression().fit(X, y))),
        (RegressioneLineare("assoluta"), parameters(QuantileRegressor(alpha=0).fit(X, y))),
        (RegressioneLineare("huber", 40), huber(X, y, 40)),
    ):
        assert_allclose(parameters(ours.fit(X, y)), expected, rtol=1e-6)


def test_raw_powers_are_all_kept():
    x = np.arange(21.0)
    X = x[:, None] ** np.arange(1, 6)
    with pytest.warns(AvvisoDiStima, match="quasi collineari"):
        model = RegressioneLineare().fit(X, 1 + X.sum(axis=1))
    assert_allclose(parameters(model), 1, rtol=1e-8)


def test_newton_on_the_quadratic_loss_is_least_squares(problem):
    X, z, rng = problem
    y = rng.normal(z)
    theta, _ = newton(sm.add_constant(X), y, QUADRATICA, np.zeros(len(y)))
    assert_allclose(theta, parameters(LinearRegression().fit(X, y)), rtol=1e-8)


def test_descent_reaches_the_exact_fits():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(60, 3)), rng.integers(0, 2, 60)
    with_ones = sm.add_constant(X, prepend=False)
    for family, exact in ((QUADRATICA, sm.OLS), (BERNOULLI, sm.Logit)):
        path = discesa(X, y, 0.4, 1500, family)
        assert_allclose(path.theta[-1], exact(y, with_ones).fit(disp=0).params, rtol=1e-6)
        assert np.all(np.diff(path.perdite) < 1e-14)


@pytest.mark.parametrize(("eta", "steps"), [(0.00016, 3), (0.1, 10_000), (1e300, 5)])
def test_a_long_step_says_that_it_diverged(eta, steps):
    with pytest.warns(AvvisoDiStima, match="diverge"):
        path = discesa(*esempi.tre_case(), eta, steps)
    assert np.isfinite(path.theta).all()
    assert np.isfinite(path.perdite).all()
