"""Which entries are current, and their ranks on tasks and suites."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, NamedTuple, Protocol, Self

from sysid_leaderboard.entry import Spec, Summary
from sysid_leaderboard.files import FORMAT
from sysid_leaderboard.journal import Tally

REFERENCE = "mean"
"""The solver whose score is the unit of a suite's."""


class SuiteLike(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def tasks(self) -> Sequence[str]: ...
    @property
    def quick(self) -> bool: ...


class Contest(NamedTuple):
    """Entries are ranked together only if they share all of this."""

    task: str
    split: str | int
    episodes: int
    quick: bool

    @classmethod
    def of(cls, spec: Spec) -> Self:
        return cls(spec.task, spec.split, spec.episodes, spec.quick)


@dataclass(frozen=True)
class Row:
    """``outdated``: the solver has been run in a newer version since, though not on these episodes."""

    summary: Summary
    rank: int
    outdated: bool


@dataclass(frozen=True)
class SuiteRow:
    """``score`` is the mean over the suite's tasks of the solver's score divided by ``mean``'s.

    ``episodes`` is ``None`` if every task ran in full.
    """

    suite: str
    solver: str
    split: str | int
    episodes: int | None
    citable: bool
    rank: int
    score: float
    entries: list[str]


@dataclass(frozen=True, repr=False)
class Leaderboard:
    """The ranked rows of each contest and suite, and the entries that still lack episodes."""

    contests: dict[Contest, list[Row]]
    suites: list[SuiteRow]
    unfinished: list[Tally]

    @classmethod
    def build(
        cls,
        summaries: Iterable[Summary],
        unfinished: Iterable[Tally] = (),
        requested: Mapping[str, str] | None = None,
        suites: Sequence[SuiteLike] = (),
    ) -> Self:
        """Of a solver's entries in one contest, the last ``requested`` is current, even if unfinished."""
        finished = {summary.spec.id: summary for summary in summaries}
        begun = {tally.spec.id: tally for tally in unfinished if tally.spec.id not in finished}
        times = {id: summary.created for id, summary in finished.items()} | dict(requested or {})
        specs = [summary.spec for summary in finished.values()] + [tally.spec for tally in begun.values()]
        specs.sort(key=lambda spec: times.get(spec.id, ""))

        task_version = {spec.task: spec.task_fingerprint for spec in specs}
        solver_version = {(spec.solver, spec.quick): spec.solver_hash for spec in specs}
        current = {(Contest.of(s), s.solver): s for s in specs if s.task_fingerprint == task_version[s.task]}

        grouped: dict[Contest, list[Summary]] = {}
        for spec in sorted(current.values(), key=_reading_order):
            if spec.id in finished:
                grouped.setdefault(Contest.of(spec), []).append(finished[spec.id])
        contests = {}
        for contest, group in grouped.items():
            group.sort(key=lambda summary: summary.rmse_mean)
            contests[contest] = [
                Row(s, rank, s.spec.solver_hash != solver_version[s.spec.solver, s.spec.quick])
                for s, rank in zip(group, _ranks([s.rmse_mean for s in group]), strict=True)
            ]
        suite_rows = [row for suite in suites for row in _suite_rows(suite, contests)]
        return cls(contests, suite_rows, [begun[spec.id] for spec in current.values() if spec.id in begun])

    @property
    def ids(self) -> set[str]:
        """The ids of the current entries, finished or not."""
        ranked = {row.summary.spec.id for rows in self.contests.values() for row in rows}
        return ranked | {tally.spec.id for tally in self.unfinished}

    def around(self, specs: Collection[Spec]) -> "Leaderboard":
        """The part in which these entries compete."""
        wanted = set(map(Contest.of, specs))
        contests = {contest: rows for contest, rows in self.contests.items() if contest in wanted}
        ids = {row.summary.spec.id for rows in contests.values() for row in rows}
        suites = [row for row in self.suites if ids.issuperset(row.entries)]
        return Leaderboard(contests, suites, [t for t in self.unfinished if Contest.of(t.spec) in wanted])

    def as_data(self) -> dict[str, Any]:
        """The content of leaderboard.yaml."""
        entries = [
            _named(row.summary.spec)
            | {"rank": row.rank, **row.summary.figures(), "quick": row.summary.spec.quick}
            | {"citable": row.summary.spec.citable, "outdated": row.outdated}
            for rows in self.contests.values()
            for row in rows
        ]
        unfinished = [_named(tally.spec) | {"done": len(tally.outcomes)} for tally in self.unfinished]
        suites = [asdict(row) for row in self.suites]
        return {"format": FORMAT, "entries": entries, "suites": suites, "unfinished": unfinished}

    def __repr__(self) -> str:
        from sysid_leaderboard.tables import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from sysid_leaderboard.tables import as_html

        return as_html(self)


def _named(spec: Spec) -> dict[str, Any]:
    return {key: getattr(spec, key) for key in ("id", "task", "solver", "split", "episodes")}


def _reading_order(spec: Spec) -> tuple[Any, ...]:
    return not spec.citable, spec.quick, spec.task, str(spec.split), -spec.episodes, spec.solver


def _ranks(ascending: list[float]) -> list[int]:
    """Equal scores share a rank."""
    return [ascending.index(score) + 1 for score in ascending]


def _suite_rows(suite: SuiteLike, contests: Mapping[Contest, list[Row]]) -> Iterator[SuiteRow]:
    """One ranking for each split and episode count at which all of the suite's tasks were run."""
    groups: dict[tuple[str | int, int | None], dict[str, list[Row]]] = {}
    for contest, rows in contests.items():
        if contest.task in suite.tasks and contest.quick == suite.quick:
            if contest.episodes == rows[0].summary.spec.task_episodes:
                groups.setdefault((contest.split, None), {})[contest.task] = rows
            groups.setdefault((contest.split, contest.episodes), {})[contest.task] = rows
    for (split, episodes), by_task in groups.items():
        if len(by_task) < len(set(suite.tasks)) or (episodes and by_task == groups.get((split, None))):
            continue
        tables = [{r.summary.spec.solver: r.summary for r in rows} for rows in by_task.values()]
        if not all(REFERENCE in table and table[REFERENCE].rmse_mean > 0 for table in tables):
            continue
        scores = {
            solver: fmean(table[solver].rmse_mean / table[REFERENCE].rmse_mean for table in tables)
            for solver in tables[0]
            if all(solver in table for table in tables)
            and len({table[solver].spec.solver_hash for table in tables}) == 1
        }
        for solver, rank in zip(
            sorted(scores, key=scores.__getitem__), _ranks(sorted(scores.values())), strict=True
        ):
            specs = [table[solver].spec for table in tables]
            citable, ids = all(spec.citable for spec in specs), [spec.id for spec in specs]
            yield SuiteRow(suite.name, solver, split, episodes, citable, rank, scores[solver], ids)
