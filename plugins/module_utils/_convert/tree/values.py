"""The parameter values that may be folded into a template: those on which all its callers agree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from ..._language.calls import Node, is_map, section, with_replaced
from ..._language.definitions import MEMBER_PROPERTY, definitions
from ..._language.scope import Unknown
from ..._stack.environment import Environment
from ..._stack.groups import NEW_MEMBERS
from ..._stack.memo import Memo
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.resource import Resource
from ..._stack.runtime import Offline
from ..._stack.stack import Stack
from ..._stack.templates import Template, parameter_schemas
from ..._stack.value import Origin, Source, Value
from ..analysis.bindings import checked_value
from .callers import Caller, Tree
from .loading import Loader, Use


class _SharedStack(Stack):
    """All the stacks that one template makes. It gives only what a conversion can pin, which is parameters."""

    agreed: Callable[[str], Value]

    def parameter(self, name: str) -> Value:
        if name not in self.template.parameters:
            return super().parameter(name)
        value = self.agreed(name)
        return _unknown(name) if value.is_private else value

    def reference(self, name: str) -> Value:
        return Value.unknown(f'the id of the resource "{name}"')

    def attribute(self, name: str, steps: list[Node]) -> Value:
        return Value.unknown(f'an attribute of the resource "{name}"')

    def file(self, name: str) -> Value:
        return Value.unknown(f'the file "{name}"')


class Values:
    """The user's values go to the templates that nothing calls."""

    def __init__(self, loader: Loader, tree: Tree) -> None:
        self._loader, self._tree, self._memo = loader, tree, Memo()
        self._runtime = Offline(keeps_defaults=loader.options.bind_defaults, counts_members=False)
        self._stacks: dict[Use, _SharedStack] = {}
        #: By template, what the values that its conversion asked for came from.
        self._sources: dict[str, set[Source]] = defaultdict(set)
        bound = {name: value for name, value in loader.options.bind.items() if value is not None}
        self._given = {"parameters": bound}
        if loader.options.bind_defaults:
            schemas = {name: schema for path in tree.order for name, schema in self._parameters(path).items()}
            merged = Environment.read(loader.files, list(loader.environments), bound, schemas)
            self._given = {name: merged.section(name) for name in VALUE_SECTIONS}

    def files_behind(self, path: str) -> tuple[str, ...]:
        """The callers and the environments that gave values to a template."""
        sources = self._sources[path]
        names = {source.name for source in sources} if self._loader.options.bind_defaults else set()
        environments = (
            document.name
            for document in self._loader.environments.values()
            if any(names.intersection(section(document.data, kind)) for kind in VALUE_SECTIONS)
        )
        return *sorted({source.template for source in sources} - {"", self._use(path).origin}), *environments

    def unused_bindings(self) -> list[str]:
        """The user's names that no top-level template declares."""
        tops = (path for path in self._tree.order if not self._tree.callers[path])
        declared = {name for path in tops for name in self._parameters(path)}
        return [name for name in self._loader.options.bind if name not in declared]

    def lookup(self, path: str, name: str) -> Node:
        # A translator may have given the file another name in the tree.
        value = self._agreed(path, name) if path in self._tree.uses else _unknown(name)
        if value.gap:
            raise Unknown(_unknown(name).data.reason if value.gap.is_error else value.gap.reason, name)
        self._sources[path] |= value.sources
        return value.data

    def _agreed(self, path: str, name: str) -> Value:
        return self._memo.value(path, name, partial(self._agree, path))

    def _agree(self, path: str, name: str) -> Value:
        stack, callers = self._stack(self._use(path)), self._tree.callers[path]
        values = [self._passed(caller, stack, name) for caller in callers]
        values = values or [Stack(stack.template, stack.environment, self._runtime).parameter(name)]
        model = self._loader.load(self._use(path)).model
        if gap := next(filter(None, (value.gap for value in values)), None):
            invalid = f", whose bound value is not a valid {model.parameter(name).get('type')}"
            return _unknown(name, invalid) if gap.is_error else Value.unknown(gap.reason)
        if len({repr(value.data) for value in values}) > 1:
            files = ", ".join(sorted({self._loader.name(caller.use.origin) for caller in callers}))
            return _unknown(name, f", on whose value its callers in {files} disagree")
        try:
            return Value(checked_value(model, name, values[0].data), Value.of(values).sources)
        except Unknown as unknown:
            return Value.unknown(unknown.what)

    def _passed(self, caller: Caller, child: Stack, name: str) -> Value:
        if not (owner := self._resource(caller)):
            return _unknown(name)
        if gap := owner.argument(name).gap:
            source = f", which comes from {gap.reason} in {self._loader.name(caller.use.origin)}"
            return _unknown(name, "" if gap.is_error else source)
        value = Stack(child.template, child.environment, self._runtime, owner).parameter(name)
        return value.resting_on([Source(Origin.WRITTEN, template=caller.use.origin)])

    def _resource(self, caller: Caller) -> Resource | None:
        """None unless the arguments are written out, since one that is folded in may have to be taken out."""
        stack, path = self._stack(caller.use), caller.definition
        found = dict(definitions({"resources": {path[1]: stack.template.section("resources")[path[1]]}}))
        groups, definition = [found[path[:end]] for end in range(len(path)) if path[:end] in found], found.get(path)
        if definition is None or not is_map(definition.get("properties") or {}):
            return None
        for group in reversed(groups):
            if group["type"] not in MEMBER_PROPERTY:
                return None
            # An `if` may offer several members, and each is a caller.
            definition = with_replaced(group, ("properties", MEMBER_PROPERTY[group["type"]]), definition)
        resource: Resource | None = Resource(stack, str(path[1]), definition)
        for _group in groups:
            resource = resource.nested.find((NEW_MEMBERS,)) if resource and resource.nested else None
        is_written = is_map(section(found[path], "properties").get("parameters") or {})
        return resource if resource and (is_written or not resource.is_remote) else None

    def _stack(self, use: Use) -> _SharedStack:
        if use not in self._stacks:
            model = self._loader.load(use).model
            template = Template(model.template, self._loader.files, model.path, version=model.dialect)
            self._stacks[use] = _SharedStack(template, Environment(use.environment.data | self._given), self._runtime)
            self._stacks[use].agreed = partial(self._agreed, use.path)
        return self._stacks[use]

    def _use(self, path: str) -> Use:
        """Any one use of the template, since the registry does not affect its parameters."""
        return next(iter(self._tree.uses[path]))

    def _parameters(self, path: str) -> dict[str, Node]:
        use = self._use(path)
        model = self._loader.model(use.origin, use.environment)
        return parameter_schemas(model.template) if model else {}


def _unknown(name: str, remark: str = "") -> Value:
    return Value.unknown(f'the parameter "{name}"{remark}')
