"""From YAML text to the data that Heat loads from it, in one pass over libyaml's events."""

from __future__ import annotations

from itertools import islice
from typing import Any

from ..._errors import SourceError
from ..._limits import MAX_NODES
from . import libyaml
from .diagnosis import error_at, explain, jinja_or, refuse_stray_mark
from .limits import MAX_DEPTH, TOO_DEEP, TOO_MANY, LimitError, Scale
from .scalars import (
    AFTER_NUMBERS,
    CORE_TAG,
    EQUALS,
    MERGE,
    WORDS,
    Indicator,
    function_of,
    is_short_tag,
    scalar_value,
    unsupported_tag,
)

# What the loop holds in place of a key: in a map that waits for one, and in a list.
_KEY: Any = object()
_ITEM: Any = object()
_UNFINISHED = object()


class Loaded:
    """The data of a text, and what reading it showed. Offsets count characters."""

    def __init__(self) -> None:
        self.data: Any = None
        #: By the id of a collection, where each entry starts: a dict for a map, and a list for a list.
        self.offsets: dict[int, Any] = {}
        #: The ids of collections that are more than a column of entries: flow style, tags, anchors, `<<`, duplicates.
        self.irregular: set[int] = set()
        #: The offsets of anchors and aliases, in order.
        self.links: list[int] = []
        self.anchors: dict[str, Any] = {}
        #: By the id of a map, the value of its `<<`.
        self.merges: dict[int, Any] = {}
        self.single_keys: set[Any] = set()
        self.duplicates: list[tuple[Any, int]] = []
        self.short_tags: list[tuple[str, int]] = []


def load_yaml(text: str, name: str) -> Loaded:
    refuse_stray_mark(text, name)
    loader = _Loader(text, name)
    try:
        return loader.load()
    except libyaml.pyyaml().YAMLError as error:
        raise explain(error, text, name) from None
    except LimitError as error:
        raise SourceError(name, None, str(error)) from None


def merged_maps(merge_value: Any) -> list[Any]:
    """The maps that a `<<` with this value brings in, weakest first."""
    return merge_value[::-1] if isinstance(merge_value, list) else [merge_value]


class _Loader(Loaded):
    def __init__(self, text: str, name: str) -> None:
        super().__init__()
        self._text, self._name = text, name
        self._scale = Scale()
        self._aliased_nodes = 0
        #: The same as `merges`, for maps that are still being read.
        self._merges: dict[int, Any] = {}

    def load(self) -> Loaded:
        yaml = libyaml.pyyaml()
        parser = libyaml.parser(self._text)
        next_event = parser.get_event
        next_event()
        start = next_event()
        if isinstance(start, yaml.StreamEndEvent):
            return self
        root = parser.peek_event()
        if is_short_tag(getattr(root, "tag", None)):
            raise self._error(root, f"The tag {root.tag} stands before the whole file, which Heat refuses. Remove it.")
        self.data = self._read_root(next_event)
        if start.tags:
            self.irregular.add(id(self.data))
        following = next_event()
        if not isinstance(following, yaml.StreamEndEvent):
            reason = "A second document starts here, and Heat reads a file as one. Remove the --- or split the file."
            raise self._error(following, reason)
        if self._aliased_nodes or self.short_tags:
            self._scale.weigh(self.data)
        return self

    def _read_root(self, next_event: Any) -> Any:
        """Most of the time of a conversion is spent here, so only what is rare is left to other methods."""
        yaml = libyaml.pyyaml()
        scalar, map_start, list_start = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent
        map_end, list_end, alias = yaml.MappingEndEvent, yaml.SequenceEndEvent, yaml.AliasEvent
        all_offsets, irregular, single_keys, merges = self.offsets, self.irregular, self.single_keys, self._merges
        parents: list[tuple[Any, Any, Any, Any]] = []
        collection: Any = []
        offsets: Any = []
        key = _ITEM
        value: Any
        for event in islice(iter(next_event, None), MAX_NODES + 1):
            kind = type(event)
            if kind is scalar:
                value = event.value
                if value < AFTER_NUMBERS or value in WORDS or event.tag or event.anchor:
                    value = self._scalar(event, is_key=key is _KEY)
            elif kind is map_start or kind is list_start:
                if key is _KEY or len(parents) == MAX_DEPTH:
                    raise self._bad_key(event) if key is _KEY else self._error(event, TOO_DEEP)
                parents.append((collection, offsets, key, event))
                if kind is map_start:
                    collection, offsets, key = {}, {}, _KEY
                else:
                    collection, offsets, key = [], [], _ITEM
                all_offsets[id(collection)] = offsets
                if event.anchor:
                    self._declare(event)
                continue
            elif kind is map_end or kind is list_end:
                value = collection
                collection, offsets, key, event = parents.pop()
                if kind is map_end:
                    if merges and id(value) in merges:
                        self._merge(value)
                    if len(value) == 1:
                        single_keys.update(value)
                if event.flow_style:
                    irregular.add(id(value))
                if event.tag or event.anchor:
                    irregular.add(id(value))
                    value = self._apply_properties(event, value)
            elif kind is alias:
                value = self._alias(event, len(parents), is_key=key is _KEY)
            else:
                return collection[0]

            if key is _KEY:
                key = value
                if key in offsets or key is MERGE:
                    self._note_special_key(collection, key, event)
                if key is not MERGE:
                    offsets[key] = event.start_mark.index
            elif key is _ITEM:
                collection.append(value)
                offsets.append(event.start_mark.index)
            else:
                if key is MERGE:
                    self._note_merge(collection, value, event)
                else:
                    collection[key] = value
                key = _KEY
        raise LimitError(TOO_MANY)

    def _scalar(self, event: Any, is_key: bool) -> Any:
        try:
            value = scalar_value(event)
        except ValueError as error:
            raise self._error(event, str(error)) from None
        if isinstance(value, Indicator):
            if not is_key:
                raise self._error(event, f"A bare {value} is not a value in YAML 1.1. Put it in quotes.")
            if value is EQUALS:
                value = "="
        if event.anchor:
            self._declare(event)
        if event.anchor or event.tag:
            value = self._apply_properties(event, value)
            if is_key and isinstance(value, dict):
                raise self._bad_key(event)
        return value

    def _declare(self, event: Any) -> None:
        if event.anchor in self.anchors:
            raise self._error(event, f"The anchor &{event.anchor} is set twice, which Heat refuses. Rename one.")
        self.anchors[event.anchor] = _UNFINISHED
        self.links.append(event.start_mark.index)

    def _apply_properties(self, event: Any, value: Any) -> Any:
        """Apply the tag and the anchor of a finished node."""
        if is_short_tag(event.tag):
            function = function_of(event.tag)
            value = {function: value}
            self.offsets[id(value)] = {function: event.start_mark.index}
            self.irregular.add(id(value))
            self.single_keys.add(function)
            self.short_tags.append((event.tag, event.start_mark.index))
        elif isinstance(value, (dict, list)):
            own_tag = CORE_TAG + ("map" if isinstance(value, dict) else "seq")
            if event.tag not in (None, "!", own_tag):
                raise self._error(event, unsupported_tag(event.tag))
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _alias(self, event: Any, depth: int, is_key: bool) -> Any:
        name = event.anchor
        if name not in self.anchors:
            # It is not named, because it may be a password that starts with *.
            reason = "This alias has no anchor above it. Add the anchor, or put a value that starts with * in quotes."
            raise self._error(event, reason)
        value = self.anchors[name]
        if value is _UNFINISHED:
            raise self._error(event, f"The alias *{name} is inside its own anchor, so it never ends. Remove it.")
        if value is MERGE and not is_key:
            raise self._error(event, f"The alias *{name} stands for <<, which is not a value. Write '<<' instead.")
        if is_key and isinstance(value, (dict, list)):
            raise self._bad_key(event)
        self.links.append(event.start_mark.index)
        try:
            # Under `<<` the value lies up to two levels higher than its alias. The last weighing is exact.
            self._aliased_nodes += self._scale.weigh(value, max(depth - 2, 0)).nodes
        except LimitError as error:
            raise self._error(event, str(error)) from None
        if self._aliased_nodes > MAX_NODES:
            raise self._error(event, TOO_MANY)
        return value

    def _note_special_key(self, entries: dict[Any, Any], key: Any, event: Any) -> None:
        self.irregular.add(id(entries))
        if key is not MERGE:
            self.duplicates.append((key, event.start_mark.index))
        elif id(entries) in self._merges:
            reason = (
                "This map has a second <<, and whether Heat keeps the first depends on its release of PyYAML. "
                "Write one with a list, as in <<: [*second, *first]."
            )
            raise self._error(event, reason)

    def _note_merge(self, entries: dict[Any, Any], value: Any, event: Any) -> None:
        if not all(isinstance(source, dict) for source in merged_maps(value)):
            raise self._error(event, "<< takes a map or a list of maps. If it is meant as a key, put it in quotes.")
        self._merges[id(entries)] = value

    def _merge(self, entries: dict[Any, Any]) -> None:
        """As in PyYAML, merged keys come first, and the map's own values win."""
        merged: dict[Any, Any] = {}
        offsets: dict[Any, int] = {}
        self.merges[id(entries)] = self._merges.pop(id(entries))
        for source in (*merged_maps(self.merges[id(entries)]), entries):
            merged.update(source)
            offsets.update(self.offsets[id(source)])
        entries.clear()
        entries.update(merged)
        self.offsets[id(entries)] = offsets

    def _bad_key(self, event: Any) -> SourceError:
        reason = "A map or a list is used as a key here, which Heat refuses. If it is text, put it in quotes."
        return jinja_or(reason, self._text, self._name, [event.start_mark.index])

    def _error(self, event: Any, reason: str) -> SourceError:
        return error_at(self._name, self._text, event.start_mark.index, reason)
