"""Before 2015-10-15 `str_replace` takes only scalars, so a list or a map among its values becomes its JSON.

Such a value must be known. One of unknown shape needs `joins_text`.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, is_map, map_children
from ..._language.scope import CallError
from ..._language.shapes import EMPTY, MAP, NULL, SCALAR, union
from ..._language.versions import LIBERTY
from ..engine.join_values import as_printable, holds_printables, refuse_new_json, way_out
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["str_replace"]
    if not is_map(args) or not isinstance(params := args.get("params"), dict):
        return call
    if context.target.raises_to(LIBERTY):
        refuse_new_json(context, params)
        return call
    if call_name(params) and holds_printables(context, params, union([MAP, NULL, EMPTY]), SCALAR):
        return call
    problem = f"Before {LIBERTY} str_replace cannot print a list or a map, but a value here may be one"
    with context.refusing(problem, assume=way_out(context, params), target=f"{LIBERTY} or later"):
        new = context.head(params)
        if not isinstance(new, dict):
            raise CallError("params is not a map")
        new = map_children(new, lambda _key, value: as_printable(context, value, SCALAR))
    return call if new is params else {"str_replace": {**args, "params": new}}


RULE = Rule(
    "replace-json",
    ("str_replace",),
    rewrite,
    applies=lambda target: target.passes(LIBERTY),
    example=Example(
        "2015-10-15",
        {"version": "2015-04-30"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value:
              str_replace:
                template: NAME=PORTS
                params: {NAME: {get_param: name}, PORTS: [80, 443]}
        """,
    ),
)
