"""What would end a mismatch."""

from __future__ import annotations

import re
import shlex
from dataclasses import replace

from ..._language.definitions import SERVER_TYPES, VOLUME_TYPES
from ..._spelling import option
from ..live.deployed import DeployedResource
from .check import MISMATCH, Check, is_plain

#: For what is gone, or cannot be changed back. An update alone does nothing, since Heat takes the resource for sound.
REPLACE = (
    'Have Heat replace it: run "openstack stack resource mark unhealthy {stack} {name}", and deploy the stack again.'
)

_BY_KIND = {
    "metadata": 'Set each key with "openstack server set --property KEY=VALUE", or correct what is expected.',
    "hints": f"Nova takes hints only when it creates a server. {REPLACE}",
    "placement": f"Ask an admin to migrate the server to a suitable host. If that is not possible: {REPLACE}",
    "volume": 'Attach the volume with "openstack server add volume". If either is gone, repair that instead.',
    "resource_metadata": f"A stack update refreshes the section of a server. For any other resource: {REPLACE}",
}


def advice(text: str, resource: DeployedResource, **names: str) -> str:
    if text.endswith(REPLACE) and resource.type in (*SERVER_TYPES, *VOLUME_TYPES):
        text += f" If it still exists, its data is lost, so {option('protect')} must allow that."
    return text.format(stack=resource.live.stack.id, name=shlex.quote(resource.name), **names)


def restoration(text: str, resource: DeployedResource) -> str:
    """The text with the resource's own values, or with a word in capitals for one that cannot be shown."""

    def argument(found: re.Match[str]) -> str:
        names = found[1].split("|")
        value = next((each for each in map(resource.property, names) if each.data), None)
        return shlex.quote(str(value.data)) if value and is_plain(value) else names[0].upper()

    return re.sub(r"\{([\w|]+)\}", argument, text)


def replacement(resource: DeployedResource) -> str:
    return (
        "Heat does not manage it. Restore it, or correct external_id."
        if resource.is_external
        else advice(REPLACE, resource)
    )


def with_repair(check: Check, resource: DeployedResource | None) -> Check:
    """A mismatch that has no advice of its own gets that of its kind."""
    if check.status != MISMATCH or check.repair or not resource:
        return check
    return replace(check, repair=advice(_BY_KIND[check.kind], resource))
