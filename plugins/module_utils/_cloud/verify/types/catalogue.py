"""The resource types that the checks `exists` and `properties` know. To add one, describe it in its service's file."""

from __future__ import annotations

from . import compute, floating_ips, network, security_groups, storage

LIVE_TYPES = compute.TYPES | floating_ips.TYPES | network.TYPES | security_groups.TYPES | storage.TYPES
