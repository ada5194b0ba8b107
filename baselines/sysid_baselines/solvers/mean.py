"""The floor that every other solver is measured against."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from sysid_baselines.scaling import Scaling
from sysid_envs.data import Array, Context, Query


@dataclass(frozen=True)
class Mean:
    """Predicts the mean output of the training records, whatever the input."""

    description: ClassVar[str] = "Mean of the measured output"
    reference: ClassVar[str] = ""
    quick: ClassVar[dict[str, Any]] = {}

    def solve(self, context: Context, query: Query) -> list[Array]:
        mean = Scaling.of(context).y_mean
        return [np.tile(mean, (len(segment.u), 1)) for segment in query]
