"""`get_artifact` gives a path, so a deployment of its own copies the file to the server before the script runs."""

from __future__ import annotations

import posixpath
import re
import shlex
from typing import NamedTuple

from ...._language.calls import Node as Value
from ...._source.includes import is_url
from ...._source.read.encoding import read_bytes
from ..reading.parts import Part, ToscaRefusal

_FOLDER = "/var/lib/tosca-artifacts"


class Copy(NamedTuple):
    #: On the server.
    path: str
    contents: Value
    #: The call that asked for it.
    part: Part

    def script(self) -> Value:
        """The file follows the script's last line, so none of its text is ever read as a command."""
        folder, path = shlex.quote(posixpath.dirname(self.path)), shlex.quote(self.path)
        head = f'#!/bin/sh -e\nmkdir -p {folder}\ntail -n +5 "$0" > {path}\nexit\n'
        return {"Fn::Join": ["", [head, self.contents]]}


class ArtifactCopies:
    def __init__(self) -> None:
        #: One for each call that has been evaluated, in that order.
        self.requested: list[Copy] = []
        self._made: set[str] = set()

    def request(self, label: str, source: str, contents: Value, where: list[str], part: Part) -> str:
        """Gives the path. `where` holds the call's location and its flag `remove`, if it has them."""
        path = where[0] if where else "LOCAL_FILE"
        if path == "LOCAL_FILE":
            path = re.sub(r"[^\w./-]|\.\.", "_", f"{_FOLDER}/{label}/{posixpath.basename(source)}", flags=re.ASCII)
        if not path.startswith("/") or path.endswith("/") or not path.isprintable():
            raise ToscaRefusal("tosca-function", part, "The location must be LOCAL_FILE or a file's absolute path.")
        if where[1:] and where[1].lower() != "false":
            message = "Heat cannot remove an artifact after the operation. Leave that out, and let the script do it."
            raise ToscaRefusal("tosca-function", part, message)
        if not is_url(source) and not _is_text(read_bytes(source)):
            message = "Heat sends only text to a server, and this artifact is binary. Let the script download it."
            raise ToscaRefusal("tosca-file", part, message)
        self.requested.append(Copy(path, contents, part))
        return path

    def needed_by(self, inputs: Value, first_request: int) -> list[Copy]:
        """Those that a script's inputs asked for, or whose path reached them through a property."""
        earlier = [copy for copy in self.requested if copy.path.startswith(_FOLDER) and copy.path in repr(inputs)]
        needed = {copy.path: copy for copy in (*earlier, *self.requested[first_request:])}
        self._made.update(needed)
        return list(needed.values())

    @property
    def never_made(self) -> list[Copy]:
        return [copy for copy in self.requested if copy.path not in self._made]


def _is_text(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True
