import json
import re
from functools import cache

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, QuantileRegressor
from sklearn.metrics import confusion_matrix

from supervisionato import esempi, laboratori, nomi
from supervisionato._grafica.comandi import Cursore
from supervisionato._grafica.grafico import Asse, Grafico
from supervisionato._grafica.laboratorio import Fotogramma
from supervisionato._grafica.segni import linea, punti
from supervisionato.italiano import numero

NAMES = [name for name in laboratori.__all__ if name.islower()]


@cache
def lab(name):
    return getattr(laboratori, name)()


def read(name, *stops):
    return lab(name).fotogramma(*stops).letture


def value(text):
    return float(re.sub(r"[^\d.-]", "", text.replace(",", ".").replace("−", "-")))


def data(laboratory):
    return laboratory.per_il_libro()["dati"]


def small(frame):
    graph = Grafico(Asse("x", 0, 10), Asse("y", 0, 10), "Una prova.")
    return laboratori.Laboratorio("t", "d", "r", [Cursore("a", range(4), 1)], [graph], frame)


def test_what_does_not_change_is_stored_once():
    laboratory = small(lambda a: Fotogramma([[linea([0, 9], 5), punti(a // 2, 10)]], {}))
    assert json.loads(data(laboratory))["mobili"] == {
        "segno 0.1": {"valori": [[[0, 0]], [[84, 0]]], "posti": [0, 0, 1, 1]}
    }


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (lambda a: Fotogramma([[punti(1, 1)] * (a + 1)], {}), "cambia l'elenco dei segni"),
        (lambda a: Fotogramma([[punti(1, np.nan if a == 3 else 1)]], {}), "non finito"),
        (lambda a: Fotogramma([[punti(1, 1, "blu")]], {}), "costanti di colori.py"),
        (lambda a: Fotogramma([punti(1, 1)], {}), "per ogni grafico"),
        (lambda a: Fotogramma([[]], {"errore": a}), "italiano.numero"),
        (lambda a: Fotogramma([[punti(numero(np.inf if a == 2 else 0), 1)]], {}), "comandi su 2"),
    ],
)
def test_frames_that_cannot_be_shown_are_refused(frame, cause):
    with pytest.raises(ValueError, match=cause):
        small(frame)


def test_readouts_agree_with_scikit_learn():
    p, y = esempi.posta()
    (_, discarded), (passed, _) = confusion_matrix(y, p >= 0.7)
    assert list(map(value, read("due_errori", 0.7).values())) == [
        passed,
        discarded,
        passed + 5 * discarded,
    ]
    model = LogisticRegression(alpha=1 / 5, tol=1e-10).fit(*esempi.quattro_punti(5))
    assert read("forza_della_penalita", 5, 1)["peso"] == numero(model.coef_[0, 0], 2)


# Each lab's answer says in words what its frames show.


def test_the_best_price_a_metre_is_the_one_that_the_answer_names():
    laboratory = lab("tanto_al_metro")
    (slider,) = laboratory.comandi
    errors = [value(*read("tanto_al_metro", stop).values()) for stop in slider.valori]
    metres, prices = (column[:10] for column in esempi.undici_vendite())
    best = QuantileRegressor(alpha=0, fit_intercept=False).fit(metres[:, None], prices).coef_[0]
    named = slider.etichette[np.argmin(errors)]
    assert value(named) == pytest.approx(1000 * best, abs=100)
    assert named in laboratory.risposta


def test_the_line_can_reach_its_goal():
    goal = value(lab("retta_a_mano").domanda.split()[-1])
    means = json.loads(data(lab("retta_a_mano")))["mobili"]["media dei quadrati"]["valori"]
    assert 1 <= sum(value(mean) < goal for mean in means) <= 10


def test_descent_lands_bounces_and_diverges():
    def error(eta, steps):
        return value(read("passo_dopo_passo", eta, steps)["costo"])

    assert error(0.5, 1) == 0
    assert error(0.95, 15) < error(1, 15) == error(1, 0) < error(1.05, 15)


def test_only_least_squares_keeps_following_the_outlier():
    right, near, far = (list(read("prezzo_anomalo", p).values()) for p in (326, 446, 966))
    assert value(far[0]) > value(near[0]) > value(right[0])
    assert far[1] == near[1] != right[1]
    assert far[2] == near[2] == right[2]


def test_waves_spoil_the_band_and_not_the_curve():
    calm, rough = read("sempre_piu_ondate", 0), read("sempre_piu_ondate", 0.6)
    assert value(calm["dispersione"]) == pytest.approx(1, abs=0.1)
    assert value(rough["peso di Poisson"]) == pytest.approx(1.5, abs=0.1)  # 3 s.e.
    assert value(rough["nella fascia"]) < 80 < 94 < value(calm["nella fascia"])


def test_only_rescaled_neighbours_notice_the_move():
    raw, rescaled = (
        [value(read("chi_vota", 7, 160, km, rescale)["▲ care"]) for km in range(9)]
        for rescale in (0, 1)
    )
    assert np.ptp(raw) == 0
    assert (rescaled[0], rescaled[-1]) == (7, 0)


def test_a_high_degree_changes_more_with_the_sample():
    def change(degree):
        first, other = (lab("flessibilita").fotogramma(degree, n).segni[0][1] for n in (0, 1))
        return abs(first.numeri - other.numeri).max()

    assert change(13) > 5 * change(2)


def test_a_long_enough_name_in_a_is_taken_for_male():
    assert "«Maria Antonietta Giuseppina»" in laboratori.ScriviUnNome()._repr_html_()
    assert nomi.classifica("Maria Antonietta Giuseppina").classe == "maschile"
