"""A bound parameter that was folded in is pinned with `allowed_values`.

A list or a json parameter cannot be pinned. It is removed instead, and so is folded wherever it is used.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts
from ..engine.rule import Example, Rule
from ..engine.rule_context import Site


def rewrite(site: Site, call: Node) -> Node:
    args = call_parts(call)[1]
    removed = site.conversion.removed_parameters
    with site.refusing(f"The bound parameter {', '.join(sorted(removed))} has to go, but this call may read it"):
        name = site.value(args[0] if isinstance(args, list) and args else args)
        return site.step(call) if isinstance(name, str) and name in removed else call


RULE = Rule(
    "bound-parameter",
    ("get_param", "Ref"),
    rewrite,
    applies=lambda move: move.removes_parameters,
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
