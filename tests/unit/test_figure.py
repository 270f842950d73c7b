import io
import re
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from sklearn.neighbors import KNeighborsClassifier

from supervisionato import figure
from supervisionato._grafica.stile import con_stile


@pytest.mark.parametrize("name", ["due_passi", "tre_legami", "cinque_vicini"])
def test_a_figure_can_share_a_page(name):
    settings = dict(matplotlib.rcParams)
    panels = [svg for _ in range(2) for svg in getattr(figure, name)().svg]
    assert dict(matplotlib.rcParams) == settings
    ids = re.findall(r' id="([^"]*)"', "".join(panels))
    assert len(ids) == len(set(ids))
    for svg in panels:
        assert ElementTree.fromstring(svg).get("aria-label")
        assert "<style" not in svg
        assert not re.search(r"(fill|stroke): #", svg), "a colour that ignores the dark theme"


def test_relative_paths_pass_through_the_points_that_matplotlib_drew():
    def points(svg):
        pen = RecordingPen()
        for path in re.findall(r' d="([^"]*)"', svg):
            parse_path(path, pen)
        return [point for _, arguments in pen.value for point in arguments]

    drawing = figure.cinque_vicini()
    con_stile(drawing.assi[0].figure.savefig)(plain := io.StringIO(), format="svg")
    np.testing.assert_allclose(points(drawing.svg[0]), points(plain.getvalue()), atol=0.011)


def test_the_vote_in_figure_4_7_is_that_of_the_plotted_points():
    (ax,) = figure.cinque_vicini().assi
    left, right, new = (
        next(line.get_xydata() for line in ax.lines if line.get_marker() == marker)
        for marker in "o^*"
    )
    X, y = np.vstack([left, right]), np.repeat([0, 1], [len(left), len(right)])
    assert left[:, 0].mean() < right[:, 0].mean()
    assert KNeighborsClassifier(5).fit(X, y).predict_proba(new).tolist() == [[0.6, 0.4]]
    assert KNeighborsClassifier(1).fit(X, y).predict(new) == 1
    assert "k = 5: vincono i cerchi, 3 a 2" in [text.get_text() for text in ax.texts]

    (circle,) = ax.patches
    assert sum(np.linalg.norm(X - circle.center, axis=1) < circle.radius) == 5
    step_x, step_y = np.diff(ax.transData.transform([(0, 0), (1, 1)]), axis=0)[0]
    assert step_x == pytest.approx(step_y)
