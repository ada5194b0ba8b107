"""A tiny problem, solved once so that imports and compilation are over before any timing starts."""

import numpy as np

from sysid_envs.data import Context, Query, Record, Segment


def tiny_problem(device: str = "cpu") -> tuple[Context, Query]:
    u = np.random.RandomState(0).standard_normal(60)
    record = Record(u, np.convolve(u, 0.5 ** np.arange(20))[: len(u)])
    return Context((record,), device=device), (Segment(record, record.u),)
