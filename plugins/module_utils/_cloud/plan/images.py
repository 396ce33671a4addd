"""Whether a server gets another image. Heat compares the images that the names lead to, not the names."""

from __future__ import annotations

from ..._stack.value import Origin, Value
from ..live.resources import LiveResource
from .properties import ANYTHING, PropertyChange
from .records import Records


def image_change(
    server: LiveResource, after: Value, change: PropertyChange | None, records: Records, *, converge: bool
) -> PropertyChange | None:
    """`change` is what the definitions alone show."""
    is_open = (
        not isinstance(after.data, str) or ANYTHING in after.data or after.origins & (Origin.PENDING | Origin.KEPT)
    )
    if is_open or not after.data or (change and change.is_certain):
        return change
    # From mitaka to ocata Heat stores the image's ID, so a new image under the old name is a change.
    stores_id = records.is_older_than("pike") and not records.is_older_than("mitaka")
    if server.is_unlisted or not (change or converge or stores_id) or not (wanted := records.image_id(after.data)):
        return change
    is_unseen = bool(change and change.origins & (Origin.GUESSED | Origin.UNRELIABLE))
    if converge or stores_id or is_unseen:
        running = ((records.server(server.physical_id) or {}).get("image") or {}).get("id")
        if running and running != wanted and (converge or stores_id):
            return _certain(change) if change else PropertyChange("image", Value(running), after)
        if is_unseen or stores_id or not change:
            # Someone may have rebuilt the server without Heat, which would then leave it alone.
            return None if running == wanted else change
    # This counts with converge too, which Heat forgets for a server that depends on another resource.
    present = records.image_id(change.before.data) if change and isinstance(change.before.data, str) else None
    if not change or present is None:
        return change
    return None if present == wanted else _certain(change)


def _certain(change: PropertyChange) -> PropertyChange:
    return change._replace(origins=Origin.WRITTEN)
