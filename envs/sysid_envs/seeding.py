"""Random streams named by what they are for, so that no draw depends on any other."""

import hashlib
import numbers
from typing import TypeAlias

import numpy as np

from sysid_envs.errors import UsageError, unknown

Split: TypeAlias = str | int


def digest(*parts: object) -> str:
    """The SHA-256 of the parts' text, in hexadecimal."""
    return hashlib.sha256("|".join(map(str, parts)).encode()).hexdigest()


def random_stream(*name: object) -> np.random.RandomState:
    """The stream of this name. NumPy has frozen both PCG64's bits and RandomState's distributions."""
    return np.random.RandomState(np.random.PCG64(int(digest(*name)[:32], 16)))


def check_split(split: Split) -> Split:
    """``"dev"``, ``"test"``, or a non-negative integer, which may come as digits."""
    if split in ("dev", "test"):
        return split
    if isinstance(split, numbers.Integral | str) and str(split).isdecimal():
        return int(split)
    raise UsageError(f"{unknown('split', split, ('dev', 'test'))} (or an integer from 0, for fresh systems)")
