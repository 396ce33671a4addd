"""`replace_deprecated` gives a renamed type its current name, and a release that lacks that name gets the old one.

A type that an environment maps is left alone.
"""

from __future__ import annotations

from ..._language.calls import Node, section, without
from ..._language.renames import TYPE_RENAMES, without_quantum
from ..._language.resource_types import TYPES
from ..engine.rule import DEFINITION, Example, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    old = definition["type"]
    new = _name(context.target, old)
    if new == old or any(context.resource({"type": name}).type != without_quantum(name) for name in (old, new)):
        return definition
    context.note("info", f"{old} is now written {new}.")
    definition = {**definition, "type": new}
    if old == "OS::Magnum::BayModel" and "ssh_authorized_key" in (properties := section(definition, "properties")):
        definition["properties"] = without(properties, "ssh_authorized_key")  # Heat discards it for either name.
    return definition


def _name(target: Target, name: str) -> str:
    for rename in TYPE_RENAMES:
        if name == rename.new and target.engine_lacks(TYPES[name].first):
            return rename.old
        if name == rename.old and target.options.replace_deprecated and not target.engine_lacks(rename.since):
            return rename.new
    return without_quantum(name) if target.options.replace_deprecated else name


def renames_apply(target: Target) -> bool:
    return target.options.replace_deprecated or target.engine is not None


RULE = Rule(
    "renamed-type",
    (DEFINITION,),
    rewrite,
    applies=renames_apply,
    example=Example(
        "2015-10-15",
        {"replace_deprecated": True},
        """
        resources:
          setup:
            type: OS::Heat::SoftwareDeployments
        """,
    ),
)
