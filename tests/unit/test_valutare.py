"""The figures and the lab of the chapter on evaluation, against scikit-learn."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from supervisionato import figure, laboratori
from supervisionato.esempi.valutare import pagamenti
from supervisionato.italiano import percento


def test_the_simulated_probabilities_are_calibrated():
    p, y = pagamenti(200_000)
    observed, declared = calibration_curve(y, p, n_bins=5, strategy="uniform")
    assert observed == pytest.approx(declared, abs=0.02)


def test_the_three_residual_plots_have_the_same_scores():
    scores = set()
    for ax in figure.tre_grafici_dei_residui().assi:
        predicted, residuals = ax.lines[-1].get_xydata().T
        measures = metrics.mean_absolute_error, metrics.root_mean_squared_error, metrics.r2_score
        scores.add(tuple(round(score(predicted + residuals, predicted), 2) for score in measures))
    assert len(scores) == 1


def test_the_confusion_matrix_has_a_mark_for_each_payment():
    (ax,) = figure.quattro_caselle(np.array([[83, 9], [2, 6]])).assi
    marks = [(len(line.get_xdata()), line.get_marker()) for line in ax.lines]
    assert marks == [(83, "o"), (9, "o"), (2, "^"), (6, "^")]
    assert {"9 falsi positivi", "2 falsi negativi"} < {text.get_text() for text in ax.texts}


def test_the_staircase_is_the_roc_curve():
    p, y = np.array([0.3, 0.9, 0.1, 0.7, 0.8, 0.4]), np.array([1, 1, 0, 0, 0, 0])
    steps = figure.scala_delle_coppie(p, y).assi[0].lines[-1].get_xydata()
    expected = np.column_stack(metrics.roc_curve(y, p, drop_intermediate=False)[:2])
    assert (steps - steps[0]) / (steps[-1] - steps[0]) == pytest.approx(expected)


def test_precision_at_each_prevalence_is_that_of_a_reweighted_sample():
    p, y = pagamenti(20_000)
    lines = figure.precisione_e_sensibilita().assi[0].lines
    for line, share in zip(lines, (0.08, 0.01), strict=True):
        weights = np.where(y, share / y.mean(), (1 - share) / (1 - y.mean()))
        precision, recall, _ = metrics.precision_recall_curve(y, p, sample_weight=weights)
        for x, drawn in line.get_xydata()[1::8]:
            assert drawn == pytest.approx(precision[np.isclose(recall, x)].max(), abs=0.02)


def test_the_bold_models_eighty_comes_true_six_times_in_ten():
    _, honest, bold = (line.get_xydata() for line in figure.promesse_e_fatti().assi[0].lines)
    assert honest[:, 1] == pytest.approx(honest[:, 0], abs=3)
    assert bold[-2] == pytest.approx([80, 60], abs=3)


@pytest.mark.parametrize("threshold", [0, 0.07, 0.5, 0.9])
def test_the_labs_table_point_and_readouts(threshold):
    p, y = pagamenti(1000)
    alarms = p >= threshold
    (table, (*_, curve, point, _)), readouts = laboratori.soglia_e_curva().fotogramma(threshold)
    counts = [int(mark.testo) for mark in table if mark.testo.isdigit()]
    assert counts == metrics.confusion_matrix(y, alarms).ravel().tolist()
    assert point.numeri[0] == pytest.approx([100 * alarms[y == k].mean() for k in (0, 1)])
    assert metrics.auc(*curve.numeri.T / 100) == pytest.approx(metrics.roc_auc_score(y, p))
    assert readouts == {
        "sensibilità": percento(metrics.recall_score(y, alarms)),
        "precisione": percento(metrics.precision_score(y, alarms)),
        "accuratezza": percento(metrics.accuracy_score(y, alarms)),
    }


def test_finding_eight_frauds_in_ten_makes_most_alarms_false():
    p, y = pagamenti(1000)
    lab = laboratori.soglia_e_curva()
    best = max(t for t in lab.comandi[0].valori if metrics.recall_score(y, p >= t) >= 0.8)
    assert f"scendere a {best:.2f}.".replace(".", ",", 1) in lab.risposta
    assert metrics.precision_score(y, p >= best) < 0.5
    assert metrics.accuracy_score(y, p >= best) < metrics.accuracy_score(y, p >= 0.5)
