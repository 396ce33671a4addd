"""Secrets that are written out in a template."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..._errors import SourceError
from ..._language.calls import Node, Path, call_name, calls_in, with_replaced
from ..._language.parameters import is_hidden
from ..._source.document import parse_document
from ..._source.write.emit import emit
from ..._stack.resource import Resource
from ..._stack.runtime import Offline
from ..._stack.stack import Stack
from ..._stack.templates import Template
from ..._stack.value import MASK
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.inline import edited, inline_templates


def secret_places(stack: Stack) -> Iterator[Path]:
    """The defaults of its hidden parameters, and what it gives to those of other templates."""
    key = stack.template.version.key
    for name, schema in stack.template.parameters.items():
        if is_hidden(schema) and schema["default"]:
            yield key("parameters"), name, key("default")
    for name, resource in stack.resources.items():
        place = (key("resources"), name, key("properties"))
        yield from _literals(place, resource.definition.get(place[-1]), _hidden_arguments(resource))
    for place, data in inline_templates(stack.template.data).items():
        inner = Template(data, stack.template.files, stack.template.location)
        yield from ((*place, *path) for path in secret_places(Stack(inner, stack.environment, stack.runtime)))


def without_secrets(stack: Stack) -> Json:
    template = stack.template.data
    for place in secret_places(stack):
        template = edited(template, place, lambda holder, path: with_replaced(holder, path, MASK))
    return template


def without_hidden_defaults(text: Node) -> Node:
    """For a value that may be the text of a template."""
    try:
        data = parse_document(text, "template").data if isinstance(text, str) else {}
    except SourceError:
        return text
    masked = without_secrets(Bundle(data).stack(Offline(keeps_defaults=True)))
    return text if masked == data else emit(masked)


def _hidden_arguments(resource: Resource) -> set[str]:
    if not (nested := resource.nested):
        return set()
    own = {name for name, schema in nested.template.parameters.items() if is_hidden(schema)}
    return own.union(*map(_hidden_arguments, nested.resources.values())) if resource.is_group else own


def _literals(path: Path, node: Node, names: Collection[str]) -> Iterator[Path]:
    if names and isinstance(node, (dict, list)):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if key not in names:
                yield from _literals((*path, key), child, names)
            elif call_name(child) == "if":
                branches = enumerate(child["if"][1:], 1)
                yield from ((*path, key, "if", at) for at, branch in branches if _is_literal(branch))
            elif _is_literal(child):
                yield *path, key


def _is_literal(node: Node) -> bool:
    return bool(node) and not any(calls_in(node))
