"""Show the ranking in a results folder."""

import os

from sysid_bench import api
from sysid_bench.cli.parser import Parser
from sysid_leaderboard import Leaderboard


def main(argv: list[str]) -> int:
    parser = Parser("leaderboard", __doc__)
    parser.add_argument("folder", nargs="?", metavar="DIR", help=f"the results folder (default: {api.OUT})")
    folder = parser.read(argv).folder
    nothing_yet = folder is None and not os.path.exists(api.OUT)
    print(Leaderboard.build([]) if nothing_yet else api.leaderboard(folder or api.OUT))
    return 0
