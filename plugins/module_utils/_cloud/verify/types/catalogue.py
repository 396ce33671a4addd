"""The resource types that the checks `exists` and `properties` know. To add one, describe it in its service's file."""

from __future__ import annotations

from . import compute, floating_ips, load_balancers, network, security_groups, storage

LIVE_TYPES = (
    compute.TYPES | floating_ips.TYPES | load_balancers.TYPES | network.TYPES | security_groups.TYPES | storage.TYPES
)
