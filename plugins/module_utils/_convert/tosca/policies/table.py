"""Which mapping each type of policy has."""

from __future__ import annotations

from collections.abc import Callable

from ..build import Build
from ..reading.model import Policy
from ..reading.parts import ToscaRefusal
from . import monitoring, placement, reservation, scaling, scaling_aspects

AddPolicy = Callable[[Build, Policy], None]

#: These come first, since the others refer to their groups.
SCALING: dict[str, AddPolicy] = {
    "tosca.policies.Scaling": scaling.add,
    "tosca.policies.Scaling.Cluster": scaling.refuse_senlin,
    scaling_aspects.ASPECTS: scaling_aspects.add,
    scaling_aspects.DELTAS: scaling_aspects.add_detail,
    scaling_aspects.INITIAL_DELTA: scaling_aspects.add_detail,
    scaling_aspects.LEVELS: scaling_aspects.add_detail,
    scaling_aspects.VDU_LEVELS: scaling_aspects.add_detail,
    scaling_aspects.LINK_LEVELS: scaling_aspects.add_detail,
}
OTHERS: dict[str, AddPolicy] = {
    "tosca.policies.Placement": placement.add,
    "tosca.policies.nfv.AffinityRule": placement.add_etsi_rule,
    "tosca.policies.nfv.AntiAffinityRule": placement.add_etsi_rule,
    "tosca.policies.Monitoring": monitoring.check,
    "tosca.policies.Reservation": reservation.add,
}


def add_policies(build: Build) -> None:
    known = SCALING | OTHERS
    types = {policy: next((name for name in policy.type.names if name in known), "") for policy in build.policies}
    for policy in build.policies:
        if types[policy] in SCALING:
            _add(build, policy, known[types[policy]])
    _add_own_counts(build)
    for policy in build.policies:
        if types[policy] not in SCALING:
            _add(build, policy, known.get(types[policy], _refuse))


def _add(build: Build, policy: Policy, mapping: AddPolicy) -> None:
    with build.attempt(policy):
        build.properties(policy)
        mapping(build, policy)
        if mapping in (scaling.add, monitoring.check):
            monitoring.add_triggers(build, policy)
        elif policy.part.get("triggers").value:
            message = "Only scaling and monitoring policies can have triggers. Move them to one."
            raise ToscaRefusal("tosca-unmapped", policy.part.get("triggers"), message)
        if mapping is not reservation.add and policy.part.get("reservation").value:
            raise ToscaRefusal(
                "tosca-unmapped", policy.part.get("reservation"), "Only a reservation policy can have this."
            )


def _add_own_counts(build: Build) -> None:
    scaled = {server for group in build.groups for server in group.servers}
    for node in build.nodes:
        with build.notes.going_on():
            if node.kind == "compute":
                scaling.add_scalable(build, node, has_policy=node in scaled)
            elif node.kind == "vdu" and node not in scaled:
                scaling_aspects.add_unscaled(build, node)


def _refuse(build: Build, policy: Policy) -> None:
    message = (
        f'"{policy.name}" is a {policy.type.names[0]}, which has no mapping to Heat. '
        "Remove it, or derive it from a placement, scaling, monitoring or reservation policy."
    )
    raise ToscaRefusal("tosca-unmapped", policy.part, message)
