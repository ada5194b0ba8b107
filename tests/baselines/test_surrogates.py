import numpy as np
import pytest
from scipy.signal import lfilter

from sysid_baselines.wh.surrogates import surrogate_inputs

SIGNALS = {
    "white": lambda random, n: random.standard_normal(n),
    "resonant": lambda random, n: lfilter([1], [1, -1.2, 0.7], random.standard_normal(n)),
    "skewed": lambda random, n: np.exp(lfilter([0.4], [1, -0.7], random.standard_normal(n))),
    "binary": lambda random, n: np.cumprod(np.where(random.rand(n) < 0.25, -1.0, 1.0)),
    "slow binary": lambda random, n: np.cumprod(np.where(random.rand(n) < 0.05, -1.0, 1.0)),
    "band-limited": lambda random, n: np.fft.irfft(np.exp(2j * np.pi * random.rand(n // 4)), n),
}


def autocorrelation(rows):
    centred = np.atleast_2d(rows) - np.mean(rows)
    return [np.mean(centred[:, lag:] * centred[:, :-lag]) / centred.var() for lag in range(1, 7)]


@pytest.mark.parametrize("kind", SIGNALS)
def test_surrogates_have_the_levels_and_the_correlations_of_the_input(kind):
    random = np.random.RandomState(0)
    u = 5 + SIGNALS[kind](random, 4000)
    new = surrogate_inputs(np.split(u, 4), 200, 200, random)
    assert np.isin(new, u).all()
    for level in np.quantile(u, [0.1, 0.5, 0.9]):
        assert np.mean(new <= level) == pytest.approx(np.mean(u <= level), abs=0.03)
    np.testing.assert_allclose(autocorrelation(new), autocorrelation(u), atol=0.06)


def test_the_chance_correlations_of_a_short_white_input_are_not_copied():
    random = np.random.RandomState(0)
    u = random.standard_normal(250)
    new = surrogate_inputs([u], 200, 200, random)
    assert np.abs(autocorrelation(new)).max() < 0.02 < 0.05 < np.abs(autocorrelation(u)).max()


def test_a_constant_input_stays_constant():
    assert (surrogate_inputs([np.full(30, 2.5)], 3, 200, np.random.RandomState(0)) == 2.5).all()
