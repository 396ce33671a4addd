"""`make_url` is folded, so its parts must be known.

A join is no substitute: it neither escapes nor puts brackets around an IPv6 address.
"""

from __future__ import annotations

from ..engine.folding import fold
from ..engine.rule import Example, Rule

RULE = Rule(
    "make-url",
    ("make_url",),
    fold,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value: {make_url: {scheme: http, host: 'fd00::1', port: 80, path: a b}}
        """,
    ),
)
