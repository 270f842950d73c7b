import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_wine
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from supervisionato import ClassificatoreVicini, RegressoreVicini

WEIGHTS = [("uguali", "uniform"), ("distanza", "distance")]


@pytest.mark.parametrize(("pesi", "weights"), WEIGHTS)
def test_random_problems_match_scikit_learn(problem, pesi, weights):
    X, z, rng = problem
    k, y, Q = int(rng.integers(1, 30)), z.round(), X[:50]
    X, z, y = X[25:], z[25:], y[25:]  # half of the queries are stored rows
    theirs = KNeighborsRegressor(k, weights=weights).fit(X, z)
    assert_allclose(RegressoreVicini(k, pesi).fit(X, z).predict(Q), theirs.predict(Q))
    ours, theirs = ClassificatoreVicini(k, pesi), KNeighborsClassifier(k, weights=weights)
    assert_allclose(ours.fit(X, y).predict_proba(Q), theirs.fit(X, y).predict_proba(Q))
    assert_array_equal(ours.predict(Q), theirs.predict(Q))


@pytest.mark.parametrize(("pesi", "weights"), WEIGHTS)
def test_real_data_match_scikit_learn(pesi, weights):
    X, y = load_wine(return_X_y=True)
    theirs = KNeighborsClassifier(weights=weights).fit(X[::2], y[::2]).predict(X)
    assert_array_equal(ClassificatoreVicini(pesi=pesi).fit(X[::2], y[::2]).predict(X), theirs)


AWKWARD = st.sampled_from([0, 1, 2, 3, 1e-9, 1.7e9, 1.7e9 + 1, 1.7e9 + 3, -1e15])


@given(
    arrays(float, (150, 2), elements=AWKWARD), arrays(float, (4, 2), elements=AWKWARD), st.data()
)
def test_the_search_is_exact_and_ties_go_to_the_earlier_row(X, Q, data):
    k = data.draw(st.sampled_from([1, 2, 7, 150]))
    expected = np.argsort(((X - Q[:, None]) ** 2).sum(axis=2), axis=1, kind="stable")[:, :k]
    assert_array_equal(RegressoreVicini(k).fit(X, np.zeros(150)).kneighbors(Q)[1], expected)


@pytest.mark.parametrize("seed", range(12))
def test_skipping_distant_rows_loses_no_neighbour(seed):
    rng = np.random.default_rng(seed)
    m, n, k = rng.choice([300, 20_000]), rng.integers(1, 4), rng.integers(1, 40)
    clusters = rng.choice([0, 1.7e9, -1e15], (m + 150, n), p=[0.8, 0.1, 0.1])
    X, Q = np.split(rng.normal(0, 50, (m + 150, n)).round(seed % 3) + clusters, [m])
    expected = np.argsort(((X - Q[:, None]) ** 2).sum(axis=2), axis=1, kind="stable")[:, :k]
    assert_array_equal(RegressoreVicini(k).fit(X, np.zeros(m)).kneighbors(Q)[1], expected)


def test_points_far_from_the_origin():
    model = ClassificatoreVicini(1).fit([1.7e9 + 3, 1.7e9 + 1, 0, 0, 0], list("abccc"))
    assert model.predict([1.7e9]) == "b"


def test_a_tied_vote_goes_to_the_first_class():
    assert ClassificatoreVicini(2).fit([0, 3], ["z", "a"]).predict([1]) == "a"
    assert ClassificatoreVicini(4, "distanza").fit([1, 2, 3, 6], list("baaa")).predict([0]) == "a"


@pytest.mark.parametrize("k", [0, -1, 4, 2.5, "3"])
def test_an_impossible_k_is_refused_at_fit(k):
    with pytest.raises(ValueError, match="k dev'essere un intero fra 1 e 3"):
        RegressoreVicini(k).fit([1, 2, 3], [1, 2, 3])


def test_the_model_keeps_its_own_copy():
    X, y = np.array([[0.0], [1.0]]), np.array([0.0, 1.0])
    model = RegressoreVicini(1).fit(X, y)
    X[:], y[:] = 5, 5
    assert model.predict([0.9]) == 1


def test_memory_does_not_grow_with_the_queries():
    rng = np.random.default_rng(0)
    X, y, Q = rng.random((100_000, 20)), rng.integers(0, 3, 100_000), rng.random((2000, 20))
    tracemalloc.start()
    ClassificatoreVicini().fit(X, y).predict(Q)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 150e6
