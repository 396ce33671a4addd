"""Whether a stack already is what a task asks for."""

from __future__ import annotations

import json
from contextlib import suppress
from enum import IntEnum
from typing import Any

from ..._language.calls import Path, section, without
from ..._language.parameters import parameter_value
from ..._language.scope import CallError
from ..._source.environment import registry_entries
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.templates import parameter_schemas
from ..._stack.value import MASK
from ..client.service import Json
from .bundle import Bundle
from .inclusions import inclusions
from .restricted_actions import is_guard

_SHOWN_EXACTLY = {"string": (str,), "number": (str, int)}


class Differs(IntEnum):
    NO = 0
    POSSIBLY = 1
    CERTAINLY = 2


def compare(deployed: Bundle, wanted: Bundle, given: Bundle) -> Differs:
    """`wanted` is the whole of the intended stack, and `given` that part of it which the task states."""
    if _canonical(_template(deployed)) != _canonical(_template(wanted)):
        return Differs.CERTAINLY
    if not deployed.is_complete:
        return Differs.CERTAINLY if _shows_other_values(deployed, given) else Differs.POSSIBLY
    old_registry, new_registry = mappings(deployed), mappings(wanted)
    if (
        _files_in_use(wanted).items() - _files_in_use(deployed).items()
        or any(old_registry.get(path) != target for path, target in new_registry.items())
        or _canonical(_sinks(deployed)) != _canonical(_sinks(wanted))
    ):
        return Differs.CERTAINLY
    # Heat adds mappings of its own, from its global environment.
    registry = Differs.POSSIBLY if old_registry.keys() - new_registry.keys() else Differs.NO
    return max(registry, *(_compare_values(deployed, wanted, given, name) for name in VALUE_SECTIONS))


def visible_state(bundle: Bundle) -> str:
    """Equal for two readings of a stack between which nothing that can be read has changed."""
    values = [bundle.section(name) for name in VALUE_SECTIONS]
    return _canonical([bundle.template, _files_in_use(bundle), values, sorted(map(str, mappings(bundle).items()))])


def mappings(bundle: Bundle) -> dict[Path, Any]:
    """The registry, without our guards and without what Heat notes in it while it resolves types."""
    return {
        path: target
        for path, target in registry_entries(bundle.environment)
        if target not in (None, path[-1]) and not is_guard(path) and not _is_expansion(path[-1], target)
    }


def _files_in_use(bundle: Bundle) -> dict[str, str]:
    """A nested template counts as data, since each client sends it in a layout of its own."""
    found = inclusions(bundle)
    texts = {each.name for each in found if each.include.kind == "file" or each.name not in bundle.nested}
    return {
        name: bundle.files[name] if name in texts else _canonical(bundle.nested[name])
        for name in {each.name for each in found}
    }


def _is_expansion(name: str, target: Any) -> bool:
    return isinstance(target, str) and target.endswith("*") and not name.endswith("*")


def _sinks(bundle: Bundle) -> Any:
    return bundle.environment.get("event_sinks") or []


def _template(bundle: Bundle) -> Json:
    """Heat writes parameter_defaults into a CloudFormation template, over its own defaults."""
    declared = section(bundle.template, "Parameters")
    overridden = [name for name in bundle.section("parameter_defaults") if isinstance(declared.get(name), dict)]
    if not overridden:
        return bundle.template
    return bundle.template | {
        "Parameters": declared | {name: without(declared[name], "Default") for name in overridden}
    }


def _compare_values(deployed: Bundle, wanted: Bundle, given: Bundle, kind: str) -> Differs:
    old, new = deployed.section(kind), wanted.section(kind)
    if old.keys() != new.keys():
        return Differs.CERTAINLY
    stated = [name for name in given.section(kind) if name in new]
    readable = [name for name in stated if old[name] != MASK]
    respelled = [name for name in readable if _canonical(old[name]) != _canonical(new[name])]
    # A default may reach parameters of several types, so only the top template's own values are read by type.
    schemas = dict(wanted.schemas()) if respelled and kind == "parameters" else {}
    if any(_typed(old[name], schemas.get(name)) != _typed(new[name], schemas.get(name)) for name in respelled):
        return Differs.CERTAINLY
    return Differs.NO if readable == stated else Differs.POSSIBLY


def _shows_other_values(deployed: Bundle, given: Bundle) -> bool:
    """Without the environment there is only the text that the stack shows, which is exact for text and numbers."""
    shown, schemas = deployed.section("parameters"), parameter_schemas(deployed.template)
    return any(
        _typed(shown[name], schemas[name]) != _typed(value, schemas[name])
        for name, value in given.section("parameters").items()
        if shown.get(name, MASK) != MASK and type(value) in _SHOWN_EXACTLY.get(str(schemas[name]["type"]).lower(), ())
    )


def _typed(raw: Any, schema: Json | None) -> str:
    if schema and raw is not None:
        with suppress(CallError):
            return _canonical(parameter_value(schema["type"], raw))
    return _canonical(raw)


def _canonical(data: Any) -> str:
    """Unlike ==, this tells 1 from true."""
    return json.dumps(data, sort_keys=True)
