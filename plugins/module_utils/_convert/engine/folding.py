"""Replacing a call by its result, for a target that lacks the function."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._language.calls import Node, call_parts
from ..._language.parameters import parameter_value
from ..._language.scope import CallError, Unknown
from ..._language.versions import first_version_with
from .rule_context import RuleContext

#: Each undecided condition doubles the text, so this bounds the growth at 64 times.
_MAX_SPLITS = 6
_MAX_CHOICES = 32
#: In nodes. Each case works out its call and its conditions anew.
_WORK_OF_A_CASE = 50


def fold(context: RuleContext, call: Node) -> Node:
    """The whole rewrite for a function that has no older spelling."""
    name = call_parts(call)[0]
    since = first_version_with(name)
    with context.refusing(f"{name} needs {since}", target=f"{since} or later"):
        return by_cases(context, lambda: context.step(call))


def by_cases(context: RuleContext, build: Callable[[], Node]) -> Node:
    """The result of `build`. Where that hangs on an `if`, an `if` between the two results."""
    already_dropped = len(context.dropped)
    try:
        result = build()
    except Unknown as unknown:
        can_choose = context.target.has("if") and not context.in_condition
        if unknown.condition is None or not can_choose or len(context.supposed_conditions) >= _MAX_SPLITS:
            raise
        key, branches = repr(unknown.condition), []
        try:
            for outcome in (True, False):
                context.supposed_conditions[key] = outcome
                context.conversion.budget.spend(_WORK_OF_A_CASE)
                branches.append(by_cases(context, build))
        finally:
            del context.supposed_conditions[key]
        return {"if": [unknown.condition, *branches]}
    context.settle(result)
    if context.supposed_conditions and context.implies_dependencies:
        context.lost_in_one_case(context.references(context.dropped[already_dropped:]), result)
    return result


def each_choice(context: RuleContext, parameter: str | None) -> Iterator[Node]:
    """Suppose, in turn, each value that a parameter can have. Gives none if they cannot be listed."""
    if parameter is None:
        return
    try:
        for value in _choices(context, parameter):
            context.supposed_parameters[parameter] = value
            context.conversion.budget.spend(_WORK_OF_A_CASE)
            yield value
    finally:
        context.supposed_parameters.pop(parameter, None)


def _choices(context: RuleContext, parameter: str) -> list[Node]:
    type_name = context.model.parameter(parameter).get("type")
    allowed = [args for rule, args in context.model.constraints(parameter) if rule == "allowed_values"]
    if type_name == "boolean":
        return [True, False]
    if type_name not in ("string", "number") or not allowed or not isinstance(allowed[0], list):
        return []
    try:
        values = list(dict.fromkeys(parameter_value(type_name, value) for value in allowed[0]))
    except CallError:
        return []
    return values if len(values) <= _MAX_CHOICES else []
