import statsmodels.formula.api as smf
from scipy import stats

retta = smf.ols("affitto ~ metri", annunci).fit()
da, a = retta.conf_int().loc["metri"]
assert np.array_equal(affitti.campione(), [annunci.metri, annunci.affitto])
w, es = retta.params["metri"], retta.bse["metri"]
assert np.isclose(es, retta.scale**0.5 / (5 * metri.std())) and da < 10 < a
assert round(es) == 1 and round(w - da) == 2  # the text reasons on these round numbers
for nome, valore in dict(w=w, margine=w - da, da=da, a=a).items():
    glue(f"{nome}_tondo", numero(valore))
glue("w_lungo", numero(w, 4))
glue("es", numero(es, 2))
glue("sigma", numero(retta.scale**0.5))
glue("s_x", numero(metri.std(), 1))
glue("t_23", numero(stats.t.ppf(0.975, 23), 2))
pendenze, errori = affitti.molti_campioni(25, 40)
glue("mancati", numero(np.sum(abs(pendenze - 10) > stats.t.ppf(0.975, 23) * errori)))
glue("es_bootstrap", numero(affitti.dal_cappello(2000).std(), 1))
glue("es_citta", numero(affitti.molti_campioni(25, 2000)[0].std(), 1))
