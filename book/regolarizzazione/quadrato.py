from IPython.display import Math

retta, parti = stima("x"), stima("parte")
glue("raddoppio", numero(retta.params["x"], 1))
b, w1, w2 = curva.params
assert w1 > 0 > w2
formula = rf"\hat{{y}} = {numero(w1, 2)}x - {numero(-w2, 2)}x^2 + {numero(b, 2)}"
glue("parabola", Math(formula.replace(",", "{,}") + ","))
glue("culmine", numero(round(1000 * 2 ** (-w1 / (2 * w2)), -3)))
