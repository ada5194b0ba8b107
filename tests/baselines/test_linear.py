import numpy as np
import pytest
from scipy.signal import lfilter

import sysid_bench as sb
from sysid_baselines.linear.output_error import OutputErrorProblem
from sysid_envs import Context, Record, Segment
from sysid_envs.metrics import score

B, A = [0.4, 1.0, -0.5], [1.0, -1.6, 0.8]


def errors(solver, task, count):
    episodes = (sb.get_task(task).episode(index, "dev") for index in range(count))
    return np.array([score(solver.solve(e.context, e.query), e.target).rmse for e in episodes])


def record(seed, length, b=B, a=A, noise=0.0):
    """A record with an offset, which starts from an unknown state."""
    random = np.random.RandomState(seed)
    u = random.standard_normal(length + 100)
    return Record(u[100:], lfilter(b, a, u)[100:] + 3 + noise * random.standard_normal(length))


def continuation_error(context, whole, known, solver="linear"):
    segment = Segment(Record(whole.u[:known], whole.y[:known]), whole.u[known:])
    return sb.get_solver(solver).solve(context, (segment,))[0] - whole.y[known:]


@pytest.mark.parametrize("task", ["lti-a-v1", "lti-b-v1", "lti-c-v1"])
def test_noise_free_linear_systems_are_identified_exactly(task):
    assert errors(sb.get_solver("linear"), task, 32).max() < 1e-4


def test_noise_is_averaged_out():
    assert errors(sb.get_solver("linear"), "lti-noise03-v1", 64).mean() < 0.05


def test_a_long_simulation_of_a_nonlinear_system_does_not_drift():
    linear, floor = (errors(sb.get_solver(name), "wh-scarce-v1", 32) for name in ("linear", "mean"))
    assert linear.mean() < 0.7 * floor.mean()
    assert linear.max() < 1.6


@pytest.mark.parametrize("delay", [0, 1])
def test_the_projection_equals_one_regression_with_a_state_for_every_record(delay):
    records = [record(seed, length, noise=1.0) for seed, length in enumerate([700, 40, 513])]
    a = np.array([-1.2, 0.5])
    rows = []
    for index, r in enumerate(records):
        impulse, u = np.eye(1, len(r.u))[0], r.u[:, 0]
        states = [lfilter(np.eye(3)[k], [1, *a], impulse * (i == index)) for i in range(3) for k in range(2)]
        inputs = [lfilter(np.eye(3)[k], [1, *a], u) for k in range(delay, 3)]
        rows.append(np.column_stack([*states, *inputs, np.ones(len(u))]))
    problem, matrix = OutputErrorProblem(records, radius=1.0), np.vstack(rows)
    expected, (cost,), *_ = np.linalg.lstsq(matrix, problem.y)
    fit = problem.project(a, delay)
    np.testing.assert_allclose([*fit.numerator[delay:], fit.offset], expected[6:], atol=1e-9)
    np.testing.assert_allclose(fit.output, matrix @ expected, atol=1e-9)
    assert fit.cost == pytest.approx(cost)


def test_refinement_ends_at_a_minimum_of_the_simulation_error():
    problem = OutputErrorProblem([record(0, 400, noise=1.0)], radius=1.0)
    fit = problem.refine(problem.project(np.array([-1.4, 0.6]), 0))
    for nudge in 2e-3 * np.vstack([np.eye(2), -np.eye(2)]):
        assert problem.project(fit.parameters + nudge, 0).cost > fit.cost


def test_many_short_records_predict_the_continuation_of_another():
    context = Context(tuple(record(seed, 15) for seed in range(20)))
    assert np.abs(continuation_error(context, record(99, 60), known=5)).max() < 1e-6


def test_each_sample_of_a_short_past_improves_the_start():
    context = Context((record(0, 400),))
    mse = [
        np.mean([continuation_error(context, record(seed, known + 10), known) ** 2 for seed in range(1, 21)])
        for known in (0, 1, 2)
    ]
    assert mse[0] > mse[1] > 1e-10 > mse[2]


@pytest.mark.parametrize("a", [[1, -1], [1, -1.9, 0.998]], ids=["integrator", "resonance"])
def test_poles_slower_than_the_record_are_found_when_the_data_needs_them(a):
    measured, clean = (record(0, 500, [0, 1], a, noise) for noise in (0.3, 0.0))
    past = Record(measured.u[:400], measured.y[:400])
    (prediction,) = sb.get_solver("linear").solve(Context((past,)), (Segment(past, clean.u[400:]),))
    assert (prediction - clean.y[400:]).std() < 0.03 * clean.y.std()


def test_max_order_limits_the_model():
    context, whole = Context((record(0, 400),)), record(1, 200)
    assert continuation_error(context, whole, 100, "linear[max_order=1]").std() > 0.5
    assert continuation_error(context, whole, 100, "linear[max_order=2]").std() < 1e-6
