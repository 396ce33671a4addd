"""The stacks and resources of a deployment, each with the template and the definition that Heat gave it.

Those may differ from what the parent's template says today: a group can keep members that have an old definition.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._language.calls import Node
from ..._language.definitions import CHAIN, CLOUDFORMATION_STACK, DEPLOYMENT_GROUPS, GROUP, SCALING_GROUP, SERVER_TYPES
from ..._language.parameters import is_hidden, parameter_value
from ..._language.types.lookup import is_heat_type
from ..._source.includes import names_template
from ..._stack.environment import Environment
from ..._stack.groups import INSTANCE_GROUPS
from ..._stack.members import group_template
from ..._stack.memo import cached_property
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath
from ..._stack.stack import Stack
from ..._stack.templates import Template
from ..._stack.value import Origin, Value
from ..client.heat import StackRef
from ..client.service import Json
from .resources import LiveResource, label

if TYPE_CHECKING:
    from .deployment import Deployment

GROUP_TYPES = (GROUP, CHAIN, SCALING_GROUP, *INSTANCE_GROUPS)
LOAD_BALANCER = "AWS::ElasticLoadBalancing::LoadBalancer"
#: The types that have a nested stack although they are no template.
_NESTING = (*GROUP_TYPES, *DEPLOYMENT_GROUPS, CLOUDFORMATION_STACK, LOAD_BALANCER)


class DeployedStack(Stack):
    owner: DeployedResource | None

    def __init__(
        self,
        ref: StackRef,
        template: Template,
        environment: Environment,
        deployment: Deployment,
        owner: DeployedResource | None = None,
    ) -> None:
        super().__init__(template, environment, deployment, owner)
        self.ref, self.deployment = ref, deployment

    @cached_property
    def resources(self) -> dict[str, DeployedResource]:  # type: ignore[override]
        """Those that Heat lists and the template has. A scaling group counts its members from the oldest."""
        listed, definitions = list(self.deployment.contents(self.path).values()), self.template.section("resources")
        if self.owner and self.owner.type in (SCALING_GROUP, *INSTANCE_GROUPS):
            listed.sort(key=lambda member: (member.created, member.name))
        return {
            each.name: DeployedResource(self, each, definitions[each.name])
            for each in listed
            if definitions.get(each.name)
        }

    def descend(self, path: ResourcePath) -> DeployedResource | None:
        resource = self.resources.get(path[0])
        if not path[1:]:
            return resource
        return resource.nested.descend(path[1:]) if resource and resource.nested else None

    def file(self, name: str) -> Value:
        files = self.deployment.files
        return Value(files[name]) if name in files else super().file(name)

    def parameter(self, name: str) -> Value:
        schema = self.template.parameters.get(name)
        modelled = super().parameter(name)
        if schema is None:
            return modelled
        owner, top = self.owner, self.deployment.top
        is_passed = owner is not None and owner.argument(name).data is not None
        # Of the top stack's own parameters, only those set in `parameter_defaults` reach the stacks below.
        is_shared = name in top.environment.section("parameter_defaults") or name not in top.template.parameters
        if is_hidden(schema) and not is_passed:
            supplied = self.deployment.supplied.get(name) if is_shared or not owner else None
            value = Value.unknown(f'the hidden parameter "{name}"') if supplied is None else Value(supplied)
            return value.map(lambda raw: parameter_value(schema["type"], raw)).resting_on(Origin.SECRET)
        if is_shared and not is_passed and is_hidden(top.template.parameters.get(name, {})):
            modelled = modelled.resting_on(Origin.SECRET)
        if is_hidden(schema) or self._is_certain(modelled, is_passed):
            return modelled
        shown = Value(self.deployment.show(self.ref)["parameters"].get(name))
        if modelled.is_known and modelled.items and ",".join(map(str, modelled.data)) == shown.data:
            # Heat shows a list as one text, in which an item with a comma looks like two.
            return modelled
        value = shown.map(lambda raw: parameter_value(schema["type"], raw))
        return inherit(value, modelled) if is_passed else value.resting_on(modelled.origins & Origin.SECRET)

    def _is_certain(self, modelled: Value, is_passed: bool) -> bool:
        """Whether Heat need not be asked for a parameter. That takes a request for each stack."""
        if not self.owner or (self.owner.is_template and not is_passed):
            return self.deployment.knows_environment and modelled.is_known
        if is_passed and self.owner.group:
            # Heat wrote this value into the group's template.
            return True
        # An attribute may have changed since Heat passed it down.
        return is_passed and modelled.is_known and not modelled.origins & Origin.RESOURCE


class DeployedResource(Resource):
    stack: DeployedStack
    exists = True

    def __init__(self, stack: DeployedStack, live: LiveResource, definition: Json) -> None:
        super().__init__(stack, live.name, definition)
        self.live, self.deployment = live, stack.deployment
        #: The path from the stack that was asked for.
        self.label = label(self.path[len(self.deployment.start) :])

    @cached_property
    def type(self) -> str:
        resolved = self.stack.environment.resolve(self.live.type, self.name)
        if self.live.nested or not self.live.physical_id or is_heat_type(resolved):
            return resolved
        # The operator's own environment and plugins cannot be read, but Nova knows its servers.
        is_server = self.deployment.infrastructure.servers.get(self.live.physical_id)
        return SERVER_TYPES["InstanceType" in (self.property_names or ())] if is_server else resolved

    @cached_property
    def is_template(self) -> bool:
        return self.live.nested is not None and self.type not in _NESTING

    @cached_property
    def is_server(self) -> bool:
        return self.type in SERVER_TYPES

    @cached_property
    def group(self) -> DeployedResource | None:
        """The group of which this is a member."""
        owner = self.stack.owner
        return owner if owner and owner.type in GROUP_TYPES else None

    @cached_property
    def nested(self) -> DeployedStack | None:
        if not (ref := self.live.nested):
            return None
        if names_template(self.type) and self.live.status.endswith("_COMPLETE"):
            template = self.deployment.shared_template(self.stack.template, self.type, ref)
        else:
            template = self.deployment.template(ref)
        environment = self.stack.environment.child(self.name, self.live.type)
        return DeployedStack(ref, template, environment, self.deployment, self)

    def working_members(self) -> list[DeployedResource]:
        members = () if self.nested is None else self.nested.resources.values()
        return [member for member in members if not member.live.status.endswith("_FAILED")]

    def served_metadata(self) -> Json:
        return self.deployment.reads.once(self.deployment.heat.resource_metadata, self.live.stack, self.name) or {}

    def has_setting(self, key: str) -> bool:
        return bool(self._part(key))

    def property(self, name: str) -> Value:
        return self._inherited(super().property(name), "properties", name)

    def setting(self, key: str) -> Value:
        return self._inherited(super().setting(key), key)

    def argument(self, name: str) -> Value:
        if self.type == CLOUDFORMATION_STACK:
            return self.property("Parameters").at(name)
        return super().argument(name)

    def _inherited(self, copy: Value, key: str, *steps: Node) -> Value:
        """A part of the definition, as secret as what the member's group made it from."""
        group = self.group
        if not group or copy.data is None:
            return copy
        if group.type not in INSTANCE_GROUPS:
            definition = group._modelled_members.get(self.name, {key: Value.unknown(f'the group "{group.name}"')})
            return inherit(copy, definition.get(key, Value(None)).at(*steps))
        source = group if steps == ("Tags",) else group.launch_configuration
        return inherit(copy, source.property(*steps) if steps else source.setting(key)) if source else copy

    @cached_property
    def _modelled_members(self) -> Json:
        template = group_template(self)
        return template.section("resources") if template else {}


def inherit(copy: Value, original: Value) -> Value:
    """Heat's copy of a value that a parent passed down. Heat serves it in the clear, even if the original is hidden."""
    if original.is_known and not original.is_private:
        return copy
    if not original.is_all_private:
        if (entries := copy.entries) is not None and original.entries is not None:
            return Value.of({key: inherit(each, original.at(key)) for key, each in entries.items()})
        if (items := copy.items) is not None and len(items) >= len(original.items or [*items, None]):
            return Value.of([inherit(each, original.at(index)) for index, each in enumerate(items)])
    return original.map(lambda data: data) if original.is_private else copy.resting_on(Origin.SECRET)
