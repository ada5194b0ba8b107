"""A solver that is installed as a plug-in."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

import sysid_bench as sb


@dataclass
class FiniteImpulseResponse:
    taps: int = 100
    ridge: float = 1e-3

    description = "Finite impulse response by ridge regression"
    quick: ClassVar = {"taps": 40}

    def __post_init__(self) -> None:
        if self.taps < 1 or self.ridge <= 0:
            raise ValueError("taps and ridge must be positive")

    def solve(self, context: sb.Context, query: sb.Query) -> sb.Prediction:
        # A record's first outputs depend on inputs from before it, so they are left out of the fit.
        skip = min(self.taps, min(len(record.u) for record in context.train) // 2)
        x = np.concatenate([self._regressors(record.u)[skip:] for record in context.train])
        y = np.concatenate([record.y[skip:] for record in context.train])
        weights = np.linalg.solve(x.T @ x + self.ridge * np.eye(x.shape[1]), x.T @ y)
        outputs = [
            self._regressors(np.concatenate([s.past.u, s.u]))[len(s.past.u) :] @ weights for s in query
        ]
        return sb.Prediction(outputs, notes={"residual": np.std(y - x @ weights)})

    def _regressors(self, u: np.ndarray) -> np.ndarray:
        """One row per sample: the last ``taps`` inputs, and a one for the offset."""
        padded = np.pad(u, ((self.taps - 1, 0), (0, 0)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, self.taps, axis=0)
        return np.column_stack([windows.reshape(len(u), -1), np.ones(len(u))])
