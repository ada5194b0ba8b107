"""The script that starts a worker, and ends it together with every process that it has started.

It is a process of its own because a solver may hang in compiled code, and the runner may be killed.
It ends the worker when the runner's end of the ``control`` socket closes, after a stack dump if the
runner sends a byte, or when the worker exceeds its memory. Its last line on that socket says why.
"""

import contextlib
import ctypes
import itertools
import json
import os
import select
import signal
import sys
import time
from pathlib import Path

import psutil

_TICK = 0.05
_PR_SET_CHILD_SUBREAPER = 36


def main(channel: int, control: int, memory_limit: float, path: list[str]) -> None:
    for socket in (channel, control):
        os.set_inheritable(socket, False)
    if sys.platform == "linux":  # orphans become our children, even those in a session of their own
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    runner = os.getppid()
    if worker := os.fork():
        os.close(channel)
        try:
            if cause := _watch(runner, worker, control, memory_limit):
                os.write(control, b"\n" + json.dumps(cause).encode())
        finally:
            _end_everything()
    else:
        with contextlib.suppress(OSError):  # when memory runs out, the kernel takes a worker first
            Path("/proc/self/oom_score_adj").write_text("1000")
        sys.path += path
        from sysid_bench.runner.serving import serve

        with contextlib.suppress(EOFError, ConnectionError):
            serve(channel, control)


def _watch(runner: int, worker: int, control: int, memory_limit: float) -> tuple[str, str] | None:
    """Wait for a reason to stop, and return the kind and message of the failure, if it is the worker's."""
    family = [psutil.Process(worker)]
    for tick in itertools.count(1):
        if select.select([control], [], [], _TICK)[0]:
            if os.read(control, 1):
                _dump_stack(worker)
            break
        if os.getppid() != runner:
            break
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == worker:
                return _cause_of_death(os.waitstatus_to_exitcode(ended[1]))
        if tick % 20 == 0:
            family = psutil.Process().children(recursive=True)
        if sum(map(_resident_bytes, family)) > memory_limit:
            _dump_stack(worker)
            return (
                "memory",
                f"the solver used more than {memory_limit / 2**30:.3g} GiB; --memory sets the limit",
            )
    return None


def _cause_of_death(code: int) -> tuple[str, str]:
    if code >= 0:
        return "crash", f"the solver's process exited with status {code}"
    if code == -signal.SIGKILL:
        return "memory", "the solver's process was killed (SIGKILL), most likely for lack of memory"
    return "crash", f"the solver's process died of signal {-code} ({signal.strsignal(-code)})"


def _resident_bytes(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0


def _dump_stack(worker: int) -> None:
    os.kill(worker, signal.SIGUSR1)
    time.sleep(2 * _TICK)


def _end_everything() -> None:
    """Kill all descendants, again and again in case one forks meanwhile, and last this process's group."""
    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with contextlib.suppress(psutil.Error):
                process.kill()
        with contextlib.suppress(ChildProcessError):
            os.wait()
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
