"""Taking one template's data to the target: the rules in order, then what their rewrites made necessary."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from .._findings import Severity
from .._language.budget import Budget
from .._language.calls import Node, Path, calls_in, count_nodes, map_children, section
from .._language.definitions import UNEVALUATED_KEYS, definitions, map_definitions, with_entry
from .._language.engines import TYPED_ALLOWED_VALUES
from .._language.lookup import Miss, follow
from .._language.scope import TooLargeError
from .._language.versions import ANY_HOT, HOT_KEY, first_version_with
from .._source.read.limits import LimitError, Scale
from .analysis import dependencies
from .analysis.bindings import Lookup, can_be_pinned, settle_parameters
from .analysis.model import Model
from .analysis.outlines import Reliance, TreeLookup
from .engine.looking import LookingContext
from .engine.place import Place
from .engine.rule import (
    DEFINITION,
    OPTIONAL_MEMBERS,
    OUTPUT,
    PARAMETER,
    REMOVE,
    RESOURCE,
    TEMPLATE,
    FollowingRefusal,
    LimitRefusal,
    MistakeRefusal,
    Refusal,
    Rewrite,
    Rule,
    StandInRefusal,
    Target,
)
from .engine.rule_context import RuleContext
from .engine.walk import REFUSED, Walk
from .rules.catalogue import rules_for

#: The severity, the rule, the place and the message.
Note = tuple[Severity, str, Path, str]
#: In nodes. Rules that repeat their arguments could otherwise double a template at each level for nothing.
_WORK_OF_A_REWRITE = 4
#: After less work than this, a result is no nearer to the limits than its source. Writing it weighs it anyway.
_LITTLE_WORK = 10_000


class Callers(NamedTuple):
    """What the rest of the tree means for one template."""

    lookup: Lookup | None = None
    #: Whether the template takes its parameters from other templates rather than from the user.
    nested: bool = False
    #: The parameters that each nested template lost to binding, by its absolute path.
    removed_below: Mapping[str, Collection[str]] = {}
    #: The bound values of the templates that it nests.
    lookup_below: TreeLookup | None = None
    #: The parameters on whose bound values a caller's result rests, so that they must be pinned here.
    pinned: Collection[str] = ()


class ConvertedData(NamedTuple):
    template: dict[str, Any]
    notes: list[Note]
    #: Refusals that are worth reporting only where nothing else is refused.
    following: list[Note]
    removed_parameters: tuple[str, ...] = ()
    is_bound: bool = False
    reliance: Reliance | None = None


class PastLimit(Exception):
    def __init__(self, note: Note) -> None:
        super().__init__(note)
        self.note = note


def convert_model(model: Model, target: Target, callers: Callers, single_keys: Collection[str] | None) -> ConvertedData:
    """`single_keys` holds the key of every one-key map in the template, where that is known."""
    removed: frozenset[str] = frozenset()
    while True:
        # A parameter that has to go must be folded everywhere, also where the target did not need it.
        conversion = Conversion(model, target, callers, removed)
        try:
            template = conversion.run(single_keys)
        except PastLimit as stop:
            return ConvertedData(model.template, [stop.note], [])
        unpinnable = {name for name in conversion.folded if not can_be_pinned(model.parameter(name))}
        if unpinnable <= removed:
            notes, following, is_bound = conversion.notes, conversion.following, bool(conversion.folded)
            return ConvertedData(template, notes, following, tuple(sorted(removed)), is_bound, conversion.reliance)
        removed |= unpinnable


class Conversion:
    def __init__(self, model: Model, target: Target, callers: Callers, removed: frozenset[str] = frozenset()) -> None:
        target = target._replace(removes_parameters=bool(removed), children_lost_parameters=bool(callers.removed_below))
        self.model, self.target, self.callers, self.lookup = model, target, callers, callers.lookup
        self.removed_parameters, self.budget = removed, Budget()
        self.folded: dict[str, Node] = {name: self.lookup(name) for name in callers.pinned} if self.lookup else {}
        self.reliance = Reliance()
        self.notes: list[Note] = []
        self.following: list[Note] = []
        self._lost: dict[str, dict[str, None]] = {}
        self._remedies: dict[Path, str] = {}
        self._is_refused = self._is_walked = False
        self._paths: dict[int, Path] = {}
        self._rules = rules_for(target, in_conditions=False)
        self._condition_rules = rules_for(target, in_conditions=True)

    def run(self, single_keys: Collection[str] | None) -> dict[str, Any]:
        template = self._entries(self.model.template, "parameters", PARAMETER)
        template = self._entries(template, "outputs", OUTPUT)
        template = self._without_deleted(self._entries(template, "resources", RESOURCE))
        if DEFINITION in self._rules:
            template = map_definitions(template, lambda path, definition: self._apply(DEFINITION, path, definition))
        template = self._apply(TEMPLATE, (), template)
        if single_keys is None or template is not self.model.template or self._needs_walk(single_keys):
            walked = self._expressions(template)
            template = template if walked is template else self._second_look(template, walked)
        template = self._with_lost_dependencies(template)
        if self.budget.spent > _LITTLE_WORK:
            try:
                Scale().weigh(template)
            except LimitError as error:
                raise PastLimit(("error", "limit", (), f"With its calls folded: {error}")) from None
        return self._with_version(self._with_pins(template))

    def _needs_walk(self, single_keys: Collection[str]) -> bool:
        if OPTIONAL_MEMBERS in self._rules and "if" in single_keys:
            return True
        return any(name in single_keys for rules in (self._rules, self._condition_rules) for name in rules)

    def _entries(self, template: dict[str, Any], name: str, kind: str) -> dict[str, Any]:
        if kind not in self._rules:
            return template
        return _map_section(
            template,
            name,
            lambda key, entry: self._apply(kind, (name, key), entry) if isinstance(entry, dict) else entry,
        )

    def _apply(self, kind: str, path: Path, node: Node) -> Node:
        for rule in self._rules.get(kind, ()):
            if (rule.key and rule.key not in node) or (rule.concerns and not rule.concerns(node)):
                continue
            new = self._attempt(rule, Place.at(path), node, False)
            if new is REMOVE:
                return new
            node = node if new is REFUSED else new
        return node

    def _second_look(self, before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
        """Folding writes out what a rule for definitions could not read at first: a group's member, or a property."""
        if DEFINITION not in self._rules:
            return after
        self._is_walked = True
        seen = {id(found) for _path, found in definitions(before)}
        return map_definitions(
            after, lambda path, found: found if id(found) in seen else self._apply(DEFINITION, path, found)
        )

    def _expressions(self, template: dict[str, Any]) -> dict[str, Any]:
        conditions = Walk(self._condition_rules, self._attempt, None)
        values = Walk(self._rules, self._attempt, conditions)

        def visit_entry(path: Path, entry: Node) -> Node:
            def visit_field(key: str, node: Node) -> Node:
                if key in UNEVALUATED_KEYS or not isinstance(node, (dict, list)):
                    return node
                return (conditions if key == "condition" else values).visit(node, Place.at((*path, key)))

            return map_children(entry, visit_field) if isinstance(entry, dict) else entry

        template = _map_section(
            template, "conditions", lambda key, node: conditions.visit(node, Place.at(("conditions", key)))
        )
        template = _map_section(template, "resources", lambda key, entry: visit_entry(("resources", key), entry))
        return _map_section(template, "outputs", lambda key, entry: visit_entry(("outputs", key), entry))

    def _attempt(self, rule: Rule, place: Place, node: Node, in_condition: bool) -> Node:
        if rule.is_slow and self._is_refused:
            return node
        refusals: list[Refusal] = []
        remedy = ""
        for rewrite, context in self._ways(rule, place, node, in_condition, refusals):
            try:
                new, lost = self._rewrite(rewrite, context, node)
            except StandInRefusal as refusal:
                remedy = str(refusal) or remedy
                continue
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if isinstance(context, LookingContext):
                self.reliance.update(context.reliance)
            self.folded.update(context.folded)
            self._remedies.update(context.remedies)
            for severity, name, message in context.notes:
                self.notes.append((severity, name or rule.name, self._locate(place, node), message))
            if lost:
                self._lost.setdefault(place.path[1], {}).update(dict.fromkeys(lost))
            return new
        remedy = remedy or self._remedies.get(place.path[:2], "")
        note: Note = ("error", rule.name, self._locate(place, node), f"{refusals[-1]} {remedy}".rstrip())
        if isinstance(refusals[-1], LimitRefusal):
            raise PastLimit(note)
        if rule.fails_loudly and self.target.engine is None:
            self.notes.append(("warning", *note[1:]))
            return node
        (self.following if isinstance(refusals[-1], FollowingRefusal) else self.notes).append(note)
        self._is_refused = True
        return REFUSED

    def _ways(
        self, rule: Rule, place: Place, node: Node, in_condition: bool, refusals: list[Refusal]
    ) -> Iterator[tuple[Rewrite, RuleContext]]:
        """The next is asked for only after a refusal. Bound values come last, since they take inputs away."""
        for bound in (False, True) if self.lookup else (False,):
            yield rule.rewrite, (context := RuleContext(self, place, bound=bound, in_condition=in_condition))
            if context.met_attribute and LookingContext.is_possible(context):
                yield rule.rewrite, LookingContext(self, place, node, bound=bound)
            if rule.stand_in and not in_condition and not isinstance(refusals[0], MistakeRefusal):
                yield rule.stand_in, RuleContext(self, place, bound=bound, in_condition=False)

    def _rewrite(self, rewrite: Rewrite, context: RuleContext, node: Node) -> tuple[Node, list[str]]:
        """The new node, and the resources that it no longer waits for."""
        try:
            new = rewrite(context, node)
            if self._is_walked and new is not node and not self._is_refused:
                self._refuse_newer_calls(new)
            lost = context.lost_dependencies(new) if new is not node else []
            # This also stops a rule that took the end of the budget for a value that is not known.
            self.budget.spend(0 if new is node else _WORK_OF_A_REWRITE + sum(map(count_nodes, context.folded.values())))
        except TooLargeError as error:
            raise LimitRefusal(f"With the calls up to here rewritten, {error}. Split the template.") from None
        return new, lost

    def _refuse_newer_calls(self, node: Node) -> None:
        """After the walk nothing would rewrite them, and Heat would take them for data."""
        version = self.target.version
        for _path, name, _args in calls_in(node, ANY_HOT.functions - version.functions):
            raise Refusal(
                f"Once its calls are folded, this needs {name}, which {version.date} does not have. "
                f"Write its properties out, or target {first_version_with(name)} or later."
            )

    def _locate(self, place: Place, node: Node) -> Path:
        """The node's path in the source, although rules may have moved or made it."""
        path = place.path
        try:
            if follow(self.model.template, path) is node or place.outer is None:
                return path
        except Miss as miss:
            path = path[: miss.step_index]
        if not self._paths:
            self._paths = {
                id(args): where
                for where, _name, args in calls_in(self.model.template)
                if isinstance(args, (dict, list))
            }
        return self._paths.get(id(next(iter(node.values()), None)), path) if isinstance(node, dict) else path

    def _without_deleted(self, template: dict[str, Any]) -> dict[str, Any]:
        resources = section(template, "resources")
        deleted = {name for name, entry in resources.items() if entry is REMOVE}
        if not deleted:
            return template
        kept = {name: dependencies.forget(entry, deleted) for name, entry in resources.items() if name not in deleted}
        return {**template, "resources": kept}

    def _with_lost_dependencies(self, template: dict[str, Any]) -> dict[str, Any]:
        if not self._lost:
            return template
        run, lost = self.model.evaluator(), self._lost
        return _map_section(
            template,
            "resources",
            lambda name, entry: dependencies.restore(run, entry, lost[name]) if name in lost else entry,
        )

    def _with_pins(self, template: dict[str, Any]) -> dict[str, Any]:
        for name in self.folded:
            if can_be_pinned(self.model.parameter(name)):
                fate = "The value replaces any default, and is pinned with allowed_values, so that another one fails."
            else:
                fate = "Its type cannot be pinned, so it is removed: stop passing it, in parameter_defaults too."
            self.notes.append(("warning", "bound-parameter", ("parameters", name), f"Its value is folded in. {fate}"))
        if not self.folded:
            return template
        template = settle_parameters(template, self.folded)
        # An old engine may need the pins spelled in its own way.
        return self._entries(template, "parameters", PARAMETER) if self.target.loses(TYPED_ALLOWED_VALUES) else template

    def _with_version(self, template: dict[str, Any]) -> dict[str, Any]:
        target = self.target
        name = target.options.version or (
            target.version.date if target.version.date != target.source_version.date else None
        )
        return {**template, HOT_KEY: name} if name and template.get(HOT_KEY, name) != name else template


def _map_section(template: dict[str, Any], name: str, change: Callable[[Any, Node], Node]) -> dict[str, Any]:
    entries = section(template, name)
    return with_entry(template, name, map_children(entries, change)) if entries else template
