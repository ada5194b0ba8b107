"""New inputs with the amplitude distribution and the spectrum of measured ones.

Coloured Gaussian noise is mapped through the quantiles of the measured input, so a binary input
stays binary. That map weakens correlations, so the noise gets correspondingly stronger ones.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.polynomial.hermite_e import hermevander
from scipy.special import ndtr

from sysid_baselines.scaling import mean_and_scale
from sysid_envs.data import Array

_MAX_LAG = 30
_HERMITE_TERMS = 40


def surrogate_inputs(
    inputs: Sequence[Array], count: int, length: int, random: np.random.RandomState
) -> Array:
    """``count`` rows of ``length`` samples, distributed like the one-dimensional ``inputs``."""
    levels = np.sort(np.concatenate(inputs))
    if levels[0] == levels[-1]:
        return np.full((count, length), levels[0])
    mean, scale = mean_and_scale(levels)
    period = 2 * length  # the noise is periodic: half a period keeps its two ends apart
    wanted = np.fft.irfft(_smooth_spectrum([(u - mean) / scale for u in inputs], period))
    correlations = _gaussian_correlations(wanted / wanted[0], (levels - mean) / scale)
    spectrum = np.maximum(np.fft.rfft(correlations).real, 0.0)
    gain = np.sqrt(spectrum / np.fft.irfft(spectrum)[0])
    noise = np.fft.irfft(gain * np.fft.rfft(random.standard_normal((count, period))))
    return _quantiles(levels, noise[:, :length])


def _quantiles(levels: Array, gaussian: Array) -> Array:
    """Maps standard normal values to the sorted ``levels``, each level equally often."""
    ranks = np.asarray(ndtr(gaussian) * len(levels), dtype=np.int64)
    return levels.take(ranks, mode="clip")


def _smooth_spectrum(inputs: Sequence[Array], period: int) -> Array:
    """The spectrum, up to a factor, of the autoregression whose order Schwarz's criterion picks.

    The periodogram itself would repeat the gaps of a short record, which new inputs are meant to fill.
    """
    samples = sum(len(u) for u in inputs)
    lags = range(min(_MAX_LAG, samples // 4) + 1)
    r = np.array([sum(u[lag:] @ u[: len(u) - lag] for u in inputs if len(u) > lag) for lag in lags])
    polynomial = best = np.ones(1)
    criterion = least = 0.0
    for order in lags[1:]:  # Levinson's recursion
        reflection = -(polynomial @ r[order:0:-1]) / (polynomial @ r[:order])
        extended = np.append(polynomial, 0.0)
        polynomial = extended + reflection * extended[::-1]
        criterion += samples * math.log(1 - reflection**2) + math.log(samples)
        if criterion < least:
            best, least = polynomial, criterion
    return np.abs(np.fft.rfft(best, period)) ** -2.0


def _gaussian_correlations(wanted: Array, levels: Array) -> Array:
    """The correlations ρ that the quantile map turns into ``wanted``; ``levels`` have unit variance.

    By Mehler's formula ρ becomes Σ c_k² ρᵏ, where c_k are the map's Hermite coefficients.
    """
    z = np.linspace(-8.0, 8.0, 2000)
    density = np.exp(-(z**2) / 2)
    moments = (_quantiles(levels, z) * density / density.sum()) @ hermevander(z, _HERMITE_TERMS)
    shares = moments[1:] ** 2 / np.cumprod(np.arange(1.0, _HERMITE_TERMS + 1))
    rho = np.linspace(-1.0, 1.0, 401)
    mapped = rho[:, None] ** np.arange(1, _HERMITE_TERMS + 1) @ shares
    mapped[-1] = 1.0  # the terms left out matter only here
    return np.interp(wanted, np.maximum.accumulate(mapped), rho)
