"""The score of one episode, shared by the runner and the Gymnasium environments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sysid_envs.data import Array

CAP = 2.0
"""The worst score, in units of the output's nominal standard deviation."""


@dataclass(frozen=True)
class Score:
    """The capped RMSE over all segments, and R² clipped at 0."""

    rmse: float
    r2: float


def failure_score(scale: float = 1.0) -> Score:
    """The score of an episode without a valid answer: no answer scores worse."""
    return Score(CAP * scale, 0.0)


def check_prediction(prediction: Any, shapes: Sequence[tuple[int, ...]]) -> list[Array]:
    """One finite float64 array of the given shape per segment, or a ``ValueError`` naming the fault."""
    if not hasattr(prediction, "__len__"):
        raise ValueError(f"expected a list with one array per segment, got {type(prediction).__name__}")
    if len(prediction) != len(shapes):
        found = f"shape {tuple(prediction.shape)}" if hasattr(prediction, "shape") else len(prediction)
        raise ValueError(f"expected a list of {len(shapes)} array(s) of shape {shapes[0]}, got {found}")
    arrays = []
    for index, (values, shape) in enumerate(zip(prediction, shapes, strict=True)):
        array = np.asarray(values)
        if np.iscomplexobj(array):
            raise ValueError(f"segment {index}: the prediction is complex")
        if array.shape != shape and (*array.shape, 1) != shape:
            raise ValueError(f"segment {index}: expected shape {shape}, got {array.shape}")
        array = array.astype(np.float64).reshape(shape)
        if not np.isfinite(array).all():
            raise ValueError(f"segment {index}: the prediction holds NaN or infinity")
        arrays.append(array)
    return arrays


def score(prediction: Any, target: Sequence[Array], scale: float = 1.0) -> Score:
    """Score a prediction. ``scale`` is the output's nominal standard deviation.

    Raises ``ValueError`` for a wrong shape, a value that is not finite, or an error so large that
    its square overflows.
    """
    truth = np.concatenate(target)
    with np.errstate(over="ignore"):
        error = np.concatenate(check_prediction(prediction, [y.shape for y in target])) - truth
        mse = float(np.mean(error**2))
    if not np.isfinite(mse):
        raise ValueError(f"the prediction reaches {np.abs(error).max():.3g}, and its squared error overflows")
    variance = float(truth.var(axis=0).mean())
    r2 = max(0.0, 1.0 - mse / variance) if variance > 0 else float(mse == 0)
    return Score(min(mse**0.5, CAP * scale), r2)
