"""Before kilo, a list or json parameter takes its default, or null if it has none, in place of an empty value.

No template can change that. So for a release, such a parameter needs an empty default, a `length` constraint that rules
out an empty value, a bound value, or `safe_values`. Where the parameter of a nested template has a default,
`nested-argument` looks at what it is passed.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts, first_argument
from ..._language.engines import EMPTY_OVERRIDES_DEFAULT
from ..._language.parameters import satisfies
from ..._language.scope import Unknown
from ..analysis.model import Model
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call_parts(call)[1]
    name = first_argument(args)
    if not hides_empty_value(context.model, name):
        return call
    known, has_default = _known_value(context, name), context.model.parameter(name).get("default") is not None
    if context.conversion.callers.nested and (known or has_default):
        return call
    if (known is None or known) and context.assumes("safe_values", f'"{name}" is never given an empty value'):
        return call
    later = context.target.keeping(EMPTY_OVERRIDES_DEFAULT)
    with context.refusing(EMPTY_OVERRIDES_DEFAULT.lack, assume="safe_values", target=later):
        context.step({"get_param": name})  # The refusal is to name this parameter, and not one in its path.
        return context.step(call)


def _known_value(context: RuleContext, name: str) -> Node:
    """What is bound, or what every caller passes."""
    try:
        return context.conversion.lookup(name) if context.conversion.lookup else None
    except Unknown:
        return None


def hides_empty_value(model: Model, name: Node) -> bool:
    schema = model.parameter(name)
    if schema.get("type") not in ("comma_delimited_list", "json") or schema.get("default") in ("", [], {}):
        return False
    return all(satisfies([], schema["type"], *each) for each in model.constraints(name))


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
