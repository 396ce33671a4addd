"""The two meanings of a `get_attr` path.

In 2013-05-23 Heat fetches the attribute and then follows the path. Later it hands the path to the resource, and
groups and nested stacks make something else of it. Both functions here write forms that mean the same in either.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._language.calls import Node, data_map
from ..._language.definitions import inner_steps
from ..._language.scope import CallError, Unknown
from ..analysis.model import Declared
from ..analysis.outlines import member_count
from .rule import Refusal
from .rule_context import RuleContext

#: Those of `{get_attr: [name, attribute]}`, as the limit counts them.
_NODES_OF_A_CALL = 7


class Route(NamedTuple):
    """A resource at any depth, and how a `get_attr` of this template gets there."""

    name: Node
    resource: Declared
    prefix: str = ""
    #: How many members of the groups around it get the same expression.
    copies: int = 1

    def call(self, attribute: Node, path: list[Node]) -> Node:
        return {"get_attr": [self.name, self.prefix + attribute if self.prefix else attribute, *path]}

    def inner(self, member: str, among: int = 1) -> Route:
        return Route(self.name, self.resource.inner(member), f"{self.prefix}resource.{member}.", self.copies * among)


def handed_path(context: RuleContext, route: Route, attribute: Node, path: list[Node]) -> Node:
    """An expression for the attribute with its path handed to the resource."""
    if not path or _is_plain(context, route.resource, attribute):
        return route.call(attribute, path)
    attribute = _text(context.value(attribute))
    if inner_steps(attribute):
        member, inner, *rest = inner_steps(attribute) + path
        return handed_path(context, route.inner(member), _text(context.value(inner)), rest)
    if attribute == "refs" and route.resource.kind != "scaling group":
        return route.call(attribute, path)
    if attribute in ("refs", "refs_map", "removed_rsrc_list", "current_size"):
        context.drop(path)
        return route.call(attribute, [])
    inner, *rest = path if attribute == "attributes" else [attribute, *path]
    size = group_size(context, route.resource)
    context.conversion.budget.spend(route.copies * size * (_NODES_OF_A_CALL + len(rest)))
    names = [str(index) for index in range(size)]
    if not names:
        context.drop({"get_resource": route.name}, path)
    values = {name: handed_path(context, route.inner(name, size), _text(context.value(inner)), rest) for name in names}
    return data_map(values) if attribute == "attributes" else list(values.values())


def followed_path(context: RuleContext, route: Route, attribute: Node, path: list[Node]) -> Node:
    """An expression for the attribute with its path followed afterwards."""
    if not path or _is_plain(context, route.resource, attribute):
        return route.call(attribute, path)
    attribute = _text(context.value(attribute))
    if len(inner_steps(attribute)) > 1:
        member, inner = inner_steps(attribute)
        return followed_path(context, route.inner(member), inner, path)
    if attribute == "refs" and route.resource.kind != "scaling group":
        return route.call(attribute, path)
    index, *rest = path
    if route.resource.kind == "group" and attribute == "refs_map":
        _require_numbered_members(route.resource)
        key = context.value(index)
        if isinstance(key, str) and key.isascii() and key.isdigit() and str(int(key)) == key:
            return route.call("refs", [int(key), *rest])
    elif attribute not in ("attributes", "removed_rsrc_list") and not inner_steps(attribute):
        return followed_path(
            context, route.inner(member_at(context, route.resource, context.value(index))), attribute, rest
        )
    raise Refusal(f'From 2014-10-16 a path after "{attribute}" means something else. Rewrite this call by hand.')


def member_attribute(context: RuleContext, args: Node) -> tuple[Declared, Node]:
    """The resource that answers a `get_attr`, which for a group is its member, and the attribute that it is asked."""
    if not isinstance(args, list) or len(args) < 2:
        return context.model.resource(None), None
    resource, name = context.model.resource(args[0]), context.model.literal(args[1])
    while resource.kind == "group":
        resource, name = resource.inner(""), "".join(steps[1:]) if (steps := inner_steps(name)) else name
    return resource, name if isinstance(name, str) else None


def _is_plain(context: RuleContext, resource: Declared, attribute: Node) -> bool:
    """Whether the resource just follows a path that it is handed."""
    name = context.model.literal(attribute)
    reaches_inside = bool(inner_steps(name))
    if resource.kind == "plain" or (resource.kind == "nested" and name and not reaches_inside):
        return True
    if resource.kind not in ("nested", "unseen") or reaches_inside:
        return False
    context.require(
        "plain_resources",
        "A group reads this path differently from 2014-10-16 on, and the resource behind it cannot be seen",
        "the resource behind this path is not a group",
    )
    return True


def _text(value: Node) -> str:
    if not isinstance(value, str):
        raise CallError("the name of an attribute is not text")
    return value


def _require_numbered_members(group: Declared) -> None:
    if group.kind != "group" or group.properties.get("removal_policies"):
        why = "has removal_policies" if group.kind == "group" else f"is a {group.kind}"
        raise Refusal(
            f"A path after the attribute means something else from 2014-10-16 on, and this resource {why}, so its "
            "members cannot be listed. Keep the template on its side of 2014-10-16, or name members as resource.N."
        )


def group_size(context: RuleContext, group: Declared) -> int:
    _require_numbered_members(group)
    count = group.properties.get("count")
    is_here = group.model is context.model
    return member_count(context.value(count) if is_here else group.model.evaluator().value(count))


def member_at(context: RuleContext, group: Declared, index: Node) -> str:
    if not isinstance(index, int):
        raise Refusal("This path finds nothing in the list of the group's members. Correct it first.")
    try:
        size = group_size(context, group)
    except Unknown:
        if index >= 0 and context.assumes("paths_exist", f"the group has a member number {index}"):
            return str(int(index))
        raise
    if not -size <= index < size:
        raise Refusal(f"The group has no member number {index}, which is an error from 2014-10-16. Correct it first.")
    return str(index % size)
