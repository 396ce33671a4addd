"""How an update reaches the members of a scaling group, each of which keeps a definition of its own."""

from __future__ import annotations

from ..._language.calls import section, without
from ..._language.definitions import MEMBER_PROPERTY, SCALING_GROUP
from ..._stack.groups import ROLLING_UPDATES, GroupSizes
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath
from ..._stack.value import DOUBTS, MASK, Origin, Value
from .changes import Hazard
from .comparing import Comparison
from .definitions import ResourceDefinition
from .records import LAUNCH_METADATA, Records
from .runtimes import Live
from .scaling import Batches, Resizing

_DEFINITION = MEMBER_PROPERTY[SCALING_GROUP]


def resizing_of(group: Comparison, today: Live) -> Resizing:
    old, new = (side or ResourceDefinition({}, {}) for side in (group.old, group.new))
    changed = {each.name: each for each in group.differences()}
    members = [today.contents(group.live.path)[name] for name in today.members(group.live.path) or ()]

    def size(name: str) -> object:
        value = new.value(name)
        if value.data == MASK and name not in changed:
            return old.data(name)
        return MASK if value.origins & Origin.PENDING else value.data

    trigger = changed.get(ROLLING_UPDATES[group.type].trigger)
    if trigger and not trigger.is_certain and group.type == SCALING_GROUP:
        was, will_be = trigger.before, trigger.after
        # A group that did not finish may hold a definition that never reached its members.
        is_settled = group.live.status.endswith("_COMPLETE") or (was.data == will_be.data and not was.origins & DOUBTS)
        is_given = all(today.definition(each.path) == will_be.data for each in members)
        trigger = None if is_settled and is_given and not will_be.origins & DOUBTS else trigger
    before, after = GroupSizes.of(group.type, old.data), GroupSizes.of(group.type, size)
    if after.desired == before.desired and group.records.is_older_than("juno"):
        # Icehouse goes back to the desired size only when that changes.
        after = after._replace(desired=0)
    shrinks_first = bool(trigger and after.desired) and not group.records.is_older_than("victoria")
    return Resizing(group.live, group.type, members, before, after, Batches.of(group.type, new), trigger, shrinks_first)


def leftover_definition(member: ResourcePath, group: Comparison, today: Live) -> Hazard | None:
    """Without a rolling update, a group goes on with the definition that a failed one gave to a member."""
    if not group.live.status.endswith("_FAILED") or not group.old or group.old.stored is None:
        return None
    held, wanted = today.definition(member), section(group.old.stored, _DEFINITION)
    if held is None or section(held, "properties") == section(wanted, "properties"):
        return None
    return Hazard(
        f"{group.live.label} still holds the definition of a failed update for it",
        f'Also change something harmless in "{_DEFINITION}", such as metadata, so that Heat hands it out anew.',
    )


def instance_definition(group: Resource | None) -> ResourceDefinition | None:
    """What a group makes of its launch configuration. Its tags change in place, and are left out."""
    if not group or not group.launch_configuration:
        return None
    given = ResourceDefinition.of(group.launch_configuration)
    if not given or "InstanceId" in given.properties:
        return None
    properties = dict(given.properties)
    settings = {"metadata": properties.pop(LAUNCH_METADATA, Value(None))}
    if (subnets := group.property("VPCZoneIdentifier")).data:
        properties["SubnetId"] = subnets.at(0)
    return ResourceDefinition(properties, settings)


def held_by_instance(
    member: ResourcePath, old_group: Resource | None, today: Live, records: Records
) -> ResourceDefinition | None:
    """A member may be older than the launch configuration, since only a rolling update passes a new one on."""
    written = instance_definition(old_group)
    held = records.properties(today.resources[member]) or section(today.definition(member) or {}, "Properties")
    if not held:
        return written and written._replace(origins=Origin.UNRELIABLE)
    return (written or ResourceDefinition({}, {}))._replace(stored=without(held, "Tags"))
