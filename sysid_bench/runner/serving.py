"""The inside of a worker: it makes one solver, and then answers problems. It never sees a target."""

import faulthandler
import os
import signal
from multiprocessing.connection import Connection

from sysid_bench.runner.seeding import GlobalSeed
from sysid_bench.runner.solving import Caller, failure_from


def serve(channel: int, report: int) -> None:
    """Talk to the runner on the socket ``channel``. The stack at a crash or a timeout goes to ``report``."""
    faulthandler.enable(report)
    faulthandler.register(signal.SIGUSR1, report)
    connection, seed = Connection(channel), GlobalSeed()
    caller = Caller(seed, fatal=())
    worker = os.getpid()

    def send(message: object) -> None:
        if os.getpid() != worker:  # a fork of the solver's: its reply would pass for the next episode's
            os._exit(0)
        connection.send(message)

    with seed.active():
        parcel, device = connection.recv()
        try:
            failure = caller.prepare(parcel.unpack(), device)
        except BaseException as error:
            failure = failure_from(error)
        send(failure)
        while True:
            send(caller.solve(connection.recv()))
