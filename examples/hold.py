"""The smallest solver. Rank it with: sysid-bench run --solver examples/hold.py mean linear"""

import numpy as np

import sysid_bench as sb


@sb.register_solver("hold")
class Hold:
    """Holds the last measured output"""

    def solve(self, context: sb.Context, query: sb.Query) -> list[np.ndarray]:
        return [np.tile(segment.past.y[-1], (len(segment.u), 1)) for segment in query]
