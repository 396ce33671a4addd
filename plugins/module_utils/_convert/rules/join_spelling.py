"""`list_join` becomes `Fn::Join` for 2013-05-23.

The first engine of that version took `list_join` for plain data. So an upgrade from that engine refuses a
`list_join`, which would start to count.
"""

from __future__ import annotations

from ..._language.calls import Node, calls_in
from ..._language.engines import LIST_JOIN
from ..._language.versions import ICEHOUSE
from ..engine.rule import Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    if context.target.loses(LIST_JOIN):
        return {"Fn::Join": call["list_join"]}
    # Other rules write list_join too.
    written = calls_in(context.model.template, ("list_join",))
    if any(args is call["list_join"] or path == context.place.path for path, _name, args in written):
        raise Refusal(f"{LIST_JOIN.lack}, so nothing is joined today. Write Fn::Join, or give the map a second key.")
    return call


def applies(target: Target) -> bool:
    return target.loses(LIST_JOIN) or (target.gains(LIST_JOIN) and target.source_version.date == ICEHOUSE)


RULE = Rule(
    "join-spelling",
    ("list_join",),
    rewrite,
    applies=applies,
    final=True,
    example=Example(
        "2014-10-16",
        {"version": "2013-05-23"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value:
              list_join:
                - '-'
                - [web, {get_param: name}]
        """,
    ),
)
