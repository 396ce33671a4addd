"""A bound parameter that was folded in is pinned with `allowed_values`.

A list or a json parameter cannot be pinned. It is removed instead, and so is folded wherever it is used.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts, first_argument
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call_parts(call)[1]
    removed = context.conversion.removed_parameters
    with context.refusing(f"The bound parameter {', '.join(sorted(removed))} has to go, but this call may read it"):
        name = context.value(first_argument(args))
        return context.step(call) if isinstance(name, str) and name in removed else call


RULE = Rule(
    "bound-parameter",
    ("get_param", "Ref"),
    rewrite,
    applies=lambda target: target.removes_parameters,
    in_conditions=True,
    example=Example(
        "2015-04-30",
        {"version": "2014-10-16", "bind": {"ports": "80,443"}},
        """
        parameters:
          ports: {type: comma_delimited_list}
        outputs:
          result:
            value:
              repeat:
                for_each: {PORT: {get_param: ports}}
                template: tcp/PORT
          first:
            value: {get_param: [ports, 0]}
        """,
    ),
)
