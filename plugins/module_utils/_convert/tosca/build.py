"""What every mapping works with."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from ..._language.calls import Node as Value
from ..options import Options
from .reading.model import Entity, Node, Policy, Topology
from .reading.parts import Notes, Part, ToscaRefusal
from .reading.types import Types
from .stack import HotDraft
from .values.functions import Functions, RunningStack
from .values.parameters import Parameters
from .values.properties import ToscaProperties

Known = TypeVar("Known", int, bool, str)
_TYPE_NAMES = {int: "a whole number", bool: "true or false", str: "text"}


class Group(NamedTuple):
    """Servers that are made many times, each time with their ports, volumes and software."""

    name: str
    servers: list[Node]
    #: The names of its scaling policies, by direction: "out" and "in".
    policies: dict[str, str]
    #: What asked for it.
    source: Entity


class Build:
    def __init__(
        self,
        topology: Topology,
        types: Types,
        entry: str,
        options: Options,
        notes: Notes,
        live: Callable[[Build], RunningStack],
    ) -> None:
        self.types, self.entry, self.options, self.notes = types, entry, options, notes
        topologies = list(topology.with_substitutes())
        self.nodes = [node for each in topologies for node in each.nodes.values()]
        self.policies = [policy for each in topologies for policy in each.policies]
        self.stack = HotDraft(self.nodes)
        self.parameters = Parameters(topology.part.get("inputs"), types, options.bind, notes)
        self.functions = Functions(entry, types, self.parameters, live(self), notes)
        self.groups: list[Group] = []
        #: The results that something reads, by the name of the script's configuration.
        self.script_outputs: dict[str, list[str]] = {}
        self.mapped: list[Entity] = []
        self.opened: dict[Entity, ToscaProperties] = {}

    @contextmanager
    def attempt(self, entity: Entity) -> Iterator[None]:
        """Map a node or a policy, and carry on with the others if it is refused."""
        with self.notes.going_on():
            yield
            self.mapped.append(entity)

    def properties(self, entity: Entity) -> ToscaProperties:
        if entity not in self.opened:
            values = {name: self.functions.property(entity, name) for name in entity.properties}
            part = entity.part if entity.part.value is not None else entity.subject.part
            self.opened[entity] = ToscaProperties(values, entity.properties, part)
        return self.opened[entity]

    def capability(self, node: Node, name: str) -> ToscaProperties:
        found = node.capabilities.get(name)
        return self.properties(found) if found else ToscaProperties({}, {}, node.part)

    def known(self, properties: ToscaProperties, name: str, default: Known) -> Known:
        """A property that decides what is written, and so cannot wait for the stack's parameters."""
        value = self.parameters.fold(properties.take(name, default), properties.place(name))
        if type(value) is not type(default):
            raise ToscaRefusal("tosca-value", properties.place(name), f'"{name}" must be {_TYPE_NAMES[type(default)]}.')
        return value

    def decided(self, node: Node, name: str) -> Value:
        """Like `known`, for a property of any type, perhaps of another node than the one being mapped."""
        return self.parameters.fold(self.functions.property(node, name), node.properties.get(name, node.part))

    def existing(self, node: Node, name: str) -> Value:
        """A property that, where it is set, points at something that the stack need not make."""
        value = self.functions.property(node, name)
        return self.parameters.unless_empty(value, node.properties.get(name, node.part))

    def size(self, properties: ToscaProperties, name: str, unit: str) -> Value:
        return self.parameters.size(properties.take(name), unit, properties.place(name)) if name in properties else None

    def not_enforced(self, properties: ToscaProperties, *names: str) -> None:
        """For wishes about the infrastructure that OpenStack offers no way to state."""
        for name in names:
            if properties.take(name):
                message = f'OpenStack has no setting for "{name}". See to it that the cloud provides it.'
                self.notes.warning("tosca-not-enforced", properties.place(name), message)

    def targets(self, policy: Policy) -> list[Node]:
        """The nodes that a policy applies to, with groups expanded."""
        # Tacker's scaling policy lists them among its properties.
        names = [*policy.part.get("targets").items(), *self.properties(policy).take_list("targets")]
        return list(dict.fromkeys(node for name in names for node in _nodes_named(name, policy.topology)))


def _nodes_named(name: Part, topology: Topology) -> list[Node]:
    group = topology.part.get("groups").get(name.text())
    members = group.get("members").items() if group.value is not None else [name]
    for member in members:
        if member.text() not in topology.nodes:
            raise ToscaRefusal(
                "tosca-invalid", member, f'There is no node or group "{member.text()}". Check its spelling.'
            )
    return [topology.nodes[member.text()] for member in members]
