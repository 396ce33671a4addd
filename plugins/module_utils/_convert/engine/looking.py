"""An attempt of a rule that may look through the tree, at what stands behind a `get_attr`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._language.calls import Node, call_name
from ..._language.evaluator import Evaluator
from ..._language.scope import Scope
from ..analysis.outlines import Outlining, OutputRead, Reliance
from .place import Place
from .rule import MistakeRefusal
from .rule_context import RuleContext
from .samples import fails_at_first

if TYPE_CHECKING:
    from ..conversion import Conversion

_JOINS = {"list_join", "Fn::Join"}
_TAKE_NULL_MEMBERS = {*_JOINS, "if", "list_concat", "map_merge"}


class LookingContext(RuleContext):
    def __init__(self, conversion: Conversion, place: Place, node: Node, *, bound: bool) -> None:
        super().__init__(conversion, place, bound=bound, in_condition=False)
        self.reliance, self._node = Reliance(), node
        self._copies, self._outputs = not self._bears_nulls(node), list[OutputRead]()

    @staticmethod
    def is_possible(context: RuleContext) -> bool:
        """Elsewhere a lost dependency would not be kept. Before newton, values changed on their way to a child."""
        path = context.place.path
        is_value = (context.implies_dependencies and len(path) > 2) or path[0] == "outputs"
        return is_value and context.target.source_engine.has("newton")

    def lost_dependencies(self, result: Node) -> list[str]:
        pairs = (self._node, result), (self.place.around(self._node), self.place.around(result))
        if self.place.is_tried_early and any(
            fails_at_first(self, old) and not fails_at_first(self, new) for old, new in pairs
        ):
            raise MistakeRefusal(
                "Heat rejects this property, because attributes are null when it validates. Correct it first."
            )
        return super().lost_dependencies(result)

    def settle(self, result: Node) -> None:
        if any(output.is_lost_check(result) for output in self._outputs):
            self.drop_check()
        self._outputs.clear()

    def _evaluator(self, scope: Scope) -> Evaluator:
        lookup = self.conversion.callers.lookup_below if self.bound else None
        run = Outlining(self.model, scope, self.conversion.budget, lookup)
        run.copies = self._copies
        return run

    def _record(self, run: Evaluator) -> None:
        super()._record(run)
        if not isinstance(run, Outlining):
            return
        self.reliance.update(run.reliance)
        self._outputs += run.outputs
        for name in run.resources:
            message = (
                f'The result holds the length, the keys or the values of what "{name}" gives. '
                "If you change those, convert the original again."
            )
            self.notes.append(("warning", "relies-on-shape", message))

    def _bears_nulls(self, node: Node) -> bool:
        """Heat tries a resource out while every attribute is null. An outline is then a list or a map of nulls."""
        path = self.place.path
        if path[0] == "outputs":
            return True
        outer = {name for place in self.place.outwards() if (name := call_name(place.holder))}
        is_unchecked = path[2] == "metadata" or self.model.resource(path[1]).type == "OS::Heat::Value"
        return outer <= _TAKE_NULL_MEMBERS and (is_unchecked or not _JOINS.isdisjoint({*outer, call_name(node)}))
