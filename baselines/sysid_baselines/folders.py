"""The folder of a long run, which one process writes at a time."""

from contextlib import AbstractContextManager
from pathlib import Path

import filelock

from sysid_envs.errors import UsageError


def claim(folder: Path) -> AbstractContextManager[object]:
    """Make the folder if need be, and lock it until the block ends or the process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return filelock.FileLock(folder / ".lock").acquire(timeout=0)
    except filelock.Timeout:
        raise UsageError(f"another run is using {folder}") from None
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error
