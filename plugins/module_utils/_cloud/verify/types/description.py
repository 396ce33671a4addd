"""How a resource type is described."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...client.service import Json
from ..matching import Field, Listed, Surroundings
from ..repairs import REPLACE


class Fault(NamedTuple):
    """What is wrong with something that exists."""

    state: str
    repair: str = REPLACE


def in_error(live: Json, _is_suspended: bool) -> Fault | None:
    status = live.get("status") or ""
    return Fault(status) if status.lower().startswith("error") else None


class LiveType(NamedTuple):
    #: In the words of the openstack command.
    noun: str
    #: Where its live object is listed.
    listed: Listed
    #: By the names that templates use.
    properties: Mapping[str, Field] = {}
    #: Finds the live object from the resource's physical ID, where that is not the object's own ID.
    find: Callable[[str, Surroundings], Json | None] | None = None
    #: The properties that `find` reads.
    identified_by: tuple[str, ...] = ()
    fault: Callable[[Json, bool], Fault | None] = in_error
    #: What brings it back, if Heat cannot: Heat deletes the old one after it has made the new one, and for a link or a
    #: name those are the same. Each "{a|b}" stands for the first of these properties that is declared.
    restore: str = ""
    #: What repairs a property, unless the property has advice of its own.
    repair: str = 'Change it back with "openstack {noun} set {id}".'
