"""Up to train, `digest` and `make_url` fail on text that is not ASCII, so a call that has such text is folded.

So is a `digest` whose algorithm Python 2 lacks, and a `make_url` with a list or a map as a value of its query.
"""

from __future__ import annotations

import json

from ..._language.calls import Node, call_parts
from ..._language.engines import ANY_TEXT
from ..._language.shapes import STRUCTURE
from ..engine.folding import by_cases
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import STAND_IN, sample

_ALGORITHMS = ("md5", "sha1", "sha224", "sha256", "sha384", "sha512")


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    likely = sample(context, args)
    if (
        name == "digest"
        and isinstance(likely, list)
        and likely
        and str(likely[0]).lower() not in (*_ALGORITHMS, STAND_IN)
    ):
        problem = f"Before {ANY_TEXT.since}, digest knows only {', '.join(_ALGORITHMS)}"
    elif name == "make_url" and context.shape(args).at("query").members().may_be(STRUCTURE):
        problem = f"Before {ANY_TEXT.since}, make_url prints a list or a map in its query in the way of Python 2"
    elif json.dumps([args, likely], ensure_ascii=False, default=str).isascii():
        return call
    else:
        problem = ANY_TEXT.lack
    with context.refusing(problem, target=ANY_TEXT.releases):
        return by_cases(context, lambda: context.step(call))


RULE = Rule(
    "plain-ascii",
    ("digest", "make_url"),
    rewrite,
    applies=lambda target: target.loses(ANY_TEXT),
    fails_loudly=True,
    example=Example(
        "2017-09-01",
        {"release": "train"},
        """
        outputs:
          result:
            value: {make_url: {scheme: http, host: example.org, path: caf\u00e9}}
        """,
    ),
)
