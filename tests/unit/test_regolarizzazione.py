"""The regularisation chapter's lasso, simulated market, figures and lab."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error

from supervisionato import figure, laboratori
from supervisionato.esempi import regolarizzazione as agenzie
from supervisionato.italiano import numero
from supervisionato.laboratori.regolarizzazione import stringi_i_pesi as elastico
from supervisionato.lasso import lasso


def reference_lasso(alpha, rows):
    return Lasso(alpha / (2 * rows), tol=1e-12, max_iter=100_000)


@pytest.mark.parametrize("rows", [8, 20, 200])
@pytest.mark.parametrize("alpha", [10, 300, 100_000])
def test_lasso_agrees_with_scikit_learn(rows, alpha):
    X, y = agenzie.vendite(0, rows)
    X = X * np.linspace(0.5, 3, X.shape[1]) + 7
    w, b = lasso(X, y, alpha)
    expected = reference_lasso(alpha, rows).fit(X, y)
    np.testing.assert_allclose(w, expected.coef_, atol=0.01)
    np.testing.assert_array_equal(w == 0, expected.coef_ == 0)
    assert b == pytest.approx(expected.intercept_, abs=0.1)


def test_lasso_says_when_it_has_not_converged():
    x, gap = np.linspace(-1, 1, 10), np.resize([0.003, -0.003], 10)
    with pytest.raises(ValueError, match="quasi collineari"):
        lasso(np.column_stack([x, x + gap]), 1000 * gap, 0)


def test_the_market_is_as_the_chapter_describes_it():
    X, y = agenzie.vendite(0, 50_000)
    np.testing.assert_allclose(X.mean(axis=0), 0, atol=0.02)
    np.testing.assert_allclose(X.std(axis=0), 1, atol=0.02)
    model = LinearRegression().fit(X, y)
    assert (abs(model.coef_) > 1).tolist() == [True] * 4 + [False] * 8
    assert np.std(y - model.predict(X)) == pytest.approx(agenzie.RUMORE, rel=0.02)


def test_bias_variance_and_noise_add_up_to_the_error_on_new_sales():
    [axes] = figure.distorsione_e_varianza().assi
    *_, total = axes.lines
    X, y = agenzie.vendite(12345, 5000)
    for exponent, drawn in total.get_xydata()[[0, 5, -1]]:
        errors = agenzie.stime(X, 10**exponent) - y
        assert drawn == pytest.approx(np.mean(errors**2) / agenzie.RUMORE**2, rel=0.1)


def test_only_the_diamond_is_touched_on_an_axis():
    circle, diamond = (axes.lines[-1].get_xydata()[0] for axes in figure.cerchio_e_rombo().assi)
    assert min(circle) > 0.2
    assert diamond.tolist() == [1, 0]


@pytest.mark.parametrize("is_lasso", [0, 1])
def test_the_lab_shows_scikit_learn_s_errors_and_their_dip(is_lasso):
    lab = laboratori.stringi_i_pesi()
    known, new = agenzie.vendite(elastico.SEME), agenzie.vendite(agenzie.AGENZIE, 1000)
    training, validation = [], []
    for stop, alpha in zip(lab.comandi[0].valori, elastico.FORZE, strict=True):
        model = reference_lasso(alpha, agenzie.VENDITE) if is_lasso else Ridge(alpha)
        model.fit(*known)
        training.append(root_mean_squared_error(known[1], model.predict(known[0])))
        validation.append(root_mean_squared_error(new[1], model.predict(new[0])))
        assert lab.fotogramma(stop, is_lasso).letture == {
            "addestramento": f"{numero(1000 * round(training[-1]))} €",
            "validazione": f"{numero(1000 * round(validation[-1]))} €",
            "pesi a zero": numero(np.sum(model.coef_ == 0)),
        }
    assert training == sorted(training)
    assert min(validation) < 0.8 * min(validation[0], validation[-1])
    assert f"{numero(1000 * round(min(validation)))} €" in lab.risposta
