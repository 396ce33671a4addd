"""`replace_deprecated` gives a renamed type its current name, and a release that lacks that name gets the old one.

A type that an environment maps is left alone.
"""

from __future__ import annotations

from ..._language.calls import Node, section, without
from ..._language.releases import RELEASES
from ..._language.types.lookup import find_type
from ..._language.types.successors import renamed_types, without_quantum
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
    engine = target.engine or RELEASES[-1]
    for old, new in renamed_types().items():
        if name == new and not find_type(new, engine) and find_type(old, engine):
            return old
        if name == old and target.options.replace_deprecated and find_type(new, engine):
            return new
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
