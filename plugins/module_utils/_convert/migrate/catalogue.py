"""Every migration, by subject."""

from __future__ import annotations

from collections.abc import Iterable

from ..._language.releases import RELEASES
from ..._language.types.availability import why_unusable
from ..._spelling import option
from ..options import Options
from .aws.catalogue import AWS
from .draft import current_name
from .exact import elastic_ip, instance, network_interface, security_group, subnet, volume, vpc
from .migration import Migration
from .openstack import (
    alarm,
    designate,
    floating_ip,
    lbaas_v2,
    router_gateway,
    v1_member,
    v1_member_list,
    v1_monitor,
    v1_pool,
)

#: These send the cloud what Heat's classes for the AWS types send. `native_resources` uses only these.
EXACT = (
    elastic_ip.ADDRESS,
    elastic_ip.ASSOCIATION,
    instance.SERVER,
    network_interface.PORT,
    security_group.GROUP,
    subnet.SUBNET,
    vpc.NETWORK,
    volume.VOLUME,
    volume.ATTACHMENT,
)
#: For types that OpenStack has given up.
OPENSTACK = (
    *(v1_pool.TO_OCTAVIA, v1_monitor.TO_OCTAVIA, v1_member.TO_OCTAVIA, v1_member_list.MEMBERS),
    *lbaas_v2.TO_OCTAVIA,
    *(v1_pool.TO_V2, v1_monitor.TO_V2, v1_member.TO_V2),
    *lbaas_v2.TO_V2,
    floating_ip.ADDRESS,
    floating_ip.ASSOCIATION,
    router_gateway.GATEWAY,
    designate.ZONE,
    designate.RECORD_SET,
    alarm.ALARM,
)

MIGRATIONS = {"OpenStack": OPENSTACK, "AWS": AWS, "Heat's AWS types": EXACT}


def by_type(migrations: Iterable[Migration], options: Options) -> dict[str, Migration]:
    return {each.source: each for each in reversed(list(migrations)) if each.applies(options)}


def offer(type_name: str, options: Options, is_member: bool) -> str:
    """A sentence to end the refusal of a type with, if `migrate` or `drop` would help."""
    if migration := by_type(OPENSTACK, options).get(current_name(type_name)):
        fate = migration.target or "part of other resources"
        return "" if options.migrate else f" Or use {option('migrate', True)}, which rewrites it as {fate}."
    # A type that a later release has may be one that a migration wrote.
    can_drop = options.migrate and not is_member and why_unusable(type_name, RELEASES[-1])
    return f" To do without it, add {option('drop', [type_name])}" if can_drop else ""
