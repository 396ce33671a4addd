"""A chain of `Fn::Select` on an attribute or a parameter becomes a path, innermost index first.

`Fn::Select` decodes JSON text, takes `'0'` for an index and gives `''` on a miss, where a `get_attr` path gives
null. The path is exact where the shape of the value is known and the difference cannot show, as in a join. Around a
text, a one-item join restores the `''`. Anything else needs `paths_exist`.
"""

from __future__ import annotations

from contextlib import suppress

from ..._language.calls import Node, call_name
from ..._language.engines import DIGITS_INDEX
from ..._language.scope import CallError, Unknown
from ..._language.shapes import EMPTY, LIST, MAP, NULL, NUMBER, STRING, STRUCTURE, UNKNOWN, Shape, union
from ..._language.versions import ICEHOUSE, JUNO
from ..analysis.dependencies import references
from ..engine.attribute_paths import Route, followed_path, handed_path
from ..engine.rule import Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    base = call
    keys: list[Node] = []
    while call_name(base) == "Fn::Select" and isinstance(args := base["Fn::Select"], list) and len(args) == 2:
        base, keys = args[1], [args[0], *keys]
    if call_name(base) == "Ref" and context.model.parameter(base["Ref"]):
        base = {"get_param": base["Ref"]}
    name = call_name(base)
    args = base[name] if name else []
    if name not in ("get_param", "get_attr") or (name == "get_attr" and not (isinstance(args, list) and args[1:])):
        return call
    shapes = [context.shape(base)]
    for key in keys:
        shapes.append(shapes[-1].at(context.model.literal(key)))
    if not all(shape.may_be(union([STRUCTURE, UNKNOWN])) for shape in shapes[:-1]):
        return call  # JSON text, which no path decodes.

    proven = all(map(_is_same_step, shapes, map(context.shape, keys), map(context.model.literal, keys)))
    if not proven and context.bound and name == "get_param":
        with suppress(Unknown, CallError):
            return context.step(call)
    if not proven:
        _assume(context, "Fn::Select decodes JSON text and takes digits for an index, which a path does not")
    if name == "get_param":
        steps = [_parameter_step(context, shape, key) for shape, key in zip(shapes, keys, strict=False)]
        return {"get_param": [*(args if isinstance(args, list) else [args]), *steps]}
    with context.refusing("This Fn::Select picks from the members of a group", assume="paths_exist"):
        path = _attribute(context, args, [_step(context, shape, key) for shape, key in zip(shapes, keys, strict=False)])
    return _keep_empty(context, path, shapes[-1], assumed=not proven) if call_name(path) == "get_attr" else path


def _is_same_step(collection: Shape, key: Shape, literal_key: Node) -> bool:
    if collection.within(MAP, NULL, EMPTY):
        return key.within(STRING)
    return collection.within(LIST, NULL, EMPTY) and _index(literal_key) is not None


def _index(key: Node) -> int | None:
    try:
        return int(key)
    except (ArithmeticError, TypeError, ValueError):
        return None


def _parameter_step(context: RuleContext, collection: Shape, key: Node) -> Node:
    """Fn::Select takes a fraction for an index, where a path finds nothing. Before liberty, so it is with digits."""
    value = context.model.literal(key)
    is_missed = isinstance(value, float) or (
        collection.may_be(LIST) and not DIGITS_INDEX.is_in(context.target.source_engine)
    )
    return index if is_missed and (index := _index(value)) is not None else key


def _assume(context: RuleContext, problem: str) -> None:
    context.require("paths_exist", problem, "this Fn::Select finds its key or index in a real list or map")


def _step(context: RuleContext, collection: Shape, key: Node) -> Node:
    if any(references(context.model.evaluator(), key)) and context.target.version.date >= JUNO:
        raise Refusal(
            f"The key comes from another resource. From {JUNO}, a get_attr path that changes while the stack is "
            "built can make it fail. Pass the key as a parameter."
        )
    if collection.may_be(MAP) and not collection.may_be(union([LIST, UNKNOWN])):
        return key
    if (index := _index(context.model.literal(key))) is not None:
        return index
    if call_name(key) and collection.may_be(LIST) and not context.shape(key).within(NUMBER):
        raise Refusal("A get_attr path does not take text for an index. Make the index a number parameter.")
    return key


def _attribute(context: RuleContext, args: list[Node], steps: list[Node]) -> Node:
    name, attribute, *path = args
    route = Route(name, context.model.resource(name))
    if context.target.source_version.date >= JUNO:
        base = handed_path(context, route, attribute, path)
        if not call_name(base):  # The members were listed, so the first step can be folded.
            for step in steps:
                base = {"Fn::Select": [step, base]}
            return base
        attribute, *path = base["get_attr"][1:]
    elif context.target.version.date == ICEHOUSE:
        return route.call(attribute, [*path, *steps])
    return followed_path(context, route, attribute, [*path, *steps])


def _keep_empty(context: RuleContext, path: Node, leaf: Shape, *, assumed: bool) -> Node:
    """Deal with the null that the path gives where Fn::Select gave ''."""
    if context.place.prints_null_as_empty:
        return path
    # With no steps left, the group's members took them all, and those exist.
    can_miss = len(path["get_attr"]) > 2 and not assumed
    if can_miss and ("paths_exist" in context.target.options.assume or not leaf.within(STRING)):
        _assume(context, "Fn::Select gives '' on a miss, where a get_attr path gives null")
        can_miss = False
    # Heat tries properties out with every attribute null.
    if can_miss or (context.implies_dependencies and context.place.must_be_text):
        return {"Fn::Join" if context.target.version.date == ICEHOUSE else "list_join": ["", [path]]}
    return path


def applies(target: Target) -> bool:
    return target.options.select_to_path or not target.has("Fn::Select")


RULE = Rule(
    "select-path",
    ("Fn::Select",),
    rewrite,
    applies=applies,
    example=Example(
        "2014-10-16",
        {"version": "2015-10-15"},
        """
        resources:
          port: {type: OS::Neutron::Port, properties: {network: private}}
        outputs:
          result:
            value:
              list_join:
                - ''
                - - http://
                  - {Fn::Select: [ip_address, {Fn::Select: [0, {get_attr: [port, fixed_ips]}]}]}
        """,
    ),
)
