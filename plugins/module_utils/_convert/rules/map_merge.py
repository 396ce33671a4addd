"""`map_merge` is folded, so the keys of its maps must be known.

The values may stay variable.
"""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "map-merge",
    ("map_merge",),
    fold,
    example=Example(
        "2016-04-08",
        {"version": "2015-10-15"},
        """
        parameters:
          name: {type: string}
        outputs:
          result:
            value: {map_merge: [{tier: web, owner: nobody}, {owner: {get_param: name}}]}
        """,
    ),
)
