"""Reading the values of an AWS resource, each of which may lie under a condition."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ...._language.calls import Node, Path, call_name, is_map
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import all_of, branches, choose, distinct, is_empty, map_branches
from ...cloudformation.values import VARIABLE, constant, named_by, parameter_type
from ..draft import Draft
from ..repointing import named_in


def word(node: Node) -> str | None:
    """A fixed value in lower case. AWS reads true and "true" alike."""
    value = constant(node)
    return None if value is VARIABLE or value is None or value is OMITTED else str(value).lower()


def number(node: Node) -> Node:
    def convert(leaf: Node) -> Node:
        return OMITTED if leaf is None else int(leaf) if isinstance(leaf, str) and leaf.isdecimal() else leaf

    return map_branches(node, convert)


def given_or(node: Node, default: Node) -> Node:
    """AWS's default also applies where a condition leaves the value out."""
    return map_branches(node, lambda leaf: default if leaf is None or leaf is OMITTED else leaf)


def truth(draft: Draft, node: Node, default: bool = False) -> Node:
    """A flag as a condition. None if it rests on something that a condition cannot read."""
    if is_empty(node):
        return default
    if word(node) is not None:
        return word(node) == "true"
    if parameter_type(node, draft.parameters) == "string":
        return {"equals": [node, "true"]}
    if call_name(node) != "if":
        return None
    condition, *values = (*node["if"], OMITTED)[:3]
    then, otherwise = (truth(draft, value, default) for value in values)
    if then is None or otherwise is None:
        return None
    return either([both([condition, then]), both([negated(condition), otherwise])])


def both(conditions: Sequence[Node]) -> Node:
    open_ones = distinct(each for each in conditions if each is not True and each is not None)
    return False if False in open_ones else all_of(open_ones) if open_ones else True


def either(conditions: Sequence[Node]) -> Node:
    open_ones = distinct(each for each in conditions if each is not False)
    if not open_ones or any(each is True or negated(each) in open_ones for each in open_ones):
        return bool(open_ones)
    return {"or": open_ones} if len(open_ones) > 1 else open_ones[0]


def negated(condition: Node) -> Node:
    if isinstance(condition, bool):
        return not condition
    return condition["not"] if call_name(condition) == "not" else {"not": condition}


def is_given(node: Node) -> Node:
    """The condition under which it has a value."""
    return either([both(conditions) for leaf, _path, conditions in branches(node) if not is_empty(leaf)])


def when(condition: Node, then: Node, otherwise: Node = OMITTED) -> Node:
    return then if condition is True else otherwise if condition is False else choose(condition, then, otherwise)


def exists(draft: Draft, *names: str) -> Node:
    return both([draft.resources[name].get("condition") for name in names])


def items(draft: Draft, name: str, keys: Path, node: Node) -> Iterator[tuple[Node, Node]]:
    """Each item of a list that has to be written out, and the condition under which it is there."""
    for listed, _path, outer in branches(node):
        if not isinstance(listed, list) and not is_empty(listed):
            draft.refuse(name, keys[0], f"{keys[-1]} is computed, so it cannot be rewritten. Write out each item")
        for item in listed if isinstance(listed, list) else ():
            for leaf, _path, inner in branches(item):
                yield leaf, both([*outer, *inner])


def maps(draft: Draft, name: str, keys: Path, node: Node) -> Iterator[tuple[dict[str, Node], Node]]:
    for item, condition in items(draft, name, keys, node):
        if entries := fixed_map(draft, name, keys, item):
            yield entries, condition


def fixed_map(draft: Draft, name: str, keys: Path, node: Node) -> dict[str, Node]:
    if is_map(node):
        return dict(node)
    if not is_empty(node):
        draft.refuse(name, keys[0], f"{keys[-1]} cannot be rewritten. Write it out as a map")
    return {}


def first(node: Node) -> Node:
    def pick(listed: Node) -> Node:
        if is_empty(listed):
            return OMITTED
        if isinstance(listed, list):
            return map_branches(listed[0], lambda leaf: pick(listed[1:]) if leaf is OMITTED else leaf)
        if name := named_by(listed, "get_param"):
            return {"get_param": [name, 0]}
        return (
            {"str_split": [*listed["Fn::Split"], 0]}
            if call_name(listed) == "Fn::Split"
            else {"Fn::Select": [0, listed]}
        )

    return map_branches(node, pick)


def resource_in(draft: Draft, node: Node, *types: str) -> str | None:
    """The resource whose ID this is, by Ref or by the attribute that repeats it."""
    args = node["get_attr"] if call_name(node) == "get_attr" else [None, None]
    name, attribute = args if isinstance(args, list) and len(args) == 2 else (None, None)
    if isinstance(name, str) and draft.types.get(name) in types:
        kind = draft.types[name].rpartition("::")[2]
        return name if attribute in ("Id", "GroupId", "AllocationId", f"{kind}Id", f"{kind}Arn") else None
    return draft.referent(node, *types)


def resources_in(draft: Draft, node: Node, *types: str) -> list[tuple[str | None, Node]]:
    """Each resource whose ID this can be, with the condition. None stands for any other value."""
    return [(resource_in(draft, leaf, *types), both(conditions)) for leaf, _path, conditions in branches(node)]


def mentioned(draft: Draft, node: Node, type_name: str) -> list[str]:
    """The resources of this type that an expression reads in any way."""
    return [name for name in named_in(node) if draft.types.get(name) == type_name]


def pointing_at(draft: Draft, name: str, type_name: str, key: str) -> list[str]:
    """The resources of this type whose property names the resource."""
    own = draft.types[name]
    return [
        each for each in draft.of_type(type_name) if resource_in(draft, draft.properties[each].get(key), own) == name
    ]


def property_of(key: str) -> Callable[[Draft, str], Node]:
    """For an attribute that only repeats a property."""
    return lambda draft, name: draft.properties[name].get(key)


def needs(*keys: str) -> Callable[[Draft, str], str | None]:
    """The obstacle of a resource that lacks what AWS requires too."""
    return lambda draft, name: next(
        (f"it has no {key}. Add it" for key in keys if key not in draft.properties[name]), None
    )
