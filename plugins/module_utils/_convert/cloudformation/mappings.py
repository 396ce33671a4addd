"""Fn::FindInMap. A lookup with fixed keys becomes its value; any other reads a json parameter."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..._language.calls import Node, Path, as_data, map_children
from ..._language.engines import COMPUTED_PARAMS, EMPTY_OVERRIDES_DEFAULT
from ..._language.releases import find_release
from ..._language.versions import PIKE
from ..._spelling import option
from ..options import Options
from .source import REFUSED, CfnSource, Reach
from .texts import text_for_aws
from .values import VARIABLE, constant, unused_name


class _Table(NamedTuple):
    name: str
    content: dict[Any, Any]
    path: Path


def find_in_map(source: CfnSource, args: Node, path: Path, in_condition: bool = False) -> Node:
    if not isinstance(args, list) or len(args) != 3:
        return source.refuse("malformed", path, "Fn::FindInMap takes a mapping and two keys: [name, key, key].")
    if REFUSED in args:
        return dict(REFUSED)
    if source.aws_dialect:
        args = [text_for_aws(source, key) for key in args]
    table = _Table("Mappings", source.mappings, ("Mappings",))
    reach = _reach(source, args)
    if not reach.values:
        return source.refuse("mapping-key", path, _nothing_found(table.content, args))
    if all(constant(key) is not VARIABLE for key in args):
        return as_data(reach.values[0])

    keys = args
    if isinstance(args[0], str) and args[0] in table.content:
        table, keys = _Table(args[0], table.content[args[0]], ("Mappings", args[0])), args[1:]
    lookup: Node = {"get_param": [_parameter_for(source, table), *keys]}
    if reach.may_miss and not in_condition:
        lookup = _failing_on_a_miss(source, table, lookup, reach)
    elif reach.may_miss and not source.assumes_valid_inputs(
        path, "an unknown key gives an empty string here and no error"
    ):
        message = (
            "This lookup can miss, and a HOT condition cannot fail on a miss. Limit its parameters with "
            f"AllowedValues that the mapping has, or use {option('assume', ['valid_inputs'])}."
        )
        return source.refuse("mapping-key", path, message)
    source.note_lookup(lookup, reach.values)
    return lookup


def _reach(source: CfnSource, keys: list[Node]) -> Reach:
    choices = tuple(_names(source, key) for key in keys)
    if choices not in source.reaches:
        level, may_miss = [source.stored_mappings], False
        for names in choices:
            rows = level
            if names is None:
                level, may_miss = [value for row in rows for value in row.values()], True
            else:
                level = [row[name] for row in rows for name in names if name in row]
                may_miss = may_miss or len(level) < len(rows) * len(names)
        source.reaches[choices] = Reach(level, may_miss, all(value and isinstance(value, str) for value in level))
    return source.reaches[choices]


def _names(source: CfnSource, key: Node) -> tuple[str | None, ...] | None:
    candidates = source.candidates(key)
    if candidates is None:
        return None
    # Heat stores every key as text, so nothing else finds one.
    return tuple(dict.fromkeys(candidate if isinstance(candidate, str) else None for candidate in candidates))


def _nothing_found(mappings: Node, keys: list[Node]) -> str:
    shown = ", ".join("..." if (key := constant(node)) is VARIABLE else str(key) for node in keys)
    if not (isinstance(keys[0], dict) or keys[0] in list(mappings)):
        return f'There is no mapping "{keys[0]}". Declare it under Mappings, or correct the name.'
    return (
        f"The mappings have no value at [{shown}]. Add one, or correct the keys, which must be text. "
        f"If one is AWS::Region, choose another with {option('bind', {'AWS::Region': 'NAME'})}."
    )


def _parameter_for(source: CfnSource, table: _Table, description: str | None = None) -> str:
    if id(table.content) in source.table_names:
        return source.table_names[id(table.content)]
    name = unused_name(table.name, source.parameters, source.resources, source.tables)
    schema = {"type": "json", "description": description or "A lookup table. Leave it as it is."}
    source.tables[name] = {**schema, "default": table.content}
    if table.content and _crosses_empty_values(source.options):
        source.tables[name]["constraints"] = [{"length": {"min": 1}}]
    source.table_names[id(table.content)] = name
    if not description:
        source.origins.mark(source.tables[name], table.path)
        source.origins.mark(table.content, table.path)
        message = f'HOT has no mappings, so this one becomes the json parameter "{name}", which a caller can override.'
        source.report.info("mapping", table.path, message)
    return name


def _crosses_empty_values(options: Options) -> bool:
    """Whether the table must say that it cannot be emptied, which no caller of the original could do."""
    named = filter(None, (options.release, options.source_release))
    return not all(EMPTY_OVERRIDES_DEFAULT.is_in(find_release(name)) for name in named)


def _failing_on_a_miss(source: CfnSource, table: _Table, lookup: Node, reach: Reach) -> Node:
    """Fn::FindInMap fails on an unknown key, where a get_param path gives an empty string."""
    name, *keys = lookup["get_param"]
    if source.options.target().date >= PIKE and reach.is_text:
        placeholder = f"${{{name}}}"
        return {"str_replace_vstrict": {"template": placeholder, "params": {placeholder: lookup}}}
    if (name, len(keys)) not in source.key_tables:
        source.key_tables[name, len(keys)] = _parameter_for_keys(source, name, table, len(keys))
    known_name = source.key_tables[name, len(keys)]
    known = {"get_param": [known_name, *keys]}
    # The last key goes through a function that changes nothing, and that fails if it gets an empty string.
    if COMPUTED_PARAMS.is_in(source.options.reader):
        last = {"Fn::Replace": [known, keys[-1]]}
    else:
        last = {"Fn::Join": ["", [keys[-1], {"Fn::Join": ["", known]}]]}
    return {"get_param": [name, *keys[:-1], last]}


def _parameter_for_keys(source: CfnSource, name: str, table: _Table, depth: int) -> str:
    """Mappings with the same keys share one."""
    leaf: Node = {} if COMPUTED_PARAMS.is_in(source.options.reader) else []
    known = _Table(f"{name}_keys", _keys_only(table.content, depth, leaf), table.path)
    same = next((other for other, schema in source.tables.items() if schema["default"] == known.content), None)
    return same or _parameter_for(source, known, f"The keys of {name}, so that a lookup of any other fails.")


def _keys_only(node: Node, depth: int, leaf: Node) -> Node:
    if depth == 0 or not isinstance(node, dict):
        return type(leaf)()
    return map_children(node, lambda _key, child: _keys_only(child, depth - 1, leaf))
