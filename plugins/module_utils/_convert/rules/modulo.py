"""A `modulo` constraint becomes `allowed_values`, given a bounded range.

Otherwise, dropping it needs `valid_inputs`. Beside another rule in an older version, `modulo` is ignored. There it is
removed, so that a later version does not start to enforce it, and an engine before ocata does not reject it.
"""

from __future__ import annotations

import math

from ..._language.calls import Node, without
from ..._language.engines import MODULO_KEY, TYPED_ALLOWED_VALUES
from ..._language.parameters import CONSTRAINT_RULES, enforced_rule, number, satisfies
from ..._language.scope import CallError
from ..._language.versions import OCATA
from ..engine.rule import PARAMETER, Example, Rule, Target
from ..engine.rule_context import RuleContext
from .default_spelling import allowing_each_spelling

_MAX_VALUES = 1000


def rewrite(context: RuleContext, schema: Node) -> Node:
    entries = schema["constraints"]
    if not isinstance(entries, list) or not any(enforced_rule(entry, modulo=True) == "modulo" for entry in entries):
        return schema
    if context.target.source_version.date < OCATA:
        kept = [without(entry, "modulo") if enforced_rule(entry, modulo=False) else entry for entry in entries]
    else:
        kept = [new for entry in entries if (new := _lowered(context, entry))]
    return {**schema, "constraints": kept} if kept else without(schema, "constraints")


def _lowered(context: RuleContext, entry: Node) -> Node:
    if enforced_rule(entry, modulo=True) != "modulo":
        return entry
    name = context.place.path[1]
    with context.refusing(
        f"modulo without a small range needs {OCATA}", assume="valid_inputs", target=f"{OCATA} or later"
    ):
        candidates = _candidates(context, name, entry["modulo"])
        if candidates is None:
            if not context.assumes("valid_inputs", "the value keeps to its modulo constraint"):
                context.value({"get_param": name})  # Pins it, or stops.
            return None
    allowed = [value for value in candidates if satisfies(value, "number", "modulo", entry["modulo"])]
    lowered = {"allowed_values": allowed, **without(entry, *CONSTRAINT_RULES)}
    return allowing_each_spelling("number", lowered) if context.target.loses(TYPED_ALLOWED_VALUES) else lowered


def _candidates(context: RuleContext, name: str, modulo: Node) -> list[Node] | None:
    try:
        for rule, args in context.model.constraints(name):
            if rule == "allowed_values":
                return [number(value) for value in args]
            if rule == "range" and args.get("min") is not None and args.get("max") is not None:
                step, low = abs(int(number(modulo["step"]))), math.ceil(number(args["min"]))
                values = range(
                    low + (int(number(modulo["offset"])) - low) % step, math.floor(number(args["max"])) + 1, step
                )
                if not values[_MAX_VALUES:]:  # len() fails on a huge range.
                    return list(values)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise CallError("a constraint is malformed") from None
    return None


def applies(target: Target) -> bool:
    return target.passes(OCATA) or target.loses(MODULO_KEY)


RULE = Rule(
    "modulo",
    (PARAMETER,),
    rewrite,
    applies=applies,
    key="constraints",
    example=Example(
        "2017-02-24",
        {"version": "2016-10-14"},
        """
        parameters:
          nodes:
            type: number
            default: 3
            constraints:
              - range: {min: 1, max: 7}
              - modulo: {step: 2, offset: 1}
        """,
    ),
)
