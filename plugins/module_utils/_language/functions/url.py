"""`make_url`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Node
from ..scope import CallError
from .arguments import expect, written_map

if TYPE_CHECKING:
    from ..evaluator import Evaluator

TEXT_PARTS = ("scheme", "username", "password", "host", "path", "fragment")


def make_url(run: Evaluator, args: Node) -> Node:
    from urllib.parse import quote, urlencode, urlunsplit

    parts = run.value(written_map(args))
    scheme, username, password, host, path, fragment = (expect(parts.pop(name, ""), str) for name in TEXT_PARTS)
    query = urlencode(expect(parts.pop("query", {}), dict)).replace("%2F", "/")
    port = f":{port_text(parts.pop('port'))}" if "port" in parts else ""
    if parts or ":" in scheme:
        raise ValueError(parts)

    login = quote(username, safe="") + (f":{quote(password, safe='')}" if password else "")
    location = (f"{login}@" if login else "") + encoded_host(host) + port
    return urlunsplit((scheme, location, quote(path), query, quote(fragment)))


def encoded_host(host: str) -> str:
    from urllib.parse import quote

    host = quote(host[1:-1] if host.startswith("[") and host.endswith("]") else host, safe=":")
    return f"[{host}]" if ":" in host else host


def port_text(port: Node) -> str:
    if not 0 < int(port) <= 65535:
        raise CallError("the port is not between 1 and 65535")
    return str(port)
