"""Trying an expression on likely inputs, to learn whether two engines really differ on it. No sample is written out."""

from __future__ import annotations

import os
from contextlib import suppress

from ..._errors import SourceError
from ..._language.calls import Node
from ..._language.parameters import parameter_value
from ..._language.releases import Release
from ..._language.scope import CallError, Scope, Unknown
from ..._source.document import read_bytes
from ..._source.includes import is_url, locate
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
        return STAND_IN if schema.get("default") is None else parameter_value(schema.get("type"), schema["default"])

    def reference(self, resource: str) -> Node:
        return f"{STAND_IN}{resource}{STAND_IN}"

    def attribute(self, resource: str, path: list[Node]) -> Node:
        return self.reference(resource)

    def file(self, name: str) -> Node:
        if not is_url(name) and os.path.isfile(path := locate(name, self.model.path)):
            with suppress(SourceError):
                return read_bytes(path).decode("utf-8", "replace")
        return STAND_IN


def sample(context: RuleContext, node: Node, engine: Release | None = None) -> Node:
    """A likely value, by default on the source's engine, or STAND_IN if there is none."""
    if not isinstance(node, (dict, list)):
        return node
    scope = _Likely(context, engine or context.target.source_engine)
    try:
        return context.model.evaluator(scope).value(node)
    except (Unknown, CallError):
        return STAND_IN


def reads_differently(context: RuleContext, call: Node) -> bool:
    """Whether an engine that may get the result gives another sample than the source's."""
    wanted = sample(context, call)
    return any(sample(context, call, engine) != wanted for engine in context.target.readers)


def is_ordinary(placeholder: str) -> bool:
    """Whether a value may well hold it by chance, as "localhost" holds "host". That is not so for "$host"."""
    return placeholder.isalnum() and len(placeholder) <= _LONGEST_ORDINARY
