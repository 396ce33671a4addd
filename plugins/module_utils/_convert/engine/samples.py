"""Trying an expression on likely inputs, to learn whether two engines really differ on it. No sample is written out."""

from __future__ import annotations

import os
from contextlib import suppress

from ..._errors import SourceError
from ..._language.calls import Node, call_name
from ..._language.evaluator import Evaluator
from ..._language.parameters import parameter_value
from ..._language.releases import Release
from ..._language.scope import CallError, Scope, Unknown
from ..._source.includes import is_url, locate
from ..._source.read.encoding import read_bytes
from ..analysis.bindings import BoundScope
from .rule_context import RuleContext

#: In place of a text that only the deployment knows.
STAND_IN = "\0"
_LONGEST_ORDINARY = 8


class _Likely(Scope):
    """A parameter has the value that is bound or passed, or else its default. A resource's texts may hold its name."""

    def __init__(self, context: RuleContext, engine: Release) -> None:
        self.model, self.lookup, self.engine = context.model, context.conversion.lookup, engine

    def parameter(self, name: str) -> Node:
        if self.lookup and name in self.model.parameters:
            with suppress(Unknown):
                return self.lookup(name)
        schema = self.model.parameter(name)
        if schema.get("default") is None:
            return STAND_IN
        type_name = schema.get("type")
        return self.model.json_default(name) if type_name == "json" else parameter_value(type_name, schema["default"])

    def reference(self, resource: str) -> Node:
        return f"{STAND_IN}{resource}{STAND_IN}"

    def attribute(self, resource: str, path: list[Node]) -> Node:
        return self.reference(resource)

    def file(self, name: str) -> Node:
        if not is_url(name) and os.path.isfile(path := locate(name, self.model.path)):
            with suppress(SourceError):
                return read_bytes(path).decode("utf-8", "replace")
        return STAND_IN


class _AtFirst(_Likely):
    def attribute(self, resource: str, path: list[Node]) -> Node:
        return None


class _Sampling(Evaluator):
    def __init__(self, context: RuleContext, engine: Release) -> None:
        super().__init__(context.model.template, context.model.dialect, _Likely(context, engine))
        self._context = context

    def step(self, node: Node) -> Node:
        context = self._context
        if call_name(node) == "yaql" and not context.target.has("yaql"):
            # One that cannot be folded is refused in any case, and loading the library takes longer than most trees.
            lookup = context.conversion.lookup
            context.model.evaluator(lookup and BoundScope(context.model, lookup)).value(node["yaql"])
        return super().step(node)


def sample(context: RuleContext, node: Node, engine: Release | None = None) -> Node:
    """A likely value, by default on the source's engine, or STAND_IN if there is none."""
    if not isinstance(node, (dict, list)):
        return node
    try:
        return _Sampling(context, engine or context.target.source_engine).value(node)
    except (Unknown, CallError):
        return STAND_IN


def fails_at_first(context: RuleContext, node: Node) -> bool:
    """Whether it is likely to fail as Heat validates it, when every attribute is null."""
    try:
        context.model.evaluator(_AtFirst(context, context.target.source_engine)).value(node)
    except Unknown:
        return False
    except CallError:
        return True
    return False


def reads_differently(context: RuleContext, call: Node) -> bool:
    """Whether an engine that may get the result gives another sample than the source's."""
    wanted = sample(context, call)
    return any(sample(context, call, engine) != wanted for engine in context.target.readers)


def is_ordinary(placeholder: str) -> bool:
    """Whether a value may well hold it by chance, as "localhost" holds "host". That is not so for "$host"."""
    return placeholder.isalnum() and len(placeholder) <= _LONGEST_ORDINARY
