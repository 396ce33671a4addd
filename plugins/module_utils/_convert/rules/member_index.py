"""Icehouse does not replace `%index%` in the members of a resource group, so it is refused to or from that release.

It is also found in a default, a bound value or a file, and in what a nested template is passed for such a group.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Node, call_name, calls_in, first_argument, is_map, section
from ..._language.definitions import INDEX_VARIABLE, definitions
from ..._language.engines import MEMBER_INDEX
from ..analysis.model import Declared
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample

_PARAMETERS = ("get_param", "Ref")


def rewrite(context: RuleContext, definition: Node) -> Node:
    for given in _for_members(context.resource(definition), {context.model.path: []}):
        if place := _place_of_index(context, given):
            if later := context.target.keeping(MEMBER_INDEX):
                rest = f"so all members would get the same text. Remove it {place}, or target {later}"
            else:
                rest = f"and from then on it does. Remove it {place}, and add it again after the upgrade"
            raise Refusal(f"{MEMBER_INDEX.lack}, {rest}.")
    return definition


def _for_members(resource: Declared, seen: dict[str, list[Node]]) -> Iterator[Node]:
    """The expressions of this resource that go to the members of a group, its own or one that it nests."""
    if resource.kind == "group":
        member = section(resource.properties, "resource_def")
        yield member if call_name(member) else member.get("properties")
    elif (child := resource.child) and is_map(resource.properties):
        if child.path not in seen:
            seen[child.path] = []  # Stops the recursion where templates nest each other.
            inner = (child.defined(found, path) for path, found in definitions(child.template))
            given = [node for each in inner for node in _for_members(each, seen)]
            seen[child.path] = [first_argument(args) for _path, _name, args in calls_in(given, _PARAMETERS)]
        yield from (value for name, value in resource.properties.items() if name in seen[child.path])


def _place_of_index(context: RuleContext, given: Node) -> str | None:
    # Each source is sampled alone, since a call around it may have no sample.
    for _path, function, args in calls_in(given, (*_PARAMETERS, "get_file")):
        name, *path = args if isinstance(args, list) and args else [args]
        # A computed path may lead to any part of the value.
        source = {function: name if any(map(call_name, path)) else args}
        if INDEX_VARIABLE in repr(sample(context, source)):
            return f'from the {"file" if function == "get_file" else "parameter"} "{sample(context, name)}"'
    return "from these properties" if INDEX_VARIABLE in repr([given, sample(context, given)]) else None


RULE = Rule(
    "member-index",
    (DEFINITION,),
    rewrite,
    applies=lambda target: target.crosses(MEMBER_INDEX),
    key="properties",
    example=Example(
        "2013-05-23",
        {"release": "icehouse"},
        """
        parameters:
          name: {type: string, default: net-%index%}
        resources:
          networks:
            type: OS::Heat::ResourceGroup
            properties:
              count: 2
              resource_def:
                type: OS::Neutron::Net
                properties:
                  name: {get_param: name}
        """,
    ),
)
