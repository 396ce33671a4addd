"""Fn::FindInMap. A lookup with fixed keys becomes its value; any other reads a json parameter."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..._language.calls import Node, Path, as_data, map_children
from ..._language.evaluator import stored_key
from ..._language.versions import PIKE
from .source import REFUSED, Source
from .texts import text_for_aws
from .values import VARIABLE, constant, unused_name


class _Table(NamedTuple):
    name: str
    content: dict[Any, Any]
    path: Path


def find_in_map(source: Source, args: Node, path: Path, in_condition: bool = False) -> Node:
    if not isinstance(args, list) or len(args) != 3:
        return source.refuse("malformed", path, "Fn::FindInMap takes a mapping and two keys: [name, key, key].")
    if REFUSED in args:
        return dict(REFUSED)
    if source.aws_dialect:
        args = [text_for_aws(source, key) for key in args]
    table = _Table("Mappings", source.mappings, ("Mappings",))
    values, may_miss = _reachable(source, table.content, args)
    if not values:
        return source.refuse("mapping-key", path, _nothing_found(table.content, args))
    if all(constant(key) is not VARIABLE for key in args):
        return as_data(values[0])

    keys = args
    if isinstance(args[0], str) and args[0] in table.content:
        table, keys = _Table(args[0], table.content[args[0]], ("Mappings", args[0])), args[1:]
    lookup: Node = {"get_param": [_parameter_for(source, table), *keys]}
    if may_miss and not in_condition:
        lookup = _failing_on_a_miss(source, table, lookup, values)
    elif may_miss and not source.assumes_valid_inputs(path, "an unknown key gives an empty string here and no error"):
        message = (
            "This lookup can miss, and a HOT condition cannot fail on a miss. Limit its parameters with "
            "AllowedValues that the mapping has, or use --assume valid_inputs."
        )
        return source.refuse("mapping-key", path, message)
    source.note_lookup(lookup, values)
    return lookup


def _reachable(source: Source, mappings: Node, keys: list[Node]) -> tuple[list[Node], bool]:
    """The values that the keys can lead to, and whether they can also lead nowhere."""
    level, may_miss = [mappings], False
    for key in keys:
        candidates = source.candidates(key)
        rows = [_stored(row) for row in level]
        if candidates is None:
            level, may_miss = [value for row in rows for value in row.values()], True
        else:
            # Heat stores every key as text, so nothing else finds one.
            names = dict.fromkeys(candidate if isinstance(candidate, str) else None for candidate in candidates)
            level = [row[name] for row in rows for name in names if name in row]
            may_miss = may_miss or len(level) < len(rows) * len(names)
    return level, may_miss


def _stored(row: Node) -> dict[str, Any]:
    return {stored_key(key): value for key, value in row.items()} if isinstance(row, dict) else {}


def _nothing_found(mappings: Node, keys: list[Node]) -> str:
    shown = ", ".join("..." if (key := constant(node)) is VARIABLE else str(key) for node in keys)
    if not (isinstance(keys[0], dict) or keys[0] in list(mappings)):
        return f'There is no mapping "{keys[0]}". Declare it under Mappings, or correct the name.'
    return (
        f"The mappings have no value at [{shown}]. Add one, or correct the keys, which must be text. "
        "If one is AWS::Region, choose another with --bind AWS::Region=NAME."
    )


def _parameter_for(source: Source, table: _Table, description: str | None = None) -> str:
    for name, schema in source.tables.items():
        if schema["default"] is table.content or (description and schema["default"] == table.content):
            return name
    name = unused_name(table.name, source.parameters, source.resources, source.tables)
    schema = {"type": "json", "description": description or "A lookup table. Leave it as it is."}
    source.tables[name] = {**schema, "default": table.content}
    if not description:
        source.origins.mark(source.tables[name], table.path)
        source.origins.mark(table.content, table.path)
        message = f'HOT has no mappings, so this one becomes the json parameter "{name}", which a caller can override.'
        source.report.info("mapping", table.path, message)
    return name


def _failing_on_a_miss(source: Source, table: _Table, lookup: Node, values: list[Node]) -> Node:
    """Fn::FindInMap fails on an unknown key, where a get_param path gives an empty string."""
    name, *keys = lookup["get_param"]
    if source.options.target().date >= PIKE and all(value and isinstance(value, str) for value in values):
        placeholder = f"${{{name}}}"
        return {"str_replace_vstrict": {"template": placeholder, "params": {placeholder: lookup}}}
    # The last key goes through a replacement that changes nothing, and that fails if its map is an empty string.
    known = _Table(f"{name}_keys", _keys_only(table.content, len(keys)), table.path)
    known_name = _parameter_for(source, known, f"The keys of {name}, so that a lookup of any other fails.")
    return {"get_param": [name, *keys[:-1], {"Fn::Replace": [{"get_param": [known_name, *keys]}, keys[-1]]}]}


def _keys_only(node: Node, depth: int) -> Node:
    if depth == 0 or not isinstance(node, dict):
        return {}
    return map_children(node, lambda _key, child: _keys_only(child, depth - 1))
