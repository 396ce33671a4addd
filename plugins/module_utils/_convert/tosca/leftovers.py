"""Naming all that a template says and no mapping took up, so that nothing is dropped in silence."""

from __future__ import annotations

from collections.abc import Iterator

from .build import Build
from .reading.model import ATTACHES_TO, BINDS_TO, LINKS_TO, PORTS, SERVERS, Capability, Entity, Node, Relationship
from .reading.operations import artifacts_of
from .reading.types import last_given

_SOFTWARE = ("software", "unknown", "substituted")
#: The kinds of node that these relationships mean something for.
_SOURCES = ((ATTACHES_TO, SERVERS), (BINDS_TO, PORTS), (LINKS_TO, (*PORTS, "floating_ip", "vnf")))


def report_leftovers(build: Build) -> None:
    entities = [part for entity in build.mapped for part in _parts_of(entity)]
    # Working out one property may read another, so all are worked out before any is judged.
    for entity in entities:
        with build.notes.going_on():
            build.properties(entity)
    for entity in entities:
        if entity in build.opened:
            _report_properties(build, entity)
        if isinstance(entity, Node):
            _report_artifacts(build, entity)
            _report_requirements(build, entity)
        elif isinstance(entity, Relationship):
            _report_relationship(build, entity)
    for copy in build.functions.copies.never_made:
        message = "get_artifact gives a path on the server that runs a script. Use it in the inputs of an operation."
        build.notes.error("tosca-function", copy.part, message)
    for topology in dict.fromkeys(node.topology for node in build.nodes):
        for name, group in topology.part.get("groups").entries().items():
            settings = group.get("properties").entries().keys() - {"description"}
            if settings or group.get("interfaces").value:
                message = f'The group "{name}" does more than list its members, and that has no mapping to Heat.'
                build.notes.error("tosca-unmapped", group, message)


def _parts_of(entity: Entity) -> Iterator[Entity]:
    yield entity
    if isinstance(entity, Node):
        yield from entity.capabilities.values()
        yield from entity.relationships


def _report_properties(build: Build, entity: Entity) -> None:
    for name, value, part in build.opened[entity].left_over():
        if (entity, name.partition(".")[0]) in build.functions.read:
            continue
        what = f'"{name}" of "{entity.name}"'
        if _only_informs_scripts(entity):
            message = f"No script, output or other node reads {what}, so it has no effect."
            build.notes.warning("tosca-unused", part, message)
        elif value is False:
            # Most switches that are off ask for nothing, but not one such as port_security_enabled.
            message = f"The switch {what} has no mapping to Heat. See to it that the cloud has it off."
            build.notes.warning("tosca-not-enforced", part, message)
        else:
            build.notes.error("tosca-unmapped", part, f"The property {what} has no mapping to Heat. Remove it.")


def _only_informs_scripts(entity: Entity) -> bool:
    """Any orchestrator does nothing with such properties but hand them to scripts."""
    if isinstance(entity, Capability):
        is_software = entity.node.kind in _SOFTWARE and not entity.type.is_a("tosca.capabilities.Scalable")
        return is_software or entity.type.is_a("tosca.capabilities.Endpoint")
    if isinstance(entity, Relationship):
        return not entity.type.is_a(*ATTACHES_TO, *BINDS_TO, *LINKS_TO)
    return isinstance(entity, Node) and entity.kind in _SOFTWARE


def _report_artifacts(build: Build, node: Node) -> None:
    for name, artifact in artifacts_of(node).items():
        if artifact.is_map and artifact.get("deploy_path").value:
            message = f'Heat cannot copy "{name}" to a deploy_path. Hand it to a script with get_artifact instead.'
            build.notes.error("tosca-unmapped", artifact, message)
        elif (node, name) not in build.functions.read_artifacts:
            build.notes.warning("tosca-unused", artifact, f'Nothing uses the artifact "{name}", so it is left out.')


def _report_requirements(build: Build, node: Node) -> None:
    """Only software is held to them. The NFV types require the same link twice, under two names."""
    if node.kind not in ("software", "unknown"):
        return
    met = {relationship.name for relationship in node.relationships}
    exposed = node.topology.part.get("substitution_mappings").get("requirements").value
    for name, refinements in node.type.inherited("requirements").items():
        is_optional = any(bound.value == 0 for bound in last_given(refinements, "occurrences").items()[:1])
        if name not in met and not is_optional and not exposed:
            message = f'"{node.name}" must have the requirement "{name}". Name the node that meets it.'
            build.notes.error("tosca-requirement", node.part, message)


def _report_relationship(build: Build, relationship: Relationship) -> None:
    for types, kinds in _SOURCES:
        if relationship.type.is_a(*types) and relationship.source.kind not in kinds:
            message = (
                f'"{relationship.name}" is a {relationship.type.names[0]}, which this type of node cannot have in Heat.'
            )
            build.notes.error("tosca-unmapped", relationship.part, message)
    if relationship.type.is_a("tosca.relationships.nfv.HA", "tosca.relationships.mec.HA"):
        message = f'"{relationship.name}" only orders the two servers. Failover is up to their software.'
        build.notes.warning("tosca-not-enforced", relationship.part, message)
