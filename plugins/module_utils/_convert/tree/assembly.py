"""From converted files to the outcome for a tree: what belongs to it, where it goes, and what one refusal brings."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from ..._findings import Finding
from ..._source.includes import is_stream
from ..outcome import Outcome
from .converted_file import ConvertedFile, Link


class Assembly:
    def __init__(self, parts: dict[str, ConvertedFile], starts: Sequence[str]) -> None:
        #: What the starts include, at any depth. A template that only a deleted resource nested is not among it.
        self._parts: dict[str, ConvertedFile] = {}
        self._users: dict[str, list[tuple[str, Link]]] = defaultdict(list)
        self._starts = starts
        queue = list(starts)
        for path in queue:
            if path not in self._parts:
                self._parts[path] = parts[path]
                for link in parts[path].links:
                    self._users[link.path].append((path, link))
                    queue.append(link.path)

    def outcome(self, folder: str | None) -> Outcome:
        """Files are named from `folder`, or else from the deepest one that holds them all."""
        movable = self._movable()
        root = os.path.join(folder or os.path.commonpath([os.path.dirname(path) for path in movable]), "")
        inside = {path for path in movable if path.startswith(root)}
        self._refuse_cycles()
        for path, part in self._parts.items():
            if part.result.status == "converted":
                self._check_change(path, outside=path not in inside)
        self._refuse_users()
        files = [
            part.result._replace(name=path[len(root) :] if path in inside else os.path.basename(path))
            for path, part in self._parts.items()
            if path in inside or part.result.status == "refused"
        ]
        outside = [
            part.result._replace(name=os.path.relpath(path, root) if self._travels_with(path, inside) else path)
            for path, part in self._parts.items()
            if path not in inside
        ]
        findings = dict.fromkeys(found for part in self._parts.values() for found in part.findings)
        return Outcome(files, list(findings), outside)

    def _travels_with(self, path: str, others: set[str]) -> bool:
        return any(link.movable and user in others for user, link in self._users[path])

    def _movable(self) -> set[str]:
        """The files that travel with the starts, because relative paths lead to them."""
        found, queue = set(), [path for path in self._starts if path == self._starts[0] or not is_stream(path)]
        for path in queue:
            if path not in found:
                found.add(path)
                queue += [link.path for link in self._parts[path].links if link.movable]
        return found

    def _refuse(self, path: str, rule: str, message: str, link: Link | None = None) -> None:
        part = self._parts[path]
        line, column = link.position if link else (None, None)
        finding = Finding(rule, "error", part.result.src, line, link.where if link else "", message, column)
        self._parts[path] = part._replace(result=part.result.as_refused(), findings=[*part.findings, finding])

    def _refuse_cycles(self) -> None:
        nested = {
            path: {link.path: link for link in part.links if link.kind == "template"}
            for path, part in self._parts.items()
            if part.links
        }
        while True:
            try:
                TopologicalSorter(nested).prepare()
            except CycleError as error:
                cycle = error.args[1][::-1]
                chain = " -> ".join(self._parts[path].result.src for path in cycle)
                message = f"Templates nest each other without end: {chain}. Break the cycle."
                self._refuse(cycle[0], "include-cycle", message, nested[cycle[0]].pop(cycle[1]))
            else:
                return

    def _check_change(self, path: str, *, outside: bool) -> None:
        users = self._users[path]
        as_text = [user for user, link in users if link.kind == "file"]
        if outside:
            message = (
                "It needs a change, but lies outside the folder or is named by an absolute path. "
                "Convert a folder that holds it too, and name it by a relative path."
            )
            self._refuse(path, "include-outside", message)
        elif as_text and self._parts[path].result.language:
            message = (
                f"It needs a change, but {self._parts[as_text[0]].result.src} reads it as text with get_file and would "
                "mean something else. Convert this file by itself first, if that is what you want."
            )
            self._refuse(path, "include-as-text", message)

    def _refuse_users(self) -> None:
        queue = [path for path, part in self._parts.items() if part.result.status == "refused"]
        for path in queue:
            for user, link in self._users[path]:
                if self._parts[user].result.status != "refused":
                    queue.append(user)
                message = f"It needs {self._parts[path].result.src}, which is refused. Resolve that first."
                self._refuse(user, "include-refused", message, link)
