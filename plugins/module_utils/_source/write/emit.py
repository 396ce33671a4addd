"""Writing a whole file, for a template that changes its language."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..._errors import SourceError
from ..._language.calls import Path
from ..._language.versions import HOT_KEY
from ..document import has_step
from ..equality import same
from ..read.limits import LimitError, Scale, require_file_size
from ..read.loader import load_yaml
from .spelling import UNPRINTABLE, SpellingError, is_date
from .writer import EntryComments, Writer

NOT_READ_BACK = (
    "The converted text does not read back as the intended template, so it was not written. "
    "This is a fault in anneal.heat: please report it with this file."
)


def emit(data: dict[Any, Any], comments: Mapping[Path, Sequence[str]] | None = None, name: str = "<output>") -> str:
    """Block YAML for the data, with each comment above its path, or above the deepest part of it that exists."""
    try:
        Scale().weigh(data)
        text = _write(data, _place(comments or {}, data))
        require_file_size(text)
    except (LimitError, SpellingError) as error:
        raise SourceError(name, None, str(error)) from None
    if not same(load_yaml(text, name).data, data):
        raise SourceError(name, None, NOT_READ_BACK)
    return text


def _write(data: dict[Any, Any], notes: EntryComments) -> str:
    writer = Writer()
    lines = list(notes.lines)
    for key, value in data.items():
        # After a `|+` block, which ends in a blank line, another would become part of the text.
        if lines and not lines[-1].endswith("\n"):
            lines.append("")
        section_notes = notes.inside.get(key, EntryComments())
        if key == HOT_KEY and isinstance(value, str) and is_date(value):
            section = f"{key}: {value}"
        else:
            section = writer.entry(key, value, 0, section_notes)
        lines += [*section_notes.take(), section]
    return "\n".join(lines if data else [*lines, "{}"]) + "\n"


def _place(comments: Mapping[Path, Sequence[str]], data: Any) -> EntryComments:
    root = EntryComments()
    for path, lines in comments.items():
        notes, node = root, data
        for step in path:
            if not has_step(node, step):
                break
            notes, node = notes.inside.setdefault(step, EntryComments()), node[step]
        notes.lines += [_as_comment(line) for text in lines for line in text.splitlines()]
    return root


def _as_comment(line: str) -> str:
    """Comments may quote a user's text, which must not get out of them."""
    line = re.sub(f"[{UNPRINTABLE}]", "\ufffd", line)
    return line if line.startswith("#") else f"# {line}".rstrip()
