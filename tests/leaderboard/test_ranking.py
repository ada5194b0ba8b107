from types import SimpleNamespace

import pytest

from sysid_leaderboard import Leaderboard
from sysid_leaderboard.journal import Tally

SUITE = SimpleNamespace(name="both", tasks=("a-v1", "b-v1"), quick=False)


def board(*entries, **options):
    return Leaderboard.build([entry.summary for entry in entries], suites=[SUITE], **options)


def column(leaderboard, *keys):
    return [tuple(row[key] for key in keys) for row in leaderboard.as_data()["entries"]]


def test_entries_rank_by_mean_score_and_equal_ones_share_a_rank(make_entry):
    scores = {"spiky": [0.0, 1.0], "even": [0.4, 0.4], "twin": [0.4, 0.4]}
    ranked = board(*(make_entry(*item) for item in scores.items()))
    assert column(ranked, "solver", "rank") == [("even", 1), ("twin", 1), ("spiky", 3)]


def test_partial_dev_and_quick_runs_are_never_ranked_among_full_ones(make_entry):
    lucky = [
        make_entry("x", [0.1]),
        make_entry("x", [0.1] * 2, split="dev"),
        make_entry("x", [0.1] * 2, quick=True),
    ]
    ranked = board(*lucky, make_entry("full", [0.9, 0.9]))
    assert column(ranked, "rank", "citable") == [(1, True), (1, False), (1, False), (1, False)]


def test_a_newer_version_of_a_solver_supersedes_the_old_even_while_unfinished(make_entry):
    old, new = make_entry("x", [0.1, 0.1]), make_entry("x", [0.5, 0.5], solver_hash="2")
    assert column(board(old, new), "id") == [(new.id,)]
    assert column(board(old, new, requested={old.id: "2021"}), "id") == [(old.id,)]
    assert column(board(old, unfinished=[Tally(new.spec)], requested={new.id: "2021"}), "id") == []


def test_a_full_entry_outlives_a_trial_of_a_newer_version_but_is_marked(make_entry):
    ranked = board(make_entry("x", [0.1, 0.1]), make_entry("x", [0.5], solver_hash="2"))
    assert column(ranked, "episodes", "outdated") == [(2, True), (1, False)] and "x (outdated)" in repr(
        ranked
    )


def test_entries_of_a_redefined_task_are_not_ranked_with_the_old_ones(make_entry):
    ranked = board(make_entry("x", [0.1, 0.1]), make_entry("y", [0.5, 0.5], task_fingerprint="g"))
    assert column(ranked, "solver") == [("y",)]


def test_a_suite_ranks_by_scores_relative_to_means_and_needs_every_task_in_full(make_entry):
    scores = {"mean": (1.0, 10.0), "x": (0.1, 9.0), "y": (0.9, 5.0)}
    entries = [
        make_entry(s, [v, v], task)
        for s, pair in scores.items()
        for task, v in zip(SUITE.tasks, pair, strict=True)
    ]
    entries += [make_entry("skipper", [0, 0]), make_entry("short", [0, 0]), make_entry("short", [0], "b-v1")]
    entries += [make_entry("edited", [0, 0]), make_entry("edited", [0, 0], "b-v1", solver_hash="2")]
    rows = board(*entries).suites
    assert [(row.solver, row.rank, row.citable) for row in rows] == [
        ("x", 1, True),
        ("y", 2, True),
        ("mean", 3, True),
    ]
    assert [row.score for row in rows] == pytest.approx([0.5, 0.7, 1.0])


def test_a_solvers_name_stays_text_in_tables(make_entry):
    ranked = board(make_entry("<script>\x1b[2J\n", [0.1, 0.1]), make_entry("1e3", [0.1]))
    assert r"<script>\x1b[2J\n" in repr(ranked) and " 1e3 " in repr(ranked)
    assert "<script>" not in ranked._repr_html_()
