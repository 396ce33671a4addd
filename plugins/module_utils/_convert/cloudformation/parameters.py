"""Parameters, with AWS's own types."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from typing import Any

from ..._language.calls import Node, Path
from ..._language.functions.conditions import OMITTED
from ..._language.parameters import PSEUDO_PARAMETERS, constraints, is_hidden, number, parameter_value, satisfies
from ..._language.scope import CallError
from ..._spelling import option
from ..._validate.declarations import RULE_TYPES
from .aws_names import kind_of
from .branches import present
from .source import CfnSource
from .values import aws_text, trimmed_list

_LIST = "comma_delimited_list"
_TYPES = {"String": "string", "Number": "number", "CommaDelimitedList": _LIST, "Json": "json", "Boolean": "boolean"}
#: AWS checks that such a value exists in the account, and these constraints ask the cloud the same.
_AWS_TYPES = {
    "AWS::EC2::AvailabilityZone::Name": None,
    "AWS::EC2::Image::Id": "glance.image",
    "AWS::EC2::Instance::Id": "nova.server",
    "AWS::EC2::KeyPair::KeyName": "nova.keypair",
    "AWS::EC2::SecurityGroup::GroupName": "neutron.security_group",
    "AWS::EC2::SecurityGroup::Id": "neutron.security_group",
    "AWS::EC2::Subnet::Id": "neutron.subnet",
    "AWS::EC2::VPC::Id": "neutron.network",
    "AWS::EC2::Volume::Id": "cinder.volume",
    "AWS::Route53::HostedZone::Id": None,
    "AWS::SSM::Parameter::Name": None,
}
STORED_VALUE = r"AWS::SSM::Parameter::Value<(.+)>"
_COPIED = {"Description": "description", "Label": "label", "Default": "default"}
#: For each of HOT's constraints, the keys that CloudFormation writes it with.
_RULE_KEYS = {
    "range": ("MinValue", "MaxValue"),
    "length": ("MinLength", "MaxLength"),
    "allowed_values": ("AllowedValues",),
    "allowed_pattern": ("AllowedPattern",),
}
_KEYS = (
    "Type",
    "NoEcho",
    "ConstraintDescription",
    *_COPIED,
    *(key for keys in _RULE_KEYS.values() for key in keys),
)


def translate_parameter(source: CfnSource, name: str, schema: Node, path: Path) -> dict[str, Any]:
    if not isinstance(schema, dict) or not isinstance(schema.get("Type"), str):
        source.refuse("malformed", path, "A parameter is a map with a Type.")
        return {"type": "string"}
    if name in source.resources or name in PSEUDO_PARAMETERS:
        source.refuse("malformed", path, f'"{name}" also names a resource or a pseudo parameter. Rename it.')
    for key in schema:
        if key not in _KEYS:
            source.refuse("malformed", (*path, key), f'"{key}" is not a key of a parameter. Remove or correct it.')
    if stored := re.fullmatch(STORED_VALUE, schema["Type"]):
        schema = _without_parameter_store(source, name, schema, stored[1], path)

    type_name, custom_constraint = _hot_type(source, schema["Type"], (*path, "Type"))
    parameter: dict[str, Any] = {"type": type_name}
    parameter |= {_COPIED[key]: schema[key] for key in schema if key in _COPIED and schema[key] is not None}
    if "default" in parameter and source.aws_dialect:
        parameter["default"] = _aws_default(type_name, parameter["default"])
    if is_hidden(schema):
        parameter["hidden"] = True
    if entries := [*_constraints(source, schema, type_name, path), *custom_constraint]:
        parameter["constraints"] = entries
    _check_default(source, parameter, (*path, "Default"))
    return parameter


def _hot_type(source: CfnSource, name: str, path: Path) -> tuple[str, list[Node]]:
    if name in _TYPES:
        return _TYPES[name], []
    if name in _AWS_TYPES:
        engine = source.options.engine
        # Engines gained these constraints one by one, and reject a template that names one they lack.
        if _AWS_TYPES[name] and (engine is None or engine.has("newton")):
            return "string", [{"custom_constraint": _AWS_TYPES[name]}]
        source.report.info("parameter-type", path, f"{name} becomes a string, which Heat does not check.")
        return "string", []
    item = re.fullmatch(r"List<(.+)>", name)
    if item and item[1] in ("String", "Number", *_AWS_TYPES):
        source.report.info("parameter-type", path, f"{name} becomes a list of strings, which Heat does not check.")
        return _LIST, []
    source.refuse("parameter-type", path, f'"{name}" is not a parameter type. Use one of {", ".join(_TYPES)}.')
    return "string", []


def _without_parameter_store(source: CfnSource, name: str, schema: Node, inner_type: str, path: Path) -> Node:
    """The default and the rules of such a parameter describe a key in the store, not the value."""
    plain = {key: schema[key] for key in ("Description", "Label", "NoEcho") if key in schema} | {"Type": inner_type}
    if name not in source.options.bind and source.migrates:
        if inner_type == "AWS::EC2::Image::Id" or kind_of(schema.get("Default")) == "images":
            return plain | {"Default": schema.get("Default")}  # The mapping translates the key.
        message = "This parameter now takes the value itself, not a key in AWS's Parameter Store, and is required."
        source.report.warning("differs", path, message)
        return plain
    if name not in source.options.bind:
        message = (
            "AWS reads this value from its Parameter Store, which has no counterpart in Heat. "
            f"Give the value itself ({option('bind', {name: 'VALUE'})}), change the type to {inner_type}, "
            f"or use {option('migrate', True)}."
        )
        source.refuse("parameter-store", (*path, "Type"), message)
        return plain
    source.report.info("parameter-store", path, "This parameter now takes the value itself, not a key in the store.")
    return plain if is_hidden(schema) else {**plain, "Default": source.options.bind[name]}


def _aws_default(type_name: str, default: Node) -> Node:
    if type_name == _LIST and not isinstance(default, (list, dict)):
        return trimmed_list(aws_text(default))
    return aws_text(default) if type_name == "string" else default


def _constraints(source: CfnSource, schema: Node, type_name: str, path: Path) -> Iterator[Node]:
    """One entry for each rule, since HOT enforces only the first rule of an entry."""
    for rule, keys in _RULE_KEYS.items():
        given = [key for key in keys if key in schema]
        if not given:
            continue
        place = (*path, given[0])
        args = _arguments(source, rule, [schema.get(key) for key in keys], type_name)
        if type_name in RULE_TYPES[rule] and args is not None:
            entry = {rule: args, "description": schema.get("ConstraintDescription") or OMITTED}
            yield source.origins.mark(present(entry), place)
        elif not source.assumes_valid_inputs(place, f"{given[0]} is dropped"):
            problem = "cannot read this" if args is None else f"cannot apply to the type {schema['Type']} the rule"
            message = f"Heat {problem} {given[0]}. Correct or remove it, or use {option('assume', ['valid_inputs'])}."
            source.refuse("parameter-rule", place, message)


def _arguments(source: CfnSource, rule: str, given: list[Node], type_name: str) -> Node:
    """The arguments of a rule in HOT, or None if Heat would reject them."""
    if rule == "allowed_values":
        if not isinstance(given[0], list):
            return None
        as_text = source.aws_dialect and type_name in ("string", _LIST)
        return [aws_text(value) for value in given[0]] if as_text else given[0]
    if rule == "allowed_pattern":
        if not _is_pattern(given[0]):
            return None
        return _as_java_reads(given[0]) if source.aws_dialect else given[0]
    try:
        limits = {end: number(limit) for end, limit in zip(("min", "max"), given, strict=True) if limit is not None}
    except (TypeError, ValueError):
        return None
    return limits or None


def _as_java_reads(pattern: str) -> str | None:
    """AWS looks for a match of the whole value. Heat takes the first match, so "3|31" would reject 31."""
    unescaped = re.sub(r"\\.", "x", pattern)
    # Java has unions and intersections of sets, whose signs Python takes for members.
    if re.search(r"\[[^\]]*(\[|&&)", unescaped):
        return None
    operators = re.sub(r"\[[^\]]*\]", "x", unescaped)
    if "|" in operators:
        # Flags must stay in front.
        return re.sub(r"(?s)^((?:\(\?[a-z]+\))*)(.*)", r"\1(?:\2)$", pattern)
    # With one greedy repetition, the first match is the longest.
    return f"{pattern}$" if len(re.findall(r"[*+?{]", operators)) > 1 and not operators.endswith("$") else pattern


def _is_pattern(pattern: Node) -> bool:
    """AWS takes Java's patterns, and Heat takes Python's."""
    with warnings.catch_warnings():
        # Python warns of sets such as "[[a]", whose meaning it may change one day.
        warnings.simplefilter("ignore", FutureWarning)
        try:
            re.compile(pattern)
        except (OverflowError, TypeError, re.error):
            return False
    return True


def _check_default(source: CfnSource, parameter: dict[str, Any], path: Path) -> None:
    """AWS checks a default only when it is used. Heat rejects the template."""
    if "default" not in parameter:
        return
    type_name = parameter["type"]
    try:
        default = parameter_value(type_name, parameter["default"])
    except CallError:
        source.refuse("parameter-default", path, f"The default is not a valid {type_name}. Correct or remove it.")
        return
    for rule, args in constraints(parameter, modulo=False):
        if not satisfies(default, type_name, rule, args):
            keys = " and ".join(_RULE_KEYS[rule])
            source.refuse("parameter-default", path, f"The default breaks the rule {keys}. Correct or remove it.")
