"""What is right for earlier and later releases, but fails on a few in between, is refused for those.

Juno and kilo reject an `AWS::EC2::EIPAssociation` whose `EIP` refers to a new address. From kilo to mitaka, Heat
rejects its own template for `AWS::RDS::DBInstance`. Icehouse and juno fail on a resource whose name is not ASCII.
Liberty and mitaka fail on a function other than `get_param` as an item of a server's `networks`, a port's `fixed_ips`
or a gateway's `connections`. Such an item is folded if possible.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts, map_children
from ..._language.definitions import with_entry
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext

#: The lists in which Heat renames keys before it evaluates the items.
_TRANSLATED = {
    "OS::Nova::Server": "networks",
    "OS::Neutron::Port": "fixed_ips",
    "OS::Neutron::NetworkGateway": "connections",
}


def rewrite(context: RuleContext, definition: Node) -> Node:
    resource, release = context.resource(definition), context.target.options.reader.name
    if release in ("icehouse", "juno") and not str(context.place.path[-1]).isascii():
        raise Refusal(f"On {release}, Heat fails on a resource whose name is not ASCII. Rename it, or target kilo.")
    if resource.type == "AWS::RDS::DBInstance" and release in ("kilo", "liberty", "mitaka"):
        raise Refusal(
            f"The template that {release} has for this type is faulty, and Heat rejects it. "
            "Map the type to a corrected one in an environment, or target newton."
        )
    if resource.type == "AWS::EC2::EIPAssociation" and release in ("juno", "kilo"):
        address = resource.properties.get("EIP")
        if call_name(address) and context.model.resource(call_parts(address)[1]).type == "AWS::EC2::EIP":
            raise Refusal(
                f"On {release}, this address is still empty when Heat validates it, and the stack is rejected. "
                "Give the AWS::EC2::EIP an InstanceId in place of this resource, or target liberty."
            )
    # A group evaluates the properties of its members first.
    name = _TRANSLATED.get(resource.type) if len(context.place.path) == 2 else None
    if name and release in ("liberty", "mitaka") and isinstance(items := resource.properties.get(name), list):
        items = map_children(items, lambda _at, item: _written_out(context, name, item))
        return with_entry(definition, "properties", with_entry(resource.properties, name, items))
    return definition


def _written_out(context: RuleContext, name: str, item: Node) -> Node:
    """A function that the target lacks is left to its own rule, and this one then sees the result."""
    function = call_name(item)
    if not function or function in ("get_param", "Ref") or not context.target.has(function):
        return item
    problem = f"On {context.target.options.reader.name}, Heat fails on {function} as an item of {name}"
    with context.refusing(problem, target="newton or later"):
        return context.head(item)


RULE = Rule(
    "engine-fault",
    (DEFINITION,),
    rewrite,
    applies=lambda target: target.engine_lacks("newton"),
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        resources:
          address: {type: AWS::EC2::EIP}
          association:
            type: AWS::EC2::EIPAssociation
            properties: {EIP: {get_resource: address}, InstanceId: web}
        """,
    ),
)
