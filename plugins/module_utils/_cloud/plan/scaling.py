"""Which members a scaling group loses. Heat sizes the group anew on every update of the stack, changed or not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._language.calls import section
from ..._language.definitions import GROUP, SCALING_GROUP
from ..._stack.groups import OF_RESOURCE_GROUPS, ROLLING_UPDATES, SIZES, GroupSizes, whole_number
from ..._stack.value import Origin
from ..live.resources import LiveResource, label
from .changes import Change, Hazard
from .definitions import ResourceDefinition
from .failed import how_to_clear
from .properties import PropertyChange

#: More members than any group has.
_UNLIMITED = 1_000_000


class Batches(NamedTuple):
    in_service: int
    size: int

    @classmethod
    def of(cls, group_type: str, definition: ResourceDefinition) -> Batches | None:
        """None if the group has no rolling updates."""
        keys = OF_RESOURCE_GROUPS if group_type == GROUP else ROLLING_UPDATES[group_type]
        if group_type != SCALING_GROUP:
            policies = definition.settings.get("update_policy")
            holder = policies and policies.data
            if not holder or (isinstance(holder, dict) and holder.get(keys.policy) is None):
                return None
        else:
            holder = {keys.policy: definition.data(keys.policy) or {}}
        if not isinstance(holder, dict) or not isinstance(holder[keys.policy], dict):
            return cls(_UNLIMITED, 1)
        policy = section(holder, keys.policy)
        return cls(
            whole_number(policy.get(keys.in_service) or 0, _UNLIMITED),
            whole_number(policy.get(keys.batch) or 1, _UNLIMITED),
        )

    def extra(self, target: int, today: int) -> int:
        """The members that Heat adds to keep enough in service. In the end it removes as many of the oldest."""
        return max(min(self.in_service, target) + min(self.size, target) - today, 0)


class Resizing(NamedTuple):
    """An update of one scaling group."""

    group: LiveResource
    type: str
    #: In the order in which Heat gives them up: those that failed, and then the oldest.
    members: Sequence[LiveResource]
    before: GroupSizes
    after: GroupSizes
    batches: Batches | None
    #: The change that starts a rolling update, or may.
    trigger: PropertyChange | None
    #: Whether a rolling update goes straight to a lower desired size, as it does from victoria on.
    shrinks_first: bool

    @property
    def rolls(self) -> Origin | None:
        """How sure it is that a rolling update starts. None if none can start."""
        return self.trigger.origins if self.trigger and self.batches else None

    @property
    def grows(self) -> bool:
        return self.after.applied_to(len(self.members)) > len(self.members)

    @property
    def skips_members(self) -> bool:
        """Whether Heat updates members that it then deletes, and counts them in place of those that stay."""
        if self.rolls is None or not self.batches or not self.shrinks_first:
            return False
        target = self.after.desired
        return self.after.is_known and target < len(self.members) and self.batches.extra(target, target) > 0

    def fate(self, member: LiveResource, member_type: str) -> Change | None:
        """None if the member stays."""
        if member.is_unlisted:
            # It stands for any number of members, so try the fewest and the most that the group can have.
            counts = (max(self.before.applied_to(0), 1), max(self.before.highest, 1))
            supposed = [self._replace(members=[member] * count) for count in counts]
            fates = [each._fate(each._asked(), member, member_type) for each in supposed]
            lost = next(filter(None, fates), None)
            return lost and lost._replace(origins=Origin.UNRELIABLE)
        newer = len(self.members) - self.members.index(member)
        if newer > self._asked():
            origins = Origin.WRITTEN if self.after.is_known else Origin.PENDING
            return Change(member.path, member_type, "deleted", origins=origins, is_scaling=True)
        return self._fate(newer, member, member_type)

    def _asked(self) -> int:
        """How many members the edit leaves. Only a lower size asks for any to go."""
        before, after, size = self.before, self.after, len(self.members)
        if not after.is_known:
            return size
        if after.desired and after.desired < (before.desired or _UNLIMITED):
            size = min(size, after.applied_to(size))
        return min(size, after.highest) if after.highest < before.highest else size

    def _fate(self, rank: int, member: LiveResource, member_type: str) -> Change | None:
        """`rank` is the member's place, counted from the one that Heat keeps longest."""
        today = len(self.members)
        healthy = sum(not each.status.endswith("_FAILED") for each in self.members)
        is_rolled = self.rolls is not None and self.trigger is not None and self.trigger.is_certain
        # A rolling update repairs the failed members before Heat counts.
        size, size_if_rolled = self.after.applied_to(today if is_rolled else healthy), self.after.applied_to(today)
        if rank > size and member.status == "DELETE_FAILED":
            # Its deletion was asked for earlier.
            return Change(member.path, member_type, "deleted", is_scaling=True)
        if rank > size:
            origins = Origin.WRITTEN if self.after.is_known else Origin.PENDING
            origins |= (self.rolls or Origin.WRITTEN) if rank <= size_if_rolled else Origin.WRITTEN
            return Change(member.path, member_type, "deleted", origins=origins, hazard=self._shrinking(member))
        if self.rolls is None or not self.batches:
            return None
        target = min(self.after.desired or today, today) if self.shrinks_first else today
        if rank <= min(size_if_rolled, target) - self.batches.extra(target, today):
            return None
        in_service = ROLLING_UPDATES[self.type].in_service
        cause = f"{in_service} makes a rolling update of {self.group.label} add members and drop the oldest"
        hazard = Hazard(cause, f"Lower {in_service}, so that it and one batch are no more than the group has.")
        return Change(member.path, member_type, "replaced", origins=self.rolls, hazard=hazard)

    def _shrinking(self, member: LiveResource) -> Hazard:
        name, today, (_lowest, desired, highest) = label(self.group.path), len(self.members), SIZES[self.type]
        if not self.after.is_known:
            return Hazard(f"the size of {name} is not known before the update", "Give its sizes as plain numbers.")
        if self.after.highest < today:
            return Hazard(f"{name} has more members than its {highest}", f"Raise {highest}.")
        if self.after.desired:
            cause = f"Heat sets {name} back to its {desired} on every update, and it has grown since"
            optional = "" if desired == highest else ", or leave it out"
            return Hazard(cause, f"Set {desired} to the number of members that the group has{optional}.")
        cause = f"Heat does not count failed members when it sizes {name}"
        return Hazard(cause, f"{how_to_clear(member)} Or set {desired} to {today}.")
