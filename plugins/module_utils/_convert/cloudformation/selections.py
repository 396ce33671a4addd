"""Fn::Select, where CloudFormation tells more about the list than the version rules could find out from HOT."""

from __future__ import annotations

from ..._language.calls import Node, Path, call_name, section
from ..._language.versions import LIBERTY
from .branches import map_branches, map_listed
from .cidr import RANGES
from .source import REFUSED, CfnSource
from .texts import texts_for_aws
from .values import aws_scalar, constant, parameter_type


def select(source: CfnSource, args: Node, _path: Path, in_condition: bool = False) -> Node:
    if REFUSED in args:
        return dict(REFUSED)
    if source.aws_dialect:
        # The item is compared or printed as text.
        args = [args[0], texts_for_aws(source, args[1]) if in_condition else _aws_scalars(args[1])]
    index, items = _index(args[0]), args[1]
    if index is None:
        return {"Fn::Select": args}
    if section(items, "yaql").get("expression") == RANGES:
        return {"yaql": {**items["yaql"], "expression": f"{RANGES}[{index}]"}}
    if call_name(items) == "Fn::Split" and source.aws_dialect and source.options.target().date >= LIBERTY:
        # Like AWS, and unlike Heat's Fn::Select, this fails on a part that is not there.
        return {"str_split": [*items["Fn::Split"], index]}
    if call_name(items) != "get_param":
        return {"Fn::Select": args}
    if in_condition and parameter_type(items, source.parameters) == "comma_delimited_list":
        return {"get_param": [items["get_param"], index]}
    lists = source.candidates(items)
    if not lists or not all(isinstance(found, list) for found in lists):
        return {"Fn::Select": args}
    lookup = {"get_param": [*items["get_param"], index]}
    source.note_lookup(lookup, [found[index] if index < len(found) else "" for found in lists])
    return lookup


def _aws_scalars(items: Node) -> Node:
    return map_listed(items, lambda item: map_branches(item, aws_scalar))


def _index(node: Node) -> int | None:
    text = str(constant(node))
    return int(text) if text.isdecimal() and len(text) < 10 else None
