"""What the deployed templates evaluate to now, with everything that rests on a hidden value marked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..._errors import MissingLibraryError
from ..._language.calls import Node, call_name, section
from ..._language.definitions import CLOUDFORMATION_STACK
from ..._language.evaluator import Evaluator
from ..._language.parameters import is_hidden, parameter_value, passed_value
from ..._language.scope import CallError, Scope, Unknown
from ..client.heat import StackRef
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.hidden import marked_names
from ..live.deployment import Deployment
from ..live.resources import LiveResource
from . import attributes, groups
from .marks import Marked, Secret, Unverifiable, collapse, inherit, part, revealed, secret, transform


class Declarations:
    def __init__(self, deployment: Deployment, parameters: Mapping[str, Any], secrets: Mapping[str, Any]) -> None:
        """Both maps supply the values of hidden parameters.

        Those in `secrets`, and those that were deployed as secrets, are secret even if not hidden.
        """
        self.deployment = deployment
        self._supplied = {**parameters, **secrets}
        self._secret_names = {*secrets, *marked_names(Bundle({}, environment=deployment.environment(deployment.top)))}
        self._declared: dict[tuple[LiveResource, tuple[str, ...]], Marked] = {}

    def of(self, resource: LiveResource, *path: str) -> Marked:
        """A part of a resource's definition, such as ("properties", "metadata"); None if it has no such part."""
        if (resource, path) not in self._declared:
            template = self.deployment.template(resource.stack)
            node = (self.deployment.definition(resource) or {}).get(template.version.key(path[0]))
            value = self.evaluate(resource.stack, node, path[1:])
            if value is not None:
                value = inherit(value, groups.original(self, resource, path))
            self._declared[resource, path] = value
        return self._declared[resource, path]

    def property(self, resource: LiveResource, *path: str) -> Marked:
        return self.of(resource, "properties", *path)

    def evaluate(self, stack: StackRef, node: Node, path: Sequence[str] = ()) -> Marked:
        """The part of an expression that `path` leads to. Each entry of a map or list is marked on its own."""
        if not isinstance(node, (dict, list)):
            return None if path else node
        scope = _LiveScope(self, stack)
        template = self.deployment.template(stack)
        evaluator = Evaluator(template.data, template.version, scope)
        try:
            if (name := self._whole_parameter(stack, node)) is not None:
                value = self.parameter(stack, name)
            else:
                value = evaluator.head(node)
                if not scope.saw_secret:
                    return self._evaluate_children(stack, value, path)
                value = Secret(evaluator.value(value))
        except (_UnverifiableError, Unknown, CallError, MissingLibraryError) as error:
            return _explain(error)
        for key in path:
            value = part(value, key)
        return value

    def holds(self, stack: StackRef, condition: Node) -> Marked:
        template = self.deployment.template(stack)
        return self.evaluate(stack, {"if" if template.version.is_hot else "Fn::If": [condition, True, False]})

    def parameter(self, stack: StackRef, name: str) -> Marked:
        template = self.deployment.template(stack)
        schema = section(template.section("parameters"), name)
        type_name = schema.get(template.version.key("type"), "string")
        owner = self.deployment.owner(stack)
        given = self._passed_down(owner, name, type_name) if owner and schema else None
        if is_hidden(schema):
            if given is not None:
                return secret(given)
            if self._supplied.get(name) is not None and (not owner or self._reaches_nested_stacks(name)):
                return Secret(parameter_value(type_name, self._supplied[name]))
            return Unverifiable(f'it rests on the hidden parameter "{name}"', hidden=True)
        if owner and given is not None and groups.group_of(self, owner):
            # Heat wrote this value into the group's template, which saves a request for each member.
            return given
        deployed = self.deployment.stack(stack)["parameters"]
        if name not in deployed:
            raise CallError(f'the parameter "{name}" is not defined')
        raw = deployed[name]
        if given is None and type_name.lower().replace("_", "") == "commadelimitedlist":
            raw = self._list_behind(stack, name, raw)
        value = inherit(parameter_value(type_name, raw), given)
        is_shared_secret = given is None and is_hidden(self._top_schema(name)) and self._reaches_nested_stacks(name)
        return secret(value) if name in self._secret_names or is_shared_secret else value

    def _list_behind(self, stack: StackRef, name: str, text: str) -> Node:
        """Heat shows a list parameter as one text, in which an item with a comma looks like two."""
        template, environment = self.deployment.template(stack), self.deployment.environment(self.deployment.top)
        sources = (
            None if self.deployment.owner(stack) else section(environment, "parameters").get(name),
            section(environment, "parameter_defaults").get(name),
            section(template.section("parameters"), name).get(template.version.key("default")),
        )
        source = next((value for value in sources if value is not None), None)
        return source if isinstance(source, list) and ",".join(map(str, source)) == text else text

    def _top_schema(self, name: str) -> Json:
        return section(self.deployment.template(self.deployment.top).section("parameters"), name)

    def _reaches_nested_stacks(self, name: str) -> bool:
        """Of the top stack's own parameters, only those set in `parameter_defaults` do."""
        defaults = section(self.deployment.environment(self.deployment.top), "parameter_defaults")
        return name in defaults or not self._top_schema(name)

    def _passed_down(self, owner: LiveResource, name: str, type_name: str) -> Marked:
        """What a parent gives to a parameter of its nested stack, or None."""
        # That type hands its Parameters over as they are, and not as properties.
        is_direct = self.deployment.type_of(owner) == CLOUDFORMATION_STACK
        given = self.property(owner, "Parameters", name) if is_direct else self.property(owner, name)
        if given is None or (type_name.lower() == "json" and isinstance(given, (dict, list))):
            return given
        return transform(given, partial(parameter_value if is_direct else passed_value, type_name))

    def _whole_parameter(self, stack: StackRef, node: Node) -> str | None:
        template = self.deployment.template(stack)
        function = call_name(node, template.version.functions)
        name = node[function] if function in ("get_param", "Ref") else None
        is_parameter = isinstance(name, str) and name in template.section("parameters")
        return name if is_parameter and (function != "Ref" or name not in template.section("resources")) else None

    def _evaluate_children(self, stack: StackRef, value: Node, path: Sequence[str]) -> Marked:
        if path:
            return self.evaluate(stack, value.get(path[0]), path[1:]) if isinstance(value, dict) else None
        if isinstance(value, dict):
            return {key: self.evaluate(stack, child) for key, child in value.items()}
        return [self.evaluate(stack, item) for item in value] if isinstance(value, list) else value


class _UnverifiableError(Unknown):
    def __init__(self, mark: Unverifiable) -> None:
        super().__init__(mark.reason)
        self.mark = mark


def _explain(error: Exception) -> Unverifiable:
    if isinstance(error, _UnverifiableError):
        return error.mark
    if isinstance(error, Unknown):
        return Unverifiable(f"it rests on {error.what}, which cannot be read")
    if isinstance(error, MissingLibraryError):
        return Unverifiable(f"it needs the Python library {error.library}")
    return Unverifiable(f"it does not evaluate now: {error}")


class _LiveScope(Scope):
    """Serves one evaluation, and notes whether that was given a secret."""

    def __init__(self, declarations: Declarations, stack: StackRef) -> None:
        self._declarations, self._deployment, self._stack = declarations, declarations.deployment, stack
        self.saw_secret = False

    def parameter(self, name: str) -> Node:
        return self._reveal(self._declarations.parameter(self._stack, name))

    def reference(self, resource: str) -> Node:
        found = self._deployment.contents(self._stack).get(resource)
        # A resource that is not listed is one whose condition is false.
        return self._reveal(attributes.reference(self._declarations, found)) if found else None

    def attribute(self, resource: str, path: list[Node]) -> Node:
        found = self._deployment.contents(self._stack).get(resource)
        return self._reveal(attributes.attribute(self._declarations, found, path)) if found else None

    def file(self, name: str) -> Node:
        files = self._deployment.reads.once(self._deployment.heat.files, self._deployment.top)
        return files[name] if name in files else super().file(name)

    def facade(self, key: str) -> Node:
        owner = self._deployment.owner(self._stack)
        if not owner:
            return super().facade(key)
        value = self._reveal(self._declarations.of(owner, key))
        return (value or "Delete").capitalize() if key == "deletion_policy" else value or {}

    def zones(self) -> Node:
        return self._deployment.infrastructure.zones()

    def _reveal(self, value: Marked) -> Node:
        whole = collapse(value)
        if isinstance(whole, Unverifiable):
            raise _UnverifiableError(whole)
        self.saw_secret |= isinstance(whole, Secret)
        return revealed(whole)
