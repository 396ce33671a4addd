"""Keeping the order in which resources are made, although their references have changed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from ..._language.calls import Node, map_children
from ..analysis.dependencies import explicit, forget
from ..cloudformation.branches import is_choice
from .draft import Draft
from .repointing import named_in


def with_dependencies(draft: Draft, resources: dict[str, Any]) -> dict[str, Any]:
    """Keep each dependency, also one on work that has moved out of a resource and into others."""
    gone = draft.resources.keys() - resources.keys()
    resources = {name: forget(body, gone) for name, body in resources.items()}
    graph = {name: dependencies(body) for name, body in resources.items()}
    for name, body in resources.items():
        if isinstance(body, dict) and "external_id" not in body:
            missing = _missing(draft, name, resources)
            # Only a migration that is not exact can turn a dependency around.
            if draft.options.migrate:
                missing = [each for each in missing if name not in reachable(graph, [each])]
            if draft.is_for_aws:
                missing = _not_implied(dependencies(_unconditional(body)), missing, resources)
            graph[name] += missing
            resources[name] = {**body, "depends_on": [*explicit(body), *missing]} if missing else body
    return resources


def _missing(draft: Draft, name: str, resources: dict[str, Any]) -> list[str]:
    resource, before = resources[name], draft.resources.get(name)
    kept = dict.fromkeys(dependencies(resource))
    moved = {found for companion in draft.companions.get(name, {}).values() for found in dependencies(companion)}
    heirs = _heirs(draft, dependencies(before), resources, set())
    needed = [found for found in heirs if found not in moved and found != name]
    for other in dict.fromkeys([*kept, *needed]):
        companions = draft.companions.get(other, {})
        if name not in companions:
            own = _before(other, resources, companions)
            needed += [key for key, body in companions.items() if "external_id" not in body and key not in own]
    needed = [found for found in needed if found not in draft.unawaited]
    # A reference that is left only in one branch of an `if` makes no dependency while the other is taken.
    certain, were_certain = (set(dependencies(_unconditional(body))) for body in (resource, before))
    return [found for found in dict.fromkeys(needed) if found not in (certain if found in were_certain else kept)]


def _before(name: str, resources: dict[str, Any], companions: Collection[str]) -> set[str]:
    """The companions for which a resource always waits, so that nothing else has to name them."""
    direct = set(dependencies(_unconditional(resources.get(name)))) & set(companions)
    rest = [each for each in companions if each not in direct]
    return direct.union(*(_before(each, resources, rest) for each in direct))


def _not_implied(present: list[str], missing: list[str], resources: dict[str, Any]) -> list[str]:
    """Without those that another one always waits for. A VPC has many companions, and a list of all hides the rest."""
    implied: set[str] = set()
    pending = [*present, *missing] if missing else []
    while pending:
        body = resources.get(pending.pop())
        certain = dependencies(_unconditional(body)) if isinstance(body, dict) and "condition" not in body else []
        pending += [name for name in certain if name not in implied]
        implied.update(certain)
    return [name for name in missing if name not in implied]


def _heirs(draft: Draft, names: Iterable[str], resources: dict[str, Any], seen: set[str]) -> Iterator[str]:
    """To wait for a resource that is gone is to wait for its companions, and for what it waited for."""
    for name in names:
        if name in resources:
            yield name
        elif name not in seen:
            seen.add(name)
            others = [*draft.companions.get(name, ()), *dependencies(draft.resources.get(name))]
            yield from _heirs(draft, others, resources, seen)


def reachable(graph: Mapping[str, list[str]], starts: Iterable[str]) -> set[str]:
    """These resources, and all that they wait for."""
    seen: set[str] = set()
    pending = list(starts)
    while pending:
        if (name := pending.pop()) not in seen:
            seen.add(name)
            pending += graph.get(name, ())
    return seen


def dependencies(resource: Node) -> list[str]:
    if not isinstance(resource, dict):
        return []
    named = named_in([resource.get("properties"), resource.get("metadata")])
    return [name for name in (*explicit(resource), *named) if isinstance(name, str)]


def _unconditional(node: Node) -> Node:
    return None if is_choice(node) else map_children(node, lambda _key, child: _unconditional(child))
