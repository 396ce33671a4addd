"""With `small_values`, an `if` on a named condition with `yaql` or `contains` becomes a `yaql` that chooses.

Before 2017-09-01 a condition can use neither, but a value can use `yaql`. Each branch must be a `yaql` itself, or be
unable to fail, and it may not make the resource wait for another. A condition that can fail also needs `valid_inputs`,
because Heat then no longer checks it before it makes the stack.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import (
    FUNCTION_NAMES,
    Node,
    call_name,
    calls_in,
    count_nodes,
    is_map,
    map_children,
    section,
    without,
)
from ..._language.definitions import DEPENDENCY_KEYS
from ..._language.evaluator import may_vanish
from ..._language.scope import CallError, Unknown
from ..._language.shapes import LIST
from ..._language.versions import PIKE
from ..analysis.can_fail import can_fail
from ..engine.queries import query
from ..engine.rule import TEMPLATE, Example, Rule, Target
from ..engine.rule_context import RuleContext, how_to_assume

_NAMING = ("get_attr", "get_resource")


class _Unfit(Exception):
    """The condition stays, for the other rules to fold or refuse."""


def rewrite(context: RuleContext, template: Node) -> Node:
    named = section(template, "conditions")
    if not any(calls_in(named, ("yaql", "contains"))):
        return template
    # Those that use other conditions come first, so that these are then no longer used.
    for name in sorted(named, key=lambda name: -len(_names_in(named, name))):
        if not _needs_query(context, named, name):
            continue
        needed: dict[str, str] = {}
        try:
            changed = _without_condition(context, template, name, needed)
        except _Unfit:
            continue
        if missing := [each for each in needed if each not in context.target.options.assume]:
            context.remedies["conditions", name] = how_to_assume(missing)
            continue
        for assumption, what in needed.items():
            context.assumes(assumption, f'{what} "{name}"')
        template = changed
    return template


def _names_in(named: dict[str, Node], condition: Node) -> set[str]:
    """The named conditions that one uses, at any depth."""
    found, queue = set(), [condition]
    while queue:
        each = queue.pop()
        if isinstance(each, str) and each in named and each not in found:
            found.add(each)
            queue.append(named[each])
        queue += _operands(each)
    return found


def _operands(condition: Node) -> list[Node]:
    name = call_name(condition, ("not", "and", "or"))
    return [condition[name]] if name == "not" else condition[name] if name and isinstance(condition[name], list) else []


def _needs_query(context: RuleContext, named: dict[str, Node], condition: Node) -> bool:
    """A `contains` with a written list has a plainer form, and so has whatever is decided."""
    parts = [condition, *(named[name] for name in _names_in(named, condition))]
    calls = calls_in(parts, ("yaql", "contains"))
    if all(
        name == "contains" and isinstance(args, list) and args[1:] and isinstance(args[1], list)
        for _at, name, args in calls
    ):
        return False
    try:
        context.model.evaluator(budget=context.conversion.budget).condition(condition)
    except Unknown:
        return True
    except CallError:
        return False
    return False


def _without_condition(context: RuleContext, template: Node, name: str, needed: dict[str, str]) -> Node:
    """The assumptions that this takes are added to `needed`."""
    context.conversion.budget.spend(count_nodes(template))
    named = template["conditions"]
    others = without(named, name)
    written = [*others.values(), *(each.get("condition") for each in _entries(template))]
    if any(name in _names_in(named, condition) for condition in written):
        raise _Unfit

    def visit(node: Node, path: tuple[Node, ...]) -> Node:
        node = map_children(node, lambda key, child: visit(child, (*path, key)))
        if call_name(node) != "if" or not isinstance(args := node["if"], list) or not args:
            return node
        if name not in _names_in(named, args[0]):
            return node
        is_setting = path[0] == "resources" and (path[2:3] or [""])[0] not in DEPENDENCY_KEYS
        if (
            len(args) != 3
            or may_vanish(node)
            or is_setting
            or (path[0] == "resources" and any(calls_in(args, _NAMING)))
        ):
            raise _Unfit
        needed["small_values"] = "yaql can handle the values that are chosen by the condition"
        return _choice(context, _as_value(context, named, args[0], needed), *args[1:])

    parts = {key: visit(template[key], (key,)) for key in ("resources", "outputs") if key in template}
    return {**template, **parts, "conditions": others} if others else without({**template, **parts}, "conditions")


def _entries(template: Node) -> Iterator[dict[str, Node]]:
    return (each for key in ("resources", "outputs") for each in section(template, key).values() if is_map(each))


def _as_value(context: RuleContext, named: dict[str, Node], condition: Node, needed: dict[str, str]) -> Node:
    """An expression that gives true or false."""
    context.conversion.budget.spend(count_nodes(condition))
    if not _needs_query(context, named, condition):
        return {"if": [condition, True, False]}
    if isinstance(condition, str):
        return _as_value(context, named, named[condition], needed)
    function = call_name(condition, ("not", "and", "or", "equals", "contains", "yaql"))
    values = [_as_value(context, named, operand, needed) for operand in _operands(condition)]
    if function == "not":
        expression, data = _inlined(values[0])
        return query(f"not ({expression})", data)
    if function in ("and", "or") and values[1:]:
        result = values.pop()
        for value in reversed(values):
            result = _choice(context, value, *((result, False) if function == "and" else (True, result)))
        return result
    args = condition.get(function)
    # As a value, anything but these would be data, or the other way round.
    if any(inner not in ("get_param", "yaql") for _at, inner, _args in calls_in(args, FUNCTION_NAMES)):
        raise _Unfit
    is_pair = isinstance(args, list) and len(args) == 2
    if not (function == "contains" and is_pair and context.shape(args[1]).within(LIST)) or can_fail(
        context.model, args
    ):
        needed["valid_inputs"] = "no input makes Heat fail on the condition"
    if function in ("equals", "contains") and is_pair:
        return query(f"$.data[0] {'=' if function == 'equals' else 'in'} $.data[1]", args)
    if function != "yaql":
        raise _Unfit
    return condition


def _choice(context: RuleContext, test: Node, *branches: Node) -> Node:
    """Heat evaluates all the data of a yaql, so a branch that is a yaql itself moves into the expression."""
    if list(map(repr, branches)) == ["True", "False"]:
        return test
    evaluated = [args for _at, _name, args in calls_in(test, ("yaql",))] if not any(calls_in(test, ("if",))) else []
    results, data = [], [test]
    for at, branch in enumerate(branches, 1):
        expression, given = _inlined(branch)
        parts = given.values() if is_map(given) else [given]
        if any(can_fail(context.model, part) and section(part, "yaql") not in evaluated for part in parts):
            raise _Unfit
        results.append(f"$.data[{at}]" if given is branch else f"(let({{data => $.data[{at}]}}) -> {expression})")
        data.append(given)
    return query(f"switch($.data[0] => {results[0]}, true => {results[1]})", data)


def _inlined(node: Node) -> tuple[str, Node]:
    """The expression and the data of a yaql that gives this value."""
    args = section(node, "yaql") if call_name(node) == "yaql" else {}
    if args.keys() == {"expression", "data"} and isinstance(args["expression"], str):
        return args["expression"].strip(), args["data"]
    return "$.data", node


def applies(target: Target) -> bool:
    return target.lowers_past(PIKE) and target.has("yaql")


RULE = Rule(
    "query-condition",
    (TEMPLATE,),
    rewrite,
    applies=applies,
    example=Example(
        "2017-09-01",
        {"version": "2016-10-14", "assume": ["small_values"]},
        """
        parameters:
          drivers: {type: comma_delimited_list}
        conditions:
          has_ovn: {contains: [ovn, {get_param: drivers}]}
        outputs:
          result:
            value: {if: [has_ovn, geneve, vxlan]}
        """,
    ),
)
