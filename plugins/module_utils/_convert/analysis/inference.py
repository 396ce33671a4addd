"""The shape of an expression whose value is not known."""

from __future__ import annotations

from collections.abc import Callable

from ..._language import shapes
from ..._language.attributes import attribute_shape
from ..._language.calls import Node, call_name, is_map, section
from ..._language.definitions import REFERENCE_OUTPUT, inner_steps
from ..._language.lookup import parameter_path
from ..._language.parameters import PSEUDO_PARAMETERS, satisfies
from ..._language.scope import CallError, Unknown
from ..._language.shapes import BOOLEAN, EMPTY, NULL, NUMBER, STRING, TEXT, UNKNOWN, Shape, list_of, map_of, union
from ..._language.versions import JUNO
from .model import Declared, Model

_BY_PARAMETER_TYPE = {"string": STRING, "number": NUMBER, "boolean": BOOLEAN, "comma_delimited_list": list_of(STRING)}
_ANY_MAP = map_of(UNKNOWN)
_RESULTS = {
    **dict.fromkeys(("list_join", "Fn::Join", "Fn::Replace", "Fn::Base64", "get_file", "make_url"), STRING),
    **dict.fromkeys(("str_replace", "str_replace_strict", "str_replace_vstrict"), STRING),
    "digest": TEXT,
    "contains": BOOLEAN,
    "Fn::Split": list_of(STRING),
    "Fn::GetAZs": list_of(TEXT),
    "Fn::MemberListToMap": map_of(STRING),
    "map_replace": _ANY_MAP,
}


def infer(model: Model, node: Node) -> Shape:
    name = call_name(node)
    if name is None:
        if isinstance(node, dict):
            return map_of(shapes.NOTHING, **{str(key): infer(model, child) for key, child in node.items()})
        if isinstance(node, list):
            return list_of(union(infer(model, item) for item in node))
        return shapes.shape_of(node)
    if name not in _FROM_ARGUMENTS:
        return _RESULTS.get(name, UNKNOWN)
    try:
        return _FROM_ARGUMENTS[name](model, node[name])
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
        return STRING if type_name in _BY_PARAMETER_TYPE else UNKNOWN
    if type_name == "string" and not all(satisfies("", type_name, *rule) for rule in model.constraints(name)):
        return TEXT
    return TEXT if name in PSEUDO_PARAMETERS else _BY_PARAMETER_TYPE.get(type_name, UNKNOWN)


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
    return union([NULL, attribute(model.resource(args[0]), path) if path else _ANY_MAP])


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
        declared = _BY_PARAMETER_TYPE.get(str(resource.properties.get("type")))
        found = _once(resource.model, resource.properties.get("value"))
        return _along(declared if declared and not declared.member else found, rest)
    return _along(attribute_shape(resource.type, name), rest)


def _group_attribute(group: Declared, name: str, path: list[Node]) -> Shape:
    if name == "refs":
        return TEXT if path and group.kind != "scaling group" else list_of(TEXT)
    if name in ("refs_map", "removed_rsrc_list", "current_size"):
        own = {"refs_map": map_of(TEXT), "removed_rsrc_list": list_of(TEXT), "current_size": NUMBER}[name]
        return union([own, UNKNOWN]) if path else own
    collects = name in (("outputs", "outputs_list") if group.kind == "scaling group" else ("attributes",))
    inner = path if collects else [name, *path]
    members = union([NULL, attribute(group.inner(""), inner) if inner else UNKNOWN])
    found = map_of(members) if collects and name != "outputs_list" else list_of(members)
    # In 2013-05-23 the path leads into the list of members instead.
    return UNKNOWN if path and not collects and group.model.version.date < JUNO else found


def _if(model: Model, args: Node) -> Shape:
    branches = [*args[1:], None][:2]
    try:
        return infer(model, branches[0 if model.evaluator().condition(args[0]) else 1])
    except (Unknown, CallError):
        return union(infer(model, branch) for branch in branches)


def _select(model: Model, args: Node) -> Shape:
    collection = infer(model, args[1])
    # Text is read as JSON, which can hold anything.
    return union([EMPTY, UNKNOWN if collection.may_be(TEXT) else collection.at(model.literal(args[0]))])


def _str_split(model: Model, args: Node) -> Shape:
    nullable = not infer(model, args[1]).within(STRING)
    return union([STRING if len(args) > 2 else list_of(STRING), NULL if nullable else None])


def _repeat(model: Model, args: Node) -> Shape:
    item = infer(model, args["template"]) if is_map(args) else UNKNOWN
    # Replacing can empty a text, and can change the keys of a map.
    return list_of(union([item, EMPTY]) if item.within(TEXT) else _ANY_MAP if item.within(_ANY_MAP) else item)


_FROM_ARGUMENTS: dict[str, Callable[[Model, Node], Shape]] = {
    "get_param": _parameter,
    "get_resource": _reference,
    "Ref": _ref,
    "get_attr": _get_attr,
    "if": _if,
    "Fn::Select": _select,
    "str_split": _str_split,
    "repeat": _repeat,
    "filter": lambda model, args: infer(model, args[1]),
    "map_merge": lambda model, args: map_of(infer(model, args).members().members()),
    "list_concat": lambda model, args: list_of(infer(model, args).members().members()),
    "list_concat_unique": lambda model, args: list_of(infer(model, args).members().members()),
}
