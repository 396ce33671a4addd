"""tosca.policies.Scaling and the `scalable` capability: an autoscaling group."""

from __future__ import annotations

from typing import NamedTuple

from ...._language.calls import Node as Value
from ..build import Build, Group
from ..reading.model import SERVERS, Entity, Node, Policy
from ..reading.parts import ToscaRefusal
from ..values.sizes import is_integer


class Sizes(NamedTuple):
    least: Value
    most: Value
    initial: Value
    #: How many one signal adds or removes. None if nothing says.
    step: Value = None
    cooldown: Value = None


def add(build: Build, policy: Policy) -> None:
    given = build.properties(policy)
    least, most = given.require("min_instances"), given.require("max_instances")
    sizes = Sizes(least, most, given.take("default_instances"), given.take("increment", 1), given.take("cooldown"))
    add_group(build, policy, policy.name, build.targets(policy), sizes)


def refuse_senlin(build: Build, policy: Policy) -> None:
    message = f'"{policy.name}" needs Senlin, which is retired. Derive its type from tosca.policies.Scaling instead.'
    raise ToscaRefusal("tosca-retired", policy.part, message)


def add_scalable(build: Build, node: Node, *, has_policy: bool) -> None:
    """For a server that no policy scales, its own capability says how many there are."""
    given = build.capability(node, "scalable")
    least, most = given.take("min_instances", 1), given.take("max_instances", 1)
    initial = given.take("default_instances")
    if (least, most) == (1, 1) and initial in (None, 1):
        return
    if has_policy:
        message = f'A policy scales "{node.name}", so the counts of its "scalable" capability are left out.'
        build.notes.warning("tosca-unused", given.part, message)
    else:
        add_group(build, node, node.name, [node], Sizes(least, most, initial, step=1))


def add_group(build: Build, source: Entity, stem: str, servers: list[Node], sizes: Sizes) -> None:
    _check(build, source, servers, sizes)
    properties = {"min_size": sizes.least, "max_size": sizes.most, "desired_capacity": sizes.initial}
    role = f"{stem}_group"
    build.stack.name(source, role, wanted=role)
    group = build.stack.add(source, role, "OS::Heat::AutoScalingGroup", properties | {"cooldown": sizes.cooldown})
    build.stack.resources[group].owner = None
    policies = {}
    for direction, adjustment in _adjustments(build, sizes.step).items():
        role = f"{stem}_scale_{direction}"
        build.stack.name(source, role, wanted=role)
        properties = {
            "auto_scaling_group_id": {"get_resource": group},
            "adjustment_type": "change_in_capacity",
            "scaling_adjustment": adjustment,
            "cooldown": sizes.cooldown,
        }
        policies[direction] = build.stack.add(source, role, "OS::Heat::ScalingPolicy", properties)
        build.stack.resources[policies[direction]].owner = None
    build.groups.append(Group(group, servers, policies, source))


def _adjustments(build: Build, step: Value) -> dict[str, Value]:
    if isinstance(step, int):
        return {"out": abs(step), "in": -abs(step)} if step else {}
    # Heat has no arithmetic, but it reads a number from text.
    return {"out": step, "in": build.functions.concat(["-", step])} if step else {}


def _check(build: Build, source: Entity, servers: list[Node], sizes: Sizes) -> None:
    if not servers or any(server.kind not in SERVERS for server in servers):
        message = f'The targets of "{source.name}" must be servers. Their ports, volumes and software follow them.'
        raise ToscaRefusal("tosca-policy", source.part, message)
    if not all(
        each is None or is_integer(each) for each in map(build.parameters.preview, (sizes.step, sizes.cooldown))
    ):
        raise ToscaRefusal(
            "tosca-policy", source.part, "The increment, and the cooldown in seconds, must be whole numbers."
        )
    for group in build.groups:
        if twice := [server for server in servers if server in group.servers]:
            message = f'"{twice[0].name}" is already scaled by "{group.source.name}". Keep one of the two.'
            raise ToscaRefusal("tosca-conflict", source.part, message)
    counts = [build.parameters.preview(count) for count in (0, sizes.least, sizes.initial, sizes.most)]
    known = [count for count in counts if count is not None]
    if not all(map(is_integer, known)) or known != sorted(known):
        message = "The least, the initial and the greatest number of instances must be whole numbers, in that order."
        raise ToscaRefusal("tosca-policy", source.part, message)
