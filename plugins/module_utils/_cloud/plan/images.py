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
    sees_server = converge or (records.is_older_than("pike") and not records.is_older_than("mitaka"))
    if server.is_unlisted or not (change or sees_server) or not (wanted := records.image_id(after.data)):
        return change
    is_unseen = change and change.origins & (Origin.GUESSED | Origin.UNRELIABLE)
    if change and not is_unseen and not sees_server:
        present = records.image_id(change.before.data) if isinstance(change.before.data, str) else None
    else:
        present = ((records.server(server.physical_id) or {}).get("image") or {}).get("id")
    if not present:
        return change
    if present == wanted:
        return None
    if change and is_unseen and not sees_server:
        # Someone may have rebuilt the server without Heat, which would then leave it alone.
        return change
    return change._replace(origins=Origin.WRITTEN) if change else PropertyChange("image", Value(present), after)
