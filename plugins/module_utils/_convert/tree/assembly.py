"""From converted files to the outcome for a tree: what belongs to it, where it goes, and what one refusal brings."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from ..._findings import Finding
from ..._source.includes import is_stream
from ..outcome import Outcome
from .converted_file import ConvertedFile, IncludedFile


class Assembly:
    def __init__(self, files: dict[str, ConvertedFile], starts: Sequence[str]) -> None:
        #: What the starts include, at any depth. A template that only a deleted resource nested is not among it.
        self._files: dict[str, ConvertedFile] = {}
        self._users: dict[str, list[tuple[str, IncludedFile]]] = defaultdict(list)
        self._starts = starts
        queue = list(starts)
        for path in queue:
            if path not in self._files:
                self._files[path] = files[path]
                for include in files[path].includes:
                    self._users[include.path].append((path, include))
                    queue.append(include.path)

    def outcome(self, folder: str | None) -> Outcome:
        """Files are named from `folder`, or else from the deepest one that holds them all."""
        movable = self._movable()
        root = os.path.join(folder or os.path.commonpath([os.path.dirname(path) for path in movable]), "")
        inside = {path for path in movable if path.startswith(root)}
        self._refuse_cycles()
        for path, file in self._files.items():
            if file.result.status == "converted":
                self._check_change(path, outside=path not in inside)
        self._refuse_users()
        # One source may give several files, which stand or fall together.
        refused = {file.result.src for file in self._files.values() if file.result.status == "refused"}
        files = [
            file.result._replace(name=path[len(root) :] if path in inside else os.path.basename(path))
            for path, file in self._files.items()
            if file.result.status == "refused" or (path in inside and file.result.src not in refused)
        ]
        outside = [
            file.result._replace(name=os.path.relpath(path, root) if self._travels_with(path, inside) else path)
            for path, file in self._files.items()
            if path not in inside
        ]
        findings = dict.fromkeys(found for file in self._files.values() for found in file.findings)
        return Outcome(files, list(findings), outside)

    def _travels_with(self, path: str, others: set[str]) -> bool:
        return any(include.movable and user in others for user, include in self._users[path])

    def _movable(self) -> set[str]:
        """The files that travel with the starts, because relative paths lead to them."""
        found, queue = set(), [path for path in self._starts if path == self._starts[0] or not is_stream(path)]
        for path in queue:
            if path not in found:
                found.add(path)
                queue += [include.path for include in self._files[path].includes if include.movable]
        return found

    def _refuse(self, path: str, rule: str, message: str, include: IncludedFile | None = None) -> None:
        file = self._files[path]
        line, column = include.position if include else (None, None)
        finding = Finding(rule, "error", file.result.src, line, include.where if include else "", message, column)
        self._files[path] = file._replace(result=file.result.as_refused(), findings=[*file.findings, finding])

    def _refuse_cycles(self) -> None:
        nested = {
            path: {
                include.path: include
                for include in file.includes
                if include.kind == "template" and not include.is_mapped
            }
            for path, file in self._files.items()
            if file.includes
        }
        while True:
            try:
                TopologicalSorter(nested).prepare()
            except CycleError as error:
                cycle = error.args[1][::-1]
                chain = " -> ".join(self._files[path].result.src for path in cycle)
                message = f"Templates nest each other without end: {chain}. Break the cycle."
                self._refuse(cycle[0], "include-cycle", message, nested[cycle[0]].pop(cycle[1]))
            else:
                return

    def _check_change(self, path: str, *, outside: bool) -> None:
        users = self._users[path]
        as_text = [user for user, include in users if include.kind == "file"]
        if outside:
            message = (
                "It needs a change, but lies outside the folder or is named by an absolute path. "
                "Convert a folder that holds it too, and name it by a relative path."
            )
            self._refuse(path, "include-outside", message)
        elif as_text and self._files[path].result.language:
            message = (
                f"It needs a change, but {self._files[as_text[0]].result.src} reads it as text with get_file and would "
                "mean something else. Convert this file by itself first, if that is what you want."
            )
            self._refuse(path, "include-as-text", message)

    def _refuse_users(self) -> None:
        queue = [path for path, file in self._files.items() if file.result.status == "refused"]
        for path in queue:
            name, src = os.path.basename(path), self._files[path].result.src
            needed = src if name == os.path.basename(src) else f"{name}, made from {src}"
            for user, include in self._users[path]:
                if self._files[user].result.status != "refused":
                    queue.append(user)
                message = f"It needs {needed}, which is refused. Resolve that first."
                self._refuse(user, "include-refused", message, include)
