"""A URL as a join, for parts that need no percent-encoding. Parts that are known are encoded here."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import groupby
from urllib.parse import quote, urlencode, urlunsplit

from ..._language.calls import Node, call_name, is_map
from ..._language.evaluator import may_vanish
from ..._language.functions.url import TEXT_PARTS, encoded_host, port_text
from ..._language.scope import CallError, Unknown
from ..._language.shapes import BOOLEAN, NUMBER, STRING, TEXT
from .folding import by_cases
from .property_kinds import as_text
from .queries import query
from .rule import StandInRefusal
from .rule_context import RuleContext
from .samples import STAND_IN, sample

#: Texts, and calls that give text.
Pieces = list[Node]

# Like make_url, each of these fails on anything but text.
_AS_IT_IS = "$.data + ''"
_NOT_EMPTY = "$.data.assert($ != '') + ''"
_IF_ANY = "switch($.data = '' => '', true => {})"
_HOST = "let($.data.trim('[]')) -> switch(':' in $ => '[' + $ + ']', true => $)"
_PATH = "switch($.data.startsWith('/') or $.data = '' => $.data, true => '/' + $.data)"
_PORT = "str($.data.assert(int($) > 0 and int($) < 65536))"

#: By part, the signs that stay as they are besides letters, digits and _.-~
_PLAIN = {"scheme": "+", "host": ":[]", "path": "/", "fragment": "/", "query": "/"}


def joined_url(context: RuleContext, parts: Node) -> Node:
    if not is_map(parts) or not parts.keys() <= {*TEXT_PARTS, "port", "query"} or any(map(may_vanish, parts.values())):
        raise StandInRefusal
    try:
        url = _Url(context, parts)
        pieces = url.pieces()
    except (Unknown, CallError, TypeError, ValueError):
        raise StandInRefusal from None
    url.check_defaults()
    has_host = ", and that its host is not empty" if url.needs_host else ""
    context.stand_on("plain_urls", f"the parts of this URL need no percent-encoding{has_host}")
    return _joined(pieces)


class _Url:
    def __init__(self, context: RuleContext, parts: dict[str, Node]) -> None:
        self._context, self._parts = context, parts
        self._variable: list[tuple[str, Node]] = []
        #: The text parts. Each that is still a call is not known.
        self._texts = {name: self._text(name, parts.get(name, "")) for name in TEXT_PARTS}
        self.needs_host = False

    def pieces(self) -> Pieces:
        scheme, path, fragment = (self._texts[name] for name in ("scheme", "path", "fragment"))
        if isinstance(scheme, str) and ":" in scheme:
            raise ValueError(scheme)
        location = [*self._login(), self._host(), *self._port()]
        start = self._before(scheme, ":")
        ending = [self._query(), *self._after("#", _quoted(fragment, "/"))]
        if self._is_never_empty(location):
            return [*start, "//", *location, self._path(), *ending]
        # With no location, the slashes depend on the scheme and on the path.
        if isinstance(scheme, str) and isinstance(path, str):
            rooted, bare = self._path(), urlunsplit((scheme, "", quote(path), "", ""))
            if bare == "".join([*start, "//", rooted]):
                return [*start, "//", *location, rooted, *ending]
            if bare == "".join([*start, rooted]):
                return [*start, *self._after("//", _joined(location)), rooted, *ending]
        self.needs_host = True
        return [*start, "//", self._yaql(_NOT_EMPTY, _joined(location)), self._path(), *ending]

    def _text(self, name: str, node: Node) -> Node:
        with suppress(Unknown):
            if not isinstance(text := self._context.value(node), str):
                raise TypeError(name)
            return text
        if not call_name(node):
            raise TypeError(name)
        self._variable.append((name, node))
        return node

    def check_defaults(self) -> None:
        """The assumption is plainly false if it fails for the values that the template has."""
        for name, node in self._variable:
            text = re.sub(f"{STAND_IN}[^{STAND_IN}]*{STAND_IN}|{STAND_IN}", "", str(sample(self._context, node)))
            if text != quote(text, safe=_PLAIN.get(name, "")):
                raise StandInRefusal(f"A join cannot stand in, because the {name} needs percent-encoding as it is now.")

    def _login(self) -> Pieces:
        user, password = (_quoted(self._texts[name], "") for name in ("username", "password"))
        has_user = self._is_never_empty([user])
        if has_user and not self._context.target.has("yaql") and self._may_be_empty_text(password):
            ending = {"str_replace": {"template": _joined([":", password, "@"]), "params": {":@": "@"}}}
            return [self._checked(user), ending]
        login = [self._checked(user), *self._after(":", password)]
        return [*login, "@"] if self._is_never_empty(login) else self._before(_joined(login), "@")

    def _host(self) -> Node:
        host = self._texts["host"]
        if isinstance(host, str):
            return encoded_host(host)
        name = host.get("get_param")
        allowed = [each for rule, each in self._context.model.constraints(name) if rule == "allowed_values"]
        has_no_address = any(all(re.fullmatch(r"[\w.-]*", str(value)) for value in each) for each in allowed)
        return self._checked(host) if has_no_address else self._yaql(_HOST, host)

    def _port(self) -> Pieces:
        if "port" not in self._parts:
            return []
        context, port = self._context, self._parts["port"]
        with suppress(Unknown):
            return [":", port_text(context.value(port))]
        if not call_name(port) or context.shape(port).may_be(BOOLEAN):
            raise TypeError(port)
        ranges = [each for rule, each in context.model.constraints(port.get("get_param")) if rule == "range"]
        if any(1 <= each.get("min", 0) <= each.get("max", 0) <= 65535 for each in ranges if isinstance(each, dict)):
            return [":", as_text(port)]
        if not context.target.has("yaql"):
            context.stand_on("valid_inputs", "the port is a number between 1 and 65535")
            return [":", as_text(port)]
        return [":", query(_PORT, port)]

    def _path(self) -> Node:
        path = self._texts["path"]
        if isinstance(path, str):
            return quote(path if path.startswith("/") or not path else f"/{path}")
        args = path.get("list_join")
        first = args[1][0] if isinstance(args, list) and args[1:] and isinstance(args[1], list) and args[1] else None
        return path if isinstance(first, str) and first.startswith("/") else self._yaql(_PATH, path)

    def _query(self) -> Node:
        def build() -> Node:
            if not isinstance(entries := self._context.head(self._parts.get("query", {})), dict):
                raise TypeError(entries)
            pieces = [piece for key, value in entries.items() for piece in ("&", *self._entry(key, value))]
            return _joined(["?", *pieces[1:]] if pieces else [])

        return by_cases(self._context, build)

    def _entry(self, key: str, value: Node) -> Pieces:
        with suppress(Unknown):
            return [urlencode({key: self._context.value(value)}).replace("%2F", "/")]
        self._variable.append(("query", value))
        shape, start = self._context.shape(value), urlencode({key: ""}).replace("%2F", "/")
        if shape.within(STRING):
            return [start, value]
        is_scalar = shape.within(STRING, NUMBER, BOOLEAN)
        return [start, as_text(value if is_scalar else self._yaql("coalesce($.data, 'None')", value))]

    def _before(self, text: Node, sign: str) -> Pieces:
        """The text and then the sign, or nothing if the text is empty."""
        if isinstance(text, str) or self._is_never_empty([text]):
            return [text, sign] if text else []
        return [self._yaql(_IF_ANY.format(f"$.data + '{sign}'"), text)]

    def _after(self, sign: str, text: Node) -> Pieces:
        if isinstance(text, str) or self._is_never_empty([text]):
            return [sign, text] if text else []
        return [self._yaql(_IF_ANY.format(f"'{sign}' + $.data"), text)]

    def _checked(self, text: Node) -> Node:
        """A join would print null, a list or a map."""
        return text if self._context.shape(text).within(STRING) else self._yaql(_AS_IT_IS, text)

    def _is_never_empty(self, pieces: Pieces) -> bool:
        return any(self._context.shape(piece).within(TEXT) for piece in pieces)

    def _may_be_empty_text(self, node: Node) -> bool:
        shape = self._context.shape(node)
        return not isinstance(node, str) and shape.within(STRING) and not shape.within(TEXT)

    def _yaql(self, expression: str, data: Node) -> Node:
        if not self._context.target.has("yaql"):
            raise StandInRefusal
        return query(expression, data)


def _quoted(text: Node, safe: str) -> Node:
    return quote(text, safe=safe) if isinstance(text, str) else text


def _joined(pieces: Pieces) -> Node:
    runs = groupby((piece for piece in pieces if piece != ""), lambda piece: isinstance(piece, str))
    merged = [piece for is_text, run in runs for piece in (["".join(run)] if is_text else run)]
    return {"list_join": ["", merged]} if merged[1:] else merged[0] if merged else ""
