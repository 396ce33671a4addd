"""One stack of a tree: a template in its environment, and the place where its functions are evaluated."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from .._errors import SourceError
from .._language import shapes
from .._language.calls import Node, section
from .environment import Environment
from .evaluation import decide, evaluate
from .memo import Memo, cached_property
from .parameters import parameter
from .resource import Resource
from .runtime import ResourcePath, Runtime
from .templates import Template
from .value import Origin, Source, Value


class Stack:
    """Nothing is read or evaluated before it is asked for. A mistake in a template gives an unknown value."""

    def __init__(
        self, template: Template, environment: Environment, runtime: Runtime, owner: Resource | None = None
    ) -> None:
        self.template, self.environment, self.runtime = template, environment, runtime
        #: The resource that a nested stack stands for.
        self.owner = owner
        self.path: ResourcePath = owner.path if owner else ()
        self._memo = Memo()

    @cached_property
    def resources(self) -> dict[str, Resource]:
        """Those that exist or may exist."""
        definitions = self.template.section("resources").items()
        declared = (Resource(self, str(name), each) for name, each in definitions if isinstance(each, dict))
        return {each.name: each for each in declared if each.exists is not False or self.runtime.is_exhaustive}

    @property
    def top(self) -> Stack:
        return self.owner.stack.top if self.owner else self

    def walk(self) -> Iterator[Resource]:
        """Every resource, each before those nested in it."""
        for resource in self.resources.values():
            yield resource
            if resource.nested:
                yield from resource.nested.walk()

    def find(self, path: ResourcePath) -> Resource | None:
        resource = self.resources.get(path[0])
        if not resource or not path[1:]:
            return resource
        return resource.nested.find(path[1:]) if resource.nested else None

    def nest(self, owner: Resource, template: Template, environment: Environment) -> Stack:
        return Stack(template, environment, self.runtime, owner)

    def value(self, node: Node) -> Value:
        return evaluate(self, node)

    def holds(self, definition: dict[str, Node]) -> Value:
        """Whether the condition of a resource or an output is true."""
        return decide(self, definition.get(self.template.version.key("condition")))

    def parameter(self, name: str) -> Value:
        return self._memo.value("parameter", name, partial(parameter, self))

    def output(self, name: str) -> Value:
        return self._memo.value("output", name, self._output)

    @property
    def outputs(self) -> Value:
        return Value.of({name: self.output(name) for name in self.template.section("outputs")})

    def reference(self, name: str) -> Value:
        """What `get_resource` gives."""
        return self._from_resource(name, None)

    def attribute(self, name: str, steps: list[Node]) -> Value:
        """What `get_attr` gives."""
        return self._from_resource(name, steps)

    def file(self, name: str) -> Value:
        try:
            return Value(self.template.files.text(self.template.locate(name)))
        except SourceError:
            return Value.unknown(f'the file "{name}"', shapes.STRING)

    def facade(self, key: str) -> Value:
        if not self.owner:
            return Value.unknown("the parent resource")
        setting = self.owner.setting(key)
        if key == "deletion_policy":
            return setting.map(lambda policy: str(policy or "Delete").capitalize(), shapes.TEXT)
        return setting if setting.data else Value({}, setting.sources)

    def _output(self, name: str) -> Value:
        if not (definition := section(self.template.section("outputs"), name)):
            return Value.error(f'the nested stack has no output "{name}"')
        holds = self.holds(definition)
        node = None if holds.data is False else definition.get(self.template.version.key("value"))
        return _provided(holds, self.value(node))

    def _from_resource(self, name: str, steps: list[Node] | None) -> Value:
        source = Source(Origin.RESOURCE, name, self.template.location)
        if not (resource := self.resources.get(name)):
            is_declared = name in self.template.section("resources")
            return Value(None, frozenset([source])) if is_declared else Value.error(f'there is no resource "{name}"')
        found = Value(None) if resource.exists is False else resource.read(steps)
        return (_provided(resource.condition, found) if self.runtime.is_exhaustive else found).resting_on([source])


def _provided(condition: Value, value: Value) -> Value:
    """A value that is null unless the condition holds."""
    if condition.gap:
        value = Value.unknown(condition.gap.reason, shapes.union([value.shape, shapes.NULL]), value.sources)
    return value.resting_on(condition.sources)
