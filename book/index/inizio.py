from myst_nb import glue

from supervisionato import RegressioneLineare, figure
from supervisionato.italiano import numero

for modello in ("lineare", "logistica", "poisson", "vicini"):
    glue(modello, figure.miniatura(modello))
retta = RegressioneLineare().fit([60, 80, 100], [160, 210, 260])
glue("novanta", numero(retta.predict([90])[0]))
glue("in-proporzione", numero(260 / 100 * 90))
glue("in-mezzo", numero(retta.predict([80])[0]))
