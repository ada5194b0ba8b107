"""An argument parser whose every complaint is one line."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from sysid_envs.errors import UsageError, unknown


class Parser(argparse.ArgumentParser):
    """The parser of one command. A wrong call raises ``UsageError``."""

    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(prog=f"sysid-bench {command}", description=description, allow_abbrev=False)

    def read(self, argv: Sequence[str]) -> argparse.Namespace:
        """``parse_args``, with the nearest valid option for a mistyped one."""
        arguments, rest = self.parse_known_args(argv)
        if rest and rest[0].startswith("-"):
            raise unknown("option", rest[0].partition("=")[0], self._option_string_actions)
        if rest:
            self.error(f"unexpected argument {rest[0]!r}")
        return arguments

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see {self.prog} --help")
