"""Before liberty, the `params` of a replacement must be written out, so the keys of a computed map must be known."""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts, is_map
from ..._language.engines import COMPUTED_PARAMS
from ..._language.scope import CallError
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    if name == "Fn::Replace":
        if isinstance(args, list) and args and call_name(args[0]):
            return {name: [_written_out(context, args[0]), *args[1:]]}
    elif is_map(args) and call_name(args.get("params")):
        return {name: {**args, "params": _written_out(context, args["params"])}}
    return call


def _written_out(context: RuleContext, params: Node) -> Node:
    with context.refusing(COMPUTED_PARAMS.lack, target=COMPUTED_PARAMS.releases):
        if not isinstance(params := context.head(params), dict):
            raise CallError("params is not a map")
    if key := call_name(dict(params), context.target.version.functions | context.target.version.removed):
        problem = f'written out, a map with the one key "{key}" would be a call'
        raise Refusal(f"{COMPUTED_PARAMS.lack}, and {problem}. Give the map a second key, or rename the key.")
    return params


RULE = Rule(
    "replace-params",
    ("str_replace", "Fn::Replace"),
    rewrite,
    applies=lambda target: target.loses(COMPUTED_PARAMS),
    fails_loudly=True,
    example=Example(
        "2015-04-30",
        {"release": "kilo", "bind_defaults": True},
        """
        parameters:
          words: {type: json, default: {$name: web}}
        outputs:
          result:
            value: {str_replace: {template: hello $name, params: {get_param: words}}}
        """,
    ),
)
