import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from supervisionato import AvvisoDiStima, RegressionePoisson


def assert_as_statsmodels(X, y, offset=None):
    ours = RegressionePoisson().fit(X, y, offset)
    glm = sm.GLM(y, sm.add_constant(X), sm.families.Poisson(), offset=offset)
    theirs = glm.fit(tol=1e-11, tol_criterion="params")
    assert_allclose(np.append(ours.intercept_, ours.coef_), theirs.params, rtol=1e-6)
    assert_allclose(ours.predict(X, offset), theirs.fittedvalues, rtol=1e-8)
    assert ours.dispersione_ == pytest.approx(theirs.pearson_chi2 / theirs.df_resid)
    for kind, options in (
        ("poisson", {}),
        ("quasi", {"scale": "X2"}),
        ("sandwich", {"cov_type": "HC0"}),
    ):
        expected = glm.fit(theirs.params, **options).bse
        assert_allclose(ours.errori_standard(kind), expected, rtol=1e-6)
    return ours


def test_random_problems_match_statsmodels(problem):
    X, z, rng = problem
    hours = rng.uniform(0.5, 12, len(z))
    y = rng.poisson(hours * np.exp(z / 2) * rng.gamma(3, 1 / 3, len(z)))
    assert_as_statsmodels(X, y)
    assert_as_statsmodels(X, y, np.log(hours))


def test_the_rand_doctor_visits():
    data = sm.datasets.randhie.load()
    ours = assert_as_statsmodels(data.exog.to_numpy(), data.endog.to_numpy())
    assert (round(ours.intercept_, 5), round(ours.dispersione_, 2)) == (0.70035, 6.28)


@pytest.mark.parametrize("size", [1e-15, 1, 1e12])
def test_years_as_a_column_and_counts_of_any_size(size):
    model = RegressionePoisson().fit([2020, 2021, 2022, 2023], size * np.array([10, 20, 40, 80]))
    assert model.coef_[0] == pytest.approx(np.log(2), rel=1e-9)
    assert model.intercept_ == pytest.approx(np.log(10 * size) - 2020 * np.log(2), rel=1e-9)


def test_groups_whose_means_are_far_apart():
    y = [0, 1] * 500 + [1e8]
    assert_allclose(RegressionePoisson().fit([0] * 1000 + [1], y).predict([0, 1]), [0.5, 1e8])


@pytest.mark.parametrize(
    ("y", "means"), [([0, 0, 3, 5], [0, 4]), ([0, 0, 3e6, 5e6], [0, 4e6]), ([0, 0, 0, 0], [0, 0])]
)
def test_a_group_of_zeros_warns_and_still_predicts(y, means):
    with pytest.warns(AvvisoDiStima, match="non esiste una stima finita"):
        model = RegressionePoisson().fit([0, 0, 1, 1], y)
    assert_allclose(model.predict([0, 1]), means, atol=1e-4)
    with pytest.raises(ValueError, match="non hanno errori standard"):
        model.errori_standard()


def test_a_duration_is_not_taken_for_its_logarithm():
    with pytest.raises(ValueError, match="logaritmo della durata"):
        RegressionePoisson().fit([0, 1, 2], [1, 3, 4], offset=[60, 180, 120])


def test_a_mean_that_overflows_is_named():
    model = RegressionePoisson().fit([2020, 2021], [10, 20])
    with pytest.raises(ValueError, match=r"riga 1: .*troppo grande"):
        model.predict([2024, 20240])


def test_an_offset_cannot_be_forgotten():
    model = RegressionePoisson().fit([0, 1, 2], [1, 3, 4], offset=np.log([1, 2, 2]))
    with pytest.raises(ValueError, match="offset"):
        model.predict([1])


def shifts(seed, m=200):
    rng = np.random.default_rng(seed)
    x, hours = rng.normal(size=m), rng.integers(1, 13, m)
    return x, hours, rng.poisson(hours * np.exp(0.3 * x))


def test_a_duration_is_the_exponential_of_an_offset():
    x, hours, y = shifts(0)
    ours = RegressionePoisson().fit(x, y, durata=hours)
    theirs = sm.GLM(y, sm.add_constant(x), sm.families.Poisson(), exposure=hours).fit(tol=1e-12)
    assert_allclose(ours.predict(x, durata=hours), theirs.fittedvalues, rtol=1e-8)
    with pytest.raises(ValueError, match="scrivi durata= anche qui"):
        ours.predict(x, 8)
    explained = 1 - theirs.deviance / theirs.null_deviance
    assert ours.score(x, y, durata=hours) == pytest.approx(explained)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("m", [20, 200])
def test_hours_given_as_an_offset_are_noticed_and_their_logarithms_are_not(seed, m):
    x, hours, y = shifts(seed, m)
    with pytest.warns(AvvisoDiStima, match="scrivi durata= al posto di offset="):
        RegressionePoisson().fit(x, y, offset=hours)
    RegressionePoisson().fit(x, y, offset=np.log(60 * hours))  # a warning would fail the test


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"durata": [1, 0, 2]}, "durata, riga 1: dev'essere positiva"),
        ({"durata": [1, 2]}, "X ha 3 righe, ma durata ne ha 2"),
        ({"durata": 2, "offset": 0}, "non entrambi"),
    ],
)
def test_a_wrong_duration_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        RegressionePoisson().fit([0, 1, 2], [1, 3, 4], **arguments)


@pytest.mark.parametrize("hours", [[12, 12, 4, 4], 8, [0.5, 2, 1.25, 1]])
def test_round_hours_are_noticed_even_where_the_fit_hides_them(hours):
    with pytest.warns(AvvisoDiStima, match="scrivi durata= al posto di offset="):
        RegressionePoisson().fit([0, 0, 1, 1], [22, 26, 7, 9], offset=hours)
