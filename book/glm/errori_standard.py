glue("dispersione", numero(np.mean(pearson**2), 2))
for fascia, r in per_fasce(stagione, pearson).items():
    glue(f"phi_{fascia}", numero(np.mean(r**2), 2))
X_tilde = np.column_stack([np.ones(len(X)), X])
assert np.allclose(errori**2, np.diag(np.linalg.inv(X_tilde.T * mu @ X_tilde)))
assert np.allclose(abs(np.append(nostra.intercept_, nostra.coef_) - [0.4, 1.5]) / errori, 1, atol=0.2)
glue("es_b", numero(errori[0], 3))
glue("es_w", numero(errori[1], 3))
