"""Each attribute that `get_attr` reads exists: in the type, among the outputs of a nested template, or in the members
of a group.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Node
from ..._language.definitions import CHAIN, GROUP, SCALING_GROUP, inner_steps
from ..._language.releases import Release
from ..._language.types.availability import history_of
from ..._stack.resource import Resource
from ..resources.definition import schema_of
from ..subjects import CheckedStack, Circumstances
from ..validator import Mistake, Sample, Validator
from ..wording import advice, unknown_name

#: The attributes of a group that take an attribute of its members next.
_OF_MEMBERS = ("attributes", "outputs", "outputs_list")


def find(checked: CheckedStack) -> Iterator[Mistake]:
    resources = checked.stack.resources
    for call, name in checked.outline.references:
        if call.name in ("get_attr", "Fn::GetAtt") and len(call.args) > 1 and name in resources:
            is_written = all(isinstance(step, str) for step in call.args[1:3])
            stack = (checked if is_written or checked.reaches(call.guards) else checked.blind).stack
            steps = [stack.value(step) for step in call.args[1:3]]
            if problem := _problem(resources[name], [step.data for step in steps], checked.circumstances):
                if not is_written and any(step.is_private for step in steps):
                    problem = f'"{name}" has no attribute {unknown_name("", (), is_private=True)}'
                yield Mistake((*call.at, 1), problem)


def _problem(resource: Resource, steps: list[Node], circumstances: Circumstances) -> str | None:
    name, schema, release = steps[0] if steps else None, schema_of(resource, circumstances), circumstances.release
    if not isinstance(name, str) or not schema:
        return None
    inside = resource.nested.resources if resource.nested else {}
    if (inner := inner_steps(name)) and (resource.is_template or resource.is_group):
        if resource.is_template and inner[0] not in inside:
            return f'{resource.written_type} has no resource "{inner[0]}". {advice(inner[0], inside)}'
        target = inside.get(inner[0]) if resource.type != SCALING_GROUP else next(iter(inside.values()), None)
        return _problem(target, [*inner[1:], *steps[1:]], circumstances) if target else None
    if resource.is_group and (name in _OF_MEMBERS if name in schema.attributes else resource.type in (GROUP, CHAIN)):
        if name not in schema.attributes and (history := _history(resource, name, release)):
            return history
        rest = steps[1:] if name in schema.attributes else steps
        members = {member.type: member for member in inside.values()}.values()
        return next(filter(None, (_problem(member, rest, circumstances) for member in members)), None)
    if name in schema.attributes or (schema.open_attributes and not resource.is_group):
        return None
    noun = "output" if resource.is_template else "attribute"
    problem = f'{resource.written_type} has no {noun} "{name}". {advice(name, schema.attributes)}'
    return _history(resource, name, release) or problem


def _history(resource: Resource, name: str, release: Release) -> str | None:
    history = history_of(resource.type, release, lambda schema: name in schema.attributes)
    return history and f'In {release.name}, {resource.type} has no attribute "{name}": it {history}. Use another.'


CHECK = Validator(
    "unknown-attribute",
    "error",
    find,
    Sample(
        """
        resources:
          token: {type: OS::Heat::RandomString}
        outputs:
          secret:
            value: {get_attr: [token, valeu]}
        """
    ),
)
