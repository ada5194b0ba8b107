"""A solver's parameters: read from ``name[key=value,...]`` and checked against its constructor."""

import ast
import inspect
import re
from collections.abc import Iterator, Mapping
from typing import Any

from sysid_envs.errors import UsageError, unknown

_WORDS = {"true": True, "false": False, "none": None, "null": None, "inf": float("inf")}
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|.""", re.DOTALL)


def parse_spec(spec: str) -> tuple[str, dict[str, Any]]:
    """Split ``name[key=value,...]``. A value is a Python literal, or else text."""
    match = re.fullmatch(r"([^\[\]]+)(?:\[(.*)\])?", spec.strip(), re.DOTALL)
    if not match:
        raise UsageError(f"cannot read the solver {spec!r}; write name or name[key=value,...]")
    parameters = {}
    for item in filter(str.strip, _items(match[2] or "")):
        key, equals, text = (part.strip() for part in item.partition("="))
        if not equals or key in parameters:
            raise UsageError(f"cannot read {item!r} in {spec!r}; give each parameter once, as key=value")
        parameters[key] = parse_value(text)
    return match[1], parameters


def parse_value(text: str) -> Any:
    """The Python literal that ``text`` spells, or else the text itself."""
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return _WORDS.get(text.lower(), text)


def _items(text: str) -> Iterator[str]:
    """The parts between those commas that are outside brackets and quotes."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if token[0] == "," and depth == 0:
            yield text[start : token.start()]
            start = token.end()
    yield text[start:]


def declared(kind: type) -> dict[str, inspect.Parameter]:
    """The constructor's named parameters."""
    parameters = inspect.signature(kind).parameters
    return {key: p for key, p in parameters.items() if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}


def defaults(kind: type) -> dict[str, Any]:
    """The default of each parameter that has one, those of a dataclass's factories included."""
    values = {key: p.default for key, p in declared(kind).items() if p.default is not inspect.Parameter.empty}
    fields = getattr(kind, "__dataclass_fields__", {})
    made = {key: f.default_factory for key, f in fields.items() if key in values}
    return values | {key: factory() for key, factory in made.items() if callable(factory)}


def checked(kind: type, name: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """``given`` with numbers in their declared type, or a ``UsageError`` for a wrong name or type."""
    known = declared(kind)
    takes_any = any(p.kind is p.VAR_KEYWORD for p in inspect.signature(kind).parameters.values())
    for key in given:
        if key not in known and not takes_any:
            raise unknown(f"{name} parameter", key, known)
    return {key: _typed(value, known[key], name) if key in known else value for key, value in given.items()}


def _typed(value: Any, parameter: inspect.Parameter, name: str) -> Any:
    wanted = getattr(parameter.annotation, "__name__", parameter.annotation)
    if wanted not in ("int", "float", "bool"):
        return value
    convert = {"int": int, "float": float, "bool": bool}[wanted]
    try:
        if value is parameter.default:
            return value
        if convert(value) == value:
            return convert(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UsageError(f"{name} parameter {parameter.name!r} must be of type {wanted}, not {value!r}")
