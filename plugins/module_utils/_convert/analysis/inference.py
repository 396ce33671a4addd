"""The shape of an expression whose value is not known."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..._language import shapes
from ..._language.attributes import attribute_shape
from ..._language.calls import Node, call_name, section
from ..._language.definitions import REFERENCE_OUTPUT, inner_steps
from ..._language.group_attributes import gathering
from ..._language.lookup import parameter_path
from ..._language.parameters import PSEUDO_PARAMETERS, satisfies
from ..._language.scope import CallError, Unknown
from ..._language.shapes import EMPTY, NULL, NUMBER, SCALAR, STRING, TEXT, UNKNOWN, Shape, list_of, map_of, union
from ..._language.versions import JUNO
from ..._stack.result_shapes import parameter_shape, result_shape
from .model import Declared, Model


class _Written(NamedTuple):
    """The arguments of a call, as `result_shape` asks about them."""

    model: Model
    node: Node

    @property
    def shape(self) -> Shape:
        return infer(self.model, self.node)

    @property
    def data(self) -> Node:
        return self.model.literal(self.node)

    @property
    def items(self) -> list[Node] | None:
        return self.node if isinstance(self.node, list) else None

    def at(self, key: Node) -> _Written:
        return _Written(self.model, self.node[key])


def infer(model: Model, node: Node) -> Shape:
    name = call_name(node)
    if name is None:
        if isinstance(node, dict):
            return map_of(shapes.NOTHING, **{str(key): infer(model, child) for key, child in node.items()})
        if isinstance(node, list):
            return list_of(union(infer(model, item) for item in node))
        return shapes.shape_of(node)
    try:
        if name in _FROM_THE_TEMPLATE:
            return _FROM_THE_TEMPLATE[name](model, node[name])
        return result_shape(name, _Written(model, node[name]))
    except (AttributeError, LookupError, TypeError, ValueError):  # Malformed, so Heat will reject it.
        return UNKNOWN


def _once(model: Model, node: Node) -> Shape:
    """For an output or a value, which many expressions may refer to, itself included."""
    if id(node) not in model.shapes:
        model.shapes[id(node)] = UNKNOWN
        model.shapes[id(node)] = infer(model, node)
    return model.shapes[id(node)]


def _parameter(model: Model, args: Node) -> Shape:
    name, *path = [model.literal(step) for step in (args if isinstance(args, list) else [args])]
    type_name = model.parameter(name).get("type", "")
    if type_name == "json":
        return union([UNKNOWN, _default_shape(model, name, path)])
    if path:
        return UNKNOWN if parameter_shape(type_name) == UNKNOWN else STRING
    if type_name == "string" and not all(satisfies("", type_name, *rule) for rule in model.constraints(name)):
        return TEXT
    return TEXT if name in PSEUDO_PARAMETERS else parameter_shape(type_name)


def _default_shape(model: Model, name: str, path: list[Node]) -> Shape:
    """A json parameter can hold anything. Its default shows one shape that no assumption can argue away."""
    try:
        value = model.json_default(name)
    except CallError:
        return UNKNOWN
    if None in path:
        return union([EMPTY, _along(_shape_of_part(model, value), path)])
    return _shape_of_part(model, parameter_path(value, path))


def _shape_of_part(model: Model, part: Node) -> Shape:
    """For a part of a default, which the model keeps alive, and many expressions may read."""
    if not part or not isinstance(part, (dict, list)):
        return shapes.shape_of(part)
    if id(part) not in model.shapes:
        model.shapes[id(part)] = shapes.shape_of(part)
    return model.shapes[id(part)]


def _along(shape: Shape, path: list[Node]) -> Shape:
    for key in path:
        shape = shape.at(key)
    return shape


def _reference(model: Model, name: Node) -> Shape:
    child = model.resource(name).child
    if child and REFERENCE_OUTPUT in child.outputs:
        return union([TEXT, _once(child, section(child.outputs, REFERENCE_OUTPUT).get("value")).excluding(UNKNOWN)])
    return TEXT


def _ref(model: Model, name: Node) -> Shape:
    return _reference(model, name) if name in model.resources else _parameter(model, name)


def _get_attr(model: Model, args: Node) -> Shape:
    path = [model.literal(step) for step in args[1:]]
    return union([NULL, attribute(model.resource(args[0]), path) if path else map_of(UNKNOWN)])


def attribute(resource: Declared, path: list[Node]) -> Shape:
    """The shape at an attribute and its path, where the path finds something."""
    name, *rest = path
    if not isinstance(name, str):
        return UNKNOWN
    if resource.kind != "plain" and inner_steps(name):
        member, *inner = inner_steps(name)
        return attribute(resource.inner(member), inner + rest) if inner or rest else TEXT
    if resource.kind in ("group", "scaling group", "chain"):
        return _group_attribute(resource, name, rest)
    if child := resource.child:
        output = section(child.outputs, name)
        return _along(union([NULL, _once(child, output["value"])]) if "value" in output else UNKNOWN, rest)
    if resource.type == "OS::Heat::Value" and name == "value":
        declared = parameter_shape(resource.properties.get("type"))
        found = _once(resource.model, resource.properties.get("value"))
        return _along(declared if declared.within(SCALAR) else found, rest)
    return _along(attribute_shape(resource.type, name), rest)


def _group_attribute(group: Declared, name: str, path: list[Node]) -> Shape:
    asked = gathering(group.type, name, path)
    # In 2013-05-23 the path leads into the result instead, which comes to the same only for refs.
    if path and group.model.version.date < JUNO and not (asked and asked.rest):
        return UNKNOWN
    if asked is None:
        return list_of(TEXT) if name == "removed_rsrc_list" and not path else UNKNOWN
    member = union([NULL, attribute(group.inner(""), asked.steps)]) if asked.steps else TEXT
    return _along({"list": list_of(member), "map": map_of(member), "count": NUMBER}[asked.into], [*asked.rest])


def _if(model: Model, args: Node) -> Shape:
    branches = [*args[1:], None][:2]
    try:
        return infer(model, branches[0 if model.evaluator().condition(args[0]) else 1])
    except (Unknown, CallError):
        return union(infer(model, branch) for branch in branches)


_FROM_THE_TEMPLATE: dict[str, Callable[[Model, Node], Shape]] = {
    "get_param": _parameter,
    "get_resource": _reference,
    "Ref": _ref,
    "get_attr": _get_attr,
    "if": _if,
}
