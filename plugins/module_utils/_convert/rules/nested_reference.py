"""Before kilo, Heat ignores the output `OS::stack_id`, so a reference to such a template reads the output itself.

An upgrade is refused, since the output would start to count.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts
from ..._language.definitions import REFERENCE_OUTPUT, inner_steps
from ..._language.engines import NESTED_REFERENCES
from ..engine.attribute_paths import member_at
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    function, args = call_parts(call)
    name, *path = args if function == "get_attr" and isinstance(args, list) and args else [args]
    resource, output = context.model.resource(name), REFERENCE_OUTPUT
    if function == "get_attr":
        steps = inner_steps(path[0]) if len(path) == 1 else []
        if resource.kind != "group" or not (path[:1] == ["refs"] or len(steps) == 1):
            return call
        resource, output = resource.inner(""), f"{path[0]}.{output}" if steps else output
    if (child := resource.child) is None or REFERENCE_OUTPUT not in child.outputs:
        return call
    if context.target.gains(NESTED_REFERENCES):
        raise Refusal(f"{NESTED_REFERENCES.lack}, and from then on this gives its value. Remove or rename the output.")
    if path[1:]:
        with context.refusing(NESTED_REFERENCES.lack, target=NESTED_REFERENCES.releases):
            output = f"resource.{member_at(context, context.model.resource(name), context.value(path[1]))}.{output}"
    return {"get_attr": [name, output]}


RULE = Rule(
    "nested-reference",
    ("get_resource", "Ref", "get_attr"),
    rewrite,
    applies=lambda target: target.crosses(NESTED_REFERENCES),
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          secret: {type: child.yaml}
        outputs:
          result:
            value: {get_resource: secret}
        """,
        """
        resources:
          text: {type: OS::Heat::RandomString}
        outputs:
          OS::stack_id:
            value: {get_resource: text}
        """,
    ),
)
