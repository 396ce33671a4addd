"""The volumes that Nova deletes along with a server, whatever Heat means to do with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._language.definitions import NOVA_SERVER, VOLUME_TYPES
from ..._stack.resource import Resource
from ..live.resources import LiveResource, label
from .changes import Change, Hazard
from .planner import Planner
from .records import GONE, Records

_MAPPINGS = ("block_device_mapping", "block_device_mapping_v2")
_ATTACHED = "os-extended-volumes:volumes_attached"


def with_lost_volumes(planner: Planner, is_stopped: Callable[[Change], bool]) -> list[Change]:
    """The planner's changes, and those to volumes that follow from them. `is_stopped` is asked about doubtful ones."""
    today = planner.today.resources
    changes = {each.path: each for each in planner.changes}
    volumes = {each.physical_id: each for each in today.values() if planner.old.type_of(each) in VOLUME_TYPES}
    for server in planner.changes if volumes else ():
        is_going = server.type == NOVA_SERVER and server.action in ("deleted", "replaced")
        if not is_going or (server.action == "replaced" and not server.is_certain and is_stopped(server)):
            continue
        going = _going_with(today[server.path], planner.old.resources.get(server.path), planner.records)
        for volume in (volumes[each] for each in going if each in volumes):
            own = changes.get(volume.path)
            # A volume under the same condition as its server goes on request or not at all.
            may_go_together = own and own.action == server.action == "deleted" and not server.is_certain
            if not may_go_together and not (own and own.is_certain and not own.is_in_place):
                cause = f"Nova deletes it along with {label(server.path)}, which has delete_on_termination set for it"
                remedy = (
                    'Remove the volume from the template too, or first run "openstack server volume set '
                    f'--preserve-on-termination {today[server.path].physical_id} {volume.physical_id}".'
                )
                lost = Change(volume.path, planner.old.type_of(volume), "deleted", (), server.origins)
                changes[volume.path] = lost._replace(hazard=Hazard(cause, remedy))
    return list(changes.values())


def declared_to_go_with(server: Resource) -> Iterator[str]:
    for name in _MAPPINGS:
        for mapping in server.property(name).items or ():
            goes, volume = mapping.at("delete_on_termination").data, mapping.at("volume_id").data
            if isinstance(volume, str) and goes and str(goes).lower() != "false":
                yield volume


def _going_with(server: LiveResource, declared: Resource | None, records: Records) -> set[str]:
    """Their IDs. Nova knows best, but an old one does not tell."""
    if not server.physical_id or (declared and str(declared.setting("deletion_policy").data).lower() == "retain"):
        return set()
    record = None if server.is_unlisted else records.server(server.physical_id)
    attached = [] if record == GONE else (record or {}).get(_ATTACHED)
    if attached is not None and all("delete_on_termination" in each for each in attached):
        return {each["id"] for each in attached if each["delete_on_termination"]}
    return set(declared_to_go_with(declared)) if declared else set()
