import numpy as np
import pytest

import sysid_bench as sb
from sysid_baselines.wh.windows import split
from sysid_envs import Context, Record
from sysid_envs.metrics import score


def ramp(start, length):
    """A record whose samples are their own positions."""
    return Record(np.arange(start, start + length), np.arange(start, start + length))


def test_scarce_data_is_fitted_about_as_well_as_in_the_paper():
    solver = sb.get_solver("wh")
    episodes = (sb.get_task("wh-scarce-v1").episode(index, "dev") for index in range(20))
    assert 0.82 < np.median([score(solver.solve(e.context, e.query), e.target).r2 for e in episodes]) < 0.97


def test_many_records_give_a_close_fit():
    episode = sb.get_task("wh-adapt-v1").episode(0, "dev")
    assert score(sb.get_solver("wh").solve(episode.context, episode.query), episode.target).r2 > 0.95


def test_validation_leaves_out_the_first_50_samples_of_its_record():
    measured, validation = split(Context((ramp(0, 250),), (ramp(250, 100),)))
    assert measured.y.tolist() == list(range(250))
    assert (validation.u.tolist(), validation.y.tolist()) == (list(range(250, 350)), list(range(300, 350)))


@pytest.mark.parametrize("length", [5, 50, 400, 4321])
def test_without_validation_the_last_fifth_is_held_out(length):
    measured, validation = split(Context((ramp(0, length),)))
    assert [*measured.y, *validation.y] == list(range(length))
    assert len(validation.y) == length // 5


@pytest.mark.parametrize("lengths", [[100_000], [500] * 100], ids=["long", "many"])
def test_the_work_of_an_iteration_is_bounded(lengths):
    measured, validation = split(Context(tuple(ramp(0, length) for length in lengths)))
    assert np.diff(measured.u_bounds).max() <= 1100
    assert 2000 < len(validation.y) <= 5000
    for windows in (measured, validation):
        np.testing.assert_array_equal(
            windows.u[windows.u_bounds[1:] - 1], windows.y[windows.y_bounds[1:] - 1]
        )
