"""What Heat makes of a value once it reaches a property."""

from __future__ import annotations

from ..._language.calls import Node, Path
from ..._language.definitions import MEMBER_PROPERTY
from ..._language.types.lookup import find_type
from ..._language.types.schema import PropertySchema
from ..analysis.model import Declared
from .rule_context import RuleContext

_SCALAR_PARAMETERS = ("string", "number", "boolean")


def kind_at(context: RuleContext, path: Path) -> str:
    """The kind of property at this path of the template, such as "integer". It is "any" where Heat converts nothing."""
    if len(path) < 4 or path[0] != "resources" or path[2] != "properties":
        return "any"
    return kind_in(context, context.model.resource(path[1]), path[3:])


def kind_in(context: RuleContext, resource: Declared, path: Path) -> str:
    """Likewise, for a path into a resource's properties."""
    if len(path) > 2 and path[:2] == (MEMBER_PROPERTY.get(resource.type), "properties"):
        return kind_in(context, resource.inner(""), path[2:])
    if child := resource.child:
        type_name = child.parameter(path[0]).get("type")
        return str(type_name) if len(path) == 1 and type_name in _SCALAR_PARAMETERS else "any"
    found = find_type(resource.type, context.target.options.reader)
    schema: PropertySchema | None = PropertySchema("map", members=found.properties) if found else None
    for key in path:
        schema = schema and (schema.item if isinstance(key, int) else (schema.members or {}).get(key))
    return schema.kind if schema else "any"


def as_text(scalar: Node) -> Node:
    """A number or a boolean, or a call that gives one, as Heat prints it."""
    if isinstance(scalar, dict):
        return {"str_replace": {"template": "$value", "params": {"$value": scalar}}}
    return str(scalar)
