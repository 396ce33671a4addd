"""Text that YAML took for something else, such as the version 1.10, as its author wrote it."""

from __future__ import annotations

import re
from typing import Any

from ...._source.document import has_step
from .parts import Part

_SCALAR = r"(?:&\S+\s+)?(\*?[^\s,\[\]{}]+)"


def as_written(part: Part) -> Part:
    """A number or a boolean as text. Any other part is given back."""
    if not isinstance(part.value, (int, float)):
        return part
    return part._replace(value=_spelling(part) or str(part.value).lower())


def _spelling(part: Part) -> str | None:
    if part.file is None or part.file.document.is_json:
        return None
    document = part.file.document
    holder: Any = None
    node: Any = document.data
    for step in part.path:
        if not has_step(node, step):
            return None
        holder, node = node, node[step]
    if isinstance(node, dict):
        # What a type says of a capability is reduced to its defaults, which keep the place of their definitions.
        return _spelling(part._replace(path=(*part.path, "default")))
    if node is not part.value:
        return None
    # The offset of a map's entry is that of its key.
    pattern = re.compile(rf"(?s:.*?):\s+(?:#.*\s+)*{_SCALAR}" if isinstance(holder, dict) else _SCALAR)
    found = pattern.match(document.text, document.loaded.offsets[id(holder)][part.path[-1]])
    if found and found[1].startswith("*"):
        found = re.search(rf"&{re.escape(found[1][1:])}\s+{_SCALAR}", document.text)
    return found[1] if found and not found[1].startswith("!") else None
