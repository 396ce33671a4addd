"""Which members a group has."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import count, islice
from typing import NamedTuple

from .._language.definitions import SCALING_GROUP
from .value import Origin, Value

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


OF_RESOURCE_GROUPS = RollingUpdate("resource_def", "rolling_update", "min_in_service", "max_batch_size")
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
        is_known = all(whole_number(each, -1) >= 0 for each in (lowest, desired or 0, highest))
        return cls(least, whole_number(desired or 0, least or 1), whole_number(highest, least), is_known)

    def applied_to(self, healthy: int) -> int:
        """Heat counts only the members that have not failed."""
        return min(max(self.desired or healthy, self.lowest), self.highest)


def whole_number(data: object, otherwise: int) -> int:
    """Heat cuts off a fraction."""
    digits = str(data).partition(".")[0] if isinstance(data, float) else str(data)
    return int(digits) if digits.isdecimal() else otherwise


def scaled_names(read: Callable[[str], Value], today: Sequence[str]) -> list[str]:
    """The members of a scaling group after an update. `today` is in the order in which Heat would remove them."""
    sizes = GroupSizes.of(SCALING_GROUP, lambda name: read(name).data)
    if not sizes.is_known:
        return list(today) or [NEW_MEMBERS]
    size = sizes.applied_to(len(today))
    return [*today, NEW_MEMBERS] if size > len(today) else list(today[len(today) - size :])


def numbered_names(
    read: Callable[[str], Value], today: dict[str, str], removed: Collection[str] | None = None
) -> list[str] | None:
    """The members of a resource group after an update, or None if they are not known.

    `read` gives its properties, `today` the ID of each member that it has, and `removed` the names that Heat
    remembers from earlier removal policies. Without those, each gap in the numbers is taken for one.
    """
    given, policies = read("count"), read("removal_policies")
    size = 1 if given.data is None else whole_number(given.data, _LARGEST + 1)
    if size > _LARGEST or given.origins & Origin.FRESH or not policies.is_known:
        return None
    skipped = removed_names(policies, today)
    if read("removal_policies_mode").data != "update":
        skipped.update(gaps(today) if removed is None else removed)
    return list(islice((name for name in map(str, count()) if name not in skipped), size))


def gaps(members: Collection[str]) -> set[str]:
    """The numbers that a resource group has left out."""
    highest = max((int(name) for name in members if name.isdecimal()), default=0)
    return set(map(str, range(highest))).difference(members)


def removed_names(policies: Value, today: dict[str, str]) -> set[str]:
    """A policy lists members by name or by ID."""
    names = {physical_id: name for name, physical_id in today.items()}
    given = policies.data if isinstance(policies.data, list) else []
    lists = [policy.get("resource_list") for policy in given if isinstance(policy, dict)]
    return {names.get(str(entry), str(entry)) for entries in lists if isinstance(entries, list) for entry in entries}
