"""Works off a backlog in worker processes. A worker serves one solver, and is replaced when it dies."""

import contextlib
import time
from collections.abc import Iterable, Mapping
from multiprocessing.connection import wait

from sysid_bench.runner.backlog import Backlog, Work
from sysid_bench.runner.solving import Reply
from sysid_bench.runner.worker import Worker
from sysid_bench.solvers.recipe import Recipe
from sysid_bench.solvers.shipping import Parcel
from sysid_leaderboard import Failure

SET_UP_TIME = 300.0
"""The seconds that imports, the constructor and ``prepare`` get on top of an episode's timeout."""


class Slot:
    """A core, or the GPU ``gpu``, and the worker that occupies it."""

    def __init__(self, gpu: str, timeout: float, memory_limit: float) -> None:
        self.device = "cuda" if gpu else "cpu"
        self.work: Work | None = None
        self.worker: Worker | None = None
        self._gpu, self._timeout, self._memory_limit = gpu, timeout, memory_limit
        self._recipe: Recipe | None = None
        self._ready = False
        self._sent = 0.0

    @property
    def time_left(self) -> float:
        return self._sent + self._allowance - time.monotonic()

    @property
    def _allowance(self) -> float:
        return self._timeout + (0 if self._ready else SET_UP_TIME)

    def begin(self, work: Work, parcel: Parcel) -> None:
        self.work = work
        # An idle worker has nothing to say unless it has died, which is not this episode's fault.
        if self.worker and self._recipe is work.pairing.recipe and not self.worker.connection.poll():
            self._send(work.problems())
        else:
            self.vacate()
            self.worker, self._recipe = Worker(self._gpu, self._memory_limit), work.pairing.recipe
            self._send((parcel, self.device))

    def attend(self, backlog: Backlog) -> None:
        """Deal with a worker that has replied, died or run out of time."""
        work, message = self.work, self._receive()
        assert work is not None
        if message is None:
            self._ready = True
            self._send(work.problems())
            return
        self.work = None
        if not self._ready:
            assert isinstance(message, Failure)
            self.vacate()
            backlog.abandon(work, message)
            return
        if isinstance(message, Failure):
            message = Reply([message] * len(work.indices), min(time.monotonic() - self._sent, self._timeout))
        if any(isinstance(result, Failure) and self._spoils(result) for result in message.results):
            self.vacate()
        backlog.settle(work, message)

    def vacate(self) -> None:
        if self.worker:
            self.worker.stop()
        self.worker, self._ready = None, False

    def _spoils(self, failure: Failure) -> bool:
        """Whether the worker is of no more use. An error on a GPU can break its CUDA context for good."""
        return failure.kind not in (("invalid",) if self._gpu else ("invalid", "error"))

    def _send(self, message: object) -> None:
        assert self.worker is not None
        with contextlib.suppress(ConnectionError):  # a dead worker is found out by _receive
            self.worker.connection.send(message)
        self._sent = time.monotonic()

    def _receive(self) -> Reply | Failure | None:
        """``None`` says that the solver is prepared."""
        assert self.worker is not None
        if self.time_left <= 0 and not self.worker.connection.poll():
            message = f"no answer within {self._allowance:g} s; --timeout sets the limit"
            return Failure("timeout", message, self.worker.interrupt())
        try:
            received: Reply | Failure | None = self.worker.connection.recv()
        except (EOFError, OSError):
            return self.worker.autopsy()
        return received


def work_off(backlog: Backlog, slots: Iterable[Slot], parcels: Mapping[Recipe, Parcel]) -> None:
    """Keep every slot busy until the backlog is empty. However this ends, no process is left."""
    with contextlib.ExitStack() as cleanup:
        slots = list(slots)
        for slot in slots:
            cleanup.callback(slot.vacate)
        while True:
            for slot in slots:
                if slot.work is None and (work := backlog.take(slot.device)):
                    slot.begin(work, parcels[work.pairing.recipe])
            busy = {slot.worker.connection: slot for slot in slots if slot.work and slot.worker}
            if not busy:
                return
            for slot in busy.values():
                assert slot.work is not None and slot.work.episodes  # simulated while new workers start
            ready = wait(busy, timeout=max(0.0, min(60.0, *(slot.time_left for slot in busy.values()))))
            for connection, slot in busy.items():
                if connection in ready or slot.time_left <= 0:
                    slot.attend(backlog)
