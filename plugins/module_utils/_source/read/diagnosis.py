"""From libyaml's complaints to the mistakes that people make."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ..._errors import SourceError
from ..lines import BREAKS, line_at, line_end, line_start, position_at
from .limits import TOO_DEEP

_JINJA_STATEMENT = r"(?m)^[ \t]*\{(?:%|#)"
_JINJA_TAG = r"\{\{|\{%"
_CONFLICT_MARKER = r"(?m)^<{7} "
#: Where YAML needs a real space: in the indentation, and after a dash or a key.
_NO_BREAK_SPACE = r"(?m)^[ -]*(?:[\w:.-]+:)?\xa0"
_STRAY_MARK = f"(?<=[{BREAKS}])\ufeff"

_JINJA = "This is a Jinja source, not yet YAML. Render it first, or put the {{ }} in quotes if it is meant as text."


class JinjaSourceError(SourceError):
    """Jinja is what keeps the file from being read."""


_ADVICE = {
    "mapping values are not allowed": "Check the indentation, and put text that holds ': ' in quotes.",
    "found unexpected end of stream": "Close the quote.",
    "found unexpected document indicator": "Close the quote.",
    "found unknown escape character": "Double the backslash, or use single quotes.",
    "could not find expected ':'": "Put a colon and a space after the key, or indent the line if it continues text.",
    "found character that cannot start any token": "Put the value in quotes.",
    "did not find expected ',' or": "Add the comma or the closing bracket.",
}


def error_at(name: str, text: str, offset: int, reason: str, kind: type[SourceError] = SourceError) -> SourceError:
    line, column = position_at(text, offset)
    return kind(name, line, reason, column)


def explain(error: Any, text: str, name: str) -> SourceError:
    """The error for users, given one of PyYAML's."""
    if not hasattr(error, "problem_mark"):
        before = text.encode()[: error.position].decode(errors="ignore")
        reason = (
            f"YAML does not allow the character U+{error.character:04X}. "
            "Remove it, or write it as an escape in double quotes."
        )
        return error_at(name, before, len(before), reason)

    offset = min(error.problem_mark.index, len(text))
    if "nesting depth" in error.problem:
        # libyaml looks ahead, and so can get to its own limit before it reports the level that is past ours.
        return error_at(name, text, offset, TOO_DEEP)
    if conflict := re.search(_CONFLICT_MARKER, text):
        return error_at(name, text, conflict.start(), "A merge conflict starts here. Resolve it first.")
    if text.startswith("\t", offset) or "tab character" in error.problem:
        return error_at(name, text, offset, "YAML does not allow a tab here. Indent with spaces.")
    if text.startswith("```", offset):
        return error_at(name, text, offset, "This line is a Markdown fence, and not YAML. Remove it.")
    if pasted := re.compile(_NO_BREAK_SPACE).search(text, _line_before(text, offset), line_end(text, offset)):
        reason = "This line has a no-break space (U+00A0), as in text copied from a web page. Type a plain space."
        return error_at(name, text, pasted.start(), reason)

    opened = error.context_mark.index if error.context_mark else offset
    if "simple key" in (error.context or "") or "unexpected" in error.problem:
        # libyaml notices these only further on.
        offset = opened
    problem = error.problem
    if line_at(text, opened) != line_at(text, offset):
        problem += f" {error.context} that starts on line {line_at(text, opened)}"
    advice = next(
        (advice for start, advice in _ADVICE.items() if problem.startswith(start)),
        "Check the indentation, quotes and brackets here and on the line before.",
    )
    return jinja_or(f"This is not valid YAML: {problem}. {advice}", text, name, [offset, opened])


def refuse_stray_mark(text: str, name: str) -> None:
    """libyaml takes a byte-order mark at the start of a later line for a space, or for more of the scalar above.

    Only among the comments at the top, as below a licence that was put in front, does it do no harm.
    """
    if "\ufeff" in text and (stray := re.compile(_STRAY_MARK).search(text, _first_line_with_content(text))):
        reason = "This line starts with an invisible byte-order mark, as when files are joined. Remove it."
        raise error_at(name, text, stray.start(), reason)


def jinja_or(reason: str, text: str, name: str, offsets: Sequence[int]) -> SourceError:
    """An error at the first offset, unless Jinja on the line of one of them is the real cause."""
    for offset in offsets:
        line = text[line_start(text, offset) : line_end(text, offset)]
        if re.search(_JINJA_TAG, _without_quoted_text(line)) or re.match(_JINJA_STATEMENT, line):
            return error_at(name, text, offset, _JINJA, JinjaSourceError)
    return error_at(name, text, offsets[0], reason)


def _first_line_with_content(text: str) -> int:
    found = re.search(f"(?<![^{BREAKS}])\ufeff?[ \t]*[^ \t\ufeff#{BREAKS}]", text)
    return found.start() if found else len(text)


def _line_before(text: str, offset: int) -> int:
    """The start of the last line with content above this one. libyaml often notices a fault a line late."""
    return line_start(text, len(text[: line_start(text, offset)].rstrip()))


def _without_quoted_text(line: str) -> str:
    return re.sub(r"""'[^']*'|"[^"]*\"""", "", line)
