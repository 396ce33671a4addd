"""The members that a rolling update trades for new ones, even if they could change in place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._language.calls import section
from ..._stack.groups import INSTANCE_GROUPS, ROLLING_UPDATES, RollingUpdate
from ..._stack.resource import Resource
from ..._stack.value import Origin
from ..live.resources import label
from .definitions import Schemas, changed_properties


class RollingReplacement(NamedTuple):
    reason: str
    #: What the start of the rolling update rests on.
    origins: Origin


def trade_of(
    member: str, old: Resource, new: Resource, today: Sequence[str], schemas: Schemas, known: Origin
) -> RollingReplacement | None:
    """`old` and `new` are a group with rolling updates, and `today` its members, oldest first.

    `known` is what the old definition rests on.
    """
    rolling = ROLLING_UPDATES[new.type]
    if old.property_names is None or new.property_names is None:
        return None
    if new.type in INSTANCE_GROUPS:
        settings, staying = new.setting("update_policy").data, today
    else:
        settings = {rolling.policy: new.property(rolling.policy).data}
        staying = [name for name in today if not new.nested or name in new.nested.resources]
    if member not in _rolled_out(rolling, settings, staying, len(today)):
        return None
    origins = changed_properties(old, new, schemas, known).get(rolling.trigger)
    reason = f"{rolling.in_service} makes a rolling update of {label(new.path)} add members and drop the oldest"
    return None if origins is None else RollingReplacement(reason, origins)


def _rolled_out(rolling: RollingUpdate, settings: Any, staying: Sequence[str], size: int) -> Sequence[str]:
    """Heat adds members to keep enough in service beside the first batch, and in the end removes the oldest."""
    policy = section(settings, rolling.policy) if isinstance(settings, dict) else {}
    numbers = (str(policy.get(rolling.in_service) or 0), str(policy.get(rolling.batch) or 1))
    needed = sum(min(int(number), len(staying)) for number in numbers if number.isdecimal())
    return staying[: max(needed - size, 0)]
