"""All that makes up a stack, in the form in which Heat takes it and gives it back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from ..._errors import SourceError
from ..._language.calls import section, without
from ..._source.includes import names_template
from ..._stack.environment import REGISTRY, Environment
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.runtime import Runtime
from ..._stack.stack import Stack
from ..._stack.templates import StoredTemplates, Template, parameter_schemas
from ..client.concurrency import together
from ..client.errors import CloudError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from .inline import with_inner_templates

_DEFAULTS = "parameter_defaults"
#: Heat stores a default and gives it back although no template declares the parameter.
_RECEIPT = "anneal.heat::receipt"


@dataclass(frozen=True)
class Bundle:
    #: Empty in a change to a stack that keeps its template.
    template: Json
    files: dict[str, str] = field(default_factory=dict)
    #: One merged environment, which holds the parameters too.
    environment: Json = field(default_factory=dict)
    #: False for a stack whose files and environment the cloud does not give back.
    is_complete: bool = True
    #: Names the request that gave the stack these sources. Heat may accept an update and then drop it for another.
    receipt: str | None = None
    #: The data of the files that were written from data, by their text.
    parsed: Mapping[str, Json] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def deployed(cls, heat: Heat, stack: Json) -> Bundle:
        ref = StackRef.of(stack)
        template, files, environment = together(
            partial(heat.template, ref), partial(if_shown, heat.files, ref), partial(if_shown, heat.environment, ref)
        )
        if files is not None and environment is not None:
            defaults = section(environment, _DEFAULTS)
            environment |= {_DEFAULTS: without(defaults, _RECEIPT)}
            return cls(template, files, environment, receipt=defaults.get(_RECEIPT))
        shown = {name: value for name, value in stack["parameters"].items() if name in parameter_schemas(template)}
        return cls(template, {}, {"parameters": shown}, is_complete=False)

    def section(self, name: str) -> Json:
        return section(self.environment, name)

    def stack(self, runtime: Runtime) -> Stack:
        return Stack(Template(self.template, self.templates), Environment(self.environment), runtime)

    @cached_property
    def templates(self) -> StoredTemplates:
        return StoredTemplates(self.files, self.parsed)

    @cached_property
    def nested(self) -> dict[str, Json]:
        """The files that may be nested templates, parsed."""
        templates = {}
        for name in filter(names_template, self.files):
            with suppress(SourceError):
                templates[name] = self.templates.template(name).data
        return templates

    def schemas(self) -> Iterator[tuple[str, Json]]:
        """The parameters of every template, those of the top one last."""
        for template in self._all_templates:
            yield from parameter_schemas(template).items()

    @cached_property
    def _all_templates(self) -> list[Json]:
        return [each for template in (*self.nested.values(), self.template) for each in with_inner_templates(template)]

    def patched(self, patch: Bundle) -> Bundle:
        """What Heat makes of this stack when it is sent the patch with `existing`."""
        template = patch.template or self.template
        environment = self.environment | patch.environment
        environment |= {name: self.section(name) | patch.section(name) for name in VALUE_SECTIONS}
        environment[REGISTRY] = overlay(self.section(REGISTRY), patch.section(REGISTRY))
        declared = parameter_schemas(template)
        environment["parameters"] = {name: raw for name, raw in environment["parameters"].items() if name in declared}
        return replace(
            self, template=template, files=self.files | patch.files, environment=environment, parsed=patch.parsed
        )

    def as_request(self) -> Json:
        environment = {name: content for name, content in self.environment.items() if name != "parameters"}
        if self.receipt:
            environment[_DEFAULTS] = self.section(_DEFAULTS) | {_RECEIPT: self.receipt}
        request = {"files": self.files, "environment": environment, "parameters": self.section("parameters")}
        return request | ({"template": self.template} if self.template else {})


def if_shown(read: Callable[[StackRef], Json], ref: StackRef) -> Json | None:
    """Heat shows a stack's files and environment from newton on, and a policy may forbid it."""
    try:
        return read(ref)
    except CloudError as error:
        if error.status not in (403, 404):
            raise
        return None


def overlay(below: Json, above: Json) -> Json:
    """Merge maps at every depth."""
    both = {key: section(below, key) for key in above if isinstance(above[key], dict)}
    return below | above | {key: overlay(entries, above[key]) for key, entries in both.items()}
