import math

import numpy as np
import pytest
from scipy import signal, stats

from sysid_envs import LTI, ParallelWienerHammerstein, PoleRegion, Task, WienerHammerstein, get_task, regions
from sysid_envs.blocks import draw_blocks, region_table
from sysid_envs.kernels import tanh_network
from sysid_envs.standardise import unit_variance
from sysid_envs.systems import LinearSystem


def scipy_response(system, u):
    if isinstance(system, LinearSystem):
        return signal.dlsim((*system.state_space(), 1), u)[1]
    f = system.f
    v = (np.tanh(scipy_response(system.g1, u) @ f.w1.T + f.b1) - np.tanh(f.b1)) @ f.w2.T
    return scipy_response(system.g2, v) + system.offset


@pytest.mark.parametrize("task", ["lti-v1", "lti-b-v1", "lti-c-v1", "wh-v1", "wh-scarce-v1", "pwh-v1"])
def test_simulation_agrees_with_scipy(task):
    u = np.random.RandomState(0).standard_normal((300, 1))
    for index in range(12):
        system = get_task(task).system(index, "dev")
        np.testing.assert_allclose(system.simulate(u), scipy_response(system, u), rtol=0, atol=1e-9)


def test_the_compiled_tanh_is_tanh():
    x = np.concatenate([np.linspace(-25, 25, 5001), [-1e300, 1e300]])
    one = np.ones((1, 1, 1))
    result = tanh_network(one, np.zeros((1, 1)), one, x[None, None])[0, 0]
    np.testing.assert_allclose(result, np.tanh(x), rtol=0, atol=1e-13)


@pytest.mark.parametrize(
    "region", [regions.BASE, regions.A, regions.B, regions.C, PoleRegion((0.1, 0.3), (2.0, math.pi))]
)
def test_every_pole_lies_in_its_region(region):
    for system in LTI(region).draw(np.random.RandomState(1), 400):
        poles = np.linalg.eigvals(system.state_space()[0])
        assert len(poles) == system.order
        np.testing.assert_allclose(np.poly(poles), np.poly(system.poles), atol=1e-9)
        for values, (low, high) in ((abs(poles), region.magnitude), (abs(np.angle(poles)), region.phase)):
            assert ((low - 1e-12 <= values) & (values <= high + 1e-12)).all()


def test_orders_are_uniform_and_even_where_no_real_pole_fits():
    for region, orders in ((regions.A, range(1, 11)), (regions.B, range(2, 11, 2))):
        found, counts = np.unique(LTI(region).draw(np.random.RandomState(2), 2000).order, return_counts=True)
        assert list(found) == list(orders)
        assert stats.chisquare(counts).pvalue > 0.001


def test_real_poles_of_region_c_take_either_sign_equally_often():
    modes = LTI(regions.C).draw(np.random.RandomState(3), 2000).modes
    real = modes[(modes.imag == 0) & (modes != 0)].real
    assert np.mean(real > 0) == pytest.approx(0.5, abs=0.03)


def test_a_system_of_a_mixture_has_all_its_poles_in_one_region():
    in_a = [abs(s.poles) >= 0.8 for s in get_task("lti-ab-v1").sample(1000, seed=0, length=1).systems]
    assert all(poles.all() or not poles.any() for poles in in_a)
    assert np.mean([poles[0] for poles in in_a]) == pytest.approx(0.5, abs=0.05)


def test_blocks_are_distributed_as_dense_matrices_built_the_plain_way():
    rng, count = np.random.RandomState(4), 1500
    blocks = draw_blocks(rng, region_table([regions.BASE], count, rng), 6, 1, 1, strict=False)

    def sparse(n):
        while not (values := rng.standard_normal(n) * (rng.random_sample(n) < 0.8)).any():
            pass
        return values

    ours, plain = [], []
    for block in blocks:
        a, b, c, _ = block.state_space()
        basis = rng.standard_normal(a.shape)
        dense, dense_b, dense_c = np.linalg.solve(basis, a @ basis), sparse(len(a)), sparse(len(a))
        ours.append([(c @ np.linalg.matrix_power(a, k) @ b).item() for k in (0, 1, 8)])
        plain.append([dense_c @ np.linalg.matrix_power(dense, k) @ dense_b for k in (0, 1, 8)])
    assert (stats.ks_2samp(np.round(ours, 9), np.round(plain, 9)).pvalue > 0.001).all()
    assert np.mean(blocks.d != 0) == pytest.approx(0.15, abs=0.03)


@pytest.mark.parametrize(
    ("systems", "count", "length", "tolerance"),
    [
        (LTI(regions.C), 10, 100_000, 0.06),
        (LTI(PoleRegion((0.99, 0.995))), 5, 400_000, 0.1),
        (WienerHammerstein(max_order=10), 10, 100_000, 0.06),
        (ParallelWienerHammerstein(), 4, 20_000, 0.25),
    ],
)
def test_white_noise_gives_zero_mean_and_unit_variance(systems, count, length, tolerance):
    y = Task("long-v1", systems).sample(count, seed=0, length=length).y_clean.numpy()[..., 0]
    np.testing.assert_allclose(y.mean(axis=1), 0, atol=tolerance)
    np.testing.assert_allclose(y.std(axis=1), 1, atol=tolerance)


def test_a_silent_branch_stays_silent():
    c = np.array([[[3, 0], [0, 0]]], complex)
    block = LinearSystem(
        np.array([[0.6, 0j]]), np.array([[[1], [0j]]]), c, np.zeros((1, 2, 1)), np.array([1])
    )
    np.testing.assert_allclose(unit_variance(block, 100).c[0, :, 0], [0.8, 0])


def record_statistics(u, y):
    y = (y - y.mean()) / y.std()
    lags = np.column_stack([np.lib.stride_tricks.sliding_window_view(u, 60), np.ones(len(u) - 59)])
    residual = y[59:] - lags @ np.linalg.solve(lags.T @ lags, lags.T @ y[59:])
    return np.sqrt(residual @ residual / 380), np.mean(y[1:] * y[:-1]), abs(np.mean(y**3))


# Percentiles 10, 25, 50, 75, 90 from the generator of the papers' authors: the residual of a 60-lag
# linear fit, the output's lag-1 autocorrelation, and its absolute skewness.
PERCENTILES = {
    LTI(): [[0, 0, 0, 0.011, 0.056], [0.31, 0.53, 0.73, 0.88, 0.95], [0.02, 0.05, 0.10, 0.19, 0.30]],
    WienerHammerstein(): [
        [0.22, 0.30, 0.45, 0.71, 0.93],
        [0.52, 0.75, 0.91, 0.97, 0.99],
        [0.04, 0.11, 0.26, 0.53, 0.86],
    ],
    WienerHammerstein(max_order=10): [
        [0.22, 0.30, 0.45, 0.70, 0.93],
        [0.51, 0.74, 0.89, 0.97, 0.99],
        [0.04, 0.11, 0.26, 0.51, 0.82],
    ],
    ParallelWienerHammerstein(): [
        [0.22, 0.29, 0.37, 0.49, 0.63],
        [0.59, 0.76, 0.88, 0.95, 0.98],
        [0.04, 0.09, 0.20, 0.38, 0.59],
    ],
}


@pytest.mark.parametrize("systems", PERCENTILES, ids=["lti", "wh5", "wh10", "pwh"])
def test_classes_match_the_papers_generator(systems):
    count = 1000 if isinstance(systems, ParallelWienerHammerstein) else 4000
    batches = [Task("table-v1", systems).sample(count // 10, seed) for seed in range(10)]
    rows = [
        record_statistics(u, y)
        for batch in batches
        for u, y in zip(batch.u[..., 0].double().numpy(), batch.y[..., 0].double().numpy(), strict=True)
    ]
    found = np.percentile(rows, [10, 25, 50, 75, 90], axis=0).T
    np.testing.assert_allclose(found, PERCENTILES[systems], rtol=0, atol=0.03)
