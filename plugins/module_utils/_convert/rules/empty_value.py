"""Before kilo, a list or json parameter takes its default in place of an empty value.

No template can change that, so for a release, each resource and output that reads such a parameter gets a warning,
unless the default is empty too.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts
from ..._language.engines import EMPTY_OVERRIDES_DEFAULT
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call_parts(call)[1]
    name = args[0] if isinstance(args, list) and args else args
    if hides_empty_value(context.model.parameter(name)):
        message = f'{EMPTY_OVERRIDES_DEFAULT.lack}. Do not give "{name}" an empty value.'
        owner = context.place.path[:2]
        if not any((path[:2], said) == (owner, message) for _severity, _rule, path, said in context.conversion.notes):
            context.note("warning", message)
    return call


def hides_empty_value(schema: Node) -> bool:
    return schema.get("type") in ("comma_delimited_list", "json") and bool(schema.get("default"))


RULE = Rule(
    "empty-value",
    ("get_param", "Ref"),
    rewrite,
    applies=lambda target: target.crosses(EMPTY_OVERRIDES_DEFAULT) and not target.options.version,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        parameters:
          zones: {type: comma_delimited_list, default: 'a,b'}
        outputs:
          result:
            value: {get_param: zones}
        """,
    ),
)
