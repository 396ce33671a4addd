"""One resource of a stack: its definition as values, and the stack that it may nest."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from .._errors import SourceError
from .._language.calls import Node, call_name, section
from .._language.definitions import CHAIN, LAUNCH_CONFIGURATION, MEMBER_PROPERTY, REMOTE_STACK
from .._source.document import parse_document
from .._source.includes import names_template
from . import attributes
from .evaluation import evaluate_outermost
from .members import group_template
from .memo import Memo, cached_property
from .templates import Template
from .value import DOUBTS, Origin, Sources, Value

if TYPE_CHECKING:
    from .stack import Stack

#: Twice Heat's default. It ends a template that includes itself.
_DEEPEST = 10


class Resource:
    def __init__(self, stack: Stack, name: str, definition: dict[str, Node]) -> None:
        self.stack, self.name, self.definition = stack, name, definition
        self.path = (*stack.path, name)
        self.is_external = "external_id" in definition
        self._memo = Memo()

    @cached_property
    def written_type(self) -> str:
        """Empty if it is not known."""
        found = self.setting("type").data
        return found if isinstance(found, str) else ""

    @cached_property
    def type(self) -> str:
        """After the environment has mapped it. For a nested template, the location of its file."""
        if names_template(self.written_type):
            with suppress(SourceError):
                return self.stack.template.locate(self.written_type)
        return self.stack.environment.resolve(self.written_type, self.name)

    @cached_property
    def is_template(self) -> bool:
        """Whether its type is a nested template that can be read."""
        return names_template(self.type) and self._template is not None

    @cached_property
    def is_group(self) -> bool:
        return self.type in (*MEMBER_PROPERTY, CHAIN)

    @cached_property
    def is_remote(self) -> bool:
        return self.type == REMOTE_STACK

    @cached_property
    def condition(self) -> Value:
        return self.stack.holds(self.definition)

    @cached_property
    def exists(self) -> bool | None:
        """None if only the deployment will show that."""
        if self.condition.is_known and not self.condition.origins & (Origin.KEPT | Origin.PENDING):
            return bool(self.condition.data)
        names = self.stack.runtime.names(self.stack.path, self.condition.origins)
        return None if names is None else self.name in names

    @cached_property
    def property_names(self) -> Collection[str] | None:
        """None if a function that cannot be evaluated gives all the properties."""
        return self._written.entries if isinstance(self._written, Value) else self._written[0]

    @cached_property
    def properties(self) -> Value:
        if isinstance(self._written, Value):
            return self._written
        names, sources = self._written
        return Value.of({name: self.property(name) for name in names}, sources)

    def property(self, name: str) -> Value:
        """Null if it is left out."""
        return self._memo.value("property", name, self._property)

    def setting(self, key: str) -> Value:
        """A part of the definition beside the properties, such as metadata, by its name in HOT."""
        return self._memo.value("setting", key, lambda _key: self.stack.value(self._part(key)))

    def argument(self, name: str) -> Value:
        """What this resource hands to a parameter of its template."""
        return self.property("parameters").at(name) if self.is_remote else self.property(name)

    def read(self, steps: list[Node] | None) -> Value:
        """An attribute and a path into it. No steps give all attributes, and None gives the reference."""
        return attributes.reference(self) if steps is None else attributes.attribute(self, steps)

    @cached_property
    def nested(self) -> Stack | None:
        """The stack of a nested template, a remote stack or a group. None if the templates do not tell it."""
        if self._template is None:
            return None
        environment = self.stack.environment.child(None if self.is_remote else self.name, self.written_type)
        return self.stack.nest(self, self._template, environment)

    @cached_property
    def launch_configuration(self) -> Resource | None:
        """For a group of instances. Heat looks for it in the same stack as the group."""
        named = (source.name for source in self.property("LaunchConfigurationName").sources)
        siblings = filter(None, map(self.stack.resources.get, named))
        return next((each for each in siblings if each.type == LAUNCH_CONFIGURATION), None)

    @cached_property
    def _template(self) -> Template | None:
        if len(self.path) > _DEEPEST:
            return None
        try:
            if names_template(self.type):
                return self.stack.template.files.template(self.type)
            return self._remote_template() if self.is_remote else group_template(self)
        except SourceError:
            return None

    def _remote_template(self) -> Template | None:
        holder = self.stack.template
        if isinstance(name := section(self._part("properties"), "template").get("get_file"), str):
            return holder.files.template(holder.locate(name))
        text = self.property("template")
        if not isinstance(text.data, str) or text.origins & DOUBTS:
            return None
        return Template(parse_document(text.data, self.name).data, holder.files, holder.location)

    @cached_property
    def _written(self) -> Value | tuple[Mapping[str, Node], Sources]:
        """The properties, whose values are evaluated only when they are asked for."""
        node = self._part("properties") or {}
        # A call may read these very properties, and `setting` ends that circle.
        is_call = call_name(node, self.stack.template.version.functions)
        found = self.setting("properties") if is_call else evaluate_outermost(self.stack, node)
        if isinstance(found, Value):
            return Value({}, found.sources) if found.data is None else found
        entries, sources = found
        return (entries, sources) if isinstance(entries, dict) else Value.error("the properties are not a map")

    def _property(self, name: str) -> Value:
        if isinstance(self._written, Value):
            return self._written.at(name)
        entries, sources = self._written
        return self.stack.value(entries.get(name)).resting_on(sources)

    def _part(self, key: str) -> Node:
        return self.definition.get(self.stack.template.version.key(key))
