glue("pazienti", numero(len(indice)))
glue("indice_minimo", numero(indice.min()))
glue("indice_massimo", numero(indice.max()))
for j, nome in enumerate(("media", "massa", "tutte")):
    glue(f"diabete_{nome}", numero(errori[j], 1))
    glue(f"ripetuti_{nome}", numero(ripetuti[:, j].mean(), 1))
assert np.all(ripetuti[:, 2] < ripetuti[:, 0]) and np.allclose(ripetuti[0], errori)
r2 = 1 - (ripetuti[:, 2] / ripetuti[:, 0]) ** 2
assert np.mean(r2 < r2[0]) < 0.1
glue("r2", numero(r2[0], 2))
glue("r2_minimo", numero(r2.min(), 2))
glue("r2_massimo", numero(r2.max(), 2))
glue("r2_medio", numero(r2.mean(), 2))
solo, retta = (sv.RegressioneLineare().fit(colonne, y) for colonne in (X[:, 4], X))
glue("colesterolo_solo", numero(solo.coef_[0], 2, segno=True))
glue("colesterolo_tutte", numero(retta.coef_[4], 2, segno=True))
for nome, (da, a) in (("solo", solo.intervalli()[1]), ("tutte", retta.intervalli()[5])):
    glue(f"{nome}_da", numero(da, 1, segno=True))
    glue(f"{nome}_a", numero(a, 1, segno=True))
assert solo.intervalli()[1, 0] > 0 and retta.intervalli()[5].prod() < 0
altre = np.delete(X, 4, axis=1)
glue("spiegato", percento(sv.RegressioneLineare().fit(altre, X[:, 4]).score(altre, X[:, 4])))
