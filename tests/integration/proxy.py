"""A proxy in front of one of the lab's services, which records requests and injects faults."""

from __future__ import annotations

import json
import re
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

HOST = "127.0.0.1"


@dataclass
class Request:
    method: str
    path: str
    body: bytes
    time: float

    def __str__(self):
        return f"{self.method} {self.path}"


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes


@dataclass
class Rule:
    pattern: str
    #: Takes a function that forwards the request; gives the reply, or None to hang up.
    act: Callable[[Callable[[], Reply]], Reply | None]
    times: float
    skip: int
    hits: int = 0


class Proxy:
    """Patterns are regular expressions, searched for in "METHOD /path?query". The first rule that matches applies."""

    def __init__(self, endpoint, tls=None):
        """With `tls`, a server's SSLContext, the proxy speaks HTTPS."""
        self.requests = []
        self._rules = []
        self._alterations = []
        self._lock = threading.Lock()
        self._upstream = urlsplit(endpoint)
        self._server = ThreadingHTTPServer((HOST, 0), _Handler)
        self._server.proxy = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{HOST}:{self._server.server_port}{self._upstream.path}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def on(self, pattern, act, times=float("inf"), skip=0):
        """Let `act` answer `times` matching requests, after the first `skip` of them."""
        self._rules.append(Rule(pattern, act, times, skip))
        return self._rules[-1]

    def answer(self, pattern, status, body=None, headers=None, **when):
        """Answer without asking the service."""
        body = {"error": {"message": "injected fault"}} if body is None else body
        reply = Reply(status, {"Content-Type": "application/json", **(headers or {})}, json.dumps(body).encode())
        return self.on(pattern, lambda forward: reply, **when)

    def drop(self, pattern, **when):
        """Hang up without asking the service."""
        return self.on(pattern, lambda forward: None, **when)

    def lose_reply(self, pattern, **when):
        """Let the service act, then hang up."""

        def act(forward):
            forward()

        return self.on(pattern, act, **when)

    def rewrite(self, pattern, change, **when):
        """Answer with change(the service's JSON)."""

        def act(forward):
            reply = forward()
            return Reply(reply.status, reply.headers, json.dumps(change(json.loads(reply.body))).encode())

        return self.on(pattern, act, **when)

    def alter(self, pattern, change):
        """Let `change` edit each matching request before any rule sees it."""
        self._alterations.append((pattern, change))

    def seen(self, pattern):
        return [request for request in self.requests if re.search(pattern, str(request))]

    @property
    def writes(self):
        """The requests that could have altered the cloud."""
        return [str(request) for request in self.seen(r"^(?!GET)(?!.*/preview\b)")]

    def serve(self, request, headers):
        with self._lock:
            for pattern, change in self._alterations:
                if re.search(pattern, str(request)):
                    change(request)
            self.requests.append(request)
            rule = self._rule_for(request)
        return rule.act(lambda: self._forward(request, headers)) if rule else self._forward(request, headers)

    def _rule_for(self, request):
        for rule in self._rules:
            if rule.hits < rule.times and re.search(rule.pattern, str(request)):
                if not rule.skip:
                    rule.hits += 1
                    return rule
                rule.skip -= 1
        return None

    def _forward(self, request, headers):
        # The Host header stays, so that links in the reply lead back here.
        headers = headers | {"Content-Length": str(len(request.body))}
        connection = HTTPConnection(self._upstream.netloc, timeout=120)
        try:
            connection.request(request.method, request.path, request.body, headers)
            response = connection.getresponse()
            return Reply(response.status, dict(response.getheaders()), response.read())
        finally:
            connection.close()


class _Handler(BaseHTTPRequestHandler):
    def _relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.proxy.serve(Request(self.command, self.path, body, time.monotonic()), dict(self.headers))
        if reply is None:
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        self.send_response_only(reply.status)
        for name, value in reply.headers.items():
            if name.lower() not in ("content-length", "transfer-encoding", "connection"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(reply.body)))
        self.end_headers()
        self.wfile.write(reply.body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _relay
