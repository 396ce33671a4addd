"""The sizes of a scaling group fit each other, it knows what its members are, and its policies suit their kind."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.shapes import TEXT, UNKNOWN
from ..resources.given import Given
from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _scaling_group(group: Properties) -> Iterator[Mistake]:
    if group.release.has("kilo"):
        yield from group.ordered("min_size", "desired_capacity", "max_size")
    if (member := group.inner("resource")) and "type" not in member.entries:
        yield Mistake(member.path, 'The members of this group have no "type". Add one.')
    elif member:
        yield from _type_name(member.entries["type"])


def _resource_group(group: Properties) -> Iterator[Mistake]:
    if (member := group.inner("resource_def")) and member.data("type") == "":
        yield from _type_name(member.entries["type"])


def _chain(chain: Properties) -> Iterator[Mistake]:
    for link in chain.entries["resources"].possible_items() if "resources" in chain.entries else ():
        yield from _type_name(link)


def _type_name(given: Given) -> Iterator[Mistake]:
    for case in given.cases():
        if not case.value.shape.may_be(TEXT) and not case.value.shape.may_be(UNKNOWN):
            yield Mistake(case.path, "This must be the name of a type or of a template file. Correct it.")


def _instance_group(group: Properties) -> Iterator[Mistake]:
    given = group.entries.get("LaunchConfigurationName")
    if given and given.node and isinstance(given.node, (str, int)) and group.release.has("mitaka"):
        yield Mistake(given.path, "This must refer to a launch configuration of the template. Use get_resource or Ref.")


def _aws_scaling_group(group: Properties) -> Iterator[Mistake]:
    if not group.release.has("kilo"):
        return
    yield from group.ordered("MinSize", "DesiredCapacity", "MaxSize")
    if (group.data("MinSize") or 0) < 0:
        yield Mistake(group.at("MinSize"), "MinSize must be at least 0. Correct the value.")
    yield from _instance_group(group)
    yield from group.exclusive("InstanceId", "LaunchConfigurationName")
    yield from group.needs("LaunchConfigurationName", "InstanceId", test=group.is_unset)
    if (subnets := group.entries.get("VPCZoneIdentifier")) and len(subnets.evaluated().items or ()) > 1:
        yield Mistake(subnets.path, "Heat takes only one subnet here. Remove the others.")


def _policy(policy: Properties) -> Iterator[Mistake]:
    step, kind = ("MinAdjustmentStep", "AdjustmentType")
    if step not in policy.schemas:
        step, kind = ("min_adjustment_step", "adjustment_type")
    if policy.has(step) and "percent" not in str(policy.data(kind) or "percent").lower():
        yield Mistake(policy.at(step), f"{step} is only for a change in percent. Remove it, or change {kind}.")


_RULES = {
    "AWS::AutoScaling::AutoScalingGroup": _aws_scaling_group,
    "AWS::AutoScaling::ScalingPolicy": _policy,
    "OS::Heat::AutoScalingGroup": _scaling_group,
    "OS::Heat::InstanceGroup": _instance_group,
    "OS::Heat::ResourceChain": _chain,
    "OS::Heat::ResourceGroup": _resource_group,
    "OS::Heat::ScalingPolicy": _policy,
}


CHECK = Validator(
    "group-rule",
    "error",
    for_types(_RULES),
    Sample(
        """
        resources:
          workers:
            type: OS::Heat::AutoScalingGroup
            properties:
              min_size: 3
              max_size: 2
              resource: {type: OS::Heat::RandomString}
        """
    ),
)
