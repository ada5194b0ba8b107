"""Fitting an output-error model of one order, by variable projection.

Only the denominator is searched for: given A, the numerator, the offset and the initial states
follow from a linear regression.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from sysid_baselines.filters import MAX_ORDER, is_stable
from sysid_baselines.least_squares import back_substitute, levenberg_marquardt
from sysid_baselines.linear.regression import fitted_output, regress
from sysid_envs.data import Array, Record

_NO_SIGNAL = np.empty(0)
_PREFILTER_ROUNDS = 5
_STEPS = 15


@dataclass(frozen=True, eq=False)
class Fit:
    """A denominator (``parameters``) with the best numerator and offset for it.

    ``delay`` is 1 for a model without feedthrough, and otherwise 0. ``output`` is its simulation
    of the records, end to end, and ``cost`` the sum of squared errors.
    """

    parameters: Array
    numerator: Array
    offset: float
    delay: int
    output: Array
    cost: float

    @cached_property
    def pole_radii(self) -> Array:
        return np.asarray(np.abs(np.roots([1.0, *self.parameters])))


class OutputErrorProblem:
    """Records of one system, each from its own unknown state, to fit with poles inside ``radius``."""

    def __init__(self, records: Sequence[Record], radius: float) -> None:
        self._stretch = radius ** -np.arange(1.0, MAX_ORDER + 1)
        self.u = np.concatenate([record.u[:, 0] for record in records])
        self.y = np.concatenate([record.y[:, 0] for record in records])
        self.bounds = np.cumsum([0] + [len(record.u) for record in records], dtype=np.int64)

    def project(self, a: Array, delay: int) -> Fit:
        """The best fit with the stable denominator ``a``."""
        order = len(a)
        triangle, state_rows = regress(a, delay, self.u, _NO_SIGNAL, self.y, self.bounds)
        shared = back_substitute(triangle[order:, order:].copy())
        b = np.concatenate([np.zeros(delay), shared[:-1]])
        output = fitted_output(a, b, shared, state_rows, self.u, self.bounds)
        return Fit(a, b, shared[-1], delay, output, triangle[-1, -1] ** 2)

    def prefiltered_start(self, a: Array) -> Fit:
        """Steiglitz-McBride rounds from ``a``. From zero, the first is the equation-error (ARX) fit."""
        for _ in range(_PREFILTER_ROUNDS if len(a) else 0):
            a = a + back_substitute(self._denominator_triangle(a, 0, self.y))
            while not self._allows(a):
                a = a * 0.98 ** np.arange(1, len(a) + 1)  # moves every pole towards the origin
        return self.project(a, 0)

    def refine(self, fit: Fit) -> Fit:
        """The local minimum of the simulation error near ``fit``."""
        return levenberg_marquardt(
            fit,
            partial(self._project_if_allowed, delay=fit.delay),
            lambda at: self._denominator_triangle(at.parameters, at.delay, at.output - at.offset),
            steps=_STEPS if len(fit.parameters) else 0,
            tolerance=max(0.1 / len(self.y), 1e-4),
        )

    def _project_if_allowed(self, a: Array, delay: int) -> Fit | None:
        return self.project(a, delay) if self._allows(a) else None

    def _allows(self, a: Array) -> bool:
        return is_stable(a * self._stretch[: len(a)])

    def _denominator_triangle(self, a: Array, delay: int, output: Array) -> Array:
        """The regression for a step in ``a``, from ∂y/∂a_k = -q⁻ᵏ output / A, all else eliminated."""
        triangle, _ = regress(a, delay, self.u, -output, self.y, self.bounds)
        return triangle[-len(a) - 1 :, -len(a) - 1 :].copy()
