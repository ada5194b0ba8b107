"""The source files behind a solver, found by reading import statements and without running them."""

import ast
import contextlib
import functools
import hashlib
import importlib.machinery
import importlib.util
import sys
import sysconfig
import time
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from types import ModuleType

FRAMEWORK = frozenset({"sysid_bench", "sysid_envs", "sysid_leaderboard"})

_STARTED = time.time_ns()
_imported: dict[str, tuple[object, str | None]] = {}


def file_hash(path: Path) -> str:
    """The SHA-256 of a file's content."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def locate(module: str) -> Path | None:
    """The file that a fresh process with this ``sys.path`` would import as ``module``."""
    top, *parts = module.split(".")
    if not top or top == "__main__":
        return None
    spec = next(filter(None, (finder.find_spec(top, None) for finder in sys.meta_path)), None)
    if spec is None:
        return None
    file = Path(spec.origin) if spec.origin and spec.has_location else None
    folders = [Path(folder) for folder in spec.submodule_search_locations or ()]
    for part in parts:
        names = [f"{part}/__init__.py", *(part + suffix for suffix in importlib.machinery.all_suffixes())]
        file = next((f / name for f in folders for name in names if (f / name).is_file()), None)
        folders = [folder / part for folder in folders]
    return file


def follow_imports(
    modules: Iterable[str], own: Collection[str], files: Mapping[str, Path] | None = None
) -> tuple[dict[str, Path], set[str]]:
    """The files of ``modules`` and of all that they import, and the libraries at which the search stopped.

    It follows the packages named in ``own``, and any module that is not an installed library.
    ``files`` gives the place of modules that cannot be found by name.
    """
    found: dict[str, Path] = {}
    libraries: set[str] = set()
    seen: set[str] = set()
    pending = list(modules)
    while pending:
        module = pending.pop()
        top = module.partition(".")[0]
        if module in seen or top in FRAMEWORK or top in libraries:
            continue
        seen.add(module)
        pending.append(module.rpartition(".")[0])
        file = (files or {}).get(module) or locate(module)
        if file is None:
            continue
        if top not in own and is_installed(file):
            libraries.add(top)
            continue
        found[module] = file
        if file.suffix == ".py":
            package = module if file.stem == "__init__" else module.rpartition(".")[0]
            pending += _imports(file.read_bytes(), package)
    return found, libraries - sys.stdlib_module_names


def is_installed(file: Path) -> bool:
    """Whether ``file`` belongs to the standard library or to an installed package."""
    in_packages = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return in_packages or file.is_relative_to(sysconfig.get_path("stdlib"))


def is_library(module: str) -> bool:
    """Whether an imported module is built in or installed, and so not the user's own code."""
    if module == "__main__":  # the user's, even under a launcher that is installed
        return False
    file = getattr(sys.modules.get(module), "__file__", None)
    return is_installed(Path(file)) if file else module in sys.builtin_module_names


@functools.lru_cache(maxsize=512)
def _imports(source: bytes, package: str) -> tuple[str, ...]:
    """Every name in ``source`` that may be a module it imports, also inside functions."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return ()  # importing it will say what is wrong
    names = []
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                names += [alias.name for alias in node.names]
            case ast.ImportFrom():
                base = "." * node.level + (f"{node.module}." if node.module else "")
                names += [base + alias.name for alias in node.names]
            case ast.Call(
                func=ast.Name(id="import_module" | "__import__") | ast.Attribute(attr="import_module"),
                args=[ast.Constant(value=str(name)), *_],
            ):
                names.append(name)
    resolved = []
    for name in names:
        with contextlib.suppress(ImportError):
            resolved.append(importlib.util.resolve_name(name, package))
    return tuple(resolved)


def drop_stale_bytecode(file: Path) -> bool:
    """Delete the cached bytecode of ``file`` if it is older than the file, and say whether it was.

    Python compares whole seconds and sizes only, so it can miss a quick edit of one digit.
    """
    with contextlib.suppress(OSError):
        cache = Path(importlib.util.cache_from_source(str(file)))
        if cache.stat().st_mtime_ns < file.stat().st_mtime_ns:
            cache.unlink()
            return True
    return False


def edited_since_import(module: str, file: Path, content_hash: str) -> bool:
    """Whether this process holds an older version of ``module`` than ``file`` does."""
    edited = drop_stale_bytecode(file) and file.stat().st_mtime_ns > _STARTED
    spec = getattr(sys.modules.get(module), "__spec__", None)
    if spec is None:
        return False
    if module not in _imported or _imported[module][0] is not spec:  # a reload makes a new spec
        _imported[module] = spec, None if edited else content_hash
    return _imported[module][1] != content_hash


def is_importable(module: ModuleType) -> bool:
    """Whether a fresh process gets this module by importing its name, unlike a notebook or a script."""
    origin = vars(module).get("__file__")
    if module.__name__ == "__main__":
        return False
    return not origin or is_installed(Path(origin)) or locate(module.__name__) == Path(origin)
