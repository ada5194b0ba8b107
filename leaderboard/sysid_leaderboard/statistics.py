"""Bootstrap intervals over systems."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 2000
_DRAWS_AT_ONCE = 2**20


def mean_interval(values: ArrayLike) -> tuple[float, float]:
    """The 95% percentile-bootstrap interval of the mean. The same values always give the same interval."""
    sample = _sample(values)
    rng = np.random.RandomState(0)  # frozen across NumPy's releases
    rows = max(1, _DRAWS_AT_ONCE // len(sample))
    means = [
        sample[rng.randint(len(sample), size=(min(rows, RESAMPLES - done), len(sample)))].mean(axis=1)
        for done in range(0, RESAMPLES, rows)
    ]
    low, high = np.percentile(np.concatenate(means), [2.5, 97.5])
    return float(low), float(high)


def paired_difference(a: ArrayLike, b: ArrayLike) -> tuple[float, float, float]:
    """The mean of ``a - b`` and its 95% interval, for two scores of the same episodes in the same order."""
    first, second = _sample(a), _sample(b)
    if len(first) != len(second):
        raise ValueError(f"paired scores must be equally many, not {len(first)} and {len(second)}")
    return float(np.mean(first - second)), *mean_interval(first - second)


def _sample(values: ArrayLike) -> NDArray[np.float64]:
    sample = np.asarray(values, dtype=np.float64)
    if sample.ndim != 1 or not len(sample) or not np.isfinite(sample).all():
        raise ValueError(f"expected a row of one or more finite values, got shape {sample.shape}")
    return sample
