"""Comparing old data with new along the spans of the old, and patching where they differ."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from ..comments import find_comments
from ..document import Document
from ..equality import same
from ..lines import column, line_end, line_start, newline_of
from ..read.loader import merged_maps
from ..read.scalars import MERGE
from ..read.syntax import ALIAS, LIST, MAP, SCALAR, Span, skip_gap
from ..write.spelling import can_be_plain, is_date, spell, spell_key
from ..write.writer import has_lines
from .anchors import Anchors
from .layout import BlockLayout, FlowLayout, Slot, end_of_entry, has_simple_keys
from .patches import Patches
from .plans import EditPlan, Stretch, plan_list, plan_map
from .reuse_text import Indentation, JsonWriter, SalvagingWriter

_QUOTES = ("'", '"')


class _Merge(NamedTuple):
    """The `<<` of a map: which entry it is, and its value before and after."""

    position: int
    old: Any
    new: Any


class Editor:
    """Edits a text that ends in a line break: a whole document, or some block entries of one."""

    def __init__(self, document: Document, text: str, root: Span, habit: Callable[[], Indentation]) -> None:
        self._document, self._text, self._root, self._habit = document, text, root, habit
        self._anchors = Anchors(document.loaded.anchors)
        comments = [] if document.is_json else find_comments(text, root)
        self._patches = Patches(text, comments, newline_of(text))

    def edited(self, old: dict[Any, Any], new: dict[Any, Any]) -> str:
        root = self._root
        self._edit(root, old, new, Slot(0, line_start(self._text, root.start), root.start, in_flow=root.flow))
        return self._patches.apply()

    @cached_property
    def _writer(self) -> SalvagingWriter:
        if self._document.is_json:
            return JsonWriter(self._text, self._anchors, self._patches)
        return SalvagingWriter(self._text, self._habit(), self._anchors, self._patches)

    @cached_property
    def _has_keeping_scalar(self) -> bool:
        return re.search(r"[|>]\d?\+", self._text) is not None

    def _edit(self, span: Span, old: Any, new: Any, place: Slot) -> None:
        if span.kind == ALIAS:
            if not self._anchors.holds(span.anchor, new):
                self._replace(span, new, place)
            return
        if same(old, new) and self._anchors.keep([span]):
            return
        merge = self._merge_of(span, old, new)
        plan = self._plan(span, old, new, merge)
        if plan is None:
            if span.kind != SCALAR or isinstance(new, (dict, list)):
                self._writer.offer(span, old)
            self._replace(span, new, place)
        else:
            self._anchors.claim(span.anchor, new)
            self._edit_entries(span, old, plan, merge, place)

    def _plan(self, span: Span, old: Any, new: Any, merge: _Merge | None) -> EditPlan | None:
        """How to edit a collection entry by entry, or None if it has to be written again."""
        if span.is_call_by_tag or not span.values:
            return None
        if span.kind == LIST and isinstance(new, list):
            # libyaml swallows a comma that follows a `?` with no key.
            if span.flow and any(item.is_bare_pair and item.keys[0].body == item.keys[0].end for item in span.values):
                return None
            plan = plan_list(old, new)
        elif (
            span.kind == MAP and isinstance(new, dict) and (self._document.is_json or has_simple_keys(self._text, span))
        ):
            sources = merged_maps(merge.new) if merge else []
            inherited = None
            if all(isinstance(source, dict) for source in sources):
                inherited = {key: value for source in sources for key, value in source.items()}
            plan = plan_map([key.value for key in span.keys], old, new, inherited)
        else:
            return None
        if span.is_bare_pair and not plan.keeps_shape():
            return None
        return plan if plan.kept or (span is self._root and span.is_block and new) else None

    def _edit_entries(self, span: Span, old: Any, plan: EditPlan, merge: _Merge | None, place: Slot) -> None:
        if span.kind == MAP:
            olds = {index: old[key] for key, index in span.live_entries().items()}
        else:
            olds = dict(enumerate(old))
        for index in plan.gone():
            if index in olds:
                self._writer.offer(span.values[index], olds[index])
            elif merge and index == merge.position:
                self._writer.offer(span.values[index], merge.old)
        layout = (
            FlowLayout(self._text, span, place)
            if span.flow
            else BlockLayout(self._text, span, place, self._has_keeping_scalar)
        )
        for step in plan.steps():
            if isinstance(step, Stretch):
                layout.fill(step, self._writer, self._patches)
                continue
            key, new = plan.kept[step]
            value = span.values[step]
            if span.kind == MAP:
                self._edit_key(span.keys[step], key, span.flow)
            if merge and step == merge.position:
                self._edit(value, merge.old, merge.new, layout.place_of(step))
            elif step not in olds:
                # A later duplicate hides this value. It only has to stay readable.
                if not self._anchors.keep([value]):
                    self._replace(value, None, layout.place_of(step))
            elif value.linked or olds[step] is not new:
                self._edit(value, olds[step], new, layout.place_of(step))

    def _merge_of(self, span: Span, old: Any, new: Any) -> _Merge | None:
        position = next((index for index, key in enumerate(span.keys) if key.value is MERGE), None)
        if position is None or span.is_call_by_tag or not isinstance(new, dict):
            return None
        own = span.live_entries()

        def now(source: Span, value: Any) -> Any:
            if source.kind == ALIAS:
                return self._anchors.current.get(source.anchor or "")
            if source.is_call_by_tag:
                return value
            if source.kind == LIST:
                return list(map(now, source.values, value))
            # A map that is written out under `<<` is edited there, rather than overridden.
            return {
                key: new[key] if key in new and key not in own and old[key] is inner else inner
                for key, inner in value.items()
            }

        before = self._document.loaded.merges[id(old)]
        return _Merge(position, before, now(span.values[position], before))

    def _edit_key(self, span: Span, key: Any, flow: bool) -> None:
        if same(span.value, key) and self._anchors.keep([span]):
            return
        if self._document.is_json:
            text = self._writer.inline(key, 0)
        elif flow and not self._text[span.end + 1].isspace():
            # Only after a quote or a bracket may a value touch its colon.
            text = "<<" if key is MERGE else spell(key, flow, '"')
            if not text.startswith('"'):
                self._patches.insert(skip_gap(self._text, span.end) + 1, " ")
        else:
            # Quotes stay if they were a choice, and go if the old key was the reason for them.
            was_chosen = span.style in _QUOTES and can_be_plain(str(span.value), flow=True)
            text = "<<" if key is MERGE else spell_key(key, flow, span.style if was_chosen else "")
        self._patches.replace(span.start, span.end, text, line_start(self._text, self._root.start))

    def _replace(self, span: Span, new: Any, place: Slot) -> None:
        anchor = span.anchor or "" if span.kind != ALIAS else ""
        if span is self._root and span.is_block:
            self._replace_root(new)
            return
        text = self._in_style_of(span, new, place, anchor)
        is_one_token = text is not None
        if text is None:
            text = self._writer.value(new, place.indent, place.in_list, anchor=anchor)
            is_one_token = "\n" not in text and (not isinstance(new, (dict, list)) or text[1] in "[{*")
            text = text[1:] if is_one_token else text
        if not is_one_token:
            start, end = place.lead, end_of_entry(self._text, span.end, place.indent)
        elif span.is_block:
            # A comment on the last line was about what stood there, so it moves up with the others.
            start, end, text = place.lead, line_end(self._text, span.end), " " + text
        elif span.is_block_scalar or (span.start == span.end and not place.in_flow):
            start, end, text = place.lead, span.end, " " + text
        else:
            start, end = span.start, span.end
        self._patches.replace(start, end, text + " " * self._text.startswith("#", end), place.above)

    def _in_style_of(self, span: Span, new: Any, place: Slot, anchor: str) -> str | None:
        """The new value with the quotes or in the brackets of the old, if it can be."""
        if span.kind == SCALAR and isinstance(new, str) and not self._document.is_json:
            text = None
            if span.style == '"' or (span.style == "'" and "\n" not in new):
                text = spell(new, place.in_flow, span.style)
            elif not span.style and isinstance(span.value, str) and is_date(new):
                # Other dates get quotes for the sake of other tools, but a version line stays as people write it.
                text = new
            if text is not None:
                return f"&{anchor} {text}" if self._anchors.claim(anchor or None, new) else text
        if place.in_flow or (span.flow and not has_lines(new)):
            return self._writer.inline(new, place.indent, anchor)
        return None

    def _replace_root(self, new: dict[Any, Any]) -> None:
        root = self._root
        indent = column(self._text, root.body)
        lines = [self._writer.entry(key, value, indent) for key, value in new.items()] or ["{}"]
        end = end_of_entry(self._text, root.end, indent)
        self._patches.replace(root.body, end, ("\n" + " " * indent).join(lines), root.body - indent)
