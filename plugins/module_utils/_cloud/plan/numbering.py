"""The members that a resource group loses although the edit neither lowers its count nor names them."""

from __future__ import annotations

from collections.abc import Collection

from ..._language.definitions import GROUP
from ..._stack.groups import OF_RESOURCE_GROUPS, removed_names
from ..._stack.members import named_for_removal
from ..._stack.resource import Resource
from ..._stack.value import DOUBTS, Value
from ..live.resources import LiveResource, label
from .changes import Change, Hazard
from .comparing import Comparison
from .definitions import ResourceDefinition
from .failed import how_to_clear
from .runtimes import Live
from .scaling import Batches


def unasked_removal(name: str, group: Resource, old: ResourceDefinition | None, today: Live) -> Hazard | None:
    """For a member that the group will not have after the update. None if the edit asks for that."""
    members, kept = today.members(group.path) or {}, _kept(group)
    if name in named_for_removal(group):
        if len(kept) < len(members) or not _was_named(name, old, members):
            return None
        # Heat ignores a name in a policy until a member has it, and removes that member on the next update.
        cause = f"the removal_policies of {label(group.path)} named it before it was made"
        return Hazard(cause, "Take it out of removal_policies.")
    is_forgetting = group.property("removal_policies_mode").data == "update"
    if not is_forgetting and name in (today.remembered_removals(group.path) or ()):
        cause = f"Heat remembers it from earlier removal_policies of {label(group.path)}"
        return Hazard(cause, "Set removal_policies_mode to update, so that Heat forgets them.")
    if unused := [each for each in kept if each not in members and each.isdecimal() and _is_lower(each, name)]:
        cause = f"Heat would make a new member with the free number {unused[0]} in its place"
        return Hazard(cause, f'Name "{unused[0]}" in removal_policies, or raise count.')
    return None


def dropped_in_rolling_update(
    member: LiveResource, member_type: str, sides: Comparison, group: Resource, today: Live
) -> Change | None:
    """The first batch takes all members that have not failed, and a failed one only if there is room left."""
    batches = Batches.of(GROUP, sides.new) if sides.new else None
    trigger = next((each for each in sides.differences() if each.name == OF_RESOURCE_GROUPS.trigger), None)
    if not batches or not trigger:
        return None
    removed = named_for_removal(group).union(today.remembered_removals(group.path) or ())
    members, kept = set(today.members(group.path) or ()) - removed, _kept(group)
    healthy = {name for name in members if not today.has_failed((*group.path, name))}
    size = min(batches.size, len(kept))
    first_batch = size + max(min(len(members), len(kept) - size), min(batches.in_service, len(kept), len(members)))
    if member.name in [name for name in kept if name not in healthy][: max(first_batch - len(healthy), 0)]:
        return None
    cause = f"a rolling update that shrinks {label(group.path)} drops failed members first"
    remedy = f"{how_to_clear(member)} Or change count and {trigger.name} in two runs."
    return Change(member.path, member_type, "deleted", origins=trigger.origins, hazard=Hazard(cause, remedy))


def _kept(group: Resource) -> Collection[str]:
    return group.nested.resources if group.nested else ()


def _is_lower(number: str, name: str) -> bool:
    return name.isdecimal() and int(number) < int(name)


def _was_named(name: str, old: ResourceDefinition | None, members: dict[str, str]) -> bool:
    if not old or (old.stored is None and (old.origins | old.value("removal_policies").origins) & DOUBTS):
        return False
    return name in removed_names(Value(old.data("removal_policies")), members)
