"""Up to train, `yaql` takes the keys, values or items of a map in Python 2's order and not as they are written.

Where that changes the result for the values that the template has or defaults to, the call is folded.
"""

from __future__ import annotations

from ..._language.calls import Node, section
from ..._language.engines import ORDERED_MAPS
from ..._language.functions.queries import goes_through_maps, readings
from ..engine.folding import by_cases
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import reads_differently, sample


def rewrite(context: RuleContext, call: Node) -> Node:
    args, target = section(call, "yaql"), context.target
    expression, old = str(sample(context, args.get("expression"))), min(target.source_engine, target.options.reader)
    # This spares most templates the loading of the library.
    if not goes_through_maps(expression):
        return call
    data = sample(context, args.get("data"))
    if all(repr(each) == repr(data) for each in readings(old, data)) or not reads_differently(context, call):
        return call
    problem = f"{ORDERED_MAPS.lack}, which changes the result of this yaql (an orderBy would settle the order)"
    with context.refusing(problem, target=target.keeping(ORDERED_MAPS)):
        return by_cases(context, lambda: context.step(call))


RULE = Rule(
    "yaql-order",
    ("yaql",),
    rewrite,
    applies=lambda target: target.crosses(ORDERED_MAPS) and target.has("yaql"),
    example=Example(
        "2016-10-14",
        {"release": "train"},
        """
        outputs:
          result:
            value: {yaql: {expression: $.data.keys().toList(), data: {web: 80, db: 5432, cache: 6379}}}
        """,
    ),
)
