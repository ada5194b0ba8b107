"""Carrying solvers to other processes, also those that a notebook or a script defines."""

import contextlib
import functools
import io
import pickle
import sys
from dataclasses import dataclass
from types import FunctionType, ModuleType
from typing import Any, Self

import cloudpickle

from sysid_bench.solvers.loading import loading
from sysid_bench.solvers.registry import registered
from sysid_bench.solvers.sources import is_importable

_Cached: Any = type(functools.cache(len))


def _cache_again(function: FunctionType, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Pickles by value the code of every module that a fresh process could not import."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, functools.cached_property):  # before Python 3.12 it holds a lock
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        defined = isinstance(value, type | FunctionType | _Cached)
        module = sys.modules.get(value.__module__) if defined else value
        if not isinstance(module, ModuleType) or module.__name__ not in sys.modules or is_importable(module):
            return super().reducer_override(value)
        if isinstance(value, _Cached):  # it would pickle itself by name
            return _cache_again, (value.__wrapped__, value.cache_parameters())
        cloudpickle.register_pickle_by_value(module)
        try:
            return super().reducer_override(value)
        finally:
            cloudpickle.unregister_pickle_by_value(module)


def _dumps(value: object) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer).dump(value)
    return buffer.getvalue()


@dataclass(frozen=True)
class Parcel:
    """A value, with the import path and the registered solvers of the process that packed it."""

    path: list[str]
    solvers: dict[str, bytes]
    content: bytes

    @classmethod
    def pack(cls, value: object) -> Self:
        solvers = {}
        for name, kind in registered.items():
            with contextlib.suppress(Exception):  # a solver that cannot travel must not stop those that can
                solvers[name] = kind if isinstance(kind, bytes) else _dumps(kind)
        return cls(list(sys.path), solvers, _dumps(value))

    def unpack(self) -> Any:
        """The value. This process takes on the packer's import path and registered solvers."""
        sys.path[:] = self.path
        registered.update(self.solvers)
        with loading():
            return pickle.loads(self.content)
