glue("vini", numero(len(vini.target)))
glue("vini_test", numero(len(y_test)))
for nome, previste in risposte.items():
    glue(f"quota_{nome}", percento(np.mean(previste == y_test)))
prima, dopo = (risposte[nome] == y_test for nome in ("originali", "standard"))
intervallo = binomtest(int(dopo.sum()), len(y_test)).proportion_ci()
glue("vini_minimo", percento(intervallo.low))
glue("vini_massimo", percento(intervallo.high))
prove = np.array([
    [
        vicini.fit(noti, vini.target[a]).score(nuovi, vini.target[t])
        for noti, nuovi in ((vini.data[a], vini.data[t]), in_scala_con(vini.data, a, t))
    ]
    for a, t in cento_per_classi.split(vini.data, vini.target)
])
assert np.all(prove[:, 1] > prove[:, 0])
glue("media_originali", percento(prove[:, 0].mean()))
glue("media_standard", percento(prove[:, 1].mean()))
scambiati = (y_test > 0) & (risposte["originali"] > 0) & ~prima
glue("scambiati", numero(scambiati.sum()))
glue("sbagliati", numero(np.sum(~prima)))
prolina, colore = (X[:, vini.feature_names.index(nome)] for nome in ("proline", "color_intensity"))
glue("escursione_prolina", numero(np.ptp(prolina)))
glue("escursione_colore", numero(np.ptp(colore), 2))
glue("quota_prolina", percento(prolina.var() / X.var(axis=0).sum(), 1))
