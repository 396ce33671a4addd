"""What a signal to a scaling policy will do to its group."""

from __future__ import annotations

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from ..._errors import AnnealError
from ..._language.definitions import SCALING_GROUP
from ..._language.parameters import number
from ..._stack.groups import INSTANCE_GROUPS
from ..._stack.value import Value
from ..live.deployed import DeployedResource
from .traces import ScalingState

#: The properties that give the group, the adjustment, its type and its smallest step.
POLICY_TYPES = {
    "OS::Heat::ScalingPolicy": (
        "auto_scaling_group_id",
        "scaling_adjustment",
        "adjustment_type",
        "min_adjustment_step",
    ),
    "AWS::AutoScaling::ScalingPolicy": (
        "AutoScalingGroupName",
        "ScalingAdjustment",
        "AdjustmentType",
        "MinAdjustmentStep",
    ),
}
#: How long after our look at its clock Heat may come to look at the cooldown.
_LATENCY = timedelta(seconds=5)


class Forecast(NamedTuple):
    #: None where that cannot be told beforehand.
    scales: bool | None
    size: int
    #: Why the group stays as it is, if it does.
    reason: str = ""


def scaled_group(policy: DeployedResource) -> DeployedResource:
    named = policy.property(POLICY_TYPES[policy.type][0]).data
    for sibling in policy.stack.resources.values():
        if sibling.live.physical_id == named and sibling.type in (SCALING_GROUP, *INSTANCE_GROUPS):
            return sibling
    advice = "Heat looks for it in the policy's own stack, so name it there with get_resource or Ref."
    raise AnnealError(f'Cannot find the scaling group of the policy "{policy.label}". {advice}')


def forecast(
    policy: DeployedResource, group: DeployedResource, size: int, state: ScalingState, now: datetime
) -> Forecast:
    """The same decisions as Heat's, in the same order."""
    if not group.live.status.endswith("_COMPLETE"):
        return Forecast(False, size, f"the group is {group.live.status}")
    wanted = _new_size(policy, group, size)
    if wanted and wanted.scales is False:
        return wanted
    if state.metadata.get("scaling_in_progress"):
        return Forecast(None, size, "the group is already scaling")
    if (end := state.cooldown_end) and end > now:
        reason = f"the group is in its cooldown until {end:%Y-%m-%d %H:%M:%S} UTC"
        return Forecast(False if end > now + _LATENCY else None, size, reason)
    if wanted and (end or state.metadata.keys() <= {"scaling_in_progress"}):
        return wanted
    # The limits are hidden, or an older Heat keeps the cooldown in another form.
    return Forecast(None, wanted.size if wanted else size, "a cooldown or a size limit held the group back")


def adjusted(size: int, adjustment: float, adjustment_type: str, smallest_step: int) -> int:
    """The size that a policy asks for, before the group's limits."""
    kind = adjustment_type.replace("_", "").lower()
    if kind == "exactcapacity":
        return int(adjustment)
    if kind == "changeincapacity":
        return size + int(adjustment)
    change = size * adjustment / 100
    # A fraction of one member counts as one; any other fraction is dropped.
    members = max(math.floor(abs(change)), 1 if change else 0, smallest_step)
    return size + (members if change > 0 else -members)


def _new_size(policy: DeployedResource, group: DeployedResource, size: int) -> Forecast | None:
    limits = ("min_size", "max_size") if group.type == SCALING_GROUP else ("MinSize", "MaxSize")
    values = Value.of([*map(policy.property, POLICY_TYPES[policy.type][1:]), *map(group.property, limits)])
    if values.gap or None in values.data[-2:]:
        return None
    adjustment, adjustment_type, step, least, most = values.data
    asked = adjusted(size, number(adjustment), adjustment_type, int(step or 0))
    new_size = min(max(asked, int(least)), int(most))
    if new_size != size:
        return Forecast(True, new_size)
    limit = "maximum" if asked > size else "minimum"
    return Forecast(False, size, f"the group is at its {limit} size" if asked != size else "the group has that size")
