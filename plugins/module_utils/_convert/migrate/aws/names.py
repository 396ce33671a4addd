"""Instance sizes, AMIs and zones go through `mapping`. What it lacks becomes a required parameter."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from ...._language.calls import Node, call_name, calls_in, map_children, section, without
from ...._language.functions.conditions import OMITTED
from ...._source.includes import names_template
from ...._spelling import option
from ...cloudformation.aws_names import IDENTIFIER
from ...cloudformation.branches import is_empty, map_branches
from ...cloudformation.values import VARIABLE, constant, named_by
from ..draft import Draft

_NOUNS = {"flavors": "flavor", "images": "image", "zones": "zone"}
_STORED = r"\{\{resolve:ssm:(.+?)(?::\d+)?\}\}"


def looked_up(draft: Draft, kind: str, name: Node) -> str | None:
    """The name itself wins, and then the longest pattern."""
    table = {str(key): str(value) for key, value in (draft.options.mapping.get(kind) or {}).items()}
    patterns = [pattern for pattern in table if fnmatchcase(str(name), pattern)]
    return table.get(str(name)) or (table[max(patterns, key=len)] if patterns else None)


def mapped(draft: Draft, owner: str, kind: str, node: Node) -> Node:
    """The expression for the cloud's name, where this one gave AWS's."""

    def convert(leaf: Node) -> Node:
        if is_empty(leaf):
            return OMITTED
        if isinstance(fixed := constant(leaf), str):
            fixed = re.sub(_STORED, r"\1", fixed)
            return looked_up(draft, kind, fixed) or _required(draft, owner, kind, fixed, f'"{fixed}"')
        if (parameter := named_by(leaf, "get_param")) in draft.parameters:
            return _by_parameter(draft, owner, kind, str(parameter))
        if kind == "zones" and any(calls_in(leaf, ("Fn::GetAZs", "get_attr"))):
            return leaf
        return _by_lookup(draft, kind, leaf) or _required(draft, owner, kind, owner, f"all that {owner} can get")

    return map_branches(node, convert)


def with_own_ids(draft: Draft, owner: str, node: Node) -> Node:
    """An ID such as subnet-0a1b2c3d means nothing outside its AWS account."""
    if not (isinstance(node, str) and re.fullmatch(IDENTIFIER, node)):
        return map_children(
            node, lambda key, child: child if key in ("metadata", "tags") else with_own_ids(draft, owner, child)
        )
    call = draft.add_parameter(_name(node), {"type": "string", "description": f"The ID of what stands for {node}."})
    draft.differs(owner, f"The ID {node} is AWS's, so it becomes the required parameter {call['get_param']}")
    return call


def map_parameter(draft: Draft, kind: str, name: str) -> None:
    """The parameter takes the cloud's names from now on."""
    if name in draft.new_parameters:
        return
    draft.mapped_parameters[name] = kind
    old = draft.parameters[name]
    is_list, default, allowed = old["type"] == "comma_delimited_list", old.get("default"), _allowed(old)
    given = [] if is_empty(default) else str(default).split(",") if is_list else [default]
    unmapped = [str(each) for each in (*given, *allowed) if each != "" and not looked_up(draft, kind, each)]
    new = without(old, "constraints")
    if given:
        values = [looked_up(draft, kind, each) for each in given]
        new = without(new, "default") if None in values else new | {"default": ",".join(map(str, values))}
    rules = [rule for rule in old.get("constraints", ()) if "custom_constraint" in rule]
    if allowed and not unmapped:
        rules.append({"allowed_values": list(dict.fromkeys(each and looked_up(draft, kind, each) for each in allowed))})
    draft.new_parameters[name] = new | {"constraints": rules} if rules else new
    message = f"This parameter now takes the cloud's {kind}."
    if unmapped:
        fate = "takes any" if "default" in new else "is required"
        message += f' It {fate}, because "{unmapped[0]}" is not among the {kind} of {option("mapping")}.'
    draft.report.warning("differs", ("parameters", name), message)


def _allowed(schema: dict[str, Any]) -> list[Node]:
    return [value for rule in schema.get("constraints", ()) for value in rule.get("allowed_values", ())]


def _required(draft: Draft, owner: str, kind: str, name: str, what: str) -> Node:
    schema = {"type": "string", "description": f"The {_NOUNS[kind]} for {name}."}
    call = draft.add_parameter(_name(f"{_NOUNS[kind]}_{name.rpartition('/')[2]}"), schema, identity=(kind, name))
    lack = f"The {kind} of {option('mapping')} do not cover {what}"
    draft.differs(owner, f"{lack}, so the new parameter {call['get_param']} is required")
    return call


def _name(text: str) -> str:
    return re.sub(r"\W+", "_", text)


def _by_parameter(draft: Draft, owner: str, kind: str, name: str) -> Node:
    if name not in draft.once(_compared_parameters):
        map_parameter(draft, kind, name)
        return {"get_param": name}
    # Lookups and conditions still need AWS's names, so it keeps them.
    schema = draft.parameters[name]
    names = _allowed(schema) or [schema.get("default")]
    table = {str(each): looked_up(draft, kind, each) for each in names if not is_empty(each)}
    if not table or None in table.values():
        return _required(draft, owner, kind, name, f"each value of {name}")
    description = f"The {_NOUNS[kind]} for each value of {name}."
    call = draft.add_parameter(f"{name}_{kind}", {"type": "json", "description": description, "default": table})
    draft.differs(owner, f"{name} keeps AWS's names, which the template compares, and {call['get_param']} maps them")
    return {"get_param": [call["get_param"], {"get_param": name}]}


def _compared_parameters(draft: Draft) -> set[str]:
    """To be compared with the empty text only asks whether a value was given."""
    keys = [args[1:] for _path, _name, args in calls_in(draft.template, ("get_param",)) if isinstance(args, list)]
    tests = [args for _path, _name, args in calls_in(draft.template, ("equals",)) if "" not in args]
    return {
        args
        for _path, _name, args in calls_in([keys, tests, list(_passed_as_they_are(draft))], ("get_param",))
        if isinstance(args, str)
    }


def _passed_as_they_are(draft: Draft) -> Iterator[Node]:
    """What nested templates get, and do not take for names of the cloud."""
    for name, type_name in draft.types.items():
        if names_template(type_name) and (child := draft.below(type_name, name)):
            yield from (node for key, node in draft.properties[name].items() if key not in child.mapped_parameters)


def _by_lookup(draft: Draft, kind: str, node: Node) -> Node:
    """For an item of a list parameter, or a lookup in what was a mapping. None if the mapping does not cover it."""
    if call_name(node) == "Fn::Select" and (name := named_by(node["Fn::Select"][1], "get_param")) in draft.parameters:
        map_parameter(draft, kind, str(name))
        return node
    lookup = next(iter(section(section(node, "str_replace_vstrict"), "params").values()), node)
    if call_name(lookup) != "get_param" or not isinstance(lookup["get_param"], list):
        return None
    table, *keys = lookup["get_param"]
    found: list[str | None] = []

    def convert(value: Node) -> Node:
        found.append(looked_up(draft, kind, value))
        return found[-1]

    content = _reached(section(draft.parameters, table).get("default"), list(map(constant, keys)), convert)
    if not found or None in found:
        return None
    if len(set(found)) == 1:
        return found[0]
    schema = {"type": "json", "description": f"The {kind} of {table}.", "default": content}
    call = draft.add_parameter(f"{table}_{kind}", schema, identity=repr(content))
    return {"get_param": [call["get_param"], *keys]}


def _reached(node: Node, keys: list[Node], convert: Callable[[Node], Node]) -> Node:
    """The part of a table that these keys can lead to, with its values converted."""
    if not keys:
        return convert(node)
    if isinstance(node, list):
        return [_reached(item, keys[1:], convert) for item in node]
    entries = node.items() if isinstance(node, dict) else ()
    return {key: _reached(child, keys[1:], convert) for key, child in entries if keys[0] in (VARIABLE, str(key))}
