prezzi = [140, 180, 200, 220, 260]
previsioni = {
    "media": [200, 200, 200, 200, 200],
    "A": [150, 170, 210, 210, 250],
    "B": [140, 180, 200, 220, 220],
}
misure = {
    "mae": metrics.mean_absolute_error,
    "rmse": metrics.root_mean_squared_error,
    "r2": metrics.r2_score,
}
for nome, misura in misure.items():
    for chi, previsti in previsioni.items():
        glue(f"{nome}_{chi}", numero(misura(prezzi, previsti), 2 if nome == "r2" else 0))
