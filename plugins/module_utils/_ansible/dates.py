"""Maps and lists with a date in them, which Ansible before 2.19 hands over as Python's text for them."""

from __future__ import annotations

import ast
import datetime
from typing import Any

from .._language.calls import map_children

_MAKERS = {f"datetime.{name}": getattr(datetime, name) for name in ("date", "datetime", "timedelta", "timezone")}


def with_dated_data(value: Any) -> Any:
    """The value with each such text turned back into data. The dates become text, as on any other way to a module."""
    if not isinstance(value, str):
        return map_children(value, lambda _key, child: with_dated_data(child))
    if not value.startswith(("{", "[")) or "datetime.date" not in value:
        return value
    try:
        tree = ast.parse(value, mode="eval").body
        return _data(tree) if any(isinstance(node, ast.Call) for node in ast.walk(tree)) else value
    except (KeyError, SyntaxError, TypeError, ValueError):
        return value


def _data(node: ast.expr | None) -> Any:
    if isinstance(node, ast.Dict):
        return {_data(key): _data(child) for key, child in zip(node.keys, node.values, strict=True)}
    if isinstance(node, ast.List):
        return [_data(child) for child in node.elts]
    if isinstance(node, ast.Call):
        keywords = {str(keyword.arg): _data(keyword.value) for keyword in node.keywords}
        made = _MAKERS[ast.unparse(node.func)](*map(_data, node.args), **keywords)
        return made.isoformat() if isinstance(made, datetime.date) else made
    if isinstance(node, ast.Attribute) and ast.unparse(node) == "datetime.timezone.utc":
        return datetime.timezone.utc
    return ast.literal_eval(node or "")
