"""The one walk over expressions, which offers each node to the rules that are on it.

It goes from the outside in, so a branch that a rule removes is never looked at, and what a rule writes is
offered to the rules in turn.
"""

# A `Data` map is a dict but never a call, so exact types matter here.
# pylint: disable=unidiomatic-typecheck
from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ..._language.calls import Data, Node, call_name
from ..._language.evaluator import may_vanish
from .place import Place
from .rule import LOOKALIKE, OPTIONAL_MEMBERS, Rule

#: Tries a rule at a place. Gives the new node, the same one, or REFUSED.
Attempt = Callable[[Rule, Place, Node, bool], Node]
REFUSED = object()


class Walk:
    def __init__(self, rules: Mapping[str, Sequence[Rule]], attempt: Attempt, conditions: Walk | None) -> None:
        """A walk over values hands the first argument of each `if` to the walk over `conditions`."""
        self._rules, self._attempt, self._conditions = rules, attempt, conditions
        self._optional = rules.get(OPTIONAL_MEMBERS, ())

    def visit(self, node: Node, place: Place) -> Node:
        if type(node) is Data or self._optional or (type(node) is dict and len(node) == 1):
            node = self._rewrite(node, place)
        if isinstance(node, dict):
            if len(node) == 1 and self._conditions and call_name(node) == "if" and isinstance(node["if"], list):
                return self._visit_if(node, place, self._conditions)
            new = self._visit_children(node, node.items(), place)
            return self._look_again(new, place) if new is not node and len(node) == 1 else new
        return self._visit_children(node, enumerate(node), place) if isinstance(node, list) else node

    def _look_again(self, node: Node, place: Place) -> Node:
        for rule in self._rules_for(node):
            new = self._attempt(rule, place, node, self._conditions is None) if rule.looks_again else node
            if new is not node and new is not REFUSED:
                return new
        return node

    def _visit_children(self, node: Node, children: Node, place: Place) -> Node:
        result = node
        for key, child in children:
            if isinstance(child, (dict, list)) and (new := self.visit(child, Place(place, node, key))) is not child:
                if result is node:
                    result = type(node)(node)
                result[key] = new
        return result

    def _visit_if(self, node: Node, place: Place, conditions: Walk) -> Node:
        args, inside = node["if"], Place(place, node, "if")
        new = [(self if index else conditions).visit(arg, Place(inside, args, index)) for index, arg in enumerate(args)]
        return node if all(after is before for after, before in zip(new, args, strict=True)) else {"if": new}

    def _rewrite(self, node: Node, place: Place) -> Node:
        while True:
            for rule in self._rules_for(node):
                new = self._attempt(rule, place, node, self._conditions is None)
                if new is REFUSED:
                    return node
                if new is not node:
                    break
            else:
                return node
            if rule.final:
                return new
            node = new

    def _rules_for(self, node: Node) -> Sequence[Rule]:
        if not isinstance(node, (dict, list)):
            return ()
        rules: Sequence[Rule] = ()
        members = node
        if type(node) is Data:
            rules = self._rules.get(LOOKALIKE, ())
        elif type(node) is dict and len(node) == 1 and (name := call_name(node)):
            rules, members = self._rules.get(name, ()), node[name]
        if not self._optional or not isinstance(members, (dict, list)):
            return rules
        optional = any(map(may_vanish, members.values() if isinstance(members, dict) else members))
        return [*self._optional, *rules] if optional else rules
