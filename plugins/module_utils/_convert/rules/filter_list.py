"""`filter` is folded, so its lists must be known."""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "filter",
    ("filter",),
    fold,
    example=Example(
        "2017-02-24",
        {"version": "2016-10-14"},
        """
        outputs:
          result:
            value: {filter: [[''], [a, '', b]]}
        """,
    ),
)
