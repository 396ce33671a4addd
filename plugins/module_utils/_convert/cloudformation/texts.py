"""Fn::Sub and Fn::Join. Both become, where they can, one text with placeholders, so that a script reads as one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from ..._language.calls import Node, Path, call_name, is_map
from ..._language.definitions import CLOUDFORMATION_STACK
from ..._language.evaluator import may_vanish, stored_key
from ..._language.functions.conditions import OMITTED
from ..._language.versions import NEWTON
from .aws_types import aws_attributes
from .branches import is_choice, leaves, map_branches, map_listed
from .references import get_att, ref
from .source import REFUSED, CfnSource
from .values import aws_text, is_collection, is_text, parameter_type, printed

_VARIABLE = r"\$\{([^{}]*)\}"


class _Variable(NamedTuple):
    name: str
    value: Node


def sub(source: CfnSource, args: Node, path: Path) -> Node:
    text, given = args if isinstance(args, list) and len(args) == 2 else (args, {})
    if isinstance(args, list) and len(args) == 1:
        (text,) = args
    if text == REFUSED:
        return text
    if not isinstance(text, str) or not is_map(given):
        return source.refuse("malformed", path, "Fn::Sub takes a text, or a text and a map of its variables.")
    variables = {stored_key(name): value for name, value in given.items()}
    parts: list[str | _Variable] = []
    # The text between variables is at the even places.
    for index, piece in enumerate(re.split(_VARIABLE, text)):
        if index % 2 == 0:
            parts.append(piece.replace("${!", "${"))
        elif piece.startswith("!"):
            parts.append(f"${{{piece[1:]}}}")
        else:
            parts.append(_variable(source, piece.strip(), variables, path))
    used = {part.name for part in parts if isinstance(part, _Variable)}
    # A variable that the text does not use still makes its resource a dependency.
    unused = [_Variable(name, value) for name, value in variables.items() if name not in used and call_name(value)]
    return _replacement(source, parts, unused)


def join(source: CfnSource, args: Node, _path: Path) -> Node:
    delimiter, items = args
    if not (isinstance(delimiter, str) and isinstance(items, list)):
        return {"Fn::Join": [delimiter, texts_for_aws(source, items) if source.aws_dialect else items]}
    if source.aws_dialect:
        items = [map_branches(item, aws_text) for item in items]
    is_script = any(isinstance(item, str) and "\n" in item for item in (delimiter, *items))
    if is_script:
        runs = groupby(items, lambda item: isinstance(item, str))
        items = [item for literal, run in runs for item in ([delimiter.join(run)] if literal else run)]
    texts = texts_for_aws(source, items) if source.aws_dialect else items
    # Older engines search what they inserted for further placeholders, which a join never does.
    can_replace = source.options.target().date >= NEWTON or all(isinstance(item, str) for item in items)
    if not (can_replace and (is_script or texts != items) and all(_joins_like_text(source, text) for text in texts)):
        return {"Fn::Join": [delimiter, texts]}
    parts = [item if isinstance(item, str) else _Variable(_name_for(item), item) for item in items]
    return _replacement(source, [piece for part in parts for piece in (delimiter, part)][1:])


def text_for_aws(source: CfnSource, node: Node) -> Node:
    """Make a string of a number or a boolean, as AWS does wherever text is needed."""
    if is_choice(node):
        return map_branches(node, lambda leaf: text_for_aws(source, leaf))
    if not call_name(node):
        return aws_text(node)
    values = source.candidates(node) or ()
    has_numbers = any(type(value) in (int, float) for value in values)
    if not (has_numbers or parameter_type(node, source.parameters) == "number" or _is_stack_output(source, node)):
        return node
    text = printed(node)
    if values:
        source.note_lookup(text, [aws_text(value) for value in values])
    return text


def texts_for_aws(source: CfnSource, items: Node) -> Node:
    return map_listed(items, lambda item: text_for_aws(source, item))


def _is_stack_output(source: CfnSource, node: Node) -> bool:
    """In AWS every output is text. In Heat one can be a number."""
    return call_name(node) == "get_attr" and source.builtin_type(node["get_attr"][0]) == CLOUDFORMATION_STACK


def _variable(source: CfnSource, name: str, variables: dict[str, Node], path: Path) -> str | _Variable:
    if name in variables:
        value = variables[name]
    elif "." in name and name not in source.parameters and name not in source.resources:
        value = get_att(source, name, path)
    else:
        value = ref(source, name, path)
    if value is OMITTED:
        return ""
    if any(is_collection(leaf, source.parameters) for leaf in leaves(value)):
        value = source.refuse("malformed", path, f'"{name}" is a list or a map, and Fn::Sub needs text. Join it first.')
    value = map_branches(value, lambda leaf: "" if leaf is OMITTED else aws_text(leaf))
    return value if isinstance(value, str) and name not in variables else _Variable(name, value)


def _joins_like_text(source: CfnSource, item: Node) -> bool:
    """A join rejects the numbers that a replacement prints, so only text and null give the same in both."""
    if is_text(item, source.parameters):
        return True
    if call_name(item) == "get_attr":
        resource, attribute = item["get_attr"]
        return attribute in aws_attributes(source.builtin_type(resource))
    values = None if may_vanish(item) else source.candidates(item)
    return values is not None and all(isinstance(value, str) for value in values)


def _name_for(call: Node) -> str:
    function = call_name(call)
    args = call[function] if function in ("get_param", "get_resource", "get_attr") else []
    words = [word for word in (args if isinstance(args, list) else [args]) if isinstance(word, str)]
    return re.sub(r"[${}]", "_", ".".join(words)) or "value"


def _replacement(source: CfnSource, parts: Sequence[str | _Variable], unused: Sequence[_Variable] = ()) -> Node:
    runs = groupby(parts, lambda part: isinstance(part, str))
    merged: list[Node] = [part for literal, run in runs for part in (["".join(map(str, run))] if literal else run)]
    merged = [part for part in merged if part != ""]
    literal_names = {name for part in merged if isinstance(part, str) for name in re.findall(_VARIABLE, part)}
    params: dict[str, Node] = {}
    keys: dict[tuple[str, str], str] = {}
    # A long script has many values of one name, so each search for a free number goes on from the last.
    spellings: dict[str, Iterator[str]] = {}

    def placeholder(variable: _Variable) -> str:
        name, shown = variable.name, repr(variable.value)
        if (name, shown) not in keys:
            names = spellings.setdefault(name, _numbered(name))
            free = (f"${{{each}}}" for each in names if each not in literal_names)
            keys[name, shown] = next(key for key in free if key not in params or repr(params[key]) == shown)
        params[keys[name, shown]] = variable.value
        return keys[name, shown]

    text = "".join(part if isinstance(part, str) else placeholder(part) for part in merged)
    for variable in unused:
        placeholder(variable)
    if list(params) == [text] and is_text(params[text], source.parameters):
        return params[text]
    return {"Fn::Replace": [params, text]} if params else text


def _numbered(name: str) -> Iterator[str]:
    # With a brace in it, one placeholder could hold another.
    name = name.replace("{", "_").replace("}", "_")
    yield name
    yield from (f"{name}_{number}" for number in count(2))
