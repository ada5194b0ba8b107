import numpy as np
import pytest
import scipy.stats

from sysid_leaderboard.statistics import mean_interval, paired_difference


def test_the_interval_agrees_with_scipys_bootstrap_and_repeats():
    values = np.random.RandomState(1).exponential(size=1000)
    expected = scipy.stats.bootstrap((values,), np.mean, method="percentile", random_state=0)
    assert mean_interval(values) == pytest.approx(tuple(expected.confidence_interval), abs=0.006)
    assert mean_interval(values) == mean_interval(list(values))


def test_the_interval_covers_the_true_mean_about_95_times_in_100():
    intervals = [mean_interval(sample) for sample in np.random.RandomState(2).exponential(size=(300, 100))]
    assert 0.9 < np.mean([low < 1 < high for low, high in intervals]) < 0.98


def test_pairing_finds_a_difference_that_the_spread_between_systems_hides():
    rng = np.random.RandomState(3)
    b = rng.exponential(size=50)
    a = b + 0.05 + 0.01 * rng.randn(50)
    mean, low, high = paired_difference(a, b)
    assert 0.04 < low < mean < high < 0.06 and mean_interval(a)[0] < mean_interval(b)[1]


@pytest.mark.parametrize(("a", "b"), [([], []), ([1, np.nan], [1, 2]), ([1], [1, 2]), ([[1, 2]], [[1, 2]])])
def test_empty_unpaired_or_missing_values_are_refused(a, b):
    with pytest.raises(ValueError):
        paired_difference(a, b)
