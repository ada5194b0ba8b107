"""A linear model that continues a measured record."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sysid_baselines.filters import all_pole, all_zero
from sysid_baselines.least_squares import absorb, ridge_solution
from sysid_baselines.linear.regression import RIDGE, impulse_response
from sysid_envs.data import Array, Record

_PREHISTORY = 500


@dataclass(frozen=True, eq=False)
class LinearModel:
    """y = (B / A) u + offset + noise of standard deviation ``noise``, in standard units."""

    b: Array
    a: Array
    offset: float
    noise: float

    def simulate(self, past: Record, u: Array) -> Array:
        """The output for the inputs ``u`` that follow ``past``, from the most probable state."""
        known = len(past.u)
        drive = all_zero(self.b, np.concatenate([past.u[:, 0], u[:, 0]]))
        if known and len(self.a):
            residual = past.y[:, 0] - self.offset - all_pole(self.a, drive[:known])
            drive[: len(self.a)] += self._initial_state(residual)[: len(drive)]
        return all_pole(self.a, drive)[known:, None] + self.offset

    def _initial_state(self, residual: Array) -> Array:
        """The D whose free response (D / A) δ explains ``residual``, under the prior on the state."""
        free = impulse_response(self.a, len(residual))
        columns = np.array([*(all_zero(state, free) for state in self._state_prior), residual])
        triangle = np.zeros((len(columns), len(columns)))
        absorb(triangle, columns)
        return ridge_solution(triangle, max(self.noise, RIDGE)) @ self._state_prior

    @cached_property
    def _state_prior(self) -> Array:
        """S such that SᵀS is the covariance of D after a long white input of unit variance.

        The prior matters when the past is too short to determine the state.
        """
        order = len(self.a)
        response = all_zero(self.b, impulse_response(self.a, _PREHISTORY + order))
        # Row j: the first outputs caused by a unit input j + 1 samples before the start.
        outputs = np.lib.stride_tricks.sliding_window_view(response[1:], order)
        polynomial = np.concatenate([[1.0], self.a])
        return np.array([all_zero(polynomial, row) for row in np.linalg.qr(outputs, mode="r")])
