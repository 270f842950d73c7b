import re
from xml.etree import ElementTree

import numpy as np
import pytest

import supervisionato as s
from supervisionato._grafica.assi import asse_per
from supervisionato._grafica.colori import ARANCIO, BLU


def paths(drawing, style):
    found = ElementTree.fromstring(drawing.svg).iterfind("svg/path")
    return [path.get("d") for path in found if style in path.get("style")]


def places(path, command="[ML]"):
    return np.array(re.findall(rf"{command}(-?\d+) (-?\d+)", path), dtype=float)


def test_a_perfect_line_goes_through_its_points():
    x, y = [80, 60, 100], [210, 160, 260]
    drawing = s.disegna(s.RegressioneLineare().fit(x, y), x, y, nuovi=[150])
    line = places(paths(drawing, f"stroke:{ARANCIO}")[0])
    marks = places("".join(paths(drawing, "fill:#")))
    assert len(marks) == 4
    assert np.interp(marks[:, 0], *line.T) == pytest.approx(marks[:, 1], abs=2)
    assert "vale 160" in drawing.didascalia and drawing.didascalia in drawing.svg


def test_each_example_lies_in_the_region_of_its_class():
    X, y = [[0, 0], [1, 5], [4, 1], [5, 4]], ["no", "sì", "no", "sì"]
    drawing = s.disegna(s.ClassificatoreVicini(1).fit(X, y), X, y)
    for colour in (BLU, ARANCIO):
        region, marks = paths(drawing, colour)
        boxes = np.array(re.findall(r"M(\d+) (\d+)H(\d+)V(\d+)", region), dtype=float)
        left, bottom, right, top = boxes.T
        assert len(places(marks)) == 2
        for a, b in places(marks):
            assert ((left <= a) & (a <= right) & (top <= b) & (b <= bottom)).any()


def test_many_points_are_thinned_and_the_caption_says_so():
    x = np.linspace(0, 2, 2000)
    drawing = s.disegna(lambda X: np.exp(X[:, 0]), x, np.exp(x))
    assert len(places(paths(drawing, BLU)[0])) == 300
    assert "300 esempi su 2" in drawing.didascalia


@pytest.mark.parametrize("values", [[0], [7, 7], [-3e9, 2e9], [1e-7, 3e-7], [1990, 2024]])
def test_an_axis_holds_its_values_and_has_distinct_ticks(values):
    axis = asse_per("x", values)
    assert axis.da < min(values) and max(values) < axis.a
    assert 2 <= len(set(axis.tacche.values())) == len(axis.tacche) <= 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([1, 2], [1, 2], abs), "prima il modello"),
        ((abs, [[1, 2, 3]], [1]), "una o due colonne"),
        ((abs, [1, 2], [1]), "2 righe"),
        ((abs, [1, 2], [1, 2], "xy"), "due nomi"),
        ((abs, [1, 2], [1, 2], None, [[1, 2]]), "stesse colonne"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        s.disegna(*arguments)
