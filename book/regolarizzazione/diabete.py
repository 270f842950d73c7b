errori = {nome: -prova["test_score"] for nome, prova in prove.items()}
for nome, dieci_errori in errori.items():
    glue(f"diabete_{nome}", numero(dieci_errori.mean(), 1))
pesi = np.array([catena[-1].coef_ for catena in prove["lasso"]["estimator"]])
glue("pazienti", numero(len(y)))
glue("colonne_diabete", numero(pesi.shape[1]))
glue("tenute", numero(np.mean(np.sum(pesi != 0, axis=1))))
glue("sempre", numero(np.sum(np.all(pesi != 0, axis=0))))
glue("talvolta", numero(np.sum(np.any(pesi != 0, axis=0))))
assert np.sum(errori["tutte"] > np.maximum(errori["ridge"], errori["lasso"])) >= 8
glue("vince_lasso", numero(np.sum(errori["lasso"] < errori["dieci"])))
assert abs(errori["lasso"].mean() - errori["dieci"].mean()) < 1
