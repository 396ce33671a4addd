"""`str_replace_strict` becomes `str_replace` once its check has been run.

If the template or the keys are not known, dropping the check needs `valid_inputs`.
"""

from __future__ import annotations

from ..._language.calls import Node, data_map, section
from ..._language.scope import Unknown
from ..._language.versions import OCATA
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = section(call, "str_replace_strict")
    with context.refusing(
        f"The check of str_replace_strict needs {OCATA}", assume="valid_inputs", target=f"{OCATA} or later"
    ):
        try:
            # With every value empty, all that can fail is the check.
            keys = context.head(args.get("params"))
            empty = data_map(dict.fromkeys(keys, "")) if isinstance(keys, dict) else keys
            context.step({"str_replace_strict": {"template": args.get("template"), "params": empty}})
        except Unknown:
            if not context.assumes("valid_inputs", "each key of params occurs in the template"):
                raise
    return {"str_replace": args}


RULE = Rule(
    "replace-strict",
    ("str_replace_strict",),
    rewrite,
    example=Example(
        "2017-02-24",
        {"version": "2016-10-14"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value:
              str_replace_strict:
                template: hello NAME
                params: {NAME: {get_param: name}}
        """,
    ),
)
