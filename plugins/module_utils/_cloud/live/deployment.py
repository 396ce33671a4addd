"""One look at a deployed stack: its resources, and the templates and environments behind them."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ..._errors import AnnealError
from ..._language.calls import Node, section
from ..._language.definitions import CHAIN, GROUP, SCALING_GROUP
from ..._language.scope import Unknown
from ..._language.types.lookup import is_heat_type
from ..._language.versions import Version, version_of
from ..._source.includes import names_template
from ..._stack.environment import Environment
from ..._stack.groups import INSTANCE_GROUPS
from ..client.concurrency import concurrently, together
from ..client.connection import Cloud
from ..client.errors import NotFoundError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from .infrastructure import Infrastructure
from .reads import Reads
from .resources import SERVER_TYPES, LiveResource, walk

GROUP_TYPES = (GROUP, CHAIN, SCALING_GROUP, *INSTANCE_GROUPS)


class Template(NamedTuple):
    data: Json
    version: Version

    def section(self, name: str) -> Json:
        return section(self.data, self.version.key(name))


def locate(cloud: Cloud, name: str) -> StackRef:
    if root := cloud.heat.locate(name):
        return root
    raise AnnealError(f'There is no stack "{name}". Check the name, and the project and region of the connection.')


class Deployment:
    """Reads each thing when it is first needed. It may be used from several threads.

    `root` is the stack that was asked for. If that is a nested one, the stacks above it, up to `top`, are read too,
    because only they know which of its values came from a hidden parameter.
    """

    def __init__(self, heat: Heat, root: StackRef, top: StackRef, infrastructure: Infrastructure, reads: Reads) -> None:
        self.heat, self.root, self.top, self.infrastructure, self.reads = heat, root, top, infrastructure, reads
        resources = reads.once(walk, heat, top)
        #: Those in `root`, with paths that start there.
        self.resources, around = _split_at(root, resources) if root != top else (resources, [])
        resources = around + self.resources
        self._owners = {resource.nested: resource for resource in resources if resource.nested}
        self._contents: dict[StackRef, dict[str, LiveResource]] = defaultdict(dict)
        self._first_of_type: dict[tuple[StackRef, str], StackRef] = {}
        for resource in resources:
            self._contents[resource.stack][resource.name] = resource
            if resource.nested and resource.status.endswith("_COMPLETE"):
                self._first_of_type.setdefault((resource.stack, resource.type), resource.nested)

    @classmethod
    def read(cls, cloud: Cloud, root: StackRef) -> Deployment:
        """Begin with everything that each verification needs, all at once."""
        heat, infrastructure, reads = cloud.heat, Infrastructure(cloud), Reads()
        # The status comes first: if it says that the stack has settled, the resources are the final ones.
        top = root
        while parent := reads.once(heat.show, top, False).get("parent"):
            top = locate(cloud, parent)
        first_reads = (
            lambda: reads.once(walk, heat, top),
            lambda: reads.once(heat.template, top),
            lambda: reads.once(_environment, heat, top),
        )
        infrastructure.servers.read_ahead_during(lambda: together(*first_reads))
        return cls(heat, root, top, infrastructure, reads)

    def declared_resources(self) -> list[LiveResource]:
        """The resources that their templates still have. This reads all the templates and environments."""
        one_of_each_stack = {resource.stack: resource for resource in self.resources}.values()
        concurrently(self.definition, one_of_each_stack)
        concurrently(self.type_of, one_of_each_stack)
        return [resource for resource in self.resources if self.definition(resource)]

    def owner(self, stack: StackRef) -> LiveResource | None:
        """The resource that a nested stack stands for."""
        return self._owners.get(stack)

    def contents(self, stack: StackRef | None) -> dict[str, LiveResource]:
        return self._contents.get(stack, {}) if stack else {}

    def stack(self, stack: StackRef) -> Json:
        """The status and the parameters."""
        return self.reads.once(self.heat.show, stack, False)

    def template(self, stack: StackRef) -> Template:
        data = self.reads.once(self.heat.template, self._representative(stack))
        if version := version_of(data):
            return Template(data, version)
        raise AnnealError(f'The stack "{stack.name}" has a template version that is unknown here. Update anneal.heat.')

    def environment(self, stack: StackRef) -> Json:
        return self.reads.once(_environment, self.heat, stack)

    def definition(self, resource: LiveResource) -> Json | None:
        """None for a resource that an update has taken out of the template but not yet deleted."""
        return self.template(resource.stack).section("resources").get(resource.name)

    def is_external(self, resource: LiveResource) -> bool:
        """Whether the stack only refers to it, in which case Heat ignores its properties."""
        return "external_id" in (self.definition(resource) or {})

    def type_of(self, resource: LiveResource) -> str:
        """The type, or the template file, after the environment has mapped it."""
        registry = self.reads.once(self._registry, self._representative(resource.stack))
        resolved = registry.resolve(resource.type, resource.name)
        if is_heat_type(resolved) or resource.nested or not resource.physical_id:
            return resolved
        # The operator's own environment and plugins cannot be read, but Nova knows its servers.
        return SERVER_TYPES[0] if self.infrastructure.servers.get(resource.physical_id) else resolved

    def is_server(self, resource: LiveResource) -> bool:
        return not resource.nested and self.type_of(resource) in SERVER_TYPES

    def served_metadata(self, resource: LiveResource) -> Json:
        return self.reads.once(self.heat.resource_metadata, resource.stack, resource.name) or {}

    def attribute(self, resource: LiveResource, key: str) -> Node:
        """As Heat itself gives it."""
        value = self.reads.once(self.heat.resource, resource.stack, resource.name, key)["attributes"].get(key)
        if value is None:
            # Heat gives null also where it failed to find out.
            raise Unknown(f'the attribute "{key}" of the resource "{resource.name}"')
        return value

    def _representative(self, stack: StackRef) -> StackRef:
        """Siblings made from one template file share it and their environment, so one is read for all."""
        owner = self.owner(stack)
        if not owner or not owner.status.endswith("_COMPLETE"):
            return stack
        above = self._representative(owner.stack)
        registry = self.reads.once(self._registry, above)
        if registry.by_name or not names_template(registry.resolve(owner.type, owner.name)):
            return stack
        return self._first_of_type[owner.stack, owner.type]

    def _registry(self, stack: StackRef) -> Environment:
        return Environment(self.environment(stack))


def _split_at(stack: StackRef, resources: list[LiveResource]) -> tuple[list[LiveResource], list[LiveResource]]:
    """The resources in a nested stack, with their paths cut to start there, and the others."""
    start = next((resource.path for resource in resources if resource.nested == stack), None)
    if not start:
        raise AnnealError(f'The nested stack "{stack.name}" is no longer part of its parent. Name the parent instead.')
    inside, around = [], []
    for resource in resources:
        if resource.path[: len(start)] == start and resource.path != start:
            inside.append(resource._replace(path=resource.path[len(start) :]))
        else:
            around.append(resource)
    return inside, around


def _environment(heat: Heat, stack: StackRef) -> Json:
    try:
        return heat.environment(stack)
    except NotFoundError:
        # Heat shows environments from newton on.
        return {}
