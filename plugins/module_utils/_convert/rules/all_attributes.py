"""`get_attr` with only a name becomes a map of each attribute.

The list of attributes is known for a nested template, as its outputs, and for `OS::Heat::Value`.
"""

from __future__ import annotations

from ..._language.calls import Node, data_map
from ..._language.versions import LIBERTY
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_attr"]
    if not isinstance(args, list) or len(args) != 1:
        return call
    resource = context.model.resource(args[0])
    if child := resource.child:
        names = [str(name) for name in child.outputs if name != "show"]
    elif resource.type == "OS::Heat::Value":
        names = ["value"]
    else:
        raise Refusal(
            f"get_attr without an attribute needs {LIBERTY}, and only the cloud knows the attributes of this "
            f"resource. Name the ones that you need, or target {LIBERTY} or later."
        )
    if not names:
        context.drop(call)
    return data_map({name: {"get_attr": [args[0], name]} for name in names})


RULE = Rule(
    "all-attributes",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.lowers_past(LIBERTY),
    example=Example(
        "2015-10-15",
        {"version": "2015-04-30"},
        """
        resources:
          size: {type: OS::Heat::Value, properties: {value: 3}}
        outputs:
          result:
            value: {get_attr: [size]}
        """,
    ),
)
