"""The parameters that a template declares, in HOT's words whatever the language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from .._language.calls import Node, Path
from .._language.parameters import PARAMETER_TYPES, enforced_rule, is_hidden, parameter_value, satisfies
from .._language.scope import CallError
from .._language.versions import OCATA
from .outline import Outline
from .wording import kind_of, one_of

_EXPECTED = {
    "number": "a number",
    "comma_delimited_list": "a list, or text with commas",
    "json": "valid JSON",
    "boolean": "true or false",
}
#: The types to which each rule applies.
RULE_TYPES = {
    "range": ("number",),
    "modulo": ("number",),
    "length": ("string", "comma_delimited_list", "json"),
    "allowed_values": ("string", "number", "boolean", "comma_delimited_list"),
    "allowed_pattern": ("string",),
    "custom_constraint": ("string", "number", "boolean", "comma_delimited_list"),
}
_MOST_SHOWN = 200
_DECLARED: WeakKeyDictionary[Outline, list[DeclaredParameter]] = WeakKeyDictionary()


class ParameterRule(NamedTuple):
    path: Path
    name: str
    args: Node

    def flaw(self, type_name: str) -> str | None:
        """Why Heat rejects the rule itself."""
        if type_name not in RULE_TYPES[self.name]:
            types = one_of(RULE_TYPES[self.name])
            return f"{self.name} is for a parameter of type {types}. Remove it, or change the type."
        if self.name in ("range", "length", "modulo"):
            return _flaw_in_bounds(self.name, self.args)
        if self.name == "allowed_values":
            return _flaw_in_choices(type_name, self.args)
        if not isinstance(self.args, str):
            return f"{self.name} must be text, but this is {kind_of(self.args)}. Put it in quotes."
        return _flaw_in_pattern(self.args) if self.name == "allowed_pattern" else None

    def demand(self) -> str:
        """What a value must do, as the end of "it must"."""
        if self.name == "allowed_values":
            listed = one_of(map(str, self.args)) if self.args else "one of no values"
            return f"be {listed}" if len(listed) < _MOST_SHOWN else "be one of the allowed values"
        if self.name == "allowed_pattern":
            return f"match the pattern {self.args}"
        if self.name == "modulo":
            return f"leave {self.args['offset']} when divided by {self.args['step']}"
        ends = (("at least", self.args.get("min")), ("at most", self.args.get("max")))
        bounds = " and ".join(f"{words} {end}" for words, end in ends if end is not None)
        return f"be {bounds}" if self.name == "range" else f"have a length of {bounds}"


class DeclaredParameter(NamedTuple):
    path: Path
    type: str
    default: Node
    hidden: bool
    rules: list[ParameterRule]

    def objection(self, raw: Node) -> str | None:
        """Why Heat rejects this input, as the end of "it must". The input is not quoted."""
        try:
            value = parameter_value(self.type, raw)
        except CallError:
            return f"be {_EXPECTED[self.type]}"
        # Heat measures and matches the input of a string parameter before it makes text of it.
        measured = {"allowed_pattern": (str,), "length": (str, list, dict)}
        for rule in self.rules:
            if rule.flaw(self.type):
                continue
            if self.type == "string" and not isinstance(raw, measured.get(rule.name, object)):
                return f"be text, but it is {kind_of(raw)}. Put it in quotes, as {rule.name} needs text"
            is_raw = self.type == "string" and rule.name == "length"
            if not satisfies(raw if is_raw else value, self.type, rule.name, rule.args):
                return rule.demand()
        return None


def declared_parameters(outline: Outline) -> list[DeclaredParameter]:
    """Those with a type that Heat knows."""
    if outline not in _DECLARED:
        _DECLARED[outline] = list(_declared(outline))
    return _DECLARED[outline]


def _declared(outline: Outline) -> Iterator[DeclaredParameter]:
    key = outline.key
    types = {key(name): name for name in PARAMETER_TYPES}
    for path, schema in outline.entries("parameters"):
        if type_name := types.get(str(schema.get(key("type")))):
            rules = _hot_rules(outline, path, schema) if outline.version.is_hot else _aws_rules(path, schema)
            yield DeclaredParameter(path, type_name, schema.get(key("default")), is_hidden(schema), list(rules))


def _hot_rules(outline: Outline, path: Path, schema: dict[Any, Any]) -> Iterator[ParameterRule]:
    entries = schema.get("constraints")
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        if name := enforced_rule(entry, modulo=outline.version.date >= OCATA):
            yield ParameterRule((*path, "constraints", index, name), name, entry[name])


def _aws_rules(path: Path, schema: dict[Any, Any]) -> Iterator[ParameterRule]:
    for name, suffix in (("range", "Value"), ("length", "Length")):
        if keys := {end: key for end in ("min", "max") if (key := end.title() + suffix) in schema}:
            yield ParameterRule((*path, min(keys.values())), name, {end: schema[key] for end, key in keys.items()})
    for name, key in (("allowed_values", "AllowedValues"), ("allowed_pattern", "AllowedPattern")):
        if key in schema:
            yield ParameterRule((*path, key), name, schema[key])


def _flaw_in_bounds(name: str, args: Node) -> str | None:
    keys, joint = (("step", "offset"), "and") if name == "modulo" else (("min", "max"), "or")
    usage = f"{name} must be a map with {keys[0]} {joint} {keys[1]}"
    if not isinstance(args, dict) or not args.keys() <= set(keys):
        return f"{usage}, and no other key. Write it as {{{keys[0]}: 2, {keys[1]}: {1 if name == 'modulo' else 9}}}."
    try:
        numbers = [parameter_value("number", args[key]) for key in keys if args.get(key) is not None]
    except CallError:
        return f"{usage}, as numbers. Correct the value."
    if len(numbers) < (2 if name == "modulo" else 1):
        return f"{usage}. Add what is missing."
    if name == "length" and not all(isinstance(each, int) for each in numbers):
        return "A length must be a whole number. Remove the decimal point."
    if name == "modulo":
        step, offset = numbers
        if step % 1 or offset % 1 or abs(offset) >= abs(step) or step * offset < 0:
            return "step and offset must be whole numbers with one sign, and offset the smaller. Correct them."
    return None


def _flaw_in_choices(type_name: str, args: Node) -> str | None:
    if not isinstance(args, list):
        return f"allowed_values must be a list, but this is {kind_of(args)}. Write it as [a, b]."
    try:
        for choice in args if type_name in ("number", "boolean") else ():
            parameter_value(type_name, choice)
    except CallError:
        return f"Each allowed value must be {_EXPECTED[type_name]}. Correct the list, or change the type."
    return None


def _flaw_in_pattern(pattern: str) -> str | None:
    import re
    import warnings

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            re.compile(pattern)
    except (re.error, OverflowError) as error:
        # Older Pythons, and so older clouds, take a flag in the middle of a pattern.
        if "global flags" not in str(error):
            return f"This is not a regular expression of Python: {error}. Correct it."
    return None
