"""What a solver is given and what it is asked for.

Every signal is a read-only float64 array of shape ``(time, channels)``. The constructors also take
lists, integers and one-dimensional arrays, and always keep a copy of their own.
"""

from dataclasses import dataclass, fields
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]


def as_signal(values: ArrayLike, name: str) -> Array:
    """A read-only float64 copy of ``values``, of shape ``(time, channels)``."""
    if np.iscomplexobj(values):
        raise ValueError(f"{name} must be real, not complex")
    signal = np.array(values, dtype=np.float64, order="C")
    if signal.ndim == 1:
        signal = signal[:, None].copy()
    if signal.ndim != 2:
        raise ValueError(f"{name} must have shape (time,) or (time, channels), not {signal.shape}")
    if not np.isfinite(signal).all():
        raise ValueError(f"{name} is not finite at sample {np.argwhere(~np.isfinite(signal))[0, 0]}")
    signal.flags.writeable = False
    return signal


class _Rebuilt:
    """Pickles and copies go through the constructor, which makes their arrays read-only again."""

    def __reduce__(self: Any) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


@dataclass(frozen=True, eq=False)
class Record(_Rebuilt):
    """One measured experiment: the input ``u`` and the output ``y``, sample for sample."""

    u: Array
    y: Array

    def __post_init__(self) -> None:
        object.__setattr__(self, "u", as_signal(self.u, "u"))
        object.__setattr__(self, "y", as_signal(self.y, "y"))
        if len(self.u) != len(self.y):
            raise ValueError(f"u has {len(self.u)} samples but y has {len(self.y)}")


@dataclass(frozen=True, eq=False)
class Context:
    """The records of one system. ``seed`` is for the solver's own randomness."""

    train: tuple[Record, ...]
    validation: tuple[Record, ...] = ()
    sample_time: float = 1.0
    seed: int = 0
    device: str = "cpu"

    def __post_init__(self) -> None:
        for name in ("train", "validation"):
            records = getattr(self, name)
            object.__setattr__(self, name, (records,) if isinstance(records, Record) else tuple(records))
        if not self.train or not all(len(record.u) for record in self.train + self.validation):
            raise ValueError("a context needs a training record, and none of its records may be empty")


@dataclass(frozen=True, eq=False)
class Segment(_Rebuilt):
    """Inputs ``u`` to simulate, and the record measured just before them."""

    past: Record
    u: Array

    def __post_init__(self) -> None:
        object.__setattr__(self, "u", as_signal(self.u, "u"))


Query: TypeAlias = tuple[Segment, ...]


@dataclass(frozen=True, eq=False)
class Episode(_Rebuilt):
    """One identification problem. ``target`` holds the true output of each segment of the query."""

    context: Context
    query: Query
    target: tuple[Array, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "query", tuple(self.query))
        object.__setattr__(self, "target", tuple(as_signal(y, "target") for y in self.target))
