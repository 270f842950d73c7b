"""Standard errors, intervals and summaries, against statsmodels and by simulation."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats

import supervisionato as s
from supervisionato._numerica.distribuzioni import due_code, valore_critico
from supervisionato.logistica import sigmoide


def assert_same(model, kind, theirs, level=0.9):
    summary = model.riepilogo(level, kind)
    assert_allclose(model.errori_standard(kind), theirs.bse, rtol=1e-7)
    assert_allclose(model.intervalli(level, kind), theirs.conf_int(1 - level), rtol=1e-6)
    assert_allclose(summary.stime, theirs.params, rtol=1e-6)
    assert_allclose(summary.statistiche, theirs.tvalues, rtol=1e-6)
    assert_allclose(summary.valori_p, theirs.pvalues, rtol=1e-6, atol=1e-100)


@pytest.mark.parametrize("freedom", [1, 2, 5, 100])
def test_least_squares(problem, freedom):
    X, z, rng = problem
    m = X.shape[1] + 1 + freedom
    X, new, y = X[:m], X[-20:], rng.normal(z)[:m]
    ours, theirs = s.RegressioneLineare().fit(X, y), sm.OLS(y, sm.add_constant(X))
    assert_same(ours, None, theirs.fit())
    assert_same(ours, "sandwich", theirs.fit(cov_type="HC0"))
    expected = theirs.fit().get_prediction(sm.add_constant(new)).conf_int(obs=True)
    assert_allclose(ours.intervalli_di_previsione(new), expected, rtol=1e-6)


def test_logistic_regression(problem):
    X, z, rng = problem
    y = rng.binomial(1, sigmoide(z))
    ours, theirs = s.RegressioneLogistica().fit(X, y), sm.Logit(y, sm.add_constant(X))
    assert_same(ours, None, theirs.fit(disp=0, tol=1e-12))
    assert_same(ours, "sandwich", theirs.fit(disp=0, tol=1e-12, cov_type="HC0"))


@pytest.mark.parametrize("freedom", [1, 100])
def test_poisson_regression(problem, freedom):
    X, z, rng = problem
    m = X.shape[1] + 1 + freedom
    X, hours = X[:m], rng.uniform(50, 90, m)
    y = rng.poisson(hours * np.exp(z[:m] / 4))
    ours = s.RegressionePoisson().fit(X, y, durata=hours)
    glm = sm.GLM(y, sm.add_constant(X), sm.families.Poisson(), exposure=hours)
    start = glm.fit(tol=1e-12).params
    assert_same(ours, None, glm.fit(start, cov_type="HC0"))
    assert_same(ours, "poisson", glm.fit(start))
    assert_same(ours, "quasi", glm.fit(start, scale="X2"))


@pytest.mark.parametrize("freedom", [1, 2, 3, 10, 1000, 10**6, np.inf])
def test_students_t_matches_scipy(freedom):
    t, levels = np.array([0, 0.1, 1, 1.73, 1.74, 5, -30]), np.array([0.01, 0.5, 0.95, 0.999999])
    assert_allclose([due_code(x, freedom) for x in t], 2 * stats.t.sf(abs(t), freedom), rtol=1e-8)
    expected = stats.t.isf((1 - levels) / 2, freedom)
    assert_allclose([valore_critico(level, freedom) for level in levels], expected, rtol=1e-8)


def test_intervals_cover_as_often_as_they_say_with_one_degree_of_freedom():
    rng, x, hits = np.random.default_rng(0), np.array([0, 1, 3, 6]), []
    for y in rng.normal(2 * x, size=(400, 4)):
        model = s.RegressioneLineare().fit(x[:3], y[:3])
        slope, (new,) = model.intervalli(0.8)[1], model.intervalli_di_previsione(x[3:], 0.8)
        hits.append([slope[0] < 2 < slope[1], new[0] < y[3] < new[1]])
    assert_allclose(np.mean(hits, axis=0), 0.8, atol=0.06)


def test_a_summary_prints_as_a_table_with_the_columns_names():
    houses = pd.DataFrame({"metri": [60, 80, 100, 120]})
    summary = s.RegressioneLineare().fit(houses, [160, 215, 250, 315]).riepilogo()
    assert str(summary).splitlines() == [
        "            stima  errore standard      t      p       da       a",
        "intercetta     10            17.96   0.56  0.634  -67.268  87.268",
        "metri         2.5           0.1936  12.91  0.006   1.6668  3.3332",
        "errori standard: classici; intervalli al 95%",
    ]


def test_a_perfect_fit_has_no_margin():
    for y in ([0, 0, 0], [210, 160, 260]):
        summary = s.RegressioneLineare().fit([80, 60, 100], y).riepilogo()
        assert_allclose(summary.intervalli.T, [summary.stime] * 2, atol=1e-9)
        assert "intercetta" in str(summary)


def test_changing_the_data_after_the_fit_changes_no_error():
    X, y = np.asfortranarray([[1.0], [2], [3], [5]]), np.array([1.0, 3, 2, 6])
    model = s.RegressioneLineare().fit(X, y)
    before = model.errori_standard()
    X[0], y[0] = 50, 50
    assert_allclose(model.errori_standard(), before)


X, Y = [1, 2, 3, 4, 5, 6], [0, 1, 0, 1, 1, 0]
REFUSED = {
    "ridge": (s.RegressioneLineare(alpha=1), X, Y, "penalizzati"),
    "Huber": (s.RegressioneLineare("huber", 1), X, Y, "perdita robusta"),
    "absolute": (s.RegressioneLineare("assoluta"), X, Y, "perdita robusta"),
    "no freedom": (s.RegressioneLineare(), X[:2], Y[:2], "più esempi che parametri"),
    "collinear": (s.RegressioneLineare(), np.column_stack([X, X]), Y, "non sono unici"),
    "collinear classes": (s.RegressioneLogistica(), np.column_stack([X, X]), Y, "non sono unici"),
    "C": (s.RegressioneLogistica(C=1), X, Y, "penalizzati"),
    "separable": (s.RegressioneLogistica(), X, sorted(Y), "non sono finiti"),
    "softmax": (s.RegressioneLogistica(), X, [0, 1, 2] * 2, "più di due classi"),
    "one against all": (s.UnoControTutti(), X, [0, 1, 2] * 2, "più di due classi"),
    "saturated counts": (s.RegressionePoisson(), X[:2], [3, 4], "più esempi che parametri"),
}


@pytest.mark.filterwarnings("ignore::supervisionato.AvvisoDiStima")
@pytest.mark.parametrize(("model", "X", "y", "message"), REFUSED.values(), ids=REFUSED)
def test_no_interval_where_the_theory_does_not_hold(model, X, y, message):
    model.fit(X, y)
    for method in (model.errori_standard, model.intervalli, model.riepilogo):
        with pytest.raises(ValueError, match=message):
            method()
    if isinstance(model, s.RegressioneLineare):
        with pytest.raises(ValueError, match=message):
            model.intervalli_di_previsione(X)


def test_wrong_requests_are_named():
    with pytest.raises(ValueError, match="chiama prima fit"):
        s.RegressioneLineare().intervalli()
    model = s.RegressioneLineare().fit(X, Y)
    with pytest.raises(ValueError, match=r"fra 0 e 1, come 0\.95, non 95"):
        model.intervalli(95)
    with pytest.raises(ValueError, match="'classici', 'sandwich'; non 'poisson'"):
        model.errori_standard("poisson")
