"""Following secret parameters through a bundle, to the outputs that would show them.

Searching for the values is not enough: Heat does not give them back, and functions split or encode them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from enum import Flag
from typing import Any

from ..._language.calls import Node, call_name, calls_in, section
from ..._language.definitions import CHAIN, MEMBER_PROPERTY, REMOTE_STACK, alternatives, inner_steps
from ..._language.parameters import is_hidden
from ..._language.versions import HOT_KEY
from ..._stack.environment import Environment
from ..._stack.templates import parameter_schemas
from ..._stack.value import MASK
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.hidden import hidden_names
from ..content.marks import marked_names
from .hidden_values import hidden_values

_PARAMETER_CALLS = ("get_param", "Ref")
_ATTRIBUTE_CALLS = ("get_attr", "Fn::GetAtt")
_MULTIPART = "OS::Heat::MultipartMime"
#: The properties that some type gives back under another name, with that attribute.
_ECHOES = {
    "cloud_config": "config",
    "description": "display_description",
    "input": "data",
    "metadata": "metadata_values",
    "name": "display_name",
    "parts": "config",
    "payload": "decrypted_payload",
    "value": "output",
}


class Secrecy(Flag):
    NONE = 0
    HIDDEN = 1
    GENERATED = 2


class Exposure:
    def __init__(self, bundle: Bundle, secret: Collection[str] = ()) -> None:
        """`secret` are names of parameters that count as hidden in every template."""
        self.bundle, self.secret = bundle, {*secret, *marked_names(bundle)}
        #: The names of the properties, at any depth, that are given a secret.
        self.properties: set[str] = set()
        self._nested: dict[tuple[str, frozenset[str]], set[str]] = {}
        # The first pass finds the properties, on which the second relies.
        self._trace()
        #: The outputs of the top template that read a secret.
        self.outputs = self._trace()
        self.parameters = self.secret | hidden_names(bundle)
        self.values = list(hidden_values(bundle, self.secret))
        self.knows_values = bundle.is_complete and MASK not in self.values

    def output(self, name: str) -> Secrecy:
        return Secrecy.HIDDEN if name in self.outputs else Secrecy.NONE

    def resource(self, path: tuple[str, ...]) -> Secrecy:
        return Secrecy.HIDDEN if self.parameters else Secrecy.NONE

    def nested_outputs(self, file: str, given: frozenset[str], registry: Environment) -> set[str]:
        if (file, given) not in self._nested:
            # A template that includes itself finds this.
            self._nested[file, given] = set()
            self._nested[file, given] = _Stack(self, self.bundle.nested[file], given, registry).outputs()
        return self._nested[file, given]

    def _trace(self) -> set[str]:
        self._nested.clear()
        return _Stack(self, self.bundle.template, frozenset(), Environment(self.bundle.environment)).outputs()


class _Stack:
    def __init__(self, exposure: Exposure, template: Json, given: frozenset[str], registry: Environment) -> None:
        self._exposure, self._template, self._registry = exposure, template, registry
        self._is_hot = HOT_KEY in template
        self._secret = {
            name
            for name, schema in parameter_schemas(template).items()
            if is_hidden(schema) or name in given or name in exposure.secret
        }
        self._resources = section(template, "resources" if self._is_hot else "Resources")
        self._attributes: dict[str, set[str]] = {}

    def outputs(self) -> set[str]:
        for name in self._resources:
            self._secret_attributes(name)
        outputs = section(self._template, "outputs" if self._is_hot else "Outputs")
        return {name for name, definition in outputs.items() if self._reads_secret(definition)}

    def _reads_secret(self, node: Node) -> bool:
        for _path, function, args in calls_in(node, _PARAMETER_CALLS + _ATTRIBUTE_CALLS):
            name, *steps = args if isinstance(args, list) and args else [args]
            if function in _PARAMETER_CALLS:
                if name in self._secret if isinstance(name, str) else self._secret:
                    return True
            elif any(self._shows(each, steps) for each in ([name] if isinstance(name, str) else self._resources)):
                return True
        return False

    def _shows(self, resource: str, steps: list[Any]) -> bool:
        secret = self._secret_attributes(resource)
        if steps[-1:] in ([], ["outputs"]) or not isinstance(steps[0], str):
            return bool(secret)
        if inner_steps(steps[0]):
            secret = secret | self._exposure.properties
        # A group takes its members' attribute as [attributes, url] or resource.0.url too.
        return any(isinstance(step, str) and {step, step.rpartition(".")[2]} & secret for step in steps[:3])

    def _secret_attributes(self, name: str) -> set[str]:
        if name not in self._attributes:
            self._attributes[name] = set()
            definition = section(self._resources, name)
            kind, properties = (definition.get(key if self._is_hot else key.title()) for key in ("type", "properties"))
            self._attributes[name] = set(self._attributes_of(name, kind, properties))
        return self._attributes[name]

    def _attributes_of(self, name: str, kind: Node, node: Node) -> Iterator[str]:
        kind = self._registry.resolve(kind, name) if isinstance(kind, str) else ""
        for _path, properties in alternatives((), node):
            if not isinstance(properties, dict):
                properties = {}
            if kind in MEMBER_PROPERTY:
                for _branch, member in alternatives((), properties.get(MEMBER_PROPERTY[kind])):
                    if isinstance(member, dict):
                        yield from self._attributes_of(name, member.get("type"), member.get("properties"))
            elif kind == CHAIN:
                links = properties.get("resources")
                for link in links if isinstance(links, list) else self._exposure.bundle.nested:
                    yield from self._attributes_of(name, link, properties.get("resource_properties"))
            elif kind == REMOTE_STACK:
                file = section(properties, "template").get("get_file")
                secret = set(self._attributes_of(name, file, properties.get("parameters")))
                is_unseen = not isinstance(file, str) or file not in self._exposure.bundle.nested
                yield from ["outputs"] if is_unseen and self._reads_secret(properties) else secret
            else:
                yield from self._own_attributes(name, kind, properties)

    def _own_attributes(self, name: str, kind: str, properties: Json) -> set[str]:
        template = self._exposure.bundle.nested.get(kind)
        if call_name(properties):
            given = frozenset(parameter_schemas(template or {}) if self._reads_secret(properties) else ())
        else:
            given = frozenset(key for key, value in properties.items() if self._reads_secret(value))
        self._exposure.properties |= given
        if template is not None:
            return self._exposure.nested_outputs(kind, given, self._registry.child(name, kind))
        # It copies the text of configs, whose IDs may come from anywhere.
        if kind == _MULTIPART and self._exposure.properties & {"config", "cloud_config", "parts"}:
            given |= {"parts"}
        return {*given, *(_ECHOES.get(key, key) for key in given), "show"} if given else set()
