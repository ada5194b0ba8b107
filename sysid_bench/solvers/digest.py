"""A hash of live Python values and code that is the same in every process.

A pickle would not do: it holds file names, line numbers and memory addresses.
"""

import copyreg
import dis
import functools
import hashlib
import re
import sys
from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from pathlib import PurePath
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

import numpy as np

from sysid_bench.solvers.registry import registered
from sysid_bench.solvers.sources import is_importable, is_library

_BOOKKEEPING = re.compile(
    r"__(dict|weakref|module|doc|annotat\w+|dataclass_\w+|firstlineno|slotnames)__|_abc_impl"
)


class Digest:
    """Hashes values. Code that can be imported counts by name only, and its module joins ``modules``."""

    def __init__(self) -> None:
        self.modules: set[str] = set()
        self._open: list[int] = []
        self._done: dict[int, tuple[object, str]] = {}

    def __call__(self, value: object) -> str:
        if value is None or type(value) in (bool, int, float, complex, str, bytes):
            return hashlib.sha256(value if isinstance(value, bytes) else ascii(value).encode()).hexdigest()
        if id(value) in self._open:
            return f"cycle {self._open[::-1].index(id(value))}"
        if id(value) not in self._done:
            self._open.append(id(value))
            parts = [type(value).__name__, *map(self, self._parts(value))]
            self._open.pop()
            self._done[id(value)] = value, self("|".join(parts))  # kept alive, so that its id stays its own
        return self._done[id(value)][1]

    def _parts(self, value: Any) -> Iterator[object]:
        if type(value) in (tuple, list) or isinstance(value, KeysView | ValuesView | ItemsView):
            yield from value
        elif type(value) in (dict, MappingProxyType):
            yield from value.items()
        elif isinstance(value, set | frozenset):
            yield from sorted(map(self, value))
        elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
            yield from (value.dtype.str, value.shape, value.tobytes())
        elif "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor):
            yield from (str(value.dtype), value.detach().cpu().cdouble().numpy())
        elif isinstance(value, PurePath):
            yield str(value)
        elif isinstance(value, ModuleType):
            self.modules.add(value.__name__)
            yield value.__name__
        elif isinstance(value, CodeType):
            yield from (value.co_code, value.co_consts, value.co_names, value.co_varnames)
        elif isinstance(value, type | FunctionType):
            yield from self._definition(value)
        else:
            yield from _state(value)

    def _definition(self, value: type | FunctionType) -> Iterator[object]:
        module = sys.modules.get(value.__module__)
        named: object = functools.reduce(
            lambda o, name: getattr(o, name, None), value.__qualname__.split("."), module
        )
        if module and is_importable(module) and (named is value or value.__module__ == "builtins"):
            yield from (module, value.__qualname__)
        elif isinstance(value, type):
            yield value.__bases__
            yield from sorted(item for item in vars(value).items() if not _BOOKKEEPING.fullmatch(item[0]))
        else:
            yield from (value.__code__, value.__defaults__, value.__kwdefaults__, vars(value))
            yield [_content(cell) for cell in value.__closure__ or ()]
            yield from self._globals(value.__code__, value.__globals__)

    def _globals(self, code: CodeType, scope: dict[str, Any]) -> Iterator[object]:
        """The global values and registered solvers that ``code`` reads. What it imports joins ``modules``."""
        imported = ""
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield scope.get(step.argval)
            elif step.opname == "IMPORT_NAME":
                self.modules.add(imported := step.argval)
            elif step.opname == "IMPORT_FROM":
                self.modules.add(f"{imported}.{step.argval}")
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                yield from self._globals(inner, scope)
            elif isinstance(inner, str) and "get_solver" in code.co_names:
                yield registered.get(inner.partition("[")[0])


def _content(cell: Any) -> object:
    try:
        return cell.cell_contents
    except ValueError:  # not assigned yet
        return None


def _state(value: Any) -> list[object]:
    """What pickle would store of an object, or the functions inside a library's wrapper such as numba's."""
    wrapped = [getattr(value, name, None) for name in ("__wrapped__", "fget", "func")]
    wraps = isinstance(wrapped[0], FunctionType) and is_library(type(value).__module__)
    if wraps or isinstance(value, property | functools.cached_property):
        return wrapped
    try:
        reduce = copyreg.dispatch_table.get(type(value))
        parts = reduce(value) if reduce else value.__reduce_ex__(4)
    except Exception:  # a lock or an open file, whose content is no part of a method
        return [type(value)]
    if isinstance(parts, str):
        return [parts]
    return [list(part) if isinstance(part, Iterator) else part for part in parts]
