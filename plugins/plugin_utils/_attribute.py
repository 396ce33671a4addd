"""The lookup behind the get_attr filter. It imports no Ansible, so that it can be tested beside Heat."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from ..module_utils._errors import AnnealError
from ..module_utils._language.lookup import Miss, follow

NO_DEFAULT = object()
_MOST_KEYS = 30


def look_up(value: Any, steps: list[Any], default: Any = NO_DEFAULT, strict: bool = False) -> Any:
    """A list that is the only step is the whole path."""
    path = steps[0] if len(steps) == 1 and isinstance(steps[0], list) else steps
    try:
        return follow(value, path)
    except Miss as miss:
        if default is not NO_DEFAULT:
            return default
        if strict:
            raise AnnealError(_describe(miss, path)) from None
        return None


def _describe(miss: Miss, path: Sequence[Any]) -> str:
    """Names keys but never values, which may be secret."""
    found = miss.collection
    if isinstance(found, Mapping):
        names = ", ".join(_quoted(key) for key in islice(found, _MOST_KEYS))
        more = f" and {len(found) - _MOST_KEYS} more" if len(found) > _MOST_KEYS else ""
        there = f"The keys there are {names}{more}" if found else "The map there is empty"
    elif isinstance(found, Sequence) and not isinstance(found, str):
        there = f"The list there takes a number from 0 to {len(found) - 1}" if found else "The list there is empty"
    else:
        there = f"The value there is {'null' if found is None else 'neither a map nor a list'}"
    step = _quoted(path[miss.step_index])
    return f"Step {miss.step_index + 1} of {_quoted(path)}, {step}, finds nothing. {there}."


def _quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
