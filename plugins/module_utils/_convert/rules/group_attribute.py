"""The references of a group's members are spelled out for old engines, which needs a known `count`.

`refs_map` needs newton, and juno ignores a path after `refs`. `removed_rsrc_list` has no older form.
In a property, `refs_map` is refused inside a function that could fail on a map of nulls while Heat validates.
"""

from __future__ import annotations

from ..._language.calls import Node, data_map
from ..._language.definitions import inner_steps
from ..._language.engines import GROUP_MAPS, PATH_AFTER_REFS
from ..._language.shapes import NUMBER
from ..._language.versions import JUNO, LIBERTY
from ..engine.attribute_paths import Route, followed_path, group_size, member_at
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_attr"]
    if not isinstance(args, list) or len(args) < 2:
        return call
    route, name, path = Route(args[0], context.model.resource(args[0])), context.model.literal(args[1]), args[2:]
    while len(steps := inner_steps(name)) == 2:
        route, name = route.inner(steps[0]), steps[1]
    if route.resource.kind != "group":
        return call
    target = context.target
    if name in ("refs_map", "removed_rsrc_list") and target.loses(GROUP_MAPS):
        if name == "removed_rsrc_list":
            raise Refusal(f"{GROUP_MAPS.lack}. Remove this call, or target newton.")
        with context.refusing(GROUP_MAPS.lack, target=GROUP_MAPS.releases):
            if path and target.source_version.date < JUNO:
                return followed_path(context, route, name, path)
            size = group_size(context, route.resource)
        if context.place.is_tried_early and not _bears_nulls(context):
            raise Refusal(
                f"{GROUP_MAPS.lack}. Written out, the map holds nulls while Heat validates, "
                "which the function around it may fail on. Name the members as resource.N, or target newton."
            )
        context.drop(call)
        return data_map({str(index): route.call(f"resource.{index}", []) for index in range(size)})
    if name in ("refs_map", "removed_rsrc_list") and target.gains(GROUP_MAPS):
        raise Refusal(f"{GROUP_MAPS.lack}, so this asks each member for its own. Name the members as resource.N.")
    if name == "refs" and path and target.gains(PATH_AFTER_REFS) and target.source_version.date >= JUNO:
        context.drop(path)
        return route.call(name, [])
    if name == "refs" and path and target.loses(PATH_AFTER_REFS) and target.version.date >= JUNO:
        if context.place.prints_null_as_empty and len(path) == 1 and context.shape(path[0]).within(NUMBER):
            return {"Fn::Select": [path[0], route.call(name, [])]}
        with context.refusing(PATH_AFTER_REFS.lack, assume="paths_exist", target=PATH_AFTER_REFS.releases):
            return route.call(f"resource.{member_at(context, route.resource, context.value(path[0]))}", [])
    return call


def _bears_nulls(context: RuleContext) -> bool:
    """Whether each function around the call takes a map of nulls as it takes null."""
    place, prints_maps = context.place, context.target.version.date >= LIBERTY
    for inner in (place, *(each.outer for each in place.outwards() if each.is_arguments and each.outer)):
        function, path = inner.consumer()
        if not (function is None or (function == "map_merge" and path) or (prints_maps and inner.prints_null_as_empty)):
            return False
    return True


RULE = Rule(
    "group-attribute",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.crosses(GROUP_MAPS, PATH_AFTER_REFS),
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        resources:
          keys:
            type: OS::Heat::ResourceGroup
            properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}
        outputs:
          result:
            value: {get_attr: [keys, refs_map]}
        """,
    ),
)
