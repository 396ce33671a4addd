"""One look at a deployed stack. It is the runtime of a tree whose stacks are those that Heat holds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from ..._errors import AnnealError
from ..._language.calls import Node
from ..._language.versions import NEWTON, version_of
from ..._stack.environment import Environment
from ..._stack.memo import cached_property
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath
from ..._stack.stack import Stack
from ..._stack.templates import StoredTemplates, Template
from ..._stack.value import Value
from ..client.concurrency import concurrently, together
from ..client.connection import Cloud
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..content.bundle import Bundle, if_shown
from ..content.hidden import marked_names
from . import attributes
from .deployed import DeployedResource, DeployedStack
from .infrastructure import Infrastructure
from .reads import Reads
from .resources import LiveResource, walk
from .runtime import ListedRuntime, own_parameters


def locate(cloud: Cloud, name: str) -> StackRef:
    if root := cloud.heat.locate(name):
        return root
    raise AnnealError(f'There is no stack "{name}". Check the name, and the project and region of the connection.')


class Deployment(ListedRuntime):
    """Reads each thing when it is first needed. It may be used from several threads.

    `root` is the stack that was asked for. If that is a nested one, the stacks above it are read too, because only
    they know which of its values came from a hidden parameter.
    """

    def __init__(self, heat: Heat, root: StackRef, infrastructure: Infrastructure) -> None:
        self.heat, self.root, self.infrastructure, self.reads = heat, root, infrastructure, Reads()
        #: The values of hidden parameters, as the caller gives them.
        self.supplied: Mapping[str, Any] = {}
        self._top = root
        self._first_of_kind: dict[tuple[Template, str], StackRef] = {}

    @classmethod
    def read(
        cls, cloud: Cloud, root: StackRef, parameters: Mapping[str, Any], secrets: Mapping[str, Any]
    ) -> Deployment:
        """Begin with everything that each verification needs, all at once.

        Both maps supply hidden values. Those in `secrets`, and those deployed as secrets, are secret in any case.
        """
        self = cls(cloud.heat, root, Infrastructure(cloud))
        # The status comes first: if it says that the stack has settled, the resources are the final ones.
        while parent := self.show(self._top).get("parent"):
            self._top = locate(cloud, parent)
        first_reads = (lambda: self.tree, lambda: self.template(self._top), lambda: self._environment)
        with self.infrastructure.servers.reading_ahead():
            together(*first_reads)
        self.supplied = {**parameters, **secrets}
        marked = marked_names(Bundle({}, environment=self.environment.data))
        # An environment that this user may not read could mark any parameter as a secret.
        is_withheld = self._environment is None and cloud.capabilities.newest_version >= NEWTON
        self.secret_names = {*secrets, *marked, *(self.top.template.parameters if is_withheld else ())}
        return self

    @cached_property
    def top(self) -> DeployedStack:
        return DeployedStack(self._top, self.template(self._top), self.environment, self)

    @cached_property
    def environment(self) -> Environment:
        return Environment(self._environment or {})

    @property
    def knows_environment(self) -> bool:
        return bool(self._environment)

    @cached_property
    def listed(self) -> list[LiveResource]:
        """What Heat lists in `root`, with paths that start there."""
        start = len(self.start)
        inside = (each for each in self.tree if each.path[:start] == self.start and each.path[start:])
        return [each._replace(path=each.path[start:]) for each in inside]

    @cached_property
    def start(self) -> ResourcePath:
        """The path of `root`."""
        if self.root == self._top:
            return ()
        if path := next((each.path for each in self.tree if each.nested == self.root), None):
            return path
        problem = f'The nested stack "{self.root.name}" is no longer part of its parent.'
        raise AnnealError(f"{problem} Name the parent instead.")

    @cached_property
    def physical_ids(self) -> frozenset[str]:
        """Of the whole tree, also around `root`."""
        return frozenset(each.physical_id for each in self.tree)

    def resources(self) -> list[DeployedResource]:
        """Those in `root` that their templates still have. This reads all the templates."""
        concurrently(self.find, {each.stack: each for each in self.listed}.values())
        return [found for each in self.listed if (found := self.find(each))]

    def find(self, listed: LiveResource) -> DeployedResource | None:
        """None for a resource that an update has taken out of the template but not yet deleted."""
        return self.top.descend((*self.start, *listed.path))

    def show(self, stack: StackRef) -> Json:
        """The status and the parameters."""
        return self.reads.once(self.heat.show, stack, False)

    def template(self, stack: StackRef) -> Template:
        return self.reads.once(self._template, stack)

    def shared_template(self, holder: Template, file: str, stack: StackRef) -> Template:
        """Stacks that one template nests from one file have the same template, so only the first is read."""
        return self.template(self._first_of_kind.setdefault((holder, file), stack))

    @property
    def files(self) -> dict[str, str]:
        """They may be large, so they are read only for a `get_file` that a check needs."""
        return self.reads.once(if_shown, self.heat.files, self._top) or {}

    def pseudo_parameter(self, stack: Stack, name: str) -> Value:
        ref = cast(DeployedStack, stack).ref
        known = self.show(self._top)["parameters"] | own_parameters(ref) | {"AWS::StackId": self.arn(ref)}
        return Value(known[name]) if "::" in name and name in known else super().pseudo_parameter(stack, name)

    def reference(self, resource: Resource) -> Value:
        return attributes.reference(cast(DeployedResource, resource))

    def attribute(self, resource: Resource, steps: list[Node]) -> Value:
        return attributes.attribute(cast(DeployedResource, resource), steps[0], steps[1:])

    def zones(self) -> Value:
        return Value(self.infrastructure.zones())

    def arn(self, stack: StackRef) -> str:
        own_url = next(link["href"] for link in self.show(self._top)["links"] if link["rel"] == "self")
        return f"arn:openstack:heat::{own_url.split('/')[-4]}:{stack.path().lstrip('/')}"

    @cached_property
    def tree(self) -> list[LiveResource]:  # type: ignore[override]
        return walk(self.heat, self._top)

    @property
    def _environment(self) -> Json | None:
        return self.reads.once(if_shown, self.heat.environment, self._top)

    def _template(self, stack: StackRef) -> Template:
        data = self.heat.template(stack)
        if version_of(data):
            return Template(data, StoredTemplates({}))
        raise AnnealError(f'The stack "{stack.name}" has a template version that is unknown here. Update anneal.heat.')
