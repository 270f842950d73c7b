import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from supervisionato import figure, laboratori
from supervisionato.esempi import incertezza as affitti
from supervisionato.italiano import numero


def ols(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def test_a_larger_sample_keeps_the_smaller_one():
    assert np.array_equal(affitti.campione(30), np.array(affitti.campione(400))[:, :30])


def test_slopes_and_errors_agree_with_statsmodels():
    x, y = np.reshape(affitti.campione(30), (2, 3, 10))
    expected = [(fit.params[1], fit.bse[1]) for fit in map(ols, x, y, strict=True)]
    np.testing.assert_allclose(np.transpose(affitti.pendenze_ed_errori(x, y)), expected)


def test_intervals_cover_and_four_times_the_sample_halves_them():
    slopes, errors = affitti.molti_campioni(25, 5000)
    covered = abs(slopes - affitti.PENDENZA) < stats.t.ppf(0.975, 23) * errors
    assert covered.mean() == pytest.approx(0.95, abs=0.01)
    assert affitti.molti_campioni(100, 5000)[0].std() == pytest.approx(slopes.std() / 2, rel=0.07)


def test_the_bootstrap_spreads_like_the_sandwich_around_the_estimate():
    fit, slopes = ols(*affitti.campione()), affitti.dal_cappello(2000)
    assert slopes.mean() == pytest.approx(fit.params[1], abs=0.1)
    assert slopes.std() == pytest.approx(fit.HC1_se[1], rel=0.1)


def test_the_lab_starts_on_the_chapter_s_sample_and_its_bundle_tightens():
    lab = laboratori.un_altro_campione()
    frames = {m: lab.fotogramma(1, m) for m in lab.comandi[1].valori}
    slope = ols(*affitti.campione()).params[1]
    assert frames[25].letture["pendenza"].startswith(numero(slope, 1))
    spread = {m: frame.segni[1][2].numeri[:, 0].std() for m, frame in frames.items()}
    assert spread[100] == pytest.approx(spread[25] / 2, rel=0.1)
    assert np.all(np.diff(list(spread.values())) < 0.01)


def test_the_drawn_bands_are_those_of_statsmodels():
    ax = figure.media_e_singolo().assi[0]
    fit = ols(*affitti.campione())
    x, y = ax.collections[0].get_paths()[0].vertices.T
    mean = fit.get_prediction(sm.add_constant(x))
    np.testing.assert_allclose(abs(100 * y - mean.predicted_mean), np.ptp(mean.conf_int(), 1) / 2)
    lower, upper = (line for line in ax.lines if line.get_linestyle() == "--")
    single = fit.get_prediction(sm.add_constant(lower.get_xdata())).conf_int(obs=True)
    np.testing.assert_allclose(np.c_[lower.get_ydata(), upper.get_ydata()], single / 100)
