"""Writing one scalar so that Heat reads exactly it."""

from __future__ import annotations

import json
import math
import re
from typing import Any

from ..read.scalars import WORDS, plain_value

# Characters that YAML forbids, takes for a line break or drops, outside double quotes. Tab and newline are apart.
UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
# These are left to the cache of `re`, so that a run which needs none of them does not compile them.
_NEEDS_ESCAPE = f"[{UNPRINTABLE}\t\n]"
_NOT_PLAIN = r"""^(?:[ ?:,\[\]{}#&*!|>'"%@`]|-(?: |$)|---|\.\.\.)|: | #|[ :]$"""
#: Older parsers end a plain scalar at any colon or question mark inside brackets.
_NOT_PLAIN_IN_FLOW = r"[,\[\]{}:?]"
#: Text to Heat, but a date or a number to other YAML tools.
_MISLEADING = r"\d{4}-\d\d?-\d\d?(?:[Tt ].*)?|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|0o\d+"


class SpellingError(ValueError):
    """A value that no YAML stands for."""


def spell(value: Any, flow: bool = False, quote: str = "") -> str:
    """The value on one line. Text gets the given quote where it can, and otherwise quotes only if it needs them."""
    if not isinstance(value, str):
        return _spell_other(value)
    if not quote and can_be_plain(value, flow) and not (value[0] <= "9" and re.fullmatch(_MISLEADING, value)):
        return value
    if quote == '"' or (not quote and "'" in value and '"' not in value) or _needs_escapes(value):
        return _double_quoted(value)
    return "'" + value.replace("'", "''") + "'"


def spell_key(key: Any, flow: bool = False, quote: str = "") -> str:
    if flow and not quote and isinstance(key, str) and ":" in key:
        quote = '"'
    return spell(key, flow, quote)


def can_be_plain(text: str, flow: bool) -> bool:
    if text in WORDS:
        return False
    if text.isidentifier():
        return True
    if _needs_escapes(text) or re.search(_NOT_PLAIN, text) or (flow and re.search(_NOT_PLAIN_IN_FLOW, text)):
        return False
    try:
        return plain_value(text) is text
    except ValueError:
        return False


def is_date(text: str) -> bool:
    return re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) is not None


def literal_block(text: str, indent: int, step: int) -> str | None:
    """The text as a `|` block under an entry at column `indent`, if it has lines and a block can hold it."""
    if "\n" not in text or text.isspace() or re.search(f"[{UNPRINTABLE}]", text):
        return None
    # A reader takes the indentation from the first line, unless it is told.
    indentation = str(step) if text.lstrip("\n")[0] in " \t" else ""
    chomping = "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
    margin = " " * (indent + step)
    lines = [margin + line if line else "" for line in text.removesuffix("\n").split("\n")]
    return "\n".join([f"|{indentation}{chomping}", *lines])


def _needs_escapes(text: str) -> bool:
    return not text.isprintable() and re.search(_NEEDS_ESCAPE, text) is not None


def _double_quoted(text: str) -> str:
    if half := re.search("[\ud800-\udfff]", text):
        raise SpellingError(
            f"YAML cannot hold U+{ord(half.group()):04X}, which is half of a surrogate pair. Repair that escape."
        )
    return re.sub(_NEEDS_ESCAPE, lambda found: f"\\u{ord(found.group()):04x}", json.dumps(text, ensure_ascii=False))


def _spell_other(value: Any) -> str:
    if value is None or isinstance(value, int):
        return json.dumps(value)
    if not isinstance(value, float):
        raise SpellingError(f"A template cannot hold a value of the type {type(value).__name__}. Give it as text.")
    if not math.isfinite(value):
        return repr(value).replace("inf", ".inf").replace("nan", ".nan")
    # In YAML 1.1 a float needs its point.
    return repr(value) if "." in repr(value) else repr(value).replace("e", ".0e")
