import hashlib

import pytest

from sysid_leaderboard import Entry, Outcome, Spec


@pytest.fixture
def make_entry():
    """An entry with the given scores. Later calls make newer entries."""
    clock = iter(range(10, 60))

    def make_entry(solver, scores, task="a-v1", **fields):
        fields = {"split": "test", "task_fingerprint": "f", "task_episodes": 2, "solver_hash": "1"} | fields
        id = hashlib.sha256(repr((solver, len(scores), task, fields)).encode()).hexdigest()[:8]
        spec = Spec(id=id, task=task, solver=solver, episodes=len(scores), **fields)
        outcomes = tuple(s if isinstance(s, Outcome) else Outcome(s, 0.5, 0.01) for s in scores)
        return Entry(spec, outcomes, ({"cpu": "abacus"},), f"2020-01-01T00:00:{next(clock)}")

    return make_entry
