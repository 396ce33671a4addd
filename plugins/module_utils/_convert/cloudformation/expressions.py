"""Values: properties, metadata, policies and outputs."""

from __future__ import annotations

from collections.abc import Callable

from ..._language.calls import Node, Path, data_map, map_children
from ..._language.evaluator import may_vanish
from ..._language.functions.conditions import OMITTED
from ..._language.versions import AWS_CFN
from ..._spelling import option
from .arguments import function_name, has_its_arguments
from .aws_types import aws_type
from .base64_text import base64
from .branches import choose
from .cidr import cidr
from .conditions import condition
from .imports import import_value
from .mappings import find_in_map
from .references import get_att, ref
from .selections import select
from .source import REFUSED, CfnSource
from .texts import join, sub
from .values import aws_scalar, parameter_schema, printed

#: Each takes its arguments translated. The other functions that Heat knows mean the same in HOT.
_TRANSLATORS: dict[str, Callable[[CfnSource, Node, Path], Node]] = {
    "Ref": ref,
    "Fn::GetAtt": get_att,
    "Fn::FindInMap": find_in_map,
    "Fn::Sub": sub,
    "Fn::Join": join,
    "Fn::Select": select,
    "Fn::Base64": base64,
    "Fn::Cidr": cidr,
}
_MACROS = ("Fn::Transform", "Fn::ForEach::")
_ONLY_IN_AWS = {
    "Fn::ImportValue": "Pass the exported value as a parameter",
    "Fn::GetStackOutput": "Pass the value as a parameter",
    "Fn::Cidr": "Write the address ranges out, or pass them as parameters",
    "Fn::Length": "Pass the length as a parameter",
    "Fn::ToJsonString": "Write the JSON as text",
}
_DYNAMIC_REFERENCE = "{{resolve:"
_EXPAND_FIRST = "Have it expanded first, and convert the result"


def value(source: CfnSource, node: Node, path: Path) -> Node:
    """The same value in HOT, or OMITTED for AWS::NoValue."""
    if isinstance(node, str):
        # A migration maps the key of an image in the Parameter Store.
        if _DYNAMIC_REFERENCE in node and not (source.migrates and path[-1] == "ImageId"):
            _dynamic_reference(source, path)
        return node
    if isinstance(node, list):
        return [new for index, item in enumerate(node) if (new := value(source, item, (*path, index))) is not OMITTED]
    if not isinstance(node, dict):
        return aws_scalar(node) if source.aws_dialect and _is_aws_property(source, path) else node
    if name := function_name(node):
        if name == "Fn::If" and source.version is AWS_CFN:
            return source.origins.mark(_choice(source, node[name], path), path)
        if name == "Fn::ImportValue" and source.migrates:
            return source.origins.mark(import_value(source, node[name], path), path)
        if (
            name in source.version.functions
            or (name == "Fn::Sub" and source.aws_dialect)
            or (name == "Fn::Cidr" and source.migrates)
        ):
            call = _call(source, name, node[name], path)
            return source.origins.mark(printed(call) if _passes_a_fraction(source, call, path) else call, path)
        if not _is_data(source, name, path):
            advice = _ONLY_IN_AWS.get(name, _EXPAND_FIRST if name.startswith(_MACROS) else "Write the value out")
            rule = "transform" if name.startswith(_MACROS) else "aws-function"
            offer = f" Or use {option('migrate', True)}." if name in ("Fn::Cidr", "Fn::ImportValue") else ""
            return source.refuse(rule, path, f"{name} has no counterpart in Heat. {advice}.{offer}")
    entries = {}
    for key, child in node.items():
        if not refuses_macro(source, key, path) and (translated := value(source, child, (*path, key))) is not OMITTED:
            entries[key] = translated
    return data_map(entries) if len(entries) == 1 else entries


def literal(source: CfnSource, node: Node, path: Path) -> Node:
    """A part in which Heat evaluates nothing: a description, a parameter or a mapping."""
    if isinstance(node, str) and _DYNAMIC_REFERENCE in node and not str(path[-1]).endswith("Description"):
        _dynamic_reference(source, path)
    elif source.aws_dialect and (name := function_name(node)):
        source.refuse("aws-function", path, f"Heat would take {name} for plain data here. Write the value out.")
    else:
        map_children(node, lambda key, child: literal(source, child, (*path, key)))
    return node


def refuses_macro(source: CfnSource, key: Node, path: Path) -> bool:
    """Refuse a key that AWS expands into other keys."""
    if isinstance(key, str) and key.startswith(_MACROS):
        source.refuse("transform", (*path, key), f"{key} has no counterpart in Heat. {_EXPAND_FIRST}.")
        return True
    return False


def _is_aws_property(source: CfnSource, path: Path) -> bool:
    return path[0] == "Resources" and path[2] == "Properties" and bool(aws_type(source.builtin_type(path[1])))


def _passes_a_fraction(source: CfnSource, call: Node, path: Path) -> bool:
    """Where Heat needs text, it prints a whole number and rejects any other."""
    schema = parameter_schema(call, source.parameters)
    if not (source.aws_dialect and schema.get("type") == "number" and _is_aws_property(source, path)):
        return False
    is_argument = any(str(step).startswith("Fn::") and step != "Fn::If" for step in path)
    examples = [schema.get("default"), *(source.candidates(call) or ())]
    return not is_argument and any("." in str(example) for example in examples)


def _choice(source: CfnSource, args: Node, path: Path) -> Node:
    if not isinstance(args, list) or len(args) != 3:
        return source.refuse("malformed", path, "Fn::If takes a condition and two values: [condition, then, else].")
    when_true, when_false = (value(source, args[index], (*path, "Fn::If", index)) for index in (1, 2))
    return choose(condition(source, args[0], (*path, "Fn::If", 0)), when_true, when_false)


def _call(source: CfnSource, name: str, args: Node, path: Path) -> Node:
    if not has_its_arguments(source, name, args, path):
        return dict(REFUSED)
    translated = value(source, args, (*path, name))
    if translated is OMITTED or may_vanish(translated) or _loses_an_argument(args, translated):
        return source.refuse("malformed", path, f"AWS::NoValue would leave {name} without an argument. Give a value.")
    return _TRANSLATORS[name](source, translated, path) if name in _TRANSLATORS else {name: translated}


def _loses_an_argument(args: Node, translated: Node) -> bool:
    return isinstance(args, list) and (len(translated) < len(args) or any(map(may_vanish, translated)))


def _is_data(source: CfnSource, name: str, path: Path) -> bool:
    """Heat passes on a function that it does not know, so a template written for Heat may rely on that."""
    if source.aws_dialect or name in _ONLY_IN_AWS or name.startswith(_MACROS) or name.count("::") > 1:
        return False
    message = f"{name} is not a function here in the format {source.version.date}, and stays plain data."
    source.report.warning("not-a-function", path, message)
    return True


def _dynamic_reference(source: CfnSource, path: Path) -> None:
    message = "AWS would look up this {{resolve:...}} reference, and Heat passes it on as text. Use a parameter."
    source.report.add("error" if source.aws_dialect else "warning", "dynamic-reference", path, message)
