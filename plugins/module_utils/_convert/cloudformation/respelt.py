"""What Heat rejects in the AWS types that it has, and the translator writes in another way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..._language.calls import calls_in, section
from ..._language.definitions import CLOUDFORMATION_STACK
from .aws_types import AWS_SCALING_GROUP
from .nested_stacks import template_on_disk
from .references import SAME_VALUE


def respelt_features(template: dict[Any, Any]) -> Iterator[str]:
    resources = {name: body for name, body in section(template, "Resources").items() if isinstance(body, dict)}
    for body in resources.values():
        tags = section(body, "Properties").get("Tags")
        if body.get("Type") == AWS_SCALING_GROUP and "PropagateAtLaunch" in _keys(tags):
            yield "PropagateAtLaunch"
        if body.get("Type") == CLOUDFORMATION_STACK and template_on_disk(body):
            yield "a TemplateURL that is a file"
    for _path, _name, args in calls_in(template, ("Fn::GetAtt",)):
        if isinstance(args, list) and len(args) == 2 and all(isinstance(each, str) for each in args):
            type_name = str(section(resources, args[0]).get("Type"))
            if args[1] in SAME_VALUE.get(type_name, ()):
                yield f"the attribute {args[1]} of {type_name}"


def _keys(node: Any) -> Iterator[Any]:
    if isinstance(node, dict):
        yield from node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _keys(child)
