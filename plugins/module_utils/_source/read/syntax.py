"""How a text is written: a tree of spans, built only for the part that is to be edited."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..lines import BREAKS
from . import libyaml
from .scalars import MERGE, is_short_tag, scalar_value

SCALAR, ALIAS, MAP, LIST = "scalar", "alias", "map", "list"

_ANCHOR_OR_TAG = f"&[0-9A-Za-z_-]+|!<[^>]*>|![^ \t{BREAKS},]*"
_CONTENT_ON_THIS_LINE = re.compile(f"[ \t]*[^ \t#{BREAKS}]")
#: A line that starts with a byte-order mark has no content, or the file was refused. Further in, the mark is text.
_CONTENT_ON_A_LATER_LINE = re.compile(f"[{BREAKS}](?!\ufeff)[ \t]*[^ \t#{BREAKS}]")


class Span:
    """One node as it is written."""

    __slots__ = ("anchor", "body", "end", "flow", "keys", "kind", "linked", "start", "style", "tag", "value", "values")

    def __init__(self, kind: str, start: int, end: int) -> None:
        self.kind = kind
        self.start = start
        #: Where the content starts, after any anchor and tag.
        self.body = start
        #: Just after the last character of the content. Comments and blank lines that follow lie outside.
        self.end = end
        #: Whether a collection is in brackets or inside them.
        self.flow = False
        #: A scalar's quote, or the `|` or `>` of a block scalar.
        self.style = ""
        #: The anchor that this node sets, or that an alias names.
        self.anchor: str | None = None
        self.tag: str | None = None
        #: Whether there is an anchor or an alias anywhere in here.
        self.linked = False
        #: What a scalar means.
        self.value: Any = None
        self.keys: Sequence[Span] = ()
        self.values: Sequence[Span] = ()

    @property
    def is_block(self) -> bool:
        """Whether this is a collection whose shape rests on indentation."""
        return not self.flow and self.kind in (MAP, LIST)

    @property
    def is_block_scalar(self) -> bool:
        return self.style in ("|", ">")

    @property
    def is_bare_pair(self) -> bool:
        """Whether this is a map without braces in a flow list, as in `[a, Fn::Select: [0, b]]`."""
        return self.flow and self.kind == MAP and bool(self.values) and self.end == self.values[-1].end

    @property
    def is_call_by_tag(self) -> bool:
        return is_short_tag(self.tag)

    def children(self) -> Sequence[Span]:
        if self.kind == MAP:
            return [span for entry in zip(self.keys, self.values, strict=True) for span in entry]
        return self.values

    def walk(self) -> Iterator[Span]:
        """This span and all inside it, in the order of the text."""
        pending = [self]
        while pending:
            span = pending.pop()
            yield span
            if span.values:
                pending += span.children()[::-1]

    def last_leaf(self) -> Span:
        span = self
        while span.is_block:
            span = span.values[-1]
        return span

    def live_entries(self) -> dict[Any, int]:
        """For each key that a map itself sets, the index of the entry that wins."""
        return {key.value: index for index, key in enumerate(self.keys) if key.value is not MERGE}


def skip_gap(text: str, offset: int) -> int:
    """The next offset that is neither white space nor part of a comment."""
    found = _CONTENT_ON_THIS_LINE.match(text, offset) or _CONTENT_ON_A_LATER_LINE.search(text, offset)
    return found.end() - 1 if found else len(text)


def has_colon(text: str, key: Span, flow: bool) -> bool:
    """Outside brackets, a colon with no space after it is the start of the next key."""
    offset = skip_gap(text, key.end)
    return text.startswith(":", offset) and (flow or text[offset + 1 : offset + 2] in f" \t{BREAKS}")


def yaml_spans(text: str) -> Span:
    """The spans of a text that `load_yaml` has accepted."""
    return _SpanReader(text).root()


class _SpanReader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._yaml = libyaml.pyyaml()
        self._next_event = libyaml.parser(text).get_event
        self._anchored_scalars: dict[str, Any] = {}

    def root(self) -> Span:
        self._next_event()
        if isinstance(self._next_event(), self._yaml.StreamEndEvent):
            return Span(SCALAR, 0, 0)
        return self._read(self._next_event())

    def _read(self, event: Any) -> Span:
        kind = type(event)
        span = Span(SCALAR, event.start_mark.index, event.end_mark.index)
        span.anchor = event.anchor
        span.linked = event.anchor is not None
        if kind is self._yaml.AliasEvent:
            span.kind, span.value = ALIAS, self._anchored_scalars.get(event.anchor)
            return span
        span.tag = event.tag
        if event.anchor or event.tag:
            span.body = self._after_properties(span)
        if kind is self._yaml.ScalarEvent:
            self._read_scalar(span, event)
        else:
            span.kind = MAP if kind is self._yaml.MappingStartEvent else LIST
            span.flow = bool(event.flow_style)
            self._read_collection(span)
        return span

    def _after_properties(self, span: Span) -> int:
        offset = span.start
        for _property in filter(None, (span.anchor, span.tag)):
            offset = skip_gap(self._text, next(re.compile(_ANCHOR_OR_TAG).finditer(self._text, offset)).end())
        return min(offset, span.end)

    def _read_scalar(self, span: Span, event: Any) -> None:
        span.style, span.value = event.style, scalar_value(event)
        if span.anchor:
            self._anchored_scalars[span.anchor] = span.value
        if span.is_block_scalar:
            # libyaml's span takes in the blank lines that follow.
            source = self._text[span.body : span.end]
            if keeps_blank_lines(self._text, span):
                source = re.sub(f"(\r\n|[{BREAKS}]) *\\Z", "", source, count=1)
            elif event.value.rstrip("\n")[-1:] in (" ", "\t"):
                source = source.rstrip(BREAKS)
            else:
                source = source.rstrip(BREAKS + " ")
            span.end = span.body + len(source)

    def _read_collection(self, span: Span) -> None:
        closing = (self._yaml.MappingEndEvent, self._yaml.SequenceEndEvent)
        children = []
        while type(event := self._next_event()) not in closing:
            child = self._read(event)
            children.append(child)
            if child.linked:
                span.linked = True
        if span.kind == MAP:
            span.keys, span.values = children[::2], children[1::2]
            if not span.flow:
                self._place_missing_values(span)
        else:
            span.values = children
        # Only a closing bracket has a width. Other ends are marked at whatever comes next.
        closed_by_bracket = event.end_mark.index > event.start_mark.index
        span.end = event.end_mark.index if closed_by_bracket else children[-1].end

    def _place_missing_values(self, span: Span) -> None:
        """A `? key` needs no colon. libyaml then marks its value at whatever comes next, even in another map."""
        for key, value in zip(span.keys, span.values, strict=True):
            if value.start == value.end and not has_colon(self._text, key, flow=False):
                value.start = value.body = value.end = key.end


def keeps_blank_lines(text: str, block_scalar: Span) -> bool:
    return text.startswith("+", block_scalar.body + 1) or (
        text[block_scalar.body + 1 : block_scalar.body + 2].isdigit() and text.startswith("+", block_scalar.body + 2)
    )
