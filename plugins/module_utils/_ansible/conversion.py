"""The options of a conversion and its findings, as Ansible takes and shows them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .._convert.options import ASSUMPTIONS, Options
from .._errors import UsageError

#: Documented in the fragment anneal.heat.conversion.
CONVERSION_SPEC: dict[str, Any] = {
    "version": {"type": "str"},
    "release": {"type": "str"},
    "source_version": {"type": "str"},
    "source_release": {"type": "str"},
    "select_to_path": {"type": "bool", "default": False},
    "native_resources": {"type": "bool", "default": False},
    "migrate": {"type": "bool", "default": False},
    "mapping": {"type": "dict", "default": {}},
    "drop": {"type": "list", "elements": "str", "default": []},
    "hint_tags": {"type": "list", "elements": "str", "default": []},
    "replace_deprecated": {"type": "bool", "default": False},
    "environment": {"type": "list", "elements": "path", "default": []},
    "bind": {"type": "dict", "default": {}},
    "bind_defaults": {"type": "bool", "default": False},
    "assume": {"type": "list", "elements": "str", "default": [], "choices": list(ASSUMPTIONS)},
    "flavors": {"type": "list", "elements": "dict", "default": []},
    "images": {"type": "list", "elements": "dict", "default": []},
    "url_imports": {"type": "bool", "default": False},
    "ignore": {"type": "list", "elements": "str", "default": []},
}


def conversion_options(params: Mapping[str, Any]) -> Options:
    options = Options(**{name: params[name] for name in CONVERSION_SPEC if params.get(name) is not None})
    options.validate()
    return options


def template_bytes(content: object) -> bytes:
    """For text that a lookup read, the bytes of its file, so that the encoding is told as for any other file."""
    if isinstance(content, dict):
        # Before 2.19, Ansible turns text that looks like JSON into a map on its way here.
        content = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
    if content is None:
        raise UsageError("The template is null. Check the option or the variable that should give it.")
    if not isinstance(content, str):
        raise UsageError(f"A template is text or a map, but this is of type {type(content).__name__}.")
    return content.encode("utf-8", "surrogateescape")
