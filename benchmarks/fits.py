"""The per-system fits against their peers, in the same run on one core.

pip install dynonet sippy-unipi
python benchmarks/fits.py
"""

from functools import partial

import numpy as np
import scipy.signal
import torch
from dynonet.lti import SisoLinearDynamicalOperator
from dynonet.static import SisoStaticNonLinearity
from sippy_unipi import system_identification
from tabulate import tabulate
from threadpoolctl import threadpool_limits
from timing import median_seconds

import sysid_bench as sb
from sysid_envs import Context, Episode, Query, Record, Segment
from sysid_envs.data import Array
from sysid_envs.metrics import score

NOISE = 0.3
PEER_ORDER = 10


def episode(task: str, index: int, length: int) -> Episode:
    """A noisy record of any length from one of a task's systems, and 100 further samples to simulate."""
    random = np.random.RandomState(index)
    u = random.standard_normal((length + 100, 1))
    y = sb.get_task(task).system(index, "dev").simulate(u)
    record = Record(u[:length], y[:length] + NOISE * random.standard_normal((length, 1)))
    return Episode(Context((record,)), (Segment(record, u[length:]),), (y[length:],))


def train_dynonet(record: Record, iterations: int) -> None:
    """The same 137 parameters, loss and optimiser as ``wh``, without its validation."""
    first, second = SisoLinearDynamicalOperator(10, 10), SisoLinearDynamicalOperator(10, 10)
    model = torch.nn.Sequential(first, SisoStaticNonLinearity(32), second)
    optimiser = torch.optim.Adam(model.parameters(), lr=1e-3)
    u, y = (torch.tensor(signal[None], dtype=torch.float32) for signal in (record.u, record.y))
    for _ in range(iterations):
        optimiser.zero_grad()
        torch.nn.functional.mse_loss(model(u), y).backward()
        optimiser.step()


def solve_sippy(context: Context, query: Query) -> list[Array]:
    """N4SID at one fixed order, simulated through the past from rest."""
    record, segment = context.train[0], query[0]
    y, u = record.y.T.copy(), record.u.T.copy()
    model = system_identification(y, u, "N4SID", SS_fixed_order=PEER_ORDER, SS_f=2 * PEER_ORDER)
    b, a = scipy.signal.ss2tf(model.A, model.B, model.C, model.D)
    u = np.concatenate([segment.past.u, segment.u])
    return [scipy.signal.lfilter(b[0], a, u, axis=0)[-len(segment.u) :]]


def wh_row(length: int) -> list[object]:
    """One iteration on a whole record; ``wh`` also validates on 100 samples every tenth iteration."""
    record, validation = (episode("wh-scarce-v1", 0, n).context.train[0] for n in (length, 100))
    solver, iterations, peer_iterations = sb.get_solver("wh", iterations=6000), 6000, 300
    works = (
        partial(solver.solve, Context((record,), (validation,)), ()),
        partial(train_dynonet, record, peer_iterations),
    )
    ours, peer = np.divide(median_seconds(*works), (iterations, peer_iterations))
    return [length, 1e6 * ours, 1e6 * peer, peer / ours]


def linear_row(length: int, count: int) -> list[object]:
    episodes = [episode("lti-v1", index, length) for index in range(count)]
    row: list[object] = [length, count]
    for solve in (sb.get_solver("linear").solve, solve_sippy):
        errors = [score(solve(e.context, e.query), e.target).rmse for e in episodes]
        times = median_seconds(*(partial(solve, e.context, e.query) for e in episodes), repeats=1)
        row += [1e3 * np.mean(times), np.median(errors), np.mean(errors)]
    return row


def main() -> None:
    torch.set_num_threads(1)
    with threadpool_limits(1):
        headers = ["samples", "wh µs/iteration", "dynonet µs/iteration", "ratio"]
        print(tabulate([wh_row(250), wh_row(1000)], headers, floatfmt=".1f"), end="\n\n")
        errors = ["median RMSE", "mean RMSE"]
        headers = ["samples", "systems", "linear ms", *errors, "SIPPY ms", *errors]
        rows = [linear_row(400, 32), linear_row(4000, 4), linear_row(100_000, 2)]
        print(tabulate(rows, headers, floatfmt=".4g"))


if __name__ == "__main__":
    main()
