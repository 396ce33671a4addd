"""`list_concat_unique` is folded, so every item must be known."""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "list-concat-unique",
    ("list_concat_unique",),
    fold,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value: {list_concat_unique: [[a, b], [b, c]]}
        """,
    ),
)
