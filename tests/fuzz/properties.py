"""What must hold for any bytes at all. The fuzzer looks for exceptions, and the unit tests replay those it found."""

from __future__ import annotations

import json
import random
import zlib

import yaml

from ...plugins.module_utils._errors import SourceError
from ...plugins.module_utils._source.document import parse_document
from ...plugins.module_utils._source.edit.splice import splice
from ...plugins.module_utils._source.write.emit import emit
from ..unit.source.random_edits import comments_of, edit_at_random


class _DatesAsText(yaml.CSafeLoader):
    pass


_DatesAsText.add_constructor("tag:yaml.org,2002:timestamp", _DatesAsText.construct_scalar)


def load_as_heat_does(text):
    try:
        return json.loads(text)
    except ValueError:
        return yaml.load(text, _DatesAsText)


def check(raw: bytes, seeds: int = 1) -> None:
    """The bytes are refused with a line, or are read as PyYAML reads them and can be spliced and emitted."""
    try:
        document = parse_document(raw, "input")
    except SourceError as error:
        assert error.line or "limit" in error.reason, error
        return
    if not document.short_tags:
        assert repr(document.data) == repr(load_as_heat_does(document.text))
    assert document.encode(document.text) == raw
    for key, value in document.data.items():
        assert document.line_of((key, *list(value)[:1]) if isinstance(value, dict) else (key, 0)) >= 1

    try:
        repr(document.data).replace("\\ud", "\ud800").encode()
    except UnicodeEncodeError:
        # Half a surrogate pair can come in through JSON, and no YAML stands for it.
        return
    emitted = parse_document(emit(document.data, document.comments()), "emitted")
    assert repr(emitted.data) == repr(document.data)
    assert comments_of(emitted).total() == comments_of(document).total()

    for seed in range(seeds):
        chance = random.Random(zlib.crc32(raw) + seed)
        data = edit_at_random(document.data, chance, chance.choice([1, 1, 4]))
        try:
            text = splice(document, data)
        except SourceError as error:
            assert "limit" in error.reason, (error, data)
            continue
        spliced = parse_document(text, "spliced")
        assert repr(spliced.data) == repr(data)
        assert comments_of(spliced) == comments_of(document), (data, text)
        assert spliced.is_json or not document.is_json
