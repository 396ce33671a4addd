"""JSON, which Heat tries before YAML. The two disagree on `1e3`, tabs and some escapes."""

from __future__ import annotations

import json
import re
from typing import Any

from ..._errors import SourceError
from ..lines import line_at
from .limits import MAX_DEPTH, TOO_DEEP, TOO_MANY, LimitError, Scale
from .loader import Loaded
from .syntax import LIST, MAP, SCALAR, Span

_STRING = '"[^"]*"'
_TOKEN = _STRING + r'|[\[\]{}]|[^\s\[\]{},:"]+'


def looks_like_json(text: str) -> bool:
    """Also below a comment, so that the message can name that."""
    return re.match(r'\s*(\{\s*["}/]|/[/*][^{]*(\n|\*/) *\{\s*")', text) is not None


def load_json(text: str, name: str) -> Loaded:
    """Raises json's own ValueError if the text is not JSON, since it may still be YAML."""
    loaded = Loaded()
    has_duplicates = False

    def make_map(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal has_duplicates
        entries = dict(pairs)
        if len(entries) == 1:
            loaded.single_keys.update(entries)
        if len(entries) < len(pairs):
            has_duplicates = True
        return entries

    try:
        loaded.data = json.loads(text, object_pairs_hook=make_map)
        Scale().weigh(loaded.data)
        if has_duplicates:
            loaded.duplicates = _duplicates(json_spans(text))
    except (RecursionError, LimitError) as error:
        if str(error) == TOO_MANY:
            raise SourceError(name, None, TOO_MANY) from None
        raise SourceError(name, _line_that_is_too_deep(text), TOO_DEEP) from None
    return loaded


def json_spans(text: str) -> Span:
    """The spans of valid JSON. Only keys are given their value."""
    parents: list[tuple[Span, list[Span]]] = []
    parent = Span(LIST, 0, 0)
    children: list[Span] = []
    for token in re.finditer(_TOKEN, _without_escaped_quotes(text)):
        source = token.group()
        if source in "]}":
            parent.end = token.end()
            parent.keys, parent.values = (children[::2], children[1::2]) if parent.kind == MAP else ((), children)
            parent, children = parents.pop()
            continue
        span = Span(SCALAR, *token.span())
        if parent.kind == MAP and not len(children) % 2:
            span.value = json.loads(text[span.start : span.end]) if "\\" in source else source[1:-1]
        children.append(span)
        if source in "[{":
            span.kind, span.flow = MAP if source == "{" else LIST, True
            parents.append((parent, children))
            parent, children = span, []
            if len(parents) > MAX_DEPTH:
                raise LimitError(TOO_DEEP)
    return children[0]


def _without_escaped_quotes(text: str) -> str:
    """Text of the same length in which every quote starts or ends a string."""
    return text.replace("\\\\", "\\_").replace('\\"', "\\_")


def _duplicates(root: Span) -> list[tuple[Any, int]]:
    found = []
    for span in root.walk():
        seen = set()
        for key in span.keys:
            if key.value in seen:
                found.append((key.value, key.start))
            seen.add(key.value)
    return sorted(found, key=lambda duplicate: duplicate[1])


def _line_that_is_too_deep(text: str) -> int | None:
    depth = 0
    for token in re.finditer(_STRING + r"|([\[{])|([\]}])", _without_escaped_quotes(text)):
        depth += bool(token[1]) - bool(token[2])
        if depth > MAX_DEPTH:
            return line_at(text, token.start())
    return None
