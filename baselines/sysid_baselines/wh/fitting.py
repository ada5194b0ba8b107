"""From a context to a prediction, for each weight of the synthetic data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sysid_baselines.scaling import Scaling
from sysid_baselines.wh.model import initial_parameters, simulate
from sysid_baselines.wh.training import mean_squared_error, train
from sysid_baselines.wh.windows import WARM_UP, pack, split
from sysid_envs.data import Array, Context, Query, Segment

_UNSCORED = 25
"""The first outputs of a synthetic sequence, which the paper leaves out of the loss."""


@dataclass(frozen=True, eq=False)
class Outcome:
    """The fit for one γ. Errors are in the units of the data, squared.

    ``training_mse`` is that of the last iteration, which shows the overfitting. ``validation_mse``
    and ``prediction`` are those of the iteration that early stopping chose.
    """

    synthetic_weight: float
    training_mse: float
    validation_mse: float
    prediction: list[Array]


def fit(
    context: Context,
    query: Query,
    iterations: int,
    learning_rate: float,
    synthetic: Sequence[tuple[Segment, Array]] = (),
    synthetic_weights: Sequence[float] = (0.0,),
) -> list[Outcome]:
    """One fit per weight, all from the same start. ``synthetic`` pairs segments with a teacher's outputs."""
    scaling = Scaling.of(context)
    standard = replace(
        context,
        train=tuple(map(scaling.record, context.train)),
        validation=tuple(map(scaling.record, context.validation)),
    )
    measured, validation = split(standard)
    pool = pack(
        [(_inputs(s, scaling)[-len(s.u) - WARM_UP :], scaling.y(y)[_UNSCORED:, 0]) for s, y in synthetic]
    )
    queried = [(_inputs(segment, scaling), len(segment.past.u)) for segment in query]
    random = np.random.RandomState(context.seed)
    start = initial_parameters(random)
    schedule = random.randint(len(measured.u_bounds) - 1, size=iterations, dtype=np.int64)
    variance = float(scaling.y_scale[0]) ** 2
    outcomes = []
    for weight in map(float, synthetic_weights):
        last, best, error = train(start, measured, schedule, pool, weight, validation, float(learning_rate))
        prediction = [scaling.restore_y(simulate(best, u)[known:, None]) for u, known in queried]
        outcomes.append(
            Outcome(weight, variance * mean_squared_error(last, measured), variance * error, prediction)
        )
    return outcomes


def _inputs(segment: Segment, scaling: Scaling) -> Array:
    """The standardised inputs of a segment, after those of its past."""
    return scaling.u(np.concatenate([segment.past.u, segment.u])).ravel()
