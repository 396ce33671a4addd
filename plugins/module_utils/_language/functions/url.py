"""`make_url`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Node
from ..scope import CallError
from .arguments import expect, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

_TEXT_PARTS = ("scheme", "username", "password", "host", "path", "fragment")


def make_url(run: Evaluator, args: Node) -> Node:
    from urllib.parse import quote, urlencode, urlunsplit

    parts = run.value(written_map(args))
    scheme, username, password, host, path, fragment = (expect(parts.pop(name, ""), str) for name in _TEXT_PARTS)
    query = urlencode(expect(parts.pop("query", {}), dict)).replace("%2F", "/")
    if "port" in parts and not 0 < int(parts["port"]) <= 65535:
        raise CallError("the port is not between 1 and 65535")
    port = parts.pop("port", None)
    if parts or ":" in scheme:
        raise ValueError(parts)

    login = quote(username, safe="") + (f":{quote(password, safe='')}" if password else "")
    host = quote(host[1:-1] if host.startswith("[") and host.endswith("]") else host, safe=":")
    location = (f"{login}@" if login else "") + (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return urlunsplit((scheme, location, quote(path), query, quote(fragment)))
