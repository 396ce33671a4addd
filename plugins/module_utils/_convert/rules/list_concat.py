"""`list_concat` is folded, so the lengths of its lists must be known.

The items may stay variable, and an `if` among the lists moves outwards. `yaql` is no substitute: Heat stops it at
200 items.
"""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "list-concat",
    ("list_concat",),
    fold,
    example=Example(
        "2017-09-01",
        {"version": "2016-10-14"},
        """
        parameters:
          name: {type: string}
          large: {type: boolean}
        conditions:
          is_large: {get_param: large}
        outputs:
          result:
            value: {list_concat: [[{get_param: name}], {if: [is_large, [cache], []]}]}
        """,
    ),
)
