import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from supervisionato import nomi


def test_every_listed_name_gets_scikit_learns_probabilities():
    names, y = nomi.carica()
    X = nomi.caratteristiche(names)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(X, y)
    classes, male, female = zip(*map(nomi.classifica, names), strict=True)
    np.testing.assert_allclose(np.column_stack([female, male]), model.predict_proba(X), rtol=1e-6)
    assert [name == "maschile" for name in classes] == model.predict(X).tolist()


@pytest.mark.parametrize(
    ("clean", "spellings"),
    [
        (
            "andrea",
            [" ANDREA ", "Andrea\r\n", "\ufeffAndrea\u00a0", "Ａｎｄｒｅａ", "An\u00addrea"],
        ),
        (
            "nicolo",
            ["Nicolò", "Nicolo\u0300", "Nicolo'", "Nicolo’", "NICOLÒ", "Nicolo`", "Nicolo´"],
        ),
        ("mariagrazia", ["Maria Grazia", "Maria  Grazia", "Maria\tGrazia"]),
        ("gianluca", ["Gian-Luca", "Gian–Luca", "Gian Luca"]),
    ],
)
def test_a_name_as_people_type_it(clean, spellings):
    assert {nomi.normalizza(spelling) for spelling in spellings} == {clean}
    assert {nomi.classifica(spelling) for spelling in spellings} == {nomi.classifica(clean)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "vuoto"),
        (" - ", "vuoto"),
        ("123", "contiene '1'"),
        ("Anna, Luca", "contiene ','"),
        ("Anna\nLuca", "scrivi un nome solo"),
        ("Мария", "lettere da A a Z"),
        ("Quel ramo del lago di Como " * 100, "troppo lungo"),
        (None, "dev'essere un testo"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_not_a_name(text, message):
    with pytest.raises((ValueError, TypeError), match=message):
        nomi.classifica(text)
