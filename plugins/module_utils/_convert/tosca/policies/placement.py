"""tosca.policies.Placement and ETSI's affinity rules: a server group."""

from __future__ import annotations

import re

from ...._language.calls import Node as Value
from ...._language.calls import is_map
from ...._language.nova import SERVER_GROUP_POLICIES
from ..build import Build
from ..reading.model import SERVERS, Node, Policy
from ..reading.parts import ToscaRefusal

_SUGGESTS_APART = re.compile(r"Anti|(?<![A-Za-z])(?i:anti|apart|spread|separat)")


def add(build: Build, policy: Policy) -> None:
    given = build.properties(policy)
    if "policy" not in given:
        message = f'"{policy.name}" does not say whether its servers stay together or apart'
        advice = 'Give its type the property "policy": affinity or anti-affinity.'
        if _SUGGESTS_APART.search(f"{policy.name} {policy.type.names[0]}"):
            raise ToscaRefusal("tosca-policy", policy.part, f"{message}, though its name suggests apart. {advice}")
        build.notes.warning("tosca-policy", policy.part, f"{message}, so they share a host. {advice}")
    rule = build.known(given, "policy", "affinity")
    if rule not in SERVER_GROUP_POLICIES:
        raise ToscaRefusal(
            "tosca-policy", given.place("policy"), f'"{rule}" is not one of {", ".join(SERVER_GROUP_POLICIES)}.'
        )
    if not build.known(given, "strict", True):
        rule = "soft-" + rule.removeprefix("soft-")
    _add_server_group(build, policy, rule)


def add_etsi_rule(build: Build, policy: Policy) -> None:
    rule = "anti-affinity" if policy.type.is_a("tosca.policies.nfv.AntiAffinityRule") else "affinity"
    scope = build.known(build.properties(policy), "scope", "")
    if scope == "nfvi_node":
        _add_server_group(build, policy, rule)
        return
    servers = _servers(build, policy)
    if len(servers) < 2 and not any(server in group.servers for group in build.groups for server in servers):
        reason = "it applies to a single server"
    elif (rule, scope) == ("affinity", "nfvi_pop"):
        reason = "a stack lies in one region"
    else:
        message = f'Nova keeps {rule} between hosts, and "{policy.name}" has the scope "{scope}". Use nfvi_node.'
        raise ToscaRefusal("tosca-policy", policy.part, message)
    build.notes.warning(
        "tosca-unused", policy.part, f'"{policy.name}" with the scope "{scope}" adds nothing: {reason}.'
    )


def _servers(build: Build, policy: Policy) -> list[Node]:
    targets = build.targets(policy)
    if not targets or any(target.kind not in SERVERS for target in targets):
        raise ToscaRefusal(
            "tosca-policy", policy.part, f'Nova places only servers. List some as the targets of "{policy.name}".'
        )
    return targets


def _add_server_group(build: Build, policy: Policy, rule: str) -> None:
    servers = _servers(build, policy)
    group = build.stack.add(policy, "", "OS::Nova::ServerGroup", {"name": policy.name, "policies": [rule]})
    for server in servers:
        properties = build.stack.properties_of(server)
        hints: Value = properties.get("scheduler_hints", {})
        if not is_map(hints) or "group" in hints:
            message = f'"{server.name}" may already be in a server group, and Nova allows one. Keep one policy for it.'
            raise ToscaRefusal("tosca-conflict", policy.part, message)
        properties["scheduler_hints"] = {**hints, "group": {"get_resource": group}}
