"""The sizes of a scaling group fit each other, it knows what its members are, and its policies suit their kind."""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _scaling_group(group: Properties) -> Iterator[Mistake]:
    if group.release.has("kilo"):
        yield from group.ordered("min_size", "desired_capacity", "max_size")
    if (member := group.inner("resource")) and "type" not in member.entries:
        yield Mistake(member.path, 'The members of this group have no "type". Add one.')


def _aws_scaling_group(group: Properties) -> Iterator[Mistake]:
    if not group.release.has("kilo"):
        return
    yield from group.ordered("MinSize", "DesiredCapacity", "MaxSize")
    if (group.data("MinSize") or 0) < 0:
        yield Mistake(group.at("MinSize"), "MinSize must be at least 0. Correct the value.")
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
