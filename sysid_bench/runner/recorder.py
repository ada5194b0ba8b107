"""Stores each outcome as it comes, and each entry as soon as it is complete."""

from dataclasses import replace
from typing import Any

from sysid_bench.runner.plan import Pairing
from sysid_bench.runner.progress import Progress
from sysid_leaderboard import Entry, Failure, Outcome, Store
from sysid_leaderboard.journal import Journal
from sysid_leaderboard.privacy import anonymous, without_paths


class Recorder:
    """``entries`` holds those that this run has completed."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self.entries: dict[str, Entry] = {}
        self._store, self._progress = store, progress
        self._open: dict[Pairing, tuple[Journal, set[int]]] = {}

    def expect(self, pairing: Pairing, indices: set[int], machine: dict[str, Any]) -> None:
        self._open[pairing] = self._store.journal(pairing.spec, [machine]), set(indices)

    def record(self, pairing: Pairing, outcomes: dict[int, Outcome]) -> None:
        """Store the outcomes that are expected. A repeated batch brings others too."""
        journal, expected = self._open[pairing]
        news = {index: outcome for index, outcome in outcomes.items() if index in expected}
        if not news:
            return
        journal.append({index: _publishable(outcome) for index, outcome in news.items()})
        expected.difference_update(news)
        self._progress.advance(pairing.spec, len(news))
        for index, outcome in news.items():
            if outcome.failure:
                self._progress.failed(pairing.spec, index, outcome.failure)
        if not expected and (entry := self._store.finish(pairing.spec)):
            self.entries[entry.id] = entry
            self._progress.finished(entry)


def _publishable(outcome: Outcome) -> Outcome:
    notes = {without_paths(k): anonymous(v) if isinstance(v, str) else v for k, v in outcome.notes.items()}
    if failure := outcome.failure:
        failure = Failure(failure.kind, anonymous(failure.message), anonymous(failure.traceback))
    return replace(outcome, notes=notes, failure=failure)
