"""Pointing references and attributes at what has taken the place of their resources."""

from __future__ import annotations

from ..._language.calls import Node, Path, call_name, call_parts, calls_in, first_argument, is_map, map_children
from ..cloudformation.values import VARIABLE, constant
from .draft import Draft
from .migration import ID, Reading

NAMING = ("get_attr", "get_resource", "Ref")


def read(draft: Draft, name: str, reading: Reading) -> Node:
    if callable(reading):
        return reading(draft, name)
    return {"get_attr": [name, *reading]} if reading else {"get_resource": name}


def named_in(node: Node) -> list[str]:
    names = [first_argument(args) for _path, _function, args in calls_in(node, NAMING)]
    return [name for name in names if isinstance(name, str)]


class Repointer:
    """Only the calls that the template had are repointed. Those that a migration writes are right already."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._open = draft, set[int]()
        self._written: set[int] = set()
        pending: list[Node] = [draft.template]
        while pending:
            node = pending.pop()
            if call_name(node, NAMING):
                self._written.add(id(node))
            if isinstance(node, (dict, list)):
                pending += node.values() if isinstance(node, dict) else node

    def repointed(self, node: Node, path: Path) -> Node:
        if not isinstance(node, (dict, list)):
            return node
        key = id(node)
        if selected := self._as_path(node):
            key, node = id(call_parts(node)[1][1]), selected
        node = map_children(node, lambda step, child: self.repointed(child, (*path, step)))
        if key not in self._written:
            return node
        if key in self._open:
            self._draft.report.error("migrate", path, "This value rests on itself. Break the circle.")
            return None
        self._open.add(key)
        new = self._call(node, path)
        # What stands for an attribute may be one of the old properties.
        new = node if new is node else self.repointed(new, path)
        self._open.remove(key)
        return new

    def _as_path(self, node: Node) -> Node:
        """Fn::Select on an attribute that becomes a map written out, as a path into that attribute. Otherwise None."""
        args = node["Fn::Select"] if call_name(node) == "Fn::Select" else None
        if not (isinstance(args, list) and len(args) == 2 and isinstance(args[0], str)):
            return None
        path = args[1]["get_attr"] if id(args[1]) in self._written and call_name(args[1]) == "get_attr" else None
        if not (isinstance(path, list) and len(path) == 2 and all(isinstance(step, str) for step in path)):
            return None
        migration = self._draft.migrations.get(path[0])
        reading = migration.attributes.get(path[1]) if migration else None
        return {"get_attr": [*path, args[0]]} if reading and is_map(read(self._draft, path[0], reading)) else None

    def _call(self, node: Node, path: Path) -> Node:
        draft, ((function, args),) = self._draft, node.items()
        if not args:
            return node
        first, *steps = args if isinstance(args, list) else [args]
        name = constant(first)
        if name is VARIABLE:
            if function == "get_attr" or any(each.reference != ID for each in draft.migrations.values()):
                message = "This computed name may be that of a resource whose attributes change. Write the name out."
                draft.report.error("migrate" if draft.options.migrate else "native-resources", path, message)
            return node
        if not isinstance(name, str) or name not in draft.migrations:
            return node
        if function == "get_attr":
            return self._attribute(node, name, steps, path)
        migration = draft.migrations[name]
        if migration.reference != ID:
            return read(draft, name, migration.reference)
        if migration.target is None:
            draft.report.error("migrate", path, f'"{name}" is no longer a resource of its own. Remove this reference.')
            return None
        return node

    def _attribute(self, node: Node, name: str, steps: list[Node], path: Path) -> Node:
        draft, known = self._draft, self._draft.migrations[name].attributes
        attribute = constant(steps[0]) if steps else None
        if isinstance(attribute, str) and attribute in known and not (steps[1:] and name in draft.exact):
            new = read(draft, name, known[attribute])
            if steps[1:] and is_map(new):
                if str(key := constant(steps[1])) not in new:
                    message = f'This part of {attribute} of "{name}" has no counterpart. Name one of {", ".join(new)}.'
                    draft.report.error("migrate", path, message)
                    return None
                new, steps = new[key], steps[1:]
            if steps[1:] and call_name(new) == "get_attr":
                new = {"get_attr": [*new["get_attr"], *steps[1:]]}
            if not steps[1:] or call_name(new) == "get_attr":
                return node if new == node else new
        advice = f"Name one of {', '.join(known)}{', with no path' if steps[1:] else ''}" if known else "Remove it"
        message = f'This attribute of "{name}" has no native counterpart. {advice}.'
        draft.report.error("aws-attribute" if name in draft.exact else "migrate", path, message)
        return node if name in draft.exact else None
