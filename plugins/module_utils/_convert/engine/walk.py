"""The one walk over expressions, which offers each node to the rules that are on it.

It goes from the outside in, so a branch that a rule removes is never looked at, and what a rule writes is
offered to the rules in turn. A call whose arguments were rewritten is offered again, since a fold may bring out a
value that its rules could not see.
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
        #: What final rules wrote, by its id.
        self._final: dict[int, Node] = {}

    def visit(self, node: Node, place: Place) -> Node:
        if not (type(node) is Data or self._optional or (type(node) is dict and len(node) == 1)):
            return self._visit_inside(node, place)
        if id(node) in self._final:
            return node
        node, is_last = self._rewrite(node, place)
        while (inside := self._visit_inside(node, place)) is not node and not is_last and call_name(inside):
            node, is_last = self._rewrite(inside, place)
            if node is inside:
                break
        if id(node) in self._final:
            self._final[id(inside)] = inside
        return inside

    def _visit_inside(self, node: Node, place: Place) -> Node:
        if not isinstance(node, dict):
            return self._visit_children(node, enumerate(node), place) if isinstance(node, list) else node
        if len(node) == 1 and self._conditions and call_name(node) == "if" and isinstance(node["if"], list):
            return self._visit_if(node, place, self._conditions)
        return self._visit_children(node, node.items(), place)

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

    def _rewrite(self, node: Node, place: Place) -> tuple[Node, bool]:
        """The new node, and whether no rule may see it again."""
        while True:
            for rule in self._rules_for(node):
                new = self._attempt(rule, place, node, self._conditions is None)
                if new is REFUSED:
                    return node, True
                if new is not node:
                    break
            else:
                return node, False
            if rule.final:
                self._final[id(new)] = new
                return new, True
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
