"""`str_replace_vstrict` becomes `str_replace_strict` where no value can be empty.

Otherwise, dropping the check needs `valid_inputs`.
"""

from __future__ import annotations

from ..._language.calls import Node, section
from ..._language.scope import CallError, Unknown
from ..._language.shapes import BOOLEAN, NUMBER, TEXT, union
from ..._language.versions import PIKE
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext

_NEVER_EMPTY = union([TEXT, NUMBER, BOOLEAN])


def rewrite(context: RuleContext, call: Node) -> Node:
    args = section(call, "str_replace_vstrict")
    with context.refusing(
        f"The check of str_replace_vstrict needs {PIKE}", assume="valid_inputs", target=f"{PIKE} or later"
    ):
        try:
            _check(context, context.head(args.get("params")))
        except Unknown:
            if not context.assumes("valid_inputs", "no value of params is empty"):
                raise
    return {"str_replace_strict": args}


def _check(context: RuleContext, params: Node) -> None:
    if not isinstance(params, dict):
        raise CallError("params is not a map")
    for value in params.values():
        if not context.shape(value).within(_NEVER_EMPTY) and context.head(value) in (None, "", [], {}):
            raise CallError("a value of params is empty")


RULE = Rule(
    "replace-vstrict",
    ("str_replace_vstrict",),
    rewrite,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        parameters:
          name: {type: string, constraints: [{length: {min: 1}}]}
        outputs:
          result:
            value:
              str_replace_vstrict:
                template: hello NAME
                params: {NAME: {get_param: name}}
        """,
    ),
)
