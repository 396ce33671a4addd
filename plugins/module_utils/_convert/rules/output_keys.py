"""Engines before newton reject an output with any key but `value` and `description`.

Later engines ignore such a key, so it is left out.
"""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.engines import ANY_OUTPUT_KEY
from ..engine.rule import OUTPUT, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, output: Node) -> Node:
    extra = [key for key in output if key not in ("value", "description")]
    if extra:
        names = ", ".join(map(str, extra))
        context.note("warning", f"{ANY_OUTPUT_KEY.lack}. Later engines ignore {names} here, so it is left out.")
    return without(output, *extra)


RULE = Rule(
    "output-keys",
    (OUTPUT,),
    rewrite,
    applies=lambda target: target.loses(ANY_OUTPUT_KEY),
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        outputs:
          result:
            value: hello
            label: Greeting
        """,
    ),
)
