"""Where each part of the HOT came from, which places findings and comments."""

from __future__ import annotations

from ..._language.calls import Node, Path
from ..._source.document import has_step

#: The keys of the HOT that stand for a key of another name.
_SOURCE_KEYS = {
    key.replace("_", "").lower(): key
    for key in (
        *("Description", "Parameters", "Conditions", "Resources", "Outputs", "Type", "Default", "Label", "Value"),
        *("Properties", "Metadata", "DependsOn", "DeletionPolicy", "UpdatePolicy", "Condition"),
    )
} | {"hidden": "NoEcho", "if": "Fn::If", "equals": "Fn::Equals", "and": "Fn::And", "or": "Fn::Or"}


class Origins:
    def __init__(self, source: Node) -> None:
        self._source = source
        # Each node is held on to, so that its id is not given to another.
        self._marks: dict[int, tuple[Node, Path]] = {}

    def mark(self, node: Node, source_path: Path) -> Node:
        """Note the origin of a list or map that does not stand where its source stood."""
        if isinstance(node, (dict, list)):
            self._marks[id(node)] = (node, source_path)
        return node

    def trace(self, template: Node) -> dict[Path, Path]:
        """The source path for each path in the HOT that has one, outermost first."""
        origins: dict[Path, Path] = {}
        self._trace(template, (), self._source, (), origins)
        return origins

    def _trace(self, node: Node, path: Path, source: Node, source_path: Path, origins: dict[Path, Path]) -> None:
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            child_path = (*path, key)
            if mark := self._marks.get(id(child)):
                origin = origins[child_path] = mark[1]
                original = self._source_at(origin)
                if isinstance(original, dict) and "Ref" in original and len(original) == 1:
                    continue  # The commonest call, and nothing inside it has a place of its own.
            elif (source_key := _source_key(source, key)) is not None:
                origin = origins[child_path] = (*source_path, source_key)
                original = source[source_key]
            else:
                origin, original = source_path, None
            if isinstance(child, (dict, list)):
                self._trace(child, child_path, original, origin, origins)

    def _source_at(self, path: Path) -> Node:
        node = self._source
        for step in path:
            node = node[step]
        return node


def place_comments(by_source: dict[Path, list[str]], origins: dict[Path, Path], hot: Node) -> dict[Path, list[str]]:
    """The source's comments by path in the HOT. Those of a part that is gone move to what enclosed it."""
    if not by_source:
        return {}
    places = {source: path for path, source in reversed(origins.items()) if _exists(hot, path)} | {(): ()}
    comments: dict[Path, list[str]] = {}
    for source, lines in by_source.items():
        prefixes = (source[:length] for length in range(len(source), -1, -1))
        comments.setdefault(next(places[prefix] for prefix in prefixes if prefix in places), []).extend(lines)
    return comments


def _exists(node: Node, path: Path) -> bool:
    for step in path:
        if not has_step(node, step):
            return False
        node = node[step]
    return True


def _source_key(source: Node, key: Node) -> Node:
    if isinstance(source, list):
        return key if isinstance(key, int) and key < len(source) else None
    if not isinstance(source, dict):
        return None
    if key not in source and isinstance(key, str):
        key = _SOURCE_KEYS.get(key.replace("_", ""))
    return key if key in source else None
