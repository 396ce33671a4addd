"""Heat passes a call on as plain data if the version does not have the function, if its name is misspelt, or if the
map has a second key.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ..._language.versions import ANY_HOT, first_version_with
from ..._nearest import nearest
from ..outline import Outline
from ..validator import Mistake, Sample, Validator

#: The function names that are unlike any key of ordinary data.
_DISTINCT = sorted(name for name in ANY_HOT.functions if "_" in name or "::" in name)
_PREFIXES = ("get", "str", "list", "map", "fn:")


def find(outline: Outline) -> Iterator[Mistake]:
    is_hot = outline.version.is_hot
    # Where a condition belongs, data is an error, which another check reports.
    conditions = {path for path, _test in outline.tests} | {path for path, _entry in outline.entries("conditions")}
    for call in outline.lone_keys:
        name = call.name
        if not isinstance(name, str) or not name.isascii() or call.path in conditions:
            continue
        if is_hot and name in ANY_HOT.functions:
            since = first_version_with(name) if name not in outline.version.functions else "juno"
            step = f"It is a function from {since} on."
        elif call.args is None and (joined := re.match(r"(\w+)[: ]", name)) and joined[1] in outline.functions:
            step = f'Write "{joined[1]}: ", with a colon and then a space.'
        elif name.startswith("Fn::") or name in _DISTINCT:
            step = "This language of Heat has no such function."
        elif name.lower().startswith(_PREFIXES) and (meant := _misspelt(name)) in outline.functions:
            step = f'Did you mean "{meant}"?'
        else:
            continue
        yield Mistake(call.at, f"Heat passes {name} on as plain data here. {step}")
    for path, name in outline.crowded:
        message = f"Heat passes {name} on as plain data, because its map has other keys. Check the indentation."
        yield Mistake((*path, name), message)


@lru_cache(1024)
def _misspelt(name: str) -> str | None:
    meant = nearest(name, _DISTINCT)
    return meant if meant and len(set(meant.lower()) ^ set(name.lower())) <= 2 >= abs(len(meant) - len(name)) else None


CHECK = Validator(
    "call-as-data",
    "warning",
    find,
    Sample(
        """
        outputs:
          hosts:
            value: {list_concat: [[a], [b]]}
        """,
        "2016-10-14",
    ),
)
