"""Keeping a resource's dependencies when the expressions that implied them go."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._language.calls import Node, call_name, calls_in, without
from ..._language.definitions import DEPENDENCY_KEYS
from ..._language.evaluator import Evaluator
from ..._language.scope import CallError, Unknown

_NAMING = ("get_resource", "get_attr", "Ref")


def references(run: Evaluator, node: Node) -> Iterator[str | Unknown]:
    """The resources that an expression names. An Unknown stands for those that it names only for some inputs."""
    name = call_name(node)
    args = node[name] if name else node
    try:
        if name == "if":
            yield from _conditional_references(run, node)
        elif name == "Ref" and isinstance(args, str) and args in (run.template.get("resources") or ()):
            yield args
        elif name in ("get_resource", "get_attr") and args:
            yield str(run.value(args[0] if isinstance(args, list) else args))
    except Unknown as unknown:
        yield unknown
    except CallError:
        return
    if name == "if":
        return
    if name and call_name(args):
        yield from references(run, args)
    elif isinstance(args, (dict, list)):
        for child in args.values() if isinstance(args, dict) else args:
            yield from references(run, child)


def known_references(run: Evaluator, node: Node) -> list[str]:
    """Raises Unknown if they depend on the inputs."""
    names = []
    for found in references(run, node):
        if isinstance(found, Unknown):
            raise found
        names.append(found)
    return names


def _conditional_references(run: Evaluator, node: Node) -> Iterator[str | Unknown]:
    if not isinstance(node["if"], list) or not any(calls_in(branches := node["if"][1:], _NAMING)):
        return
    try:
        branch = run.step(node)
    except Unknown:
        if any(references(run, branches)):
            raise
    else:
        yield from references(run, branch)


def explicit(definition: dict[str, Any]) -> list[Node]:
    names = definition.get("depends_on")
    return [names] if isinstance(names, str) else names if isinstance(names, list) else []


def of_resource(run: Evaluator, definition: dict[str, Any]) -> list[Node]:
    return [*references(run, [definition.get(key) for key in DEPENDENCY_KEYS]), *explicit(definition)]


def restore(run: Evaluator, definition: dict[str, Any], lost: Collection[str]) -> dict[str, Any]:
    """Add to `depends_on` each lost dependency that nothing else still implies."""
    # An external resource has no dependencies, and may not declare any.
    if definition.get("external_id"):
        return definition
    kept = {name for name in of_resource(run, definition) if isinstance(name, str)}
    missing = [name for name in lost if name not in kept]
    return {**definition, "depends_on": [*explicit(definition), *missing]} if missing else definition


def forget(definition: Node, deleted: Collection[str]) -> Node:
    """Take deleted resources out of `depends_on`."""
    names = explicit(definition) if isinstance(definition, dict) else []
    kept = [name for name in names if not isinstance(name, str) or name not in deleted]
    if len(kept) == len(names):
        return definition
    return {**definition, "depends_on": kept} if kept else without(definition, "depends_on")
