import numpy as np
import pytest
from scipy.signal import lfilter

from sysid_baselines.filters import MAX_ORDER, all_pole, all_zero, is_stable


@pytest.mark.parametrize("order", range(MAX_ORDER + 1))
@pytest.mark.parametrize("length", [1, 7, 300])
def test_filters_agree_with_scipy(order, length):
    random = np.random.RandomState(order)
    a, b = random.uniform(-0.1, 0.1, order), random.standard_normal(order + 1)
    x = random.standard_normal(length)
    np.testing.assert_allclose(all_pole(a, all_zero(b, x)), lfilter(b, [1, *a], x), atol=1e-12)


def test_stability_agrees_with_the_roots():
    random = np.random.RandomState(0)
    polynomials = [random.uniform(-0.6, 0.6, random.randint(1, MAX_ORDER + 1)) for _ in range(300)]
    expected = [np.abs(np.roots([1, *a])).max() < 1 for a in polynomials]
    assert [is_stable(a) for a in polynomials] == expected
    assert 50 < sum(expected) < 250


@pytest.mark.parametrize("a", [[-1.0], [np.nan, 0.0], [0.0, np.inf]])
def test_an_integrator_or_a_broken_polynomial_is_not_stable(a):
    assert not is_stable(np.array(a))
