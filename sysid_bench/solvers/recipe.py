"""A solver as a run holds it: checked, named, identified, and ready to be made in any process."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from sysid_bench.solvers.digest import Digest
from sysid_bench.solvers.identity import Identity, identify
from sysid_bench.solvers.parameters import checked, defaults, parse_spec
from sysid_bench.solvers.protocol import Solver, describe
from sysid_bench.solvers.registry import construct, find_class, known_name, split_file
from sysid_bench.solvers.sources import file_hash
from sysid_envs.errors import UsageError
from sysid_leaderboard.privacy import without_paths

SolverLike: TypeAlias = str | type | Solver


@dataclass(frozen=True, eq=False)
class Recipe:
    """``source`` is ``file.py:Class`` or a class, to be called with ``arguments``, or else an instance."""

    label: str
    source: SolverLike
    arguments: dict[str, Any]
    identity: Identity
    devices: tuple[str, ...]
    batches: bool
    about: dict[str, Any]

    def make(self) -> Solver:
        """The solver, provided that its files are still the ones that were hashed."""
        for path, content in self.identity.files.items():
            if file_hash(path) != content:
                raise RuntimeError(f"{path.name} changed during the run; run again to score the new version")
        source = find_class(self.source) if isinstance(self.source, str) else self.source
        return construct(source, self.label, self.arguments) if isinstance(source, type) else source


def make_recipe(source: SolverLike, quick: bool = False) -> Recipe:
    """Check a solver and identify it. ``quick`` applies its quick budgets, unless it is an instance."""
    try:
        return _recipe(source, quick)
    except UsageError:
        raise
    except (Exception, SystemExit) as error:
        raise UsageError(f"solver {source!r} cannot be examined: {type(error).__name__}: {error}") from error


def _recipe(source: SolverLike, quick: bool) -> Recipe:
    name, given, kind = "", dict[str, Any](), source if isinstance(source, type) else type(source)
    if isinstance(source, str):
        name, given = parse_spec(source)
        source = kind = find_class(name)  # not the name: a later solver's file may register it anew
        if file := split_file(name):
            source = f"{file[0].resolve()}:{file[1]}".rstrip(":")
            name = known_name(kind) or f"{file[0].name}:{kind.__name__}"
        elif ":" in name:
            name = known_name(kind) or name
    if not callable(getattr(kind, "solve", None)):
        raise UsageError(
            f"a solver is a name, or a class or object with solve(context, query), not {source!r}"
        )
    name = name or known_name(kind) or kind.__name__

    solver, arguments, usual = source, None, defaults(kind)
    if isinstance(source, str | type):
        budgets = checked(kind, name, getattr(kind, "quick", {}) if quick else {})
        arguments = budgets | checked(kind, name, given)
        solver, usual = construct(kind, name, arguments), usual | budgets
    identity = identify(solver, arguments)
    about = {
        "description": describe(solver),
        "reference": str(getattr(solver, "reference", None) or ""),
        "pretrained_on": list(_texts(getattr(solver, "pretrained_on", None) or ())),
        "pretraining_cost": str(getattr(solver, "pretraining_cost", None) or ""),
    }
    label = _label(name, identity.parameters, usual)
    devices = _texts(getattr(solver, "devices", None) or "cpu")
    batches = callable(getattr(solver, "solve_batch", None))
    return Recipe(label, source, arguments or {}, identity, devices, batches, about)


def plain(value: object) -> Any:
    """A parameter as an entry shows it: built-in data without absolute paths, or else its type's name."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str | os.PathLike):
        return without_paths(str(value))
    if isinstance(value, Mapping):
        return {without_paths(str(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or type(value) in (bool, int, float):
        return value
    return f"<{getattr(value, '__name__', type(value).__name__)}>"


def _label(name: str, parameters: Mapping[str, Any], usual: Mapping[str, Any]) -> str:
    """``name[key=value,...]`` with the parameters that differ from the usual ones."""
    digest = Digest()
    changed = [
        key for key, value in parameters.items() if key not in usual or digest(value) != digest(usual[key])
    ]
    listed = ",".join(f"{key}={plain(parameters[key])}" for key in sorted(changed))
    return f"{name}[{listed}]" if listed else name


def _texts(value: Any) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(map(str, value))
