"""The members that a rolling update trades for new ones, even if they could change in place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._language.calls import section
from ..live.resources import label
from .definitions import Schemas, changed_properties
from .groups import INSTANCE_GROUPS, ROLLING_UPDATES, RollingUpdate
from .layout import Placed
from .readings import Basis


class RollingReplacement(NamedTuple):
    reason: str
    #: What the start of the rolling update rests on.
    basis: Basis


def trade_of(
    member: str, old: Placed, new: Placed, today: Sequence[str], schemas: Schemas, known: Basis
) -> RollingReplacement | None:
    """`old` and `new` are a group with rolling updates, and `today` its members, oldest first.

    `known` is what the old definition rests on.
    """
    rolling = ROLLING_UPDATES[new.type]
    if not (old.properties.is_known and new.properties.is_known):
        return None
    if new.type in INSTANCE_GROUPS:
        settings, staying = new.setting("update_policy").value, today
    else:
        settings = {rolling.policy: new.property(rolling.policy).value}
        staying = [name for name in today if name in (new.children or today)]
    if member not in _rolled_out(rolling, settings, staying, len(today)):
        return None
    basis = changed_properties(old, new, schemas, known).get(rolling.trigger)
    reason = f"{rolling.in_service} makes a rolling update of {label(new.path)} add members and drop the oldest"
    return None if basis is None else RollingReplacement(reason, basis)


def _rolled_out(rolling: RollingUpdate, settings: Any, staying: Sequence[str], size: int) -> Sequence[str]:
    """Heat adds members to keep enough in service beside the first batch, and in the end removes the oldest."""
    policy = section(settings, rolling.policy) if isinstance(settings, dict) else {}
    numbers = (str(policy.get(rolling.in_service) or 0), str(policy.get(rolling.batch) or 1))
    needed = sum(min(int(number), len(staying)) for number in numbers if number.isdecimal())
    return staying[: max(needed - size, 0)]
