"""From the `topology_template` of a file, and those that substitute its nodes, to the model."""

from __future__ import annotations

from collections.abc import Sequence

from .imports import Imported
from .model import Capability, Node, Policy, Relationship, Topology
from .operations import operations_of
from .parser import Checker
from .parts import Notes, Part, ToscaRefusal
from .types import CAPABILITY, NODE, POLICY, RELATIONSHIP, Types, last_given

MAX_NODE_TEMPLATES = 20_000

_SECTIONS = (
    *("description", "inputs", "outputs", "node_templates", "relationship_templates"),
    *("groups", "policies", "substitution_mappings"),
)
_NODE_KEYS = (
    *("type", "description", "metadata", "directives", "properties", "attributes"),
    *("requirements", "capabilities", "interfaces", "artifacts"),
)


class TopologyReader:
    def __init__(self, files: Sequence[Imported], types: Types, notes: Notes) -> None:
        self._types, self._notes = types, notes
        self._checker = Checker(types.for_parser(), lambda name: types.full_name(name, NODE), notes)
        self._checked: set[int] = set()
        self._count = 0
        topologies = {id(file.root.value): file.root.get("topology_template") for file in files}
        self._entry = files[-1].root.get("topology_template")
        self._substitutes = [part for part in topologies.values() if part.get("substitution_mappings").value]

    def read(self) -> Topology:
        if not self._entry.get("node_templates").value:
            message = "The file has no topology_template with node_templates. Convert a file that imports it."
            raise ToscaRefusal("tosca-invalid", self._entry, message)
        topology = self._topology(self._entry, None)
        for node in (node for each in topology.with_substitutes() for node in each.nodes.values()):
            for relationship in node.relationships:
                with self._notes.going_on():
                    _follow_capability_mappings(relationship)
                relationship.target.incoming.append(relationship)
        return topology

    def _topology(self, part: Part, stands_for: Node | None) -> Topology:
        with self._notes.going_on():
            part.allow_only(_SECTIONS)
        if id(part.value) not in self._checked:
            self._checked.add(id(part.value))
            self._checker.check(part)
        topology = Topology(part, stands_for)
        if self._notes.refused:
            return topology
        templates = part.get("node_templates").entries()
        self._count += len(templates)
        if self._count > MAX_NODE_TEMPLATES:
            message = f"This is past the limit of {MAX_NODE_TEMPLATES:,} nodes, substitutes included. Split it up."
            raise ToscaRefusal("tosca-limit", self._entry, message)
        for name, template in templates.items():
            topology.nodes[name] = self._node(name, template, topology)
        for node in topology.nodes.values():
            for name, assignment in node.part.get("requirements").named_items():
                if assignment.value is not None:
                    with self._notes.going_on():
                        node.relationships.append(self._relationship(node, name, assignment))
        for name, template in part.get("policies").named_items():
            policy_type = self._types.find(template.get("type"), POLICY)
            topology.policies.append(Policy(topology.qualified(name), policy_type, [template], topology))
        if stands_for:
            _hand_over_requirements(stands_for, topology)
        for node in topology.nodes.values():
            self._substitute(node)
        return topology

    def _node(self, name: str, template: Part, topology: Topology) -> Node:
        with self._notes.going_on():
            if template.get("copy").value:
                message = '"copy" is not supported. Write the node out, or share its parts through YAML anchors.'
                raise ToscaRefusal("tosca-unmapped", template.get("copy"), message)
            template.allow_only(_NODE_KEYS)
        if any(directive.text() in ("select", "selectable") for directive in template.get("directives").items()):
            message = "Heat has no inventory to select a node from. Describe the node in full."
            self._notes.error("tosca-unmapped", template.get("directives"), message)
        node = Node(name, self._types.find(template.get("type"), NODE), template, topology)
        for key, refinements in node.type.inherited("capabilities").items():
            type_name = last_given(refinements, "type") if refinements[-1].is_map else refinements[-1]
            assignments = [*map(_as_assignment, refinements), template.get("capabilities").get(key)]
            node.capabilities[key] = Capability(key, self._types.find(type_name, CAPABILITY), assignments, node)
        return node

    def _relationship(self, node: Node, name: str, assignment: Part) -> Relationship:
        target = assignment.get("node") if assignment.is_map else assignment
        if target.text() not in node.topology.nodes:
            message = (
                f'The requirement "{name}" must name a node template of this topology, since Heat cannot pick a node '
                f'by type or by filter. It names "{target.text()}".'
            )
            raise ToscaRefusal("tosca-requirement", assignment, message)
        if assignment.is_map:
            assignment.allow_only(("node", "capability", "relationship", "occurrences"))
        refinements = node.type.inherited("requirements").get(name, [])
        declared, given = last_given(refinements, "relationship"), last_given([assignment], "relationship")
        type_name, templates = self._relationship_template(node.topology, given)
        if type_name.value is None:
            type_name = declared.get("type") if declared.is_map else declared
        if type_name.value is None:
            type_name = Part("HostedOn" if name == "host" else "DependsOn")
        own_type = self._types.find(type_name, RELATIONSHIP)
        assignments = [_as_assignment(declared), *templates, given if given.is_map else assignment._replace(value={})]
        relationship = Relationship(name, own_type, assignments, node, node.topology.nodes[target.text()])
        relationship.wanted = last_given([*refinements, assignment], "capability").text()
        return relationship

    def _relationship_template(self, topology: Topology, given: Part) -> tuple[Part, list[Part]]:
        """The type that a `relationship` key means, and the relationship template that it names, if any."""
        name = given
        if given.is_map:
            given.allow_only(("type", "template", "description", "properties", "interfaces"))
            name = given.get("template") if given.get("template").value else given.get("type")
        template = topology.part.get("relationship_templates").get(name.text())
        if template.value is None:
            return name, []
        template.allow_only(("type", "description", "metadata", "properties", "attributes", "interfaces"))
        return template.get("type"), [template]

    def _substitute(self, node: Node) -> None:
        enclosing = _enclosing(node.topology)
        candidates = [part for part in self._substitutes if self._offers(part.get("substitution_mappings"), node)]
        # A topology often holds a node of the very type that it substitutes.
        if any(part.value is outer.part.value for part in candidates for outer in enclosing):
            return
        if not candidates or any(operation.implementation.value for operation in operations_of(node).values()):
            return
        if len(candidates) > 1:
            candidates = [part for part in candidates if _fits(part.get("substitution_mappings"), node)]
        if len(candidates) != 1:
            message = f'Several imported topologies can stand for "{node.name}". Import only the one that you want.'
            self._notes.error("tosca-substitution", node.part, message)
            return
        node.kind = "substituted"
        node.substitute = self._topology(candidates[0], node)

    def _offers(self, mappings: Part, node: Node) -> bool:
        return self._types.full_name(mappings.get("node_type").text(), NODE) == node.type.names[0]


def _as_assignment(definition: Part) -> Part:
    """What a type says of a capability or a relationship, with each property's definition reduced to its default."""
    if not definition.is_map:
        return Part(None)
    properties = definition.get("properties").entries()
    values = {name: part.get("default").value if part.is_map else part.value for name, part in properties.items()}
    given = {name: value for name, value in values.items() if value is not None}
    return definition._replace(value={"properties": given, "interfaces": definition.get("interfaces").value})


def _enclosing(topology: Topology) -> list[Topology]:
    return [topology, *_enclosing(topology.stands_for.topology)] if topology.stands_for else [topology]


def _fits(mappings: Part, node: Node) -> bool:
    """Whether the constants among the mapped properties are the node's. That is how ETSI names a deployment flavour."""
    constants = {name: part.value for name, part in mappings.get("properties").entries().items()}
    return all(
        isinstance(value, (dict, list)) or value == node.properties.get(name, Part(None)).value
        for name, value in constants.items()
    )


def _mapped(topology: Topology, section: str, name: str) -> tuple[Node, str] | None:
    """The inner node and its requirement or capability, for one of the substituted node."""
    mappings = topology.part.get("substitution_mappings").get(section)
    mapping = dict(mappings.named_items() if isinstance(mappings.value, list) else mappings.entries()).get(name)
    if mapping is None or not topology.nodes:
        return None
    pair = [part.text() for part in (mapping.get("mapping") if mapping.is_map else mapping).items()]
    if len(pair) != 2 or pair[0] not in topology.nodes:
        raise ToscaRefusal("tosca-substitution", mapping, "This must be a node template of this topology and one name.")
    return topology.nodes[pair[0]], pair[1]


def _hand_over_requirements(outer: Node, topology: Topology) -> None:
    for relationship in list(outer.relationships):
        if mapped := _mapped(topology, "requirements", relationship.name):
            outer.relationships.remove(relationship)
            relationship.source, relationship.name = mapped
            relationship.source.relationships.append(relationship)


def _follow_capability_mappings(relationship: Relationship) -> None:
    while (inner := relationship.target.substitute) and (capability := relationship.capability):
        if not (mapped := _mapped(inner, "capabilities", capability.name)):
            return
        relationship.target, relationship.wanted = mapped
