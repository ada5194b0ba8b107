"""What the runner asks of a solver."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from sysid_envs.data import Context, Query

Note: TypeAlias = bool | int | float | str | None


class Solver(Protocol):
    """Anything with ``solve``. Its parameters are its constructor's keyword arguments.

    Everything else is optional:

    - ``solve_batch(contexts, queries)``: one ``solve`` result per pair.
    - ``prepare(device)``: untimed warm-up, once per worker.
    - ``weight_files()`` and ``dependencies()``: files and other solvers that the answers depend on.
    - ``devices``: where it can run; ``("cpu",)`` unless stated.
    - ``quick``: parameter values for the quick suite.
    - ``description``, ``reference``, ``pretrained_on``, ``pretraining_cost``: stored with each entry.
    """

    def solve(self, context: Context, query: Query) -> Sequence[ArrayLike]:
        """One array of shape ``(time, outputs)`` per segment, in the units of the data."""


class Prediction(list[Any]):
    """The arrays that ``solve`` returns, with scalar ``notes`` to store beside the episode's score."""

    def __init__(self, arrays: Iterable[ArrayLike], notes: Mapping[str, Any] | None = None) -> None:
        super().__init__(arrays)
        self.notes = plain_notes(notes or {})


def plain_notes(notes: Mapping[str, Any]) -> dict[str, Note]:
    """``notes`` as built-in scalars, which any process can read and YAML can hold."""
    plain = {}
    for key, value in notes.items():
        scalar = np.asarray(value).item() if np.ndim(value) == 0 else value
        if type(scalar) not in (bool, int, float, str, type(None)):
            raise TypeError(f"note {key!r} must be a number, text or None, not {type(value).__name__}")
        plain[str(key)] = scalar
    return plain


def describe(solver: object) -> str:
    """A solver's ``description``, or else the first line of its class's docstring."""
    kind = solver if isinstance(solver, type) else type(solver)
    text = str(getattr(solver, "description", None) or kind.__doc__ or "")
    if text.startswith(f"{kind.__name__}("):  # a dataclass's automatic docstring, which may hold paths
        return ""
    return text.strip().partition("\n")[0]
