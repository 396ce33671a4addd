"""Values on their way between Ansible's controller and plain Python."""

from __future__ import annotations

import datetime
from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any

from ansible.utils import unsafe_proxy

from ..module_utils._ansible.dates import with_dated_data

# Before 2.19, Ansible turns a result that looks like JSON into data, unless it has this type.
_Text = getattr(unsafe_proxy, "NativeJinjaText", str)
_BUILT_IN = frozenset({int, float, bool, type(None)})
#: How `omit` reads as text, before 2.19 and since.
_OMITTED = ("__omit_place_holder__", "<<Omit>>")


def plain(value: Any) -> Any:
    """The value in built-in types, as a module would receive it: untagged, evaluated, decrypted, less `omit`."""
    if type(value) in _BUILT_IN:
        return value
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Mapping):
        entries = ((plain(key), plain(item)) for key, item in value.items())
        return {key: item for key, item in entries if not (isinstance(item, str) and item.startswith(_OMITTED))}
    if isinstance(value, (list, tuple, range, KeysView, ValuesView, ItemsView, Iterator)):
        return [plain(item) for item in value]
    # str() decrypts a vaulted string and fails on an undefined variable, but may still give a subclass.
    return with_dated_data(str.__str__(str(value)))


def verbatim(value: Any) -> Any:
    """The value, marked so that Ansible never evaluates the text in it."""
    return unsafe_proxy.wrap_var(_Text(value) if isinstance(value, str) else value)
