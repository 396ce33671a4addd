"""Changes that Heat accepts, and turns down only when the update reaches the resource."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ..._errors import AnnealError
from ..._language.definitions import CINDER_VOLUME
from ..._stack.runtime import ResourcePath
from ..._stack.value import DOUBTS, Origin
from ..live.resources import LiveResource, listed
from .changes import Change
from .planner import Planner
from .records import Records


def impossible_changes(planner: Planner, changes: Sequence[Change]) -> AnnealError | None:
    problems = [
        f"{live.label} ({change.type}): {problem}"
        for change in changes
        if change.is_in_place and (live := planner.today.resources.get(change.path)) and not live.nested
        for problem in _problems(change, live, planner.records)
    ]
    problems += _repointed(planner, {change.path for change in changes})
    if not problems:
        return None
    return AnnealError(
        f"{listed(problems, '; ')}. The update would fail, so it was not sent. Keep the present value, or add a new "
        "resource and remove this one in a second run."
    )


def _problems(change: Change, live: LiveResource, records: Records) -> Iterator[str]:
    for each in (each for each in change.properties if each.is_certain):
        if records.schemas(change.type).get(each.name, {}).get("immutable"):
            yield f"Heat cannot change {each.name}"
        elif (change.type, each.name) == (CINDER_VOLUME, "size") and not live.is_unlisted:
            # Heat compares with Cinder's size, which someone may have raised.
            present, wanted = (records.volume(live.physical_id) or {}).get("size", 0), str(each.after.data)
            if wanted.isdecimal() and int(wanted) < present:
                is_secret = each.before.is_private or each.after.is_private
                yield "a volume cannot shrink" + ("" if is_secret else f" from {present} GB to {wanted} GB")


def _repointed(planner: Planner, changing: Collection[ResourcePath]) -> Iterator[str]:
    """Any other change to an external resource is a replacement."""
    for path, live in planner.today.resources.items():
        new = planner.new.find(path)
        if (
            new
            and new.is_external
            and new.exists
            and live.physical_id
            and not live.is_unlisted
            and path not in changing
        ):
            wanted = new.setting("external_id")
            if wanted.is_known and not wanted.origins & (DOUBTS | Origin.KEPT) and str(wanted.data) != live.physical_id:
                yield f"{live.label} ({new.type}): Heat cannot change external_id"
