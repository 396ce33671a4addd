"""Which members a group has."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import NamedTuple

from .._language.definitions import SCALING_GROUP
from .value import Value

#: Stands for the new members of a scaling group, which get random names.
NEW_MEMBERS = "*"
#: Ten times the resources that Heat allows a stack by default.
_LARGEST = 10_000


class RollingUpdate(NamedTuple):
    #: The property whose change starts it.
    trigger: str
    #: The keys of its policy: the map that holds it, the members to keep in service, and the size of a batch.
    policy: str
    in_service: str
    batch: str


_OF_INSTANCES = RollingUpdate("LaunchConfigurationName", "RollingUpdate", "MinInstancesInService", "MaxBatchSize")
#: The groups whose members are built from a launch configuration.
INSTANCE_GROUPS = {
    "OS::Heat::InstanceGroup": _OF_INSTANCES,
    "AWS::AutoScaling::AutoScalingGroup": _OF_INSTANCES._replace(policy="AutoScalingRollingUpdate"),
}
ROLLING_UPDATES = INSTANCE_GROUPS | {
    SCALING_GROUP: RollingUpdate("resource", "rolling_updates", "min_in_service", "max_batch_size")
}
#: The properties for a scaling group's least, desired and greatest size.
SIZES = {
    SCALING_GROUP: ("min_size", "desired_capacity", "max_size"),
    "AWS::AutoScaling::AutoScalingGroup": ("MinSize", "DesiredCapacity", "MaxSize"),
    "OS::Heat::InstanceGroup": ("Size", "Size", "Size"),
}


class GroupSizes(NamedTuple):
    lowest: int
    #: 0 if the template leaves the size to the policies.
    desired: int
    highest: int
    is_known: bool = True

    @classmethod
    def of(cls, group_type: str, read: Callable[[str], object]) -> GroupSizes:
        """A size that is not known is taken to be as small as it can be."""
        lowest, desired, highest = (read(name) for name in SIZES[group_type])
        least = whole_number(lowest, 0)
        is_known = all(str(each).isdecimal() for each in (lowest, desired or 0, highest))
        return cls(least, whole_number(desired or 0, least or 1), whole_number(highest, least), is_known)

    def applied_to(self, healthy: int) -> int:
        """Heat counts only the members that have not failed."""
        return min(max(self.desired or healthy, self.lowest), self.highest)


def whole_number(data: object, otherwise: int) -> int:
    return int(str(data)) if str(data).isdecimal() else otherwise


def scaled_names(read: Callable[[str], Value], today: Sequence[str]) -> list[str]:
    """The members of a scaling group after an update. `today` has first those that Heat would remove first."""
    sizes = GroupSizes.of(SCALING_GROUP, lambda name: read(name).data)
    if not sizes.is_known:
        return list(today) or [NEW_MEMBERS]
    size = sizes.applied_to(len(today))
    return [*today, NEW_MEMBERS] if size > len(today) else list(today[len(today) - size :])


def numbered_names(read: Callable[[str], Value], today: dict[str, str]) -> list[str] | None:
    """`read` gives a resource group's properties, and `today` the ID of each member that it has. None if unknown."""
    size, policies = read("count").data, read("removal_policies")
    size = "1" if size is None else str(size)
    if not size.isdecimal() or int(size) > _LARGEST or not policies.is_known:
        return None
    skipped = removed_names(policies, today)
    if read("removal_policies_mode").data != "update":
        # Heat remembers the members that earlier policies removed, and never uses their names again.
        numbers = {int(name) for name in today if name.isdecimal()}
        skipped |= {str(number) for number in range(max(numbers, default=0)) if number not in numbers}
    return list(islice((name for name in map(str, count()) if name not in skipped), int(size)))


def removed_names(policies: Value, today: dict[str, str]) -> set[str]:
    """A policy lists members by name or by ID."""
    names = {physical_id: name for name, physical_id in today.items()}
    given = policies.data if isinstance(policies.data, list) else []
    lists = [policy.get("resource_list") for policy in given if isinstance(policy, dict)]
    return {names.get(str(entry), str(entry)) for entries in lists if isinstance(entries, list) for entry in entries}
