"""The check `resource_metadata`: the `metadata` section that Heat serves is what the template evaluates to now."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..client.service import Json
from ..live.deployment import Deployment
from ..live.resources import LiveResource, listed
from .check import MISMATCH, Check, Subject
from .comparison import compare_maps
from .declarations import Declarations
from .marks import Marked, secret

_KIND = "resource_metadata"
#: What Heat keeps in the same place, for software deployments and for scaling.
_CREDENTIAL_KEYS = ("deployments", "os-collect-config")
_HEATS_OWN_KEYS = (*_CREDENTIAL_KEYS, "cooldown", "cooldown_end", "scaling_in_progress")


def check_resource_metadata(declarations: Declarations, resource: LiveResource) -> list[Check]:
    deployment = declarations.deployment
    # Before a resource is created, Heat evaluates the section anew for each reader.
    if not has_section(deployment, resource) or resource.status.startswith("INIT_"):
        return []
    subject = Subject(resource.label, _KIND)
    if _is_overwritten(deployment, resource):
        return [subject.unverifiable("Heat writes other data over this resource's metadata")]
    declared = declarations.of(resource, "metadata") or {}
    return subject.if_known(declared, partial(_compare, subject, deployment.served_metadata(resource)))


def check_served_keys(deployment: Deployment, resource: LiveResource, expected: Marked) -> list[Check]:
    """Compare only the given keys."""
    subject = Subject(resource.label, _KIND)

    def compare(keys: dict[str, Marked]) -> Iterator[Check]:
        veiled = {key: secret(value) if key in _CREDENTIAL_KEYS else value for key, value in keys.items()}
        return compare_maps(subject, veiled, deployment.served_metadata(resource))

    return subject.if_known(expected, compare)


def _compare(subject: Subject, served: Json, declared: Marked) -> Iterator[Check]:
    if not isinstance(declared, dict):
        yield subject.unverifiable("it no longer evaluates to a map")
        return
    own, collect = declared.get("os-collect-config"), served.get("os-collect-config")
    if isinstance(own, dict) and isinstance(collect, dict):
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


def has_section(deployment: Deployment, resource: LiveResource) -> bool:
    return bool(
        (deployment.definition(resource) or {}).get(deployment.template(resource.stack).version.key("metadata"))
    )


def _is_overwritten(deployment: Deployment, resource: LiveResource) -> bool:
    owner = deployment.owner(resource.stack)
    in_load_balancer = owner is not None and deployment.type_of(owner) == "AWS::ElasticLoadBalancing::LoadBalancer"
    return in_load_balancer or deployment.type_of(resource).endswith("WaitConditionHandle")
