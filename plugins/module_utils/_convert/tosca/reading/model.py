"""A topology as the mappings see it: inheritance applied, and every spelling of a relationship made alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from .parts import Part
from .types import Type, declares_text, last_given

HOSTED_ON = ("tosca.relationships.HostedOn",)
ATTACHES_TO = ("tosca.relationships.AttachesTo", "tosca.relationships.nfv.AttachesTo")
BINDS_TO = ("tosca.relationships.network.BindsTo", "tosca.relationships.nfv.VirtualBindsTo")
LINKS_TO = ("tosca.relationships.network.LinksTo", "tosca.relationships.nfv.VirtualLinksTo")

Kind = Literal[
    "compute", "volume", "object_storage", "network", "port", "floating_ip", "software",
    "vdu", "virtual_storage", "virtual_link", "vdu_cp", "vnf", "substituted", "unknown",
]  # fmt: skip

#: A node is of the kind of its nearest ancestor in this table.
KINDS: dict[str, Kind] = {
    "tosca.nodes.Compute": "compute",
    "tosca.nodes.BlockStorage": "volume",
    "tosca.nodes.ObjectStorage": "object_storage",
    "tosca.nodes.network.Network": "network",
    "tosca.nodes.network.Port": "port",
    "tosca.nodes.network.FloatingIP": "floating_ip",
    "tosca.nodes.SoftwareComponent": "software",
    "tosca.nodes.Database": "software",
    "tosca.nodes.WebApplication": "software",
    "tosca.nodes.nfv.Vdu.Compute": "vdu",
    "tosca.nodes.nfv.Vdu.VirtualBlockStorage": "virtual_storage",
    "tosca.nodes.nfv.VnfVirtualLink": "virtual_link",
    "tosca.nodes.nfv.VduCp": "vdu_cp",
    "tosca.nodes.nfv.VNF": "vnf",
}
SERVERS = ("compute", "vdu")
PORTS = ("port", "vdu_cp")
VOLUMES = ("volume", "virtual_storage")
NETWORKS = ("network", "virtual_link")


class Topology:
    def __init__(self, part: Part, stands_for: Node | None) -> None:
        self.part = part
        #: The node that this topology substitutes. None for that of the entry file.
        self.stands_for = stands_for
        self.nodes: dict[str, Node] = {}
        self.policies: list[Policy] = []

    def qualified(self, name: str) -> str:
        return f"{self.stands_for.name}_{name}" if self.stands_for else name

    def with_substitutes(self) -> Iterator[Topology]:
        yield self
        for node in self.nodes.values():
            if node.substitute:
                yield from node.substitute.with_substitutes()


class Entity:
    """Anything that has a type and properties. Of its assignments, later ones override earlier ones."""

    def __init__(self, name: str, entity_type: Type, assignments: Sequence[Part], topology: Topology) -> None:
        self.name, self.type, self.assignments, self.topology = name, entity_type, assignments, topology
        self.part = assignments[-1]
        #: Every declared property. One without a value is an absent part.
        self.properties = self._values("properties")

    @cached_property
    def attributes(self) -> dict[str, Part]:
        return self._values("attributes")

    def definitions_of(self, name: str) -> list[Part]:
        return self.type.inherited("properties").get(name, [])

    def is_text(self, name: str) -> bool:
        """Whether the type declares this property as text."""
        return declares_text(self.definitions_of(name))

    @property
    def subject(self) -> Entity:
        """What SELF means in its properties."""
        return self

    def _values(self, section: str) -> dict[str, Part]:
        values = {name: _default(refinements) for name, refinements in self.type.inherited(section).items()}
        for assignment in self.assignments:
            if assignment.is_map:
                values.update(assignment.get(section).entries())
        return values


def _default(refinements: list[Part]) -> Part:
    # A derived type may give a bare value in place of a definition.
    return last_given(refinements, "default") if refinements[-1].is_map else refinements[-1]


class Node(Entity):
    def __init__(self, local_name: str, node_type: Type, part: Part, topology: Topology) -> None:
        super().__init__(topology.qualified(local_name), node_type, [part], topology)
        self.local_name = local_name
        self.kind: Kind = next((KINDS[name] for name in node_type.names if name in KINDS), "unknown")
        self.capabilities: dict[str, Capability] = {}
        self.relationships: list[Relationship] = []
        self.incoming: list[Relationship] = []
        self.substitute: Topology | None = None
        self._servers: list[Node] = []

    def targets(self, relationship_types: Sequence[str]) -> list[Node]:
        return list(dict.fromkeys(each.target for each in self.relationships if each.type.is_a(*relationship_types)))

    def sources(self, relationship_types: Sequence[str]) -> list[Node]:
        return list(dict.fromkeys(each.source for each in self.incoming if each.type.is_a(*relationship_types)))

    def hosts(self) -> list[Node]:
        """All that it is hosted on, nearest first."""
        hosts = self.targets(HOSTED_ON)
        seen = set(hosts)
        for host in hosts:
            further = [each for each in host.targets(HOSTED_ON) if each not in seen]
            seen.update(further)
            hosts += further
        return hosts

    def servers(self) -> list[Node]:
        """Where its scripts run."""
        if self.kind in SERVERS:
            return [self]
        # Software on other software runs where that does, and a host is mapped before what it holds.
        nearest = self.targets(HOSTED_ON)
        known = nearest[0]._servers if len(nearest) == 1 else []
        self._servers = known or [host for host in self.hosts() if host.kind in SERVERS]
        return self._servers


class Capability(Entity):
    def __init__(self, name: str, capability_type: Type, assignments: Sequence[Part], node: Node) -> None:
        super().__init__(name, capability_type, assignments, node.topology)
        self.node = node

    @property
    def subject(self) -> Entity:
        return self.node


class Relationship(Entity):
    """Its name is that of the requirement."""

    def __init__(self, name: str, own_type: Type, assignments: Sequence[Part], source: Node, target: Node) -> None:
        super().__init__(name, own_type, assignments, source.topology)
        self.source, self.target = source, target
        #: The name or the type of the target's capability, if the requirement says.
        self.wanted = ""

    @property
    def capability(self) -> Capability | None:
        offered = self.target.capabilities
        by_type = (capability for capability in offered.values() if capability.type.is_a(self.wanted))
        return offered.get(self.wanted) or offered.get(self.name) or next(by_type, None)


class Policy(Entity):
    pass
