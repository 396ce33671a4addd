"""Writing new data into the text of a document, with the smallest edits.

Most of a file does not change. So the search goes down through plain block maps by the offsets that reading left
behind, and only the entries that differ are parsed in detail, edited, and read again as a check.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from ..._errors import SourceError
from ..document import Document, parse_document
from ..equality import same
from ..lines import BREAKS, column, indentation, line_start, newline_of
from ..read.limits import LimitError, Scale, require_file_size
from ..read.loader import load_yaml
from ..read.syntax import skip_gap, yaml_spans
from ..write.emit import NOT_READ_BACK, emit
from ..write.spelling import SpellingError
from .editor import Editor
from .reuse_text import Indentation


class _Region(NamedTuple):
    """Whole lines that hold a run of entries of one map, and mean the same when read alone."""

    start: int
    end: int
    old: dict[Any, Any]
    new: dict[Any, Any]
    #: How many maps lie around that one.
    depth: int


def splice(document: Document, new_data: dict[Any, Any]) -> str:
    """The document's text, changed so that Heat loads `new_data` from it. Raises SourceError if it cannot be."""
    if document.data is new_data or (document.loaded.data is None and not new_data):
        return document.text
    try:
        text = _spliced(document, new_data)
    except (LimitError, SpellingError) as error:
        raise SourceError(document.name, None, str(error)) from None
    if text is not None:
        return text
    if (tidied := _tidied(document.text)) == document.text:
        raise SourceError(document.name, None, NOT_READ_BACK)
    return splice(parse_document(tidied, document.name, may_be_empty=True), new_data)


def _tidied(text: str) -> str:
    """The text without the oddities that an edit could turn into errors."""
    # A block scalar at the end can need the final line break that the file lacks.
    text += "" if text.endswith(tuple(BREAKS)) else newline_of(text)
    # In JSON that was pasted into YAML, no tab may start the line after a scalar with no quotes.
    return re.sub(f"(?<=[{BREAKS}])[ \t]+(?=[]}},#{BREAKS}])", lambda margin: margin[0].expandtabs(2), text)


def _spliced(document: Document, new_data: dict[Any, Any]) -> str | None:
    text = document.text
    if document.loaded.data is None:
        return emit(new_data, document.comments(), document.name).replace("\n", newline_of(text))

    # The editor works in whole lines, so it is lent a final line break.
    lent = "" if text.endswith(tuple(BREAKS)) else newline_of(text)
    habit = cache(lambda: Indentation.of(text))
    regions = _changed_regions(document, new_data)
    if regions is None:
        if same(document.data, new_data):
            return text
        Scale().weigh(new_data)
        result = Editor(document, text + lent, document.spans, habit).edited(document.data, new_data).removesuffix(lent)
        require_file_size(result)
        if _reads_as(result, new_data, document):
            return result
        # An edit can turn YAML into valid JSON, where 1e3 is a number. The marker keeps it YAML.
        marked = f"---{newline_of(text)}{result}"
        return marked if _reads_as(marked, new_data, document) else None

    pieces = []
    done = 0
    scale = Scale()
    for region in regions:
        scale.weigh(region.new, region.depth)
        source = text[region.start : region.end]
        lent_here = lent if region.end == len(text) else ""
        editor = Editor(document, source + lent_here, yaml_spans(source), habit)
        result = editor.edited(region.old, region.new).removesuffix(lent_here)
        if not _fits(result, region, indentation(source, 0), document):
            return None
        pieces += [text[done : region.start], result]
        done = region.end
    require_file_size(result := "".join([*pieces, text[done:]]))
    return result


def _changed_regions(document: Document, new_data: dict[Any, Any]) -> list[_Region] | None:
    """The regions that differ, or None if the text has to be taken as a whole."""
    if document.is_json or not _is_column_of_entries(document, document.data, new_data):
        return None
    if _has_explicit_key(document):
        return None
    regions = list(_regions(document, document.data, new_data, len(document.text), 0))
    links = document.loaded.links
    if any(bisect_left(links, region.start) < bisect_left(links, region.end) for region in regions):
        return None
    return regions


def _has_explicit_key(document: Document) -> bool:
    """After a `?`, keys and values share lines with punctuation, so lines no longer tell the entries apart."""
    return "?" in document.text and re.search(f"[{BREAKS}][ :-]*\\?\\s", "\n" + document.text) is not None


def _regions(document: Document, old: dict[Any, Any], new: dict[Any, Any], end: int, depth: int) -> Iterator[_Region]:
    offsets = document.loaded.offsets[id(old)]
    old_keys, new_keys = list(old), list(new)

    def start_of(index: int) -> int:
        return line_start(document.text, offsets[old_keys[index]]) if index < len(old_keys) else end

    head, tail = _unchanged_ends(old_keys, new_keys)
    for index, key in enumerate(old_keys):
        if head <= index < len(old_keys) - tail:
            if index == head:
                run_before = {key: old[key] for key in old_keys[head : len(old_keys) - tail]}
                run_after = {key: new[key] for key in new_keys[head : len(new_keys) - tail]}
                yield _Region(start_of(head), start_of(len(old_keys) - tail), run_before, run_after, depth)
        elif old[key] is not new[key]:
            start, stop = start_of(index), start_of(index + 1)
            if _is_column_of_entries(document, old[key], new[key]):
                yield from _regions(document, old[key], new[key], stop, depth + 1)
            elif not same(old[key], new[key]):
                yield _Region(start, stop, {key: old[key]}, {key: new[key]}, depth)


def _unchanged_ends(old_keys: list[Any], new_keys: list[Any]) -> tuple[int, int]:
    """How many keys at the start and at the end lie outside the run in which keys go, arrive or move."""
    if repr(old_keys) == repr(new_keys):
        return len(old_keys), 0
    shortest = min(len(old_keys), len(new_keys))
    head = next((index for index in range(shortest) if not same(old_keys[index], new_keys[index])), shortest)
    # The run takes in the entry before it, whose last scalar could reach into lines that are left behind.
    head = max(head - 1, 0)
    room = shortest - head - 1
    return head, next((back for back in range(room) if not same(old_keys[-1 - back], new_keys[-1 - back])), room)


def _is_column_of_entries(document: Document, old: Any, new: Any) -> bool:
    """Whether the old value is a plain block map that stays, as opposed to one that is replaced as a whole."""
    if not isinstance(old, dict) or not isinstance(new, dict) or id(old) in document.loaded.irregular:
        return False
    return not old.keys().isdisjoint(new)


def _fits(text: str, region: _Region, indent: int, document: Document) -> bool:
    """Whether the edited lines hold the intended entries, in the column where the old ones were."""
    try:
        data = load_yaml(text, document.name).data
    except SourceError:
        return False
    first = skip_gap(text, 0)
    is_closed = region.end == len(document.text) or text.endswith(tuple(BREAKS))
    return same(data, region.new) and column(text, first) == indent and text[first] != "{" and is_closed


def _reads_as(text: str, data: dict[Any, Any], document: Document) -> bool:
    try:
        again = parse_document(text, document.name)
    except SourceError:
        return False
    return same(again.data, data) and (again.is_json or not document.is_json)
