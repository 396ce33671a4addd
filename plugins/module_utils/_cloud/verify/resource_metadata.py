"""The check `resource_metadata`: the `metadata` section that Heat serves is what the template evaluates to now."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..._stack.value import Origin, Value
from ..client.service import Json
from ..live.deployed import LOAD_BALANCER, DeployedResource
from ..live.resources import listed
from .check import MISMATCH, Check, Subject
from .comparison import compare_maps

_KIND = "resource_metadata"
#: What Heat keeps in the same place, for software deployments and for scaling.
_CREDENTIAL_KEYS = ("deployments", "os-collect-config")
_HEATS_OWN_KEYS = (*_CREDENTIAL_KEYS, "cooldown", "cooldown_end", "scaling_in_progress")


def check_resource_metadata(resource: DeployedResource) -> list[Check]:
    # Before a resource is created, Heat evaluates the section anew for each reader.
    if not resource.has_setting("metadata") or resource.live.status.startswith("INIT_"):
        return []
    subject = Subject(resource.label, _KIND)
    if _is_overwritten(resource):
        return [subject.unverifiable("Heat writes other data over this resource's metadata")]
    return subject.if_outlined(resource.setting("metadata"), partial(_compare, subject, resource.served_metadata()))


def check_served_keys(resource: DeployedResource, expected: Value) -> list[Check]:
    """Compare only the given keys."""
    subject = Subject(resource.label, _KIND)

    def compare(keys: Value) -> Iterator[Check]:
        veiled = {
            key: value.resting_on(Origin.GENERATED) if key in _CREDENTIAL_KEYS else value
            for key, value in (keys.entries or {}).items()
        }
        return compare_maps(subject, veiled, resource.served_metadata())

    return subject.if_outlined(expected, compare)


def _compare(subject: Subject, served: Json, section: Value) -> Iterator[Check]:
    declared = section.entries if section.data else {}
    if declared is None:
        yield subject.unverifiable("it no longer evaluates to a map")
        return
    own, collect = section.at("os-collect-config").entries, served.get("os-collect-config")
    if own is not None and isinstance(collect, dict):
        # Heat adds the server's credentials to this map.
        served = served | {"os-collect-config": {key: collect[key] for key in own if key in collect}}
    expected = {
        key: value for key, value in declared.items() if key != "deployments" or "os-collect-config" not in served
    }
    checks = list(compare_maps(subject, expected, served))
    for check in checks:
        yield replace(check, message=f"stale: {check.message}" if check.status == MISMATCH else check.message, extra=())
    if left_over := sorted(served.keys() - declared.keys() - set(_HEATS_OWN_KEYS)):
        yield subject.judge(False, [], left_over, f"stale: {listed(left_over)}: no longer declared")
    elif not checks:
        yield subject.judge(True, {}, {}, "empty, as declared")


def _is_overwritten(resource: DeployedResource) -> bool:
    owner = resource.stack.owner
    return (owner is not None and owner.type == LOAD_BALANCER) or resource.type.endswith("WaitConditionHandle")
