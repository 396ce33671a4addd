"""`Ref` becomes `get_resource` or `get_param`.

A name that a fragment does not declare could be either, and is refused.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..._language.parameters import PSEUDO_PARAMETERS
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    name = call["Ref"]
    if isinstance(name, str) and name in context.model.resources:
        return {"get_resource": name}
    # Heat looks a computed name up among the parameters only.
    if call_name(name) or (isinstance(name, str) and (name in context.model.parameters or name in PSEUDO_PARAMETERS)):
        return {"get_param": name}
    raise Refusal(
        f'Ref names "{name}", which this template declares neither as a parameter nor as a resource. '
        "Declare it, or write get_param or get_resource."
    )


RULE = Rule(
    "ref",
    ("Ref",),
    rewrite,
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        parameters:
          name: {type: string}
        resources:
          port: {type: OS::Neutron::Port, properties: {network: private}}
        outputs:
          result:
            value: [{Ref: name}, {Ref: port}]
        """,
    ),
)
