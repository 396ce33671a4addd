"""`digest` is folded, so its text must be known."""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "digest",
    ("digest",),
    fold,
    example=Example(
        "2015-04-30",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value: {digest: [sha256, hello]}
        """,
    ),
)
