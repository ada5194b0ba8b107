"""Works off a backlog in the calling process, where a debugger works. Nothing stops a hang or a crash."""

import bdb
import contextlib
import copy
import sys
from collections.abc import Iterator

from threadpoolctl import threadpool_limits

from sysid_bench.runner.backlog import Backlog
from sysid_bench.runner.seeding import GlobalSeed
from sysid_bench.runner.solving import Caller


def work_off_here(backlog: Backlog) -> None:
    """Solve everything, with the seeds and the single thread that a worker would have."""
    seed, prepared = GlobalSeed(), None
    caller = Caller(seed, fatal=(KeyboardInterrupt, bdb.BdbQuit))
    with seed.active(), contextlib.ExitStack() as limits:
        while work := backlog.take("cuda") or backlog.take("cpu"):
            if work.pairing.recipe is not prepared:
                prepared = work.pairing.recipe
                if failure := caller.prepare(prepared, work.device):
                    backlog.abandon(work, failure)
                    continue
                limits.enter_context(_one_thread())  # only now are the solver's libraries loaded
            backlog.settle(work, caller.solve(copy.deepcopy(work.problems())))


@contextlib.contextmanager
def _one_thread() -> Iterator[None]:
    with contextlib.ExitStack() as restore:
        if torch := sys.modules.get("torch"):
            restore.callback(torch.set_num_threads, torch.get_num_threads())
            torch.set_num_threads(1)
        with threadpool_limits(1):
            yield
