"""A wrapper round a third-party identifier: subspace identification from the nfoursid package.

pip install nfoursid
sysid-bench run --task lti-noise03-v1 --solver "examples/n4sid.py[order=6]" linear
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from nfoursid.nfoursid import NFourSID
from scipy.signal import dlsim

import sysid_bench as sb


@sb.register_solver("n4sid")
@dataclass
class N4sid:
    order: int = 10
    block_rows: int = 20

    description = "Subspace identification with nfoursid"
    reference = "P. Van Overschee and B. De Moor, N4SID, Automatica 30(1), 1994"

    def __post_init__(self) -> None:
        if not 1 <= self.order <= self.block_rows:
            raise ValueError(f"order must be from 1 to block_rows ({self.block_rows}), not {self.order}")

    def solve(self, context: sb.Context, query: sb.Query) -> list[np.ndarray]:
        record = context.train[0]  # nfoursid takes one record
        inputs, outputs = pd.DataFrame(record.u).add_prefix("u"), pd.DataFrame(record.y).add_prefix("y")
        identifier = NFourSID(inputs.join(outputs), list(outputs), list(inputs), self.block_rows)
        identifier.subspace_identification()
        model, _ = identifier.system_identification(rank=self.order)
        system = model.a, model.b, model.c, model.d, 1.0
        # Simulating the past first brings the model's state to where the segment starts.
        return [dlsim(system, np.concatenate([s.past.u, s.u]))[1][len(s.past.u) :] for s in query]
