"""Whether evaluating an expression can fail. One that can is a check on the inputs, and may not just go."""

from __future__ import annotations

from ..._language.calls import Node, call_name, is_map, section
from ..._language.definitions import inner_steps
from ..._language.scope import CallError, Unknown
from ..._language.shapes import LIST, MAP, NULL, SCALAR, STRING, STRUCTURE
from ..._language.versions import LIBERTY
from .inference import infer
from .model import Model


def can_fail(model: Model, node: Node) -> bool:
    """Errs towards yes."""
    name = call_name(node)
    if name is None:
        children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        return any(can_fail(model, child) for child in children)
    run = model.evaluator()
    try:
        run.value(node)
    except CallError:
        return True
    except Unknown:
        return not _accepts_any_input(model, name, node[name]) or can_fail(model, node[name])
    return can_fail(model, run.dropped)


def _accepts_any_input(model: Model, name: str, args: Node) -> bool:
    listed = args if isinstance(args, list) else [args]
    printable = (SCALAR, STRUCTURE) if model.version.date >= LIBERTY else (SCALAR,)
    if name in ("get_param", "get_file", "resource_facade", "Fn::ResourceFacade", "Fn::GetAZs"):
        return not any(map(call_name, listed[:1]))
    if name in ("get_resource", "Ref", "get_attr"):
        # A resource with a condition may not exist, and neither may a member of a group.
        named = isinstance(listed[0], str) and "condition" not in section(model.resources, listed[0])
        return named and all(isinstance(step, str) and not inner_steps(step) for step in listed[1:2])
    if name in ("list_join", "Fn::Join"):
        lists = infer(model, listed[1:]).members()
        return isinstance(listed[0], str) and lists.within(LIST, NULL) and lists.members().within(STRING, NULL)
    if name == "str_replace" and is_map(args):
        params = infer(model, args.get("params"))
        text = infer(model, args.get("template"))
        return text.within(STRING) and params.within(MAP) and params.members().within(*printable)
    if name in ("list_concat", "list_concat_unique", "map_merge"):
        parts = infer(model, args)
        return parts.within(LIST) and parts.members().within(MAP if name == "map_merge" else LIST, NULL)
    return name == "if"
