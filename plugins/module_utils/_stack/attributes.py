"""What `get_resource` and `get_attr` give, through nested templates and groups."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._language import shapes
from .._language.calls import Node
from .._language.definitions import REFERENCE_OUTPUT, SCALING_GROUP, inner_steps
from .._language.group_attributes import gathering
from .._language.parameters import parameter_value
from .exposure import shown_by
from .groups import NEW_MEMBERS
from .value import Origin, Value, sources_of

if TYPE_CHECKING:
    from .resource import Resource
    from .stack import Stack


def reference(resource: Resource) -> Value:
    nested = resource.nested if resource.is_template else None
    if nested and REFERENCE_OUTPUT in nested.template.section("outputs"):
        return nested.output(REFERENCE_OUTPUT)
    if resource.type == "OS::Nova::KeyPair":
        return resource.property("name")
    return resource.stack.runtime.reference(resource).resting_on(shown_by(resource, None))


def attribute(resource: Resource, steps: list[Node]) -> Value:
    nested = resource.nested if resource.is_template or resource.is_group else None
    if not steps or not isinstance(name := steps[0], str):
        if nested and resource.is_template and not steps:
            return nested.outputs
        every = shapes.map_of(shapes.UNKNOWN)
        return Value.unknown(f'all the attributes of the resource "{resource.name}"', every, shown_by(resource, []))
    if nested and resource.is_group and (found := _of_group(resource, nested, name, steps[1:])):
        return found
    if nested and resource.is_template:
        return (
            _inside(nested, [*inner_steps(name), *steps[1:]])
            if inner_steps(name)
            else nested.output(name).at(*steps[1:])
        )
    if resource.type == "OS::Heat::None":
        return Value(None)
    if resource.type == "OS::Heat::Value" and name == "value":
        return _typed_value(resource).at(*steps[1:])
    return resource.stack.runtime.attribute(resource, steps).resting_on(shown_by(resource, steps))


def _typed_value(resource: Resource) -> Value:
    value, declared = resource.property("value"), resource.property("type")
    if declared.data is None or (declared.data == "json" and value.shape.within(shapes.STRUCTURE)):
        return value
    return Value.of([declared, value]).map(lambda pair: parameter_value(*pair))


def _inside(stack: Stack, steps: list[Node]) -> Value:
    name, *rest = steps
    return stack.attribute(name, rest) if rest else stack.reference(name)


def _of_group(group: Resource, nested: Stack, name: str, path: list[Node]) -> Value | None:
    """None for an attribute that is not made of those of the members."""
    is_scaling = group.type == SCALING_GROUP
    members = [each for each in nested.resources.values() if each.exists is not False]
    if is_scaling:
        members = [each for each in members if not group.stack.runtime.has_failed(each.path)]

    def gather(steps: list[Node], collect: Callable[[dict[str, Value]], Value]) -> Value:
        values = {member.name: member.read(steps or None) for member in members}
        found = collect(values)
        if NEW_MEMBERS in values and group.stack.runtime.has_stand_ins and is_scaling and name != "current_size":
            # One member stands for all the new ones, which is enough to show that the list is not what it was.
            found = found.resting_on(Origin.PENDING | Origin.FRESH)
        elif NEW_MEMBERS in values:
            shape = found.shape._replace(fields=None)
            found = Value.unknown(f'the size of the group "{group.name}"', shape, sources_of(values.values()))
        return found.resting_on(sources_of(map(group.property, ("count", "removal_policies"))))

    if inner_steps(name):
        member, *steps = inner_steps(name)
        if any(each.name == NEW_MEMBERS for each in members):
            return gather([*steps, *path], _as_list).at(0)
        # A scaling group counts its members from the oldest.
        by_name = {str(at) if is_scaling else each.name: each for at, each in enumerate(members)}
        if member not in by_name:
            return Value.error(f'the group "{group.name}" has no member {member}')
        return by_name[member].read([*steps, *path] or None)
    if (asked := gathering(group.type, name, path)) is None:
        return None
    return gather(asked.steps, _COLLECTORS[asked.into]).at(*asked.rest)


def _as_list(values: dict[str, Value]) -> Value:
    return Value.of(list(values.values()))


_COLLECTORS: dict[str, Callable[[dict[str, Value]], Value]] = {
    "list": _as_list,
    "map": Value.of,
    "count": lambda values: Value(len(values)),
}
