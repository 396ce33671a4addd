"""What Heat could delete or erase, despite every restriction, on going back from a failed update."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.definitions import NOVA_SERVER
from ..._stack.groups import ROLLING_UPDATES
from ..._stack.runtime import ResourcePath
from .attachments import declared_to_go_with
from .effects import property_effect
from .planner import Planner
from .scaling import Batches, Resizing


def lost_on_going_back(planner: Planner) -> Iterator[ResourcePath]:
    today = planner.today.resources
    for resizing in planner.resizings.values():
        if _loses_members(resizing, planner):
            yield from (member.path for member in resizing.members)
    for path, live in today.items():
        new, holder = planner.new.find(path), planner.old.resources.get(path[:-1])
        if not new:
            continue
        # A failed update took it out of the templates that Heat would go back to.
        if path not in planner.old.resources and (not path[:-1] or (holder and holder.type not in ROLLING_UPDATES)):
            yield path
        # Going back is a change under the old policies, which may be to rebuild.
        change, sides = planner.change_of(path), planner.comparison(live, new)
        if change and sides.old and sides.new and not new.is_template:
            names = (each.name for each in change.properties)
            if any(
                property_effect(new.type, name, sides.new, sides.old, planner.records) == "rebuilt" for name in names
            ):
                yield path
    # Going back deletes the servers that the update made.
    made = (planner.new.find(each.path) for each in planner.changes if each.action in ("added", "replaced"))
    volumes = {volume for each in made if each and each.type == NOVA_SERVER for volume in declared_to_go_with(each)}
    yield from (path for path, live in today.items() if live.physical_id in volumes)


def _loses_members(resizing: Resizing, planner: Planner) -> bool:
    group, today = resizing.group.path, len(resizing.members)
    largest = max(today, resizing.after.applied_to(today))
    # Heat does not count a member at which the update has failed.
    may_fail = any(each.path[: len(group)] == group != each.path for each in planner.changes) or any(
        each.status.endswith("_FAILED") for each in resizing.members
    )
    if not resizing.before.is_known or resizing.before.applied_to(0 if may_fail else largest) < largest:
        return True
    old = planner.old.definition(resizing.group)
    batches = Batches.of(resizing.type, old) if old and resizing.trigger else None
    return bool(batches and batches.extra(largest, largest))
