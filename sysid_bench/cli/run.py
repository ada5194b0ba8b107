"""Score solvers on tasks, and rank them."""

import sys

from sysid_bench import api
from sysid_bench.cli.parser import Parser
from sysid_bench.results import Results
from sysid_bench.runner.settings import TIMEOUT, Slurm
from sysid_bench.solvers.parameters import parse_value
from sysid_envs import UsageError


def main(argv: list[str]) -> int:
    parser = Parser("run", __doc__)
    add = parser.add_argument_group("what to run").add_argument
    add("--suite", help="a suite from `sysid-bench list` (default: quick)")
    add("--task", dest="tasks", metavar="TASK", nargs="+", action="extend", help="tasks, in place of a suite")
    add(
        "--solver",
        dest="solvers",
        metavar="SOLVER",
        nargs="+",
        action="extend",
        help="name, module:Class or file.py:Class, each with optional [key=value,...] (default: all)",
    )
    add(
        "--episodes",
        type=int,
        metavar="N",
        help="the first N episodes (default: the suite's or task's count)",
    )
    add("--split", help="test, dev, or an integer for fresh systems (default: test; dev for quick)")
    add("--out", default=api.OUT, metavar="DIR", help="the results folder (default: %(default)s)")
    add = parser.add_argument_group("how to run it").add_argument
    add("--device", default="auto", help="auto, cpu or cuda (default: auto)")
    add("--jobs", type=int, metavar="N", help="CPU workers; 0 solves in this process (default: one per core)")
    add(
        "--timeout", type=float, default=TIMEOUT, metavar="SECONDS", help="per episode (default: %(default)g)"
    )
    add("--memory", type=float, metavar="GIB", help="per worker (default: half of the machine's)")
    add("--quiet", dest="progress", action="store_false", help="show no progress")
    add("--shard", default="1/1", metavar="I/N", help="solve only the I-th of N parts")
    add(
        "--slurm",
        type=int,
        nargs="?",
        const=Slurm.shards,
        metavar="N",
        help="submit N shards (%(const)s) to Slurm",
    )
    add("--slurm-option", action="append", default=[], metavar="KEY=VALUE", help="a parameter for submitit")
    arguments = vars(parser.read(argv))

    options = [option.partition("=") for option in arguments.pop("slurm_option")]
    if options and (arguments["slurm"] is None or not all(equals for _, equals, _ in options)):
        raise UsageError("--slurm-option takes KEY=VALUE, and goes with --slurm")
    if arguments["slurm"] is not None:
        arguments["slurm"] = Slurm(arguments["slurm"], {key: parse_value(text) for key, _, text in options})
    return report(api.run(**arguments), whole=arguments["shard"] == "1/1")


def report(results: Results, whole: bool) -> int:
    """Print the results, and return the exit status. Unfinished entries count only if ``whole`` was meant."""
    print(results, end="\n\n", flush=True)
    print(f"Leaderboard: {results.out / 'leaderboard.yaml'}")
    if results.failed:
        print(
            f"sysid-bench: {results.failed} episode(s) failed; the entries keep the causes", file=sys.stderr
        )
    if whole and results.unfinished:
        print(
            f"sysid-bench: episodes are missing from {len(results.unfinished)} of the entries",
            file=sys.stderr,
        )
    return int(bool(results.failed or (whole and results.unfinished)))
