"""The models inside scikit-learn's tools, and under its own estimator checks."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn import linear_model as sk
from sklearn.base import clone, is_classifier
from sklearn.datasets import load_diabetes, load_wine
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import supervisionato as s

ITALIAN = "refused, but the check looks for English words in the message"
OWN_CLASS = "the check wants a class of scikit-learn's, which the models do not import"
ALWAYS = {
    "check_complex_data": ITALIAN,
    "check_estimators_empty_data_messages": ITALIAN,
    "check_fit2d_predict1d": ITALIAN,
    "check_n_features_in_after_fitting": ITALIAN,
    "check_requires_y_none": ITALIAN,
    "check_dtype_object": "a dict in X is a ValueError with its row and column, not a TypeError",
    "check_estimators_unfitted": f"a ValueError; {OWN_CLASS}",
    "check_supervised_y_2d": f"a column of labels is taken with no warning; {OWN_CLASS}",
    "check_fit1d": "a plain list is one column, as the book's first examples need",
}
ONE_ROW = {"check_fit2d_1sample": ITALIAN}
CLASSIFIER = ONE_ROW | {"check_classifiers_regression_target": ITALIAN}
CHECKED = [
    (s.RegressioneLineare(), {}),
    (s.RegressioneLineare(alpha=1.0), {}),
    (
        s.RegressioneLineare("huber", 1.0),
        {"check_regressors_train": "the check sets alpha, which a robust loss refuses"},
    ),
    (s.RegressionePoisson(), {}),
    (s.RegressoreVicini(), ONE_ROW),
    (s.RegressioneLogistica(), CLASSIFIER),
    (s.RegressioneLogistica(C=1), CLASSIFIER),
    (s.UnoControTutti(C=1), CLASSIFIER),
    (s.ClassificatoreVicini(), CLASSIFIER),
    (s.Percettrone(), CLASSIFIER | {"check_classifier_not_supporting_multiclass": ITALIAN}),
]


@pytest.mark.filterwarnings("ignore::supervisionato.AvvisoDiStima")  # the checks' data separate
@pytest.mark.filterwarnings("ignore:.*does not inherit from `sklearn.base.BaseEstimator`")
@pytest.mark.parametrize(("model", "own"), CHECKED, ids=[repr(model) for model, _ in CHECKED])
def test_estimator_checks_fail_exactly_where_expected(model, own):
    results = check_estimator(model, expected_failed_checks=ALWAYS | own, on_skip=None)
    assert {r["check_name"] for r in results if r["status"] == "xfail"} == set(ALWAYS | own)
    assert sum(r["status"] == "passed" for r in results) > 35


EXACT = {"solver": "newton-cholesky", "tol": 1e-12}
LOGISTIC = sk.LogisticRegression(**EXACT)
TWINS = [
    (s.RegressioneLineare(), sk.LinearRegression()),
    (s.RegressioneLineare(alpha=30), sk.Ridge(30)),
    (s.RegressionePoisson(), sk.PoissonRegressor(alpha=0, **EXACT)),
    (s.RegressoreVicini(7, "distanza"), KNeighborsRegressor(7, weights="distance")),
    (s.RegressioneLogistica(C=1), LOGISTIC),
    (s.UnoControTutti(C=1), OneVsRestClassifier(LOGISTIC)),
    (s.ClassificatoreVicini(), KNeighborsClassifier()),
]


@pytest.mark.parametrize(("ours", "theirs"), TWINS, ids=[repr(ours) for ours, _ in TWINS])
def test_cross_validation_in_a_pipeline_gives_scikit_learns_scores(ours, theirs):
    classes = is_classifier(theirs)
    X, y = (load_wine if classes else load_diabetes)(return_X_y=True)
    for scoring in (None, "roc_auc_ovr" if classes else "neg_mean_absolute_error"):
        mine, expected = (
            cross_val_score(make_pipeline(StandardScaler(), model), X, y, scoring=scoring)
            for model in (ours, theirs)
        )
        assert_allclose(mine, expected, rtol=1e-7, equal_nan=False)


def test_a_grid_search_over_a_pipeline_chooses_as_scikit_learn_does():
    X, y = load_wine(return_X_y=True, as_frame=True)
    ours, theirs = (
        GridSearchCV(make_pipeline(StandardScaler(), model), {name: [1, 5, 25, 99]}).fit(X, y)
        for model, name in (
            (s.ClassificatoreVicini(), "classificatorevicini__k"),
            (KNeighborsClassifier(), "kneighborsclassifier__n_neighbors"),
        )
    )
    assert_allclose(ours.cv_results_["mean_test_score"], theirs.cv_results_["mean_test_score"])
    assert ours.score(X, y) == theirs.score(X, y)
    assert "ClassificatoreVicini" in ours._repr_html_()


def test_a_clone_has_the_hyperparameters_and_nothing_learnt():
    copy = clone(s.RegressioneLineare("huber", delta=2).fit([1, 2, 3], [1, 2, 4]))
    assert repr(copy) == "RegressioneLineare(perdita='huber', delta=2)"
    assert not hasattr(copy, "coef_")
    with pytest.raises(ValueError, match="non ha l'iperparametro n_neighbors; ha questi: k, pesi"):
        s.ClassificatoreVicini().set_params(n_neighbors=3)


def test_a_refit_forgets_the_old_names():
    model = s.RegressioneLineare().fit(pd.DataFrame({"metri": [1, 2, 3]}), [1, 2, 4])
    assert model.feature_names_in_.tolist() == ["metri"]
    assert not hasattr(model.fit([1, 2, 3], [1, 2, 4]), "feature_names_in_")


def test_a_score_that_would_mean_nothing_is_not_given_in_silence():
    with pytest.raises(ValueError, match="numeri e parole"):
        s.ClassificatoreVicini(1).fit([1, 2], [0, 1]).score([1, 2], ["0", "1"])
    line = s.RegressioneLineare().fit([1, 2, 3], [1, 2, 4])
    with pytest.warns(s.AvvisoDiStima, match="un solo esempio"):
        assert np.isnan(line.score([1], [1]))
    assert line.score([1, 2, 3], [0.1, 0.1, 0.1]) == 0
