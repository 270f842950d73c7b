import numpy as np
import pytest


@pytest.fixture(params=range(12))
def problem(request):
    """Correlated columns of unlike scales and centres, a linear score, and the generator."""
    rng = np.random.default_rng(request.param)
    m, n = rng.integers(150, 5000), rng.integers(1, 9)
    latent = rng.standard_t(8, (m, n))
    X = (latent + rng.uniform(0, 2) * latent[:, :1] + rng.normal(0, 3, n)) * 10 ** rng.uniform(
        -1, 1, n
    )
    return X, latent @ rng.normal(size=n) / np.sqrt(n) + rng.normal(0, 0.5), rng
