"""Systems as frozen data, and their simulation.

The arrays of one system have the shapes given below. A stack of systems is the same class with one
more axis in front of every array: it has a length, and indexing it gives its members.
"""

from dataclasses import dataclass, fields, replace
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from sysid_envs.data import Array
from sysid_envs.kernels import Complex, filter_modes, tanh_network


class _Stackable:
    def __getitem__(self: Any, index: Any) -> Any:
        return type(self)(*(getattr(self, field.name)[index] for field in fields(self)))


class _Dynamic(_Stackable):
    def respond(self, u: Array) -> Array:
        """For a stack: the outputs for inputs ``u``, both of shape ``(systems, channels, time)``."""
        raise NotImplementedError

    def simulate(self, u: ArrayLike) -> Array:
        """For one system: the output ``(time, channels)``, from the equilibrium under zero input."""
        signal = np.asarray(u, dtype=np.float64)
        inputs = np.ascontiguousarray(signal.reshape(len(signal), -1).T[None])
        stack: Self = self[None]
        return stack.respond(inputs)[0].T


@dataclass(frozen=True, eq=False)
class LinearSystem(_Dynamic):
    """``z[t+1] = modes z[t] + b u[t]`` and ``y[t] = Re(c z[t]) + d u[t]``.

    A conjugate pair of poles is one complex mode. Modes beyond ``order`` are zero.
    """

    modes: Complex  # (modes,)
    b: Complex  # (modes, inputs)
    c: Complex  # (outputs, modes)
    d: Array  # (outputs, inputs)
    order: Any  # ()

    def __len__(self) -> int:
        return len(self.order)

    @property
    def poles(self) -> Complex:
        """All ``order`` poles of one system, conjugates included."""
        poles = [p for mode in self.modes for p in ((mode, mode.conjugate()) if mode.imag else (mode,))]
        return np.array(poles[: self.order])

    def state_space(self) -> tuple[Array, Array, Array, Array]:
        """Real matrices ``A, B, C, D`` of one system, as ``scipy.signal`` takes them."""
        p = np.diag(self.modes)
        used = np.arange(len(p)) < self.order - np.count_nonzero(self.modes.imag)
        keep = np.concatenate([used, self.modes.imag != 0])
        a = np.block([[p.real, -p.imag], [p.imag, p.real]])[np.ix_(keep, keep)]
        b, c = np.vstack([self.b.real, self.b.imag]), np.hstack([self.c.real, -self.c.imag])
        return a, b[keep], c[:, keep], self.d

    def respond(self, u: Array) -> Array:
        if u.shape[:2] != (len(self), self.b.shape[2]):
            raise ValueError(f"the system has {self.b.shape[2]} input(s), not {u.shape[1]}")
        return filter_modes(self.modes, self.b, self.c, self.d, u)

    def scaled(self, gain: Array) -> "LinearSystem":
        """The system with each output multiplied by its ``gain``."""
        return replace(self, c=self.c * gain[..., None], d=self.d * gain[..., None])


@dataclass(frozen=True, eq=False)
class TanhNetwork(_Stackable):
    """The static map ``F(x) = w2 (tanh(w1 x + b1) - tanh(b1))``, which passes through the origin."""

    w1: Array  # (units, channels)
    b1: Array  # (units,)
    w2: Array  # (channels, units)

    def respond(self, x: Array) -> Array:
        """For a stack: ``F`` of signals ``(systems, channels, time)``."""
        v = tanh_network(self.w1, self.b1, self.w2, x)
        v -= self.w2 @ np.tanh(self.b1)[..., None]
        return v


@dataclass(frozen=True, eq=False)
class BlockSystem(_Dynamic):
    """``y = g2(f(g1(u))) + offset``: a Wiener-Hammerstein system of one or more branches."""

    g1: LinearSystem
    f: TanhNetwork
    g2: LinearSystem
    offset: Array  # (outputs,): the output at rest

    def __len__(self) -> int:
        return len(self.g1)

    def respond(self, u: Array) -> Array:
        return self.g2.respond(self.f.respond(self.g1.respond(u))) + self.offset[..., None]


System: TypeAlias = LinearSystem | BlockSystem
