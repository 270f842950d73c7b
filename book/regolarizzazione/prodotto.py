medie = comuni.groupby("parte").crescita.mean()
glue("media_Centro", numero(parti.params["Intercept"], 1, segno=True))
for parte in medie.index.drop("Centro"):
    peso = parti.params[f"parte[T.{parte}]"]
    assert np.isclose(peso, medie[parte] - medie["Centro"])
    glue(f"peso_{parte}", numero(peso, 1, segno=True))
    glue(f"media_{parte}", numero(medie[parte], 1, segno=True))
assert somma.params["altitudine"] < 0
glue("altitudine", numero(-somma.params["altitudine"], 2))
centro, prodotto = misto.params[["altitudine", "parte[T.Nord-est]:altitudine"]]
glue("pendenza_centro", numero(centro, 2))
glue("prodotto", numero(prodotto, 2, segno=True))
glue("pendenza_nord_est", numero(centro + prodotto, 2))
