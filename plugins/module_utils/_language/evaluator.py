"""The one evaluator of intrinsic functions, for HOT and CloudFormation.

It is lazy: `head` works out only the outermost layer of a value and leaves the calls below it as they are.
That is what lets a conversion fold one call and keep its arguments variable.
"""

# A `Data` map is a dict but never a call, so exact types matter here.
# pylint: disable=unidiomatic-typecheck
from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .budget import Budget
from .calls import Node, call_name, data_map
from .functions.conditions import OMITTED
from .functions.table import FUNCTIONS
from .scope import CallError, Scope, Unknown
from .versions import Version


def may_vanish(node: Node) -> bool:
    """Whether this is an `if` that can take itself out of its list or map, for want of a third argument."""
    if type(node) is not dict or len(node) != 1 or not isinstance(args := node.get("if"), list):
        return False
    return len(args) == 2 or any(map(may_vanish, args[1:]))


def stored_key(key: Node) -> str:
    """Heat keeps templates as JSON, so every key is text by the time a function sees it."""
    return key if isinstance(key, str) else json.dumps(key)


class Evaluator:
    def __init__(
        self, template: Mapping[str, Any], version: Version, scope: Scope, budget: Budget | None = None
    ) -> None:
        self.template, self.version, self.scope = template, version, scope
        #: The names that are calls here; conditions have a set of their own.
        self.functions = version.functions
        #: Expressions that Heat evaluates although the result does not use them.
        self.dropped: list[Node] = []
        #: Known outcomes, by the `repr` of the condition. None marks a condition that is being worked out.
        self.decided: dict[str, bool | None] = {}
        self._undecided: dict[str, Unknown] = {}
        self.spend = (budget or Budget()).spend

    def value(self, node: Node) -> Node:
        """The whole value, as plain data."""
        node = self.head(node)
        if not isinstance(node, (dict, list)):
            return node
        self.spend(len(node))
        if isinstance(node, dict):
            return {key: self.value(child) for key, child in node.items()}
        return [self.value(item) for item in node]

    def head(self, node: Node) -> Node:
        """A scalar, or a list or map whose members may still be calls."""
        node = self._reduce(node)
        if isinstance(node, list) and any(map(may_vanish, node)):
            return [item for item in map(self._settled, node) if item is not OMITTED]
        if isinstance(node, dict) and any(not isinstance(key, str) or may_vanish(node[key]) for key in node):
            entries = ((stored_key(key), self._settled(child)) for key, child in node.items())
            return data_map({key: child for key, child in entries if child is not OMITTED})
        return None if node is OMITTED else node

    def step(self, node: Node) -> Node:
        """Apply the outermost function once. The result may be another call."""
        name = call_name(node, self.functions)
        if name is None:
            return node
        try:
            return FUNCTIONS[name](self, node[name])
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise CallError(f"the arguments of {name} do not have the form that it needs") from None

    def condition(self, node: Node) -> bool:
        """The outcome of a condition: a boolean, a condition function or the name of a condition."""
        if node is None or isinstance(node, bool):
            return node is not False
        key = repr(node)
        if key in self._undecided:
            raise self._undecided[key].with_traceback(None)
        if key not in self.decided:
            self.decided[key] = None
            try:
                self.decided[key] = self._decide(node)
            except (Unknown, CallError) as stop:
                del self.decided[key]
                if isinstance(stop, Unknown):
                    self._undecided[key] = stop
                raise
        outcome = self.decided[key]
        if outcome is None:
            raise CallError("a condition is defined in terms of itself")
        return outcome

    def _settled(self, member: Node) -> Node:
        """The branch that a member takes, where that decides whether it is there at all."""
        while "if" in self.functions and may_vanish(member):
            member = self.step(member)
        return member

    def _reduce(self, node: Node) -> Node:
        while call_name(node, self.functions):
            node = self.step(node)
        return node

    def _decide(self, node: Node) -> bool:
        named = isinstance(node, str)
        if named:
            defined = self.template.get("conditions" if self.version.is_hot else "Conditions")
            if not isinstance(defined, dict) or node not in defined:
                raise CallError(f'the condition "{node}" is not defined')
            node = defined[node]
        outer, self.functions = self.functions, self.version.condition_functions
        try:
            outcome = self.head(node)
        finally:
            self.functions = outer
        if isinstance(outcome, str) and not named:
            return self.condition(outcome)
        if not isinstance(outcome, bool):
            raise CallError("a condition is neither true nor false")
        return outcome
