"""Scaling groups and their policies. A member that needs more than a server is a nested template."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...._language.calls import Node, is_map, section, without
from ...._language.definitions import REFERENCE_OUTPUT
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import AWS_SCALING_GROUP
from ...cloudformation.branches import is_written_out, leaves, map_branches, map_written_items, present
from ..draft import Draft
from ..members import nested
from ..migration import ID, Migration
from .application_balancer import TARGET_GROUP, pool_of
from .classic_balancer import CLASSIC, pools
from .instance import has_one_address, interfaces
from .launch import ServerSetting, launched_from
from .names import with_own_ids
from .octavia import Pool
from .reading import both, first, items, needs, number, resource_in, word
from .server import gets_public_address, on_subnet, server

_SIZES = {"MinSize": "min_size", "MaxSize": "max_size", "DesiredCapacity": "desired_capacity", "Cooldown": "cooldown"}
_ROLLING = ("MinInstancesInService", "MaxBatchSize", "PauseTime", "WaitOnResourceSignals")
_ADJUSTMENTS = {
    "changeincapacity": "change_in_capacity",
    "exactcapacity": "exact_capacity",
    "percentchangeincapacity": "percent_change_in_capacity",
}


def _pools(draft: Draft, name: str) -> Iterator[Pool]:
    for key in ("LoadBalancerNames", "TargetGroupARNs"):
        for item, condition in items(draft, name, (key,), draft.properties[name].get(key)):
            if own := resource_in(draft, item, CLASSIC, TARGET_GROUP):
                found = pools(draft, own) if draft.types[own] == CLASSIC else [pool_of(draft, own)]
                yield from (pool._replace(condition=both([condition, pool.condition])) for pool in found)
            else:
                draft.refuse(name, key, "A member needs the port of its pool. Name a resource of this template")


def _tags(draft: Draft, name: str) -> Node:
    """Those that reach the servers."""
    tags = draft.properties[name].get("Tags")
    if not (is_written_out(tags) and all(isinstance(leaf, list) for leaf in leaves(tags))):
        return tags
    return map_written_items(
        tags, lambda tag: OMITTED if is_map(tag) and word(tag.get("PropagateAtLaunch")) == "false" else tag
    )


def _member(draft: Draft, name: str) -> Node:
    old, own = draft.properties[name], draft.new_name(f"{name}_server")
    parts: dict[str, Node] = {}

    def add(role: str, definition: dict[str, Node], condition: Node) -> str:
        parts[draft.companion(name, role)] = definition if condition is True else definition | {"condition": condition}
        return draft.companion(name, role)

    settings = launched_from(draft, name)
    if "PlacementGroup" in old:
        settings["PlacementGroupName"] = ServerSetting(name, ("PlacementGroup",), old["PlacementGroup"])
    entries = interfaces(draft, settings)
    if not has_one_address(entries):
        draft.refuse(name, None, "The members of a group can have only one address. Remove the others")
    interface = entries[0] | present({"SubnetId": first(old.get("VPCZoneIdentifier"))})
    properties = on_subnet(draft, name, interface, gets_public_address(draft, name, interface), add)
    subnet = properties["networks"][0]["subnet"]
    # With no zone, Nova spreads the members as it likes.
    properties |= server(draft, name, settings, None, _tags(draft, name), add)
    for index, pool in enumerate(_pools(draft, name), 1):
        add(f"pool_member_{index}", pool.member({"get_attr": [own, "first_address"]}, subnet), pool.condition)
    definition = {"type": "OS::Nova::Server", "properties": present(properties)}
    if not parts:
        return definition
    resources = with_own_ids(draft, name, {own: definition, **parts})
    definition = nested(draft, name, resources, {REFERENCE_OUTPUT: {"get_resource": own}})
    draft.differs(name, f"Each member is a stack of the new template {definition['type']}")
    return definition


def _seconds(draft: Draft, name: str, duration: Node) -> Node:
    found = re.fullmatch(r"pt(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?", word(duration) or "")
    if not found:
        draft.differs(name, "Its PauseTime is computed, and is left out")
        return OMITTED
    return sum(int(part or 0) * unit for part, unit in zip(found.groups(), (3600, 60, 1), strict=True))


def _rolling_updates(draft: Draft, name: str) -> Node:
    policies = section(draft.resources[name], "update_policy")
    draft.resources[name] = without(draft.resources[name], "update_policy")
    draft.leaves_out(name, [f"UpdatePolicy.{key}" for key in policies if key != "AutoScalingRollingUpdate"])

    def convert(policy: Node) -> Node:
        if not is_map(policy):
            draft.differs(name, "A change of its settings replaces the running members, which AWS would have left")
            return OMITTED
        if word(policy.get("WaitOnResourceSignals", False)) != "false":
            draft.differs(name, "An update waits for no signal, but for the whole PauseTime after each batch")
        draft.leaves_out(
            name, [f"UpdatePolicy.AutoScalingRollingUpdate.{key}" for key in policy if key not in _ROLLING]
        )
        sizes = {"min_in_service": policy.get("MinInstancesInService"), "max_batch_size": policy.get("MaxBatchSize")}
        pause = _seconds(draft, name, policy.get("PauseTime", "PT0S"))
        return present({key: number(size) for key, size in sizes.items()} | {"pause_time": pause})

    return map_branches(policies.get("AutoScalingRollingUpdate"), convert)


def _group(draft: Draft, name: str) -> dict[str, Node]:
    sizes = {new: number(draft.properties[name].get(old)) for old, new in _SIZES.items()}
    return sizes | {"rolling_updates": _rolling_updates(draft, name), "resource": _member(draft, name)}


def _step(draft: Draft, name: str) -> Node:
    """By how much it changes the size. None unless that is always the same."""
    old = draft.properties[name]
    kind, steps = word(old.get("PolicyType", "SimpleScaling")), old.get("StepAdjustments")
    if kind == "stepscaling" and isinstance(steps, list) and len(steps) == 1 and is_map(steps[0]):
        return steps[0].get("ScalingAdjustment")
    return old.get("ScalingAdjustment") if kind == "simplescaling" else None


def _policy_obstacle(draft: Draft, name: str) -> str | None:
    if _step(draft, name) is None:
        return "a policy of Heat changes the size by one fixed step. Write it as SimpleScaling, with ScalingAdjustment"
    if word(draft.properties[name].get("AdjustmentType")) not in _ADJUSTMENTS:
        return "its AdjustmentType is not one of AWS's three. Write it out"
    return needs("AutoScalingGroupName")(draft, name)


def _policy(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    if "StepAdjustments" in old:
        draft.differs(name, "Each signal applies its one step, whatever the value of the metric")
    return {
        "adjustment_type": _ADJUSTMENTS[str(word(old["AdjustmentType"]))],
        "scaling_adjustment": _step(draft, name),
        "cooldown": number(old.get("Cooldown")),
    }


SCALING_GROUP = Migration(
    AWS_SCALING_GROUP,
    "OS::Heat::AutoScalingGroup",
    _SIZES,
    _group,
    reads=(
        *("LaunchTemplate", "LaunchConfigurationName", "VPCZoneIdentifier", "PlacementGroup", "Tags"),
        *("LoadBalancerNames", "TargetGroupARNs"),
    ),
    harmless=(
        *("AutoScalingGroupName", "AvailabilityZones", "HealthCheckType", "HealthCheckGracePeriod"),
        *("MetricsCollection", "InstanceMaintenancePolicy", "TerminationPolicies"),
        *("NotificationConfiguration", "NotificationConfigurations", "DefaultInstanceWarmup", "CapacityRebalance"),
    ),
    neutral={"NewInstancesProtectedFromScaleIn": "false"},
    differences=["All members are in its first subnet", "Heat does not replace a member that fails"],
    obstacle=needs("MinSize", "MaxSize"),
)

POLICY = Migration(
    "AWS::AutoScaling::ScalingPolicy",
    "OS::Heat::ScalingPolicy",
    {
        "AutoScalingGroupName": "auto_scaling_group_id",
        "AdjustmentType": "adjustment_type",
        "ScalingAdjustment": "scaling_adjustment",
        "MinAdjustmentMagnitude": "min_adjustment_step",
        "Cooldown": "cooldown",
    },
    _policy,
    reads=("PolicyType", "StepAdjustments"),
    harmless=("EstimatedInstanceWarmup", "MetricAggregationType"),
    attributes={"Arn": ID, "AlarmUrl": ("alarm_url",)},
    differences=["No CloudWatch alarm sets it off. Signal it yourself, or give its alarm_url to an alarm of Aodh"],
    obstacle=_policy_obstacle,
)
