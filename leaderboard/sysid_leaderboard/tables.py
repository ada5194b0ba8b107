"""A leaderboard as text for a terminal and as HTML for a notebook."""

import html
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tabulate import tabulate

from sysid_leaderboard.ranking import REFERENCE, Leaderboard, Row

_COLUMNS = ("#", "solver", "RMSE", "95% interval", "median", "R²", "median R²", "failed", "s/episode", "id")
_EMPTY = "No results yet."


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[list[str]]

    def render(self, style: str) -> str:
        """The table in one of tabulate's styles. Cells stay text: a solver named 1e3 is not a number."""
        rows = [[printable(cell) for cell in row] for row in self.rows]
        return str(tabulate(rows, self.columns, tablefmt=style, disable_numparse=True))


def as_text(leaderboard: Leaderboard) -> str:
    parts = [f"{printable(table.title)}\n{table.render('simple')}" for table in tables(leaderboard)]
    return "\n\n".join(parts) or _EMPTY


def as_html(leaderboard: Leaderboard) -> str:
    parts = [f"<h4>{html.escape(table.title)}</h4>\n{table.render('html')}" for table in tables(leaderboard)]
    return "\n".join(parts) or _EMPTY


def printable(text: str) -> str:
    """``text`` with line breaks and terminal control codes spelled out."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def tables(leaderboard: Leaderboard) -> Iterator[Table]:
    """One table for each contest, one for each suite, and one of the unfinished entries."""
    for contest, rows in leaderboard.contests.items():
        spec = rows[0].summary.spec
        count = (
            f"{spec.episodes} of {spec.task_episodes}"
            if spec.episodes < spec.task_episodes
            else spec.episodes
        )
        size = f"{count} episodes" + (", quick budgets" if contest.quick else "")
        yield Table(
            _title(contest.task, contest.split, size, spec.citable), _COLUMNS, list(map(_cells, rows))
        )
    for key, group in groupby(leaderboard.suites, lambda r: (r.suite, r.split, r.episodes, r.citable)):
        suite, split, episodes, citable = key
        title = _title(f"suite {suite}", split, f"{episodes or 'all'} episodes of each task", citable)
        cells = [[str(row.rank), row.solver, f"{row.score:#.3g}"] for row in group]
        yield Table(title, ("#", "solver", f"RMSE relative to {REFERENCE}'s"), cells)
    if leaderboard.unfinished:
        cells = [
            [
                t.spec.task,
                t.spec.solver,
                str(t.spec.split),
                f"{len(t.outcomes)} of {t.spec.episodes}",
                t.spec.id,
            ]
            for t in leaderboard.unfinished
        ]
        yield Table("unfinished, and so not ranked", ("task", "solver", "split", "episodes", "id"), cells)


def _title(name: str, split: str | int, size: str, citable: bool) -> str:
    return f"{name} (split {split}, {size}{'' if citable else '; not citable'})"


def _cells(row: Row) -> list[str]:
    summary, (low, high) = row.summary, row.summary.ci95
    return [
        str(row.rank),
        summary.spec.solver + (" (outdated)" if row.outdated else ""),
        f"{summary.rmse_mean:#.3g}",
        f"{low:#.3g} to {high:#.3g}" if summary.spec.episodes > 1 else "",
        f"{summary.rmse_median:#.3g}",
        f"{summary.r2_mean:.3f}",
        f"{summary.r2_median:.3f}",
        str(summary.failed),
        f"{summary.seconds_per_episode:.2g}"
        if summary.seconds_per_episode < 10
        else f"{summary.seconds_per_episode:.0f}",
        summary.spec.id,
    ]
