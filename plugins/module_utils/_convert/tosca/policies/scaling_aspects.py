"""ETSI's scaling aspects, deltas and instantiation levels. Together they size one group for each aspect."""

from __future__ import annotations

from ..build import Build
from ..reading.model import Node, Policy
from ..reading.parts import ToscaRefusal
from ..values.properties import ToscaProperties
from .scaling import Sizes, add_group

ASPECTS = "tosca.policies.nfv.ScalingAspects"
DELTAS = "tosca.policies.nfv.VduScalingAspectDeltas"
INITIAL_DELTA = "tosca.policies.nfv.VduInitialDelta"
LEVELS = "tosca.policies.nfv.InstantiationLevels"
VDU_LEVELS = "tosca.policies.nfv.VduInstantiationLevels"
LINK_LEVELS = "tosca.policies.nfv.VirtualLinkInstantiationLevels"


def add(build: Build, policy: Policy) -> None:
    aspects = build.properties(policy).section("aspects")
    for name in aspects.names():
        aspect = aspects.section(name)
        aspect.describe_only("name", "description", "step_deltas", "max_scale_level")
        # VDUs that scale alike share a group, so that one signal moves them all.
        alike: dict[Sizes, list[Node]] = {}
        for deltas in _policies(policy, DELTAS):
            if build.known(build.properties(deltas), "aspect", "") == name:
                for vdu in build.targets(deltas):
                    alike.setdefault(_sizes(build, vdu, name, aspect, _step(build, aspect, deltas)), []).append(vdu)
        if not alike:
            build.notes.warning(
                "tosca-unused", aspect.part, f'The aspect "{name}" scales nothing: no deltas target a VDU.'
            )
        for sizes, vdus in alike.items():
            add_group(build, policy, name if len(alike) == 1 else f"{name}_{vdus[0].name}", vdus, sizes)


def add_detail(build: Build, policy: Policy) -> None:
    """The other policies add no resource. They are read where the groups are sized."""
    given = build.properties(policy)
    given.describe_only("aspect", "deltas", "initial_delta", "levels", "default_level")
    if policy.type.is_a(LINK_LEVELS):
        message = f'"{policy.name}" is left out: at every level a link keeps the bitrate of its profile.'
        build.notes.warning("tosca-not-enforced", policy.part, message)
    elif not policy.type.is_a(LEVELS) and not build.targets(policy):
        build.notes.warning("tosca-unused", policy.part, f'"{policy.name}" has no targets, so it does nothing.')
    elif policy.type.is_a(DELTAS):
        aspect = build.known(given, "aspect", "")
        declared = (build.properties(each).section("aspects") for each in _policies(policy, ASPECTS))
        if not any(aspect in aspects for aspects in declared):
            raise ToscaRefusal("tosca-policy", policy.part, f'There is no scaling aspect "{aspect}". Declare it.')


def add_unscaled(build: Build, vdu: Node) -> None:
    """A VDU that no aspect scales may still be wanted several times."""
    count = _at_default_level(build, vdu)
    count = _base(build, vdu) if count is None else count
    if count != 1:
        add_group(build, vdu, vdu.name, [vdu], Sizes(count, count, count))


def _policies(beside: Node | Policy, type_name: str) -> list[Policy]:
    return [policy for policy in beside.topology.policies if policy.type.is_a(type_name)]


def _for_vdu(build: Build, vdu: Node, type_name: str) -> list[ToscaProperties]:
    return [build.properties(policy) for policy in _policies(vdu, type_name) if vdu in build.targets(policy)]


def _instances(build: Build, holder: ToscaProperties, name: str) -> int:
    return build.known(holder.section(name), "number_of_instances", 0)


def _profile(build: Build, vdu: Node, end: str) -> int:
    return build.known(build.properties(vdu).section("vdu_profile"), f"{end}_number_of_instances", 1)


def _base(build: Build, vdu: Node) -> int:
    """How many there are at scale level 0."""
    deltas = _for_vdu(build, vdu, INITIAL_DELTA)
    return _instances(build, deltas[0], "initial_delta") if deltas else _profile(build, vdu, "min")


def _default_level(build: Build, vdu: Node) -> tuple[str, ToscaProperties] | None:
    for policy in _policies(vdu, LEVELS):
        given = build.properties(policy)
        levels = given.section("levels")
        name = build.known(given, "default_level", next(iter(levels.names()), ""))
        if name and name not in levels:
            raise ToscaRefusal("tosca-policy", given.place("default_level"), f'There is no level "{name}". Declare it.')
        return name, levels.section(name)
    return None


def _at_default_level(build: Build, vdu: Node) -> int | None:
    default = _default_level(build, vdu)
    for given in _for_vdu(build, vdu, VDU_LEVELS):
        levels = given.section("levels")
        if default and default[0] in levels:
            return _instances(build, levels, default[0])
    return None


def _step(build: Build, aspect: ToscaProperties, policy: Policy) -> int | None:
    deltas = build.properties(policy).section("deltas")
    names = [name.text() for name in aspect.take_list("step_deltas")] or deltas.names()
    steps = {_instances(build, deltas, name) if name in deltas else None for name in names}
    if len(steps) > 1:
        message = "A scaling policy moves by the same number at each step. Use one delta."
        raise ToscaRefusal("tosca-policy", aspect.place("step_deltas"), message)
    if steps <= {None}:
        message = f'"{policy.name}" has no delta for the steps of its aspect, so its group has no scaling policies.'
        build.notes.warning("tosca-policy", policy.part, message)
    return next(iter(steps), None)


def _sizes(build: Build, vdu: Node, aspect_name: str, aspect: ToscaProperties, step: int | None) -> Sizes:
    base = _base(build, vdu)
    initial = _at_default_level(build, vdu)
    if initial is None:
        default = _default_level(build, vdu)
        scale_info = default[1].section("scale_info") if default else ToscaProperties({}, {}, vdu.part)
        initial = base + (step or 0) * build.known(scale_info.section(aspect_name), "scale_level", 0)
    most = _profile(build, vdu, "max")
    if step is not None:
        most = min(most, base + step * build.known(aspect, "max_scale_level", 0))
    return Sizes(base, most, initial, step)
