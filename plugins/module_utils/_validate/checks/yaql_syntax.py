"""A `yaql` expression is well formed. This needs no library, and does not check the names of yaql's functions."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..outline import Call, Outline
from ..validator import Mistake, Sample, Validator

_TOKEN = r"""(?x) [ \t\r\n]* (?:
    (?P<call> \b[^\W\d]\w*\( ) | (?P<open> [(\[{] ) | (?P<close> [)\]}] ) | (?P<comma> , ) | (?P<arrow> => )
  | (?P<prefix> not\b ) | (?P<binary> (?:mod|in|and|or)\b | \?\. | =~ | !~ | >= | <= | != | -> | [.*/<>=] )
  | (?P<sign> [+-] )
  | (?P<value> \$\w* | \b\d+(?:\.?\d+)?\b | (?!__)\b[^\W\d]\w*
      | '(?:[^'\\]|\\.)*' | "(?:[^"\\]|\\.)*" | `(?:[^`\\]|\\.)*` )
  | (?P<other> . ) )"""
_CLOSES = {"(": ")", "[": "]", "{": "}"}


def find(outline: Outline) -> Iterator[Mistake]:
    for call in outline.calls:
        yield from bad_syntax(call)


def bad_syntax(call: Call) -> Iterator[Mistake]:
    expression = call.args.get("expression") if call.name == "yaql" and isinstance(call.args, dict) else None
    if isinstance(expression, str) and (fault := syntax_fault(expression)):
        yield Mistake((*call.at, "expression"), f"yaql cannot read this expression: {fault}. Correct it.")


def syntax_fault(expression: str) -> str | None:
    """Values and operators must take turns, and brackets must pair up."""
    brackets: list[str] = []
    last = "start"
    for token in re.finditer(_TOKEN, expression.rstrip(" \t\r\n")):
        kind = str(token.lastgroup)
        text, after_value = token[kind], last in ("value", "close")
        if kind == "close":
            fits = bool(brackets) and _CLOSES[brackets.pop()] == text and (after_value or last in ("call", "open"))
        elif kind == "comma":
            fits = bool(brackets) and (after_value or last in ("call", "open", "comma"))
        elif kind in ("binary", "arrow"):
            fits = after_value and (kind == "binary" or bool(brackets))
        else:
            fits = kind != "other" and (not after_value or kind == "sign" or text == "[")
        if not fits:
            return f"{text[:20]} at character {token.start(kind) + 1} does not belong there"
        if kind in ("call", "open"):
            brackets.append(text[-1])
        last = kind
    if brackets:
        return f"a {brackets[-1]} is not closed"
    return None if last in ("value", "close") else "it ends too early"


CHECK = Validator(
    "yaql-syntax",
    "error",
    find,
    Sample(
        """
        outputs:
          largest:
            value:
              yaql: {expression: "$.data.max(", data: [1, 2]}
        """
    ),
)
