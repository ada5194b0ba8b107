"""The runner's handle on one worker process."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
from multiprocessing import Pipe
from pathlib import Path

from sysid_leaderboard import Failure

_ONE_THREAD = (
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "NUMEXPR_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_PATIENCE = 10.0


class Worker:
    """A fresh interpreter under a supervisor, with one thread and at most one GPU.

    A fork would hold the targets, and multiprocessing's spawn would run the user's script again.
    """

    def __init__(self, gpu: str, memory_limit: float) -> None:
        self.connection, channel = Pipe()
        self._control, control = socket.socketpair()
        environment = dict.fromkeys(_ONE_THREAD, "1") | {"CUDA_VISIBLE_DEVICES": gpu, "PYTHONHASHSEED": "0"}
        script = str(Path(__file__).with_name("supervisor.py"))
        with channel, control:
            sockets = channel.fileno(), control.fileno()
            self._supervisor = subprocess.Popen(
                [
                    sys.executable,
                    "-uP",
                    script,
                    json.dumps([*sockets, memory_limit, list(map(str, sys.path))]),
                ],
                env=os.environ | environment,
                pass_fds=sockets,
                stdin=subprocess.DEVNULL,
                stdout=2,  # what solvers print stays out of the tables
                start_new_session=True,  # Ctrl-C reaches the runner alone
            )

    def stop(self) -> None:
        """End the worker, and return once all of its processes are gone."""
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)
        self._last_words()

    def interrupt(self) -> str:
        """End a worker that is overdue, and return the stack at which it stood."""
        with contextlib.suppress(OSError):
            self._control.send(b"?")
        return self._last_words().strip()

    def autopsy(self) -> Failure:
        """Why the worker has hung up."""
        stack, _, last_line = self._last_words().rpartition("\n")
        try:
            kind, message = json.loads(last_line)
        except ValueError:
            kind, message = "crash", "the solver's process was lost"
        return Failure(kind, message, stack.partition("\nExtension modules")[0].strip())

    def _last_words(self) -> str:
        if self._supervisor.returncode is not None:
            return ""
        report = b""
        self._control.settimeout(_PATIENCE)
        with contextlib.suppress(OSError):
            while chunk := self._control.recv(2**16):
                report += chunk
        with contextlib.suppress(OSError):  # in case the supervisor was itself killed
            os.killpg(self._supervisor.pid, signal.SIGKILL)
        self._supervisor.wait()
        self._control.close()
        self.connection.close()
        return report.decode(errors="replace")
