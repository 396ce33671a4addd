"""Icehouse takes a key such as `Ref` for a reference in any map of a resource, so such data is refused."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Node
from ..._language.engines import DATA_KEYS
from ..engine.rule import RESOURCE, Example, Refusal, Rule
from ..engine.rule_context import RuleContext

_KEYS = ("DependsOn", "Ref", "Fn::GetAtt", "get_attr", "get_resource")


def rewrite(context: RuleContext, resource: Node) -> Node:
    if key := next(_reference_keys([resource.get("properties"), resource.get("metadata")]), None):
        raise Refusal(f'{DATA_KEYS.lack}, and this resource has the key "{key}". Rename it, or target juno.')
    return resource


def _reference_keys(node: Node) -> Iterator[str]:
    if isinstance(node, dict) and len(node) > 1:
        yield from (key for key in node if key in _KEYS)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _reference_keys(child)


RULE = Rule(
    "reference-key",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.loses(DATA_KEYS),
    fails_loudly=True,
    example=Example(
        "2013-05-23",
        {"release": "icehouse"},
        """
        resources:
          secret:
            type: OS::Heat::RandomString
            metadata: {Ref: main, Repository: web}
        """,
    ),
)
