"""The ``sysid-bench`` command. It only parses and prints."""

from sysid_bench.cli.dispatch import main

__all__ = ["main"]
