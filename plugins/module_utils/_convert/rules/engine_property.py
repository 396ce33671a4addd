"""A property that the release's engine lacks is refused, unless it only states the default."""

from __future__ import annotations

from ..._language.calls import Node, calls_in, section, without
from ..._language.definitions import GROUP, INDEX_VARIABLE
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from .resource_type import for_release

#: By type and property: the release that brought it, and the value that changes nothing.
_PROPERTIES: dict[str, dict[str, tuple[str, Node]]] = {
    GROUP: {"index_var": ("juno", None)},
    "OS::Cinder::Volume": {"scheduler_hints": ("kilo", {})},
    "OS::Nova::Server": {
        "block_device_mapping_v2": ("kilo", []),
        "user_data_update_policy": ("mitaka", "REPLACE"),
        "tags": ("ocata", []),
    },
    "OS::Nova::ServerGroup": {"rules": ("yoga", {})},
}


def rewrite(context: RuleContext, definition: Node) -> Node:
    type_name, properties = context.resource(definition).type, section(definition, "properties")
    lacking = {
        name: since
        for name, (since, _neutral) in _PROPERTIES.get(type_name, {}).items()
        if name in properties and context.target.engine_lacks(since)
    }
    needed = {
        name: since
        for name, since in lacking.items()
        if properties[name] not in (None, _PROPERTIES[type_name][name][1])
    }
    if type_name == GROUP and context.target.engine_lacks("juno") and INDEX_VARIABLE in repr(properties):
        needed[INDEX_VARIABLE] = "juno"
    if (
        type_name == "OS::Nova::ServerGroup"
        and context.target.engine_lacks("pike")
        and "soft-" in _policies(context, properties)
    ):
        needed["a soft policy"] = "pike"
    if needed:
        needs = "; ".join(f"{name} needs {since}" for name, since in needed.items())
        raise Refusal(f"The engine of this release is too old: {needs}. Remove it, or target a later release.")
    return {**definition, "properties": without(properties, *lacking)} if lacking else definition


def _policies(context: RuleContext, properties: Node) -> str:
    """The policies as written, with the defaults of the parameters among them."""
    policies = properties.get("policies")
    names = [args for _path, _name, args in calls_in(policies, ("get_param", "Ref"))]
    return repr([policies, *(context.model.parameter(name).get("default") for name in names)])


RULE = Rule(
    "engine-property",
    (DEFINITION,),
    rewrite,
    applies=for_release,
    example=Example(
        "2016-10-14",
        {"release": "newton"},
        """
        resources:
          web:
            type: OS::Nova::Server
            properties:
              tags: [web]
        """,
    ),
)
