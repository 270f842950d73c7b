assert np.allclose(nostro.intervalli(), modello.conf_int())
assert modello.f_pvalue < 1e-6
assert modello.pvalues["piano"] > 0.05 and np.isclose(F, modello.tvalues["piano"] ** 2)
assert np.isclose(doppio.bse["metri"] ** 2, doppio.scale / (25 * metri.var() * (1 - r2)))
da, a = modello.conf_int().loc["piano"]
assert da < 0 and a > 40
glue("piano", numero(modello.params["piano"]))
glue("piano_margine", numero((a - da) / 2))
glue("piano_da", numero(da))
glue("piano_a", numero(round(modello.params["piano"]) + round((a - da) / 2)))  # as the reader adds them
glue("piano_p", numero(modello.pvalues["piano"], 2))
glue("vif", numero(1 / (1 - r2), 1))
glue("es_doppio", numero(doppio.bse["metri"], 2))
