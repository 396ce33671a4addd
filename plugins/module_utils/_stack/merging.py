"""Merging environments by the rules of Heat's engine.

The engine could do it, but it would let the files override the task's own parameters, and the result
is needed beforehand to tell whether anything changed.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .._errors import SourceError
from .._language.calls import section
from .._language.parameters import parameter_value
from .._language.scope import CallError
from .templates import Json

VALUE_SECTIONS = ("parameters", "parameter_defaults")
_STRATEGIES = "parameter_merge_strategies"
_OVERWRITE, _MERGE, _DEEP_MERGE = MERGE_STRATEGIES = ("overwrite", "merge", "deep_merge")
#: For a parameter whose template is not at hand.
_KINDS: dict[type, str] = {dict: "json", list: "comma_delimited_list", int: "number", float: "number"}


def merge_environments(environments: Sequence[tuple[str, Json]], parameters: Json, schemas: Mapping[str, Json]) -> Json:
    """One environment from several, each given with the name of its file. Later ones win, and `parameters` over all."""
    merged: Json = {}
    strategies: dict[str, str] = {}
    for file, environment in environments:
        for name, content in environment.items():
            if name == _STRATEGIES or not content:
                continue
            if name in VALUE_SECTIONS:
                values = merged.setdefault(name, {})
                for parameter, value in section(environment, name).items():
                    if value is not None:
                        strategy = _strategy(parameter, section(environment, _STRATEGIES), strategies, file)
                        values[parameter] = _merge(parameter, values, value, strategy, schemas, file)
            elif isinstance(content, list):
                merged[name] = [*merged.get(name, ()), *content]
            else:
                merged[name] = _merge_maps(merged.get(name), content, deep=False)
    return merged | {"parameters": merged.get("parameters", {}) | parameters}


def _strategy(parameter: str, stated: Json, settled: dict[str, str], file: str) -> str:
    default = stated.get("default", _OVERWRITE)
    strategy = str(stated.get(parameter, settled.get(parameter, default)))
    if strategy not in MERGE_STRATEGIES:
        raise SourceError(
            file, None, f'"{strategy}" is not a merge strategy. Use one of {", ".join(MERGE_STRATEGIES)}.'
        )
    if settled.setdefault(parameter, strategy) != strategy:
        reason = f'An earlier environment merges "{parameter}" with {settled[parameter]}, not {strategy}. Use one.'
        raise SourceError(file, None, reason)
    return strategy


def _merge(parameter: str, values: Json, new: Any, strategy: str, schemas: Mapping[str, Json], file: str) -> Any:
    if strategy == _OVERWRITE or parameter not in values:
        return new
    kind = schemas.get(parameter, {}).get("type") or _KINDS.get(type(new), "string")
    try:
        old, new = (parameter_value(kind, value) for value in (values[parameter], new))
        if isinstance(new, bool):
            raise CallError("true and false cannot be merged")
        return _merge_maps(old, new, deep=strategy == _DEEP_MERGE) if isinstance(new, dict) else old + new
    except (AttributeError, CallError, TypeError, ValueError):
        reason = f'The values of "{parameter}" cannot be merged. Check their types, or use the strategy overwrite.'
        raise SourceError(file, None, reason) from None


def _merge_maps(old: Any, new: Any, *, deep: bool) -> Any:
    if not old:
        return new
    merged = dict(old)
    for key, value in new.items():
        if deep and isinstance(value, dict):
            merged[key] = _merge_maps(old.get(key), value, deep=True)
        elif deep and isinstance(value, (list, str)) and old.get(key):
            merged[key] = old[key] + value
        elif value is not None:
            merged[key] = value
    return merged
