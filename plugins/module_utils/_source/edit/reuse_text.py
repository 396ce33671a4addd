"""Writing new values in the manner of an existing file, with the text of whatever merely moved."""

from __future__ import annotations

import json
import re
from collections import deque
from typing import Any, NamedTuple

from ..equality import identity
from ..lines import LINE_END, column, indentation, next_line
from ..read.syntax import ALIAS, MAP, SCALAR, Span, keeps_blank_lines
from ..write.writer import NO_KEY, EntryComments, Writer, goes_inline, is_short
from .anchors import Anchors
from .patches import Patches

_KEY_ALONE_ON_ITS_LINE = r"(?m)^( *)[\w\"'][^\r\n#]*:[ \t]*\r?\n\1"


class Indentation(NamedTuple):
    step: int
    list_step: int

    @classmethod
    def of(cls, text: str) -> Indentation:
        """As in the first nested map and the first nested list of a file."""
        nested_map = re.search(_KEY_ALONE_ON_ITS_LINE + r"( {1,9})[\w\"']", text)
        nested_list = re.search(_KEY_ALONE_ON_ITS_LINE + r"( {0,9})- ", text)
        step = len(nested_map[2]) if nested_map else 2
        return cls(step, len(nested_list[2]) if nested_list else step)


class SalvagingWriter(Writer):
    def __init__(self, text: str, habit: Indentation, anchors: Anchors, patches: Patches) -> None:
        super().__init__(*habit)
        self._text, self._anchors, self._patches = text, anchors, patches
        self._removed: dict[int | str, deque[Span]] = {}
        # A block scalar takes in the break that ends its last line, and YAML does not read these two as a newline.
        self._allows_blocks = "\u2028" not in text and "\u2029" not in text

    def offer(self, span: Span, value: Any) -> None:
        """Make the text of a value that is being removed available, with all its parts."""
        self._removed.setdefault(identity(value), deque()).append(span)
        if span.is_call_by_tag:
            return
        if span.kind == MAP:
            for key, index in span.live_entries().items():
                self.offer(span.values[index], value[key])
        else:
            for index, item in enumerate(span.values):
                self.offer(item, value[index])

    def value(
        self, value: Any, indent: int, in_list: bool, notes: EntryComments | None = None, anchor: str = ""
    ) -> str:
        span, anchor = self._take(value, anchor)
        if span is not None and span.kind == ALIAS:
            return f" *{span.anchor}"
        newline = "\n" + " " * self.inner_column(value, indent, in_list)
        if span is not None and (source := self._source(span, indent, len(newline) - 1)) is not None:
            is_block = span.is_block
            text = (newline if is_block and not in_list else " ") + source
        else:
            is_block = isinstance(value, (dict, list)) and not goes_inline(value)
            text = super().value(value, indent, in_list)
        if not anchor:
            return text
        # On the line of a first key, the anchor would belong to that key.
        return f" &{anchor}{newline}{text[1:]}" if is_block and in_list else f" &{anchor}{text}"

    def inline(self, value: Any, indent: int, anchor: str = "") -> str:
        span, anchor = self._take(value, anchor)
        if span is not None and span.kind == ALIAS:
            return f"*{span.anchor}"
        text = None if span is None or span.is_block or span.is_block_scalar else self._source(span, indent, indent)
        if text is None:
            text = self.brackets(value, indent) if isinstance(value, (dict, list)) else super().inline(value, indent)
        return f"&{anchor} {text}" if anchor else text

    def literal(self, text: str, indent: int) -> str | None:
        # A `|+` block would take in any blank lines that follow it in the file.
        return super().literal(text, indent) if self._allows_blocks and not text.endswith("\n\n") else None

    def _take(self, value: Any, anchor: str) -> tuple[Span | None, str]:
        """The removed span that had this value, and the anchor to write: that of the place, or else its own."""
        spans = self._removed.get(identity(value))
        span = spans.popleft() if spans else None
        if span is not None and span.kind == ALIAS:
            if self._anchors.holds(span.anchor, value):
                return span, ""
            span = None
        for name in (anchor, span and span.anchor):
            if name and self._anchors.claim(name, value):
                return span, name
        return span, ""

    def _source(self, span: Span, indent: int, inner: int) -> str | None:
        """The span's text for an entry at column `indent`, if it means the same there. Block entries go to `inner`."""
        text, leaf = self._text, span.last_leaf()
        source = LINE_END.sub("\n", text[span.body : span.end])
        if span.tag or re.search("[\x85\u2028\u2029]", source):
            return None
        if leaf.is_block_scalar and not self._can_move(leaf):
            return None
        if span.is_block_scalar:
            if re.match(r".[-+]?\d", source):
                return None
            first_content = next_line(text, span.body)
            while not text[first_content : next_line(text, first_content)].strip(" \r\n"):
                first_content = next_line(text, first_content)
            shift = indent + self._step - indentation(text, first_content)
        elif span.kind == SCALAR:
            # Plain text has no style to keep, and may need quotes in its new place.
            is_plain_text = not span.style and isinstance(span.value, str)
            return None if is_plain_text or not source or "\n" in source else source
        elif span.is_block:
            shift = inner - column(text, span.body)
        elif span.is_bare_pair:
            return None
        else:
            margins = [len(margin) for margin in re.findall(r"\n( *)[^ \n]", source)]
            shift = max(indent + 1 - min(margins), 0) if margins else 0
        # Inside brackets, a line may be indented less than its block. At the margin, these would end the document.
        if shift < 0 and re.search(f"\n {{1,{-shift}}}(---|[.][.][.]|%)", source):
            return None
        if not self._patches.can_carry(span.body, span.end) or not self._anchors.keep(span.children()):
            return None
        self._patches.carry(span.body, span.end)
        if shift < 0:
            return re.sub(f"\n {{1,{-shift}}}", "\n", source)
        return re.sub("\n(?=[^\n])", "\n" + " " * shift, source)

    def _can_move(self, block_scalar: Span) -> bool:
        """Whether its text is the same whatever follows it. At the end of a file, it may lack a line break."""
        header = self._text[block_scalar.body : block_scalar.body + 3]
        if not self._allows_blocks or keeps_blank_lines(self._text, block_scalar) or not block_scalar.value.strip():
            return False
        return block_scalar.value.endswith("\n") or re.match(r".\d?-", header) is not None


class JsonWriter(SalvagingWriter):
    """Keeps a JSON file JSON, with its own unit of indentation."""

    def __init__(self, text: str, anchors: Anchors, patches: Patches) -> None:
        super().__init__(text, Indentation(0, 0), anchors, patches)
        unit = re.match(r"\s*\{[ \t]*\r?\n([ \t]+)", text)
        self._unit = unit[1] if unit else ""
        self._separators = (", ", ": ") if self._unit or re.search(r'"\s*:\s', text) else (",", ":")
        self._is_ascii = text.isascii()

    def offer(self, span: Span, value: Any) -> None:
        """JSON has no style worth moving."""

    def inline(self, value: Any, indent: int, anchor: str = "") -> str:
        if not self._unit or is_short(value):
            text = json.dumps(value, ensure_ascii=self._is_ascii, separators=self._separators)
        else:
            text = json.dumps(value, ensure_ascii=self._is_ascii, indent=self._unit)
        # Half a surrogate pair can be written only as an escape.
        return text.encode(errors="backslashreplace").decode().replace("\n", "\n" + self._unit[:1] * indent)

    def inline_entry(self, key: Any, value: Any, indent: int) -> str:
        prefix = "" if key is NO_KEY else self.inline(key, indent) + self._separators[1]
        return prefix + self.inline(value, indent)
