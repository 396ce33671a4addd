"""`map_replace` is folded, so its keys must be known.

With `values`, so must the values.
"""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "map-replace",
    ("map_replace",),
    fold,
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {map_replace: [{owner: {get_param: name}}, {keys: {owner: user}}]}
        """,
    ),
)
