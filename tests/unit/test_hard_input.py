"""What every model does with data that is untidy, degenerate or wrong."""

from decimal import Decimal
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.sparse import csr_array

import supervisionato as s

REGRESSIONS = {
    "lineare": s.RegressioneLineare,
    "huber": partial(s.RegressioneLineare, "huber", 0.3),
    "logistica": s.RegressioneLogistica,
    "poisson": s.RegressionePoisson,
}
MODELS = {**REGRESSIONS, "classi": s.ClassificatoreVicini, "numeri": s.RegressoreVicini}
regressions = pytest.mark.parametrize("model", REGRESSIONS.values(), ids=REGRESSIONS)
models = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)

RNG = np.random.default_rng(0)
X = RNG.integers(0, 50, (60, 2)).astype(float)
Y = (X[:, 0] + RNG.normal(0, 25, 60) > X[:, 1]).astype(float)


def fitted(model, X, y=Y):
    model = model().fit(X, y)
    return model.predict_proba(X)[:, 1] if hasattr(model, "classes_") else model.predict(X)


@models
def test_every_way_of_passing_the_same_data(model):
    clean = fitted(model, X)
    for other_X, other_y in (
        (X.tolist(), Y.tolist()),
        (X.astype(np.uint8), Y.astype(np.uint8)),
        (X.astype(np.float32), Y.astype(bool)),
        (X, Y[:, None]),
        ([[Decimal(a), Fraction(b)] for a, b in X], Y),
        (pd.DataFrame(X, dtype="Int64"), pd.Series(Y, dtype="Int64")),
        (pd.DataFrame(X, dtype=object), pd.Series(Y, index=range(60, 0, -1))),
    ):
        assert_allclose(fitted(model, other_X, other_y), clean, strict=True)
    assert_allclose(fitted(model, X[:, 0]), fitted(model, X[:, :1]), strict=True)


REDUNDANT = {
    "twice": X[:, 0],
    "in other units": X[:, 0] * 1e4 / 3,
    "a sum": X[:, 0] / 7 + X[:, 1] + 1e6,
    "constant": np.full(60, 0.1),
    "zero": np.zeros(60),
}


@regressions
@pytest.mark.parametrize("column", REDUNDANT.values(), ids=REDUNDANT)
def test_a_redundant_column_warns_and_changes_no_prediction(model, column):
    with pytest.warns(s.AvvisoDiStima, match=r"non sono unici \(colonne .*2\)"):
        predictions = fitted(model, np.column_stack([X, column]))
    assert_allclose(predictions, fitted(model, X), atol=1e-8)


@pytest.mark.parametrize("model", [s.RegressioneLineare, s.RegressionePoisson])
@pytest.mark.parametrize("shape", [(1, 1), (4, 4), (5, 300)])
def test_no_more_rows_than_columns(model, shape):
    wide, y = np.random.default_rng(0).normal(size=shape), np.arange(1.0, shape[0] + 1)
    with pytest.warns(s.AvvisoDiStima, match=r"non sono unici .*gli esempi solo"):
        assert_allclose(fitted(model, wide, y), y)


@regressions
@pytest.mark.parametrize("scales", [(1, 1e7), (1e-9, 1e9), (1e-60, 1e60)])
def test_units_only_rescale_the_weights(model, scales):
    assert_allclose(model().fit(X * scales, Y).coef_ * scales, model().fit(X, Y).coef_, rtol=1e-8)


@regressions
def test_a_far_origin_changes_no_weight(model):
    assert_allclose(model().fit(X + 1.7e9, Y).coef_, model().fit(X, Y).coef_, rtol=1e-8)


@regressions
def test_a_warning_points_at_the_callers_line(model):
    with pytest.warns(s.AvvisoDiStima) as caught:
        model().fit(X[:, [0, 0]], Y)
    assert [warning.filename for warning in caught] == [__file__]


@regressions
def test_many_rows_with_a_rare_column(model):
    many, y = np.tile(X, (200, 1)), np.tile(Y, 200)
    rare = np.isin(np.arange(len(y)), [*np.flatnonzero(Y)[-2:], np.flatnonzero(1 - Y)[-1]])
    many = np.column_stack([many, rare])
    bound = 0.3 if model is REGRESSIONS["huber"] else np.inf
    residuals = np.clip(y - fitted(model, many, y), -bound, bound)
    assert_allclose(residuals @ many, 0, atol=1e-6)


def spoilt(data, place, value):
    data = data.astype(object if value is None or isinstance(value, str) else float)
    data[place] = value
    return data


WRONG = {
    "NaN": (spoilt(X, (7, 1), np.nan), Y, "X, riga 7, colonna 1: manca il valore"),
    "infinity": (spoilt(X, (3, 0), -np.inf), Y, "X, riga 3, colonna 0: -inf è infinito"),
    "None": (spoilt(X, (2, 1), None), Y, "X, riga 2, colonna 1: «None» non è un numero"),
    "text": (spoilt(X, (4, 0), "1,5"), Y, "X, riga 4, colonna 0: «1,5» non è un numero"),
    "digits as text": ([["950"], ["1.500"]], [0, 1], "riga 0, colonna 0: «950» .* ma un testo"),
    "one text in a list": ([[1, 2], [3, "1.500"]], [0, 1], "riga 1, colonna 1: «1.500» .* testo"),
    "a text column": (pd.DataFrame({"a": [1, 2], "b": ["950", "1.500"]}), [0, 1], "ma un testo"),
    "bytes": (np.array([b"950", b"1.500"]), [0, 1], "ma un testo"),
    "a categorical": (pd.Categorical([20121, 184]), [0, 1], "X è di tipo categorico"),
    "a categorical column": (
        pd.DataFrame({"m": [1, 2], "cap": pd.Categorical([20121, 184])}),
        [0, 1],
        "X, colonna «cap», è di tipo categorico",
    ),
    "dates": (np.array(["2020", "2021"], dtype="M8[ns]"), [0, 1], "non è un numero"),
    "durations": (np.array([1, 2], dtype="m8[ns]"), [0, 1], "non è un numero"),
    "sparse": (csr_array(X), Y, r"X\.toarray\(\)"),
    "complex": (X + 1j, Y, "X, riga 0, colonna 0: .* non è un numero"),
    "masked": (np.ma.masked_equal(X, X[0, 0]), Y, "mascherati"),
    "NaN label": (X, spoilt(Y, 5, np.nan), "y, riga 5: manca"),
    "None label": (X, spoilt(Y, 5, None), "y, riga 5"),
    "no rows": ([], [], "non ha righe"),
    "no columns": (X[:, :0], Y, "non ha colonne"),
    "ragged": ([[1, 2], [3]], [0, 1], "stessa lunghezza"),
    "three axes": (X[:, :, None], Y, "dev'essere una tabella"),
    "unequal lengths": (X, Y[1:], "X ha 60 righe, ma y ne ha 59"),
    "two targets": (X, X, "un valore per esempio"),
}


@pytest.mark.parametrize("model", [*MODELS.values(), s.Percettrone, s.UnoControTutti])
@pytest.mark.parametrize(("X", "y", "message"), WRONG.values(), ids=WRONG)
def test_wrong_data_is_named(model, X, y, message):
    with pytest.raises(ValueError, match=message):
        model().fit(X, y)


@pytest.mark.parametrize(
    ("model", "y", "message"),
    [
        (s.RegressioneLogistica(), [1] * 60, "una sola classe"),
        (s.RegressioneLogistica(), Y + 0.5, "riga 0: .* serve forse una regressione"),
        (s.RegressioneLogistica(), range(60), "60 classi"),
        (s.RegressioneLogistica(), ["sì", np.nan] * 30, "riga 1: manca la classe"),
        (s.RegressioneLogistica(), ["sì", "no", "sì "] * 20, "riga 2: .* solo per gli spazi"),
        (s.ClassificatoreVicini(), (Y + 0.5).astype(object), "serve forse una regressione"),
        (s.RegressioneLogistica(C=0), Y, "C dev'essere un numero positivo"),
        (s.RegressionePoisson(), spoilt(Y, 9, -2), "riga 9: un conteggio non può essere negativo"),
        (s.RegressioneLineare("huber"), Y, "delta"),
        (s.RegressioneLineare(delta=1), Y, "delta"),
        (s.RegressioneLineare(alpha=-1), Y, "alpha dev'essere un numero positivo o zero"),
        (s.RegressioneLineare("assoluta", alpha=1), Y, "alpha ha senso solo"),
        (s.RegressioneLineare(), ["950", "1.500"] * 30, "y, riga 0: «950» .* ma un testo"),
        (s.RegressionePoisson(), pd.Series(["950", "1.500"] * 30), "ma un testo"),
        (s.RegressoreVicini(), pd.Series(Y, dtype="category"), "y è di tipo categorico"),
        (s.RegressioneLineare("cubica"), Y, "perdita può valere"),
        (s.RegressoreVicini(pesi="distance"), Y, "pesi può valere"),
    ],
)
def test_what_one_model_cannot_take(model, y, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, y)


@models
def test_predicting_needs_a_fit_of_the_same_width(model):
    with pytest.raises(ValueError, match="chiama prima fit"):
        model().predict(X)
    trained = model().fit(X, Y)
    with pytest.raises(ValueError, match=r"sono 1, ma in addestramento erano 2.*doppie parentesi"):
        trained.predict([3, 4])
    with pytest.raises(ValueError, match="riga 0, colonna 1"):
        trained.predict([[3, np.nan]])


@models
def test_named_columns_cannot_change_places(model):
    table = pd.DataFrame(X, columns=["metri", "stanze"])
    trained = model().fit(table, Y)
    assert_allclose(trained.predict(table), trained.predict(X))
    with pytest.raises(ValueError, match=r"in addestramento erano \['metri', 'stanze'\]"):
        trained.predict(table[["stanze", "metri"]])


@models
def test_a_refused_fit_leaves_the_model_as_it_was(model):
    trained = model().fit(X, Y)
    before = trained.predict(X)
    with pytest.raises(ValueError, match="manca"):
        trained.fit(X[:, :1], spoilt(Y, 0, np.nan))
    assert_allclose(trained.predict(X), before)
