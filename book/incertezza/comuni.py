from supervisionato import RegressioneLogistica

glue("comuni", numero(len(comuni)))
assert np.array_equal(cali[True] > cali[False], [False, True, True, True])
for nome, gruppo in zip(("interno", "mare"), (g for _, g in comuni.groupby("mare"))):
    glue(f"calo_{nome}", percento(gruppo.calo.mean()))
    glue(f"alti_{nome}", percento(np.mean(gruppo.altitudine > 300)))
    glue(f"sud_{nome}", percento(gruppo.sud.mean()))
for i, (stimato, segno) in enumerate(zip(modelli, (-1, 1, -1))):
    w, (da, a) = stimato.params["mare"], stimato.conf_int().loc["mare"]
    assert np.sign(da) == np.sign(a) == segno
    glue(f"mare_{i}", numero(w, 2, segno=True))
    glue(f"mare_margine_{i}", numero(a - w, 2))
    for nome, valore in (("odds", w), ("odds_da", da), ("odds_a", a)):
        glue(f"{nome}_{i}", numero(np.exp(valore), 2))
assert modelli[2].params["sud[T.True]"] > 0
controllo = RegressioneLogistica().fit(comuni[["mare", "altitudine"]], comuni.calo)
assert np.allclose(controllo.intervalli(), modelli[1].conf_int(), atol=1e-5)
