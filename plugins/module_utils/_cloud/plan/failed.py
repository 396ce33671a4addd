"""Which failed resources Heat replaces, whatever their definitions say: its types' needs_replace_failed."""

from __future__ import annotations

from collections.abc import Sequence

from ..._language.definitions import CINDER_VOLUME, NOVA_SERVER, REMOTE_STACK, SERVER_TYPES, VOLUME_TYPES
from ..._stack.value import Origin
from ..client.concurrency import concurrently
from ..client.service import Json
from ..live.resources import LiveResource
from .changes import Change, Hazard
from .records import GONE, Records

#: The statuses for which Heat gives up a failed server or volume.
_BROKEN = ("ERROR", "DELETED", "SOFT_DELETED", "error", "deleting")
_UNFINISHED = ("BUILD", "creating", "downloading", "restoring-backup", "error_restoring")
#: Other types for which Heat asks the service first.
_ASKED_ABOUT = ("OS::Neutron::", "OS::Nova::ServerGroup", "OS::Mistral::Workflow")


def with_predecessors(resources: Sequence[LiveResource], records: Records) -> list[LiveResource]:
    """Where a replacement failed, the resource that was to be replaced, since that one still holds the data."""
    failed = [each for each in resources if each.status == "CREATE_FAILED" and not each.nested]
    found = dict(zip(failed, concurrently(records.predecessor, failed), strict=True))
    return [found.get(each) or each for each in resources]


def forced_replacement(live: LiveResource, resource_type: str, records: Records, *, converge: bool) -> Change | None:
    """None if the state of the resource gives Heat no reason to replace it."""
    replaced = Change(live.path, resource_type, "replaced")
    if _is_gone(live, resource_type, records, converge=converge):
        return replaced._replace(hazard=Hazard("it no longer exists"))
    # One that is not listed only takes its status from the stack around it.
    if not live.status.endswith("_FAILED") or live.is_unlisted:
        return None
    is_replaced = _is_replaced(live, resource_type, records)
    if is_replaced is None:
        return replaced._replace(origins=Origin.PENDING)
    return replaced._replace(hazard=Hazard(f"it is {live.status}", how_to_clear(live))) if is_replaced else None


def _is_gone(live: LiveResource, resource_type: str, records: Records, *, converge: bool) -> bool:
    """Whether Heat is about to find that a server or a volume no longer exists."""
    is_looked_at = live.status.endswith("_FAILED") or (converge and resource_type in (NOVA_SERVER, CINDER_VOLUME))
    return is_looked_at and _record(live, resource_type, records) == GONE


def holds_nothing(live: LiveResource, resource_type: str, records: Records, *, converge: bool) -> bool:
    """What Heat failed to create has no data, unless it came up all the same, as after a timeout."""
    if live.status != "CREATE_FAILED":
        return _is_gone(live, resource_type, records, converge=converge)
    record = _record(live, resource_type, records)
    return not record or record["status"] in (*_BROKEN, *_UNFINISHED)


def how_to_clear(failed: LiveResource) -> str:
    command = f"openstack stack resource mark unhealthy {failed.stack.id} {failed.name}"
    return f'If {failed.label} works, clear its status: run "{command}", then again with --reset.'


def _is_replaced(live: LiveResource, resource_type: str, records: Records) -> bool | None:
    if not live.physical_id:
        return True
    is_checked = live.status == "CHECK_FAILED"
    if live.nested and is_checked:
        # A stack check that only passed a failure up is told from a mark on the nested stack itself.
        return records.is_older_than("newton") or records.nested_status(live) != "CHECK_FAILED"
    if live.nested or resource_type == REMOTE_STACK:
        return is_checked
    if is_checked or records.is_older_than("ocata"):
        return True
    if resource_type in (NOVA_SERVER, CINDER_VOLUME):
        record = _record(live, resource_type, records)
        return record["status"] in _BROKEN if record else None
    return None if resource_type.startswith(_ASKED_ABOUT) else True


def _record(live: LiveResource, resource_type: str, records: Records) -> Json | None:
    if not live.physical_id or live.is_unlisted or resource_type not in (*SERVER_TYPES, *VOLUME_TYPES):
        return None
    return (records.server if resource_type in SERVER_TYPES else records.volume)(live.physical_id)
