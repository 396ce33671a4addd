"""The `policies` of a Mistral task move into the task with `replace_deprecated`, and back for a release that needs
them there.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, section, without
from ..._language.definitions import map_items, with_entry
from ..._language.releases import RELEASES
from ..._language.types.lookup import find_type
from ..engine.rule import DEFINITION, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext
from .renamed_type import renames_apply

_WORKFLOW = "OS::Mistral::Workflow"
_POLICIES = ("retry", "timeout", "wait_before", "wait_after", "pause_before", "concurrency")


def rewrite(context: RuleContext, definition: Node) -> Node:
    properties = section(definition, "properties")
    if "tasks" not in properties or context.resource(definition).type != _WORKFLOW:
        return definition
    tasks = map_items(properties["tasks"], lambda task: _moved(context.target, task))
    return with_entry(definition, "properties", with_entry(properties, "tasks", tasks))


def _moved(target: Target, task: Node) -> Node:
    if not is_map(task) or not is_map(policies := task.get("policies") or {}):
        return task
    schema = find_type(_WORKFLOW, target.engine or RELEASES[-1])
    too_new = [key for key in _POLICIES if schema and not schema.property_at(("tasks", key))]
    inwards = {key: task[key] for key in too_new if key in task}
    outwards = {key: policies[key] for key in _POLICIES if key in policies and key not in too_new}
    if not target.options.replace_deprecated:
        outwards = {}
    if not inwards and not outwards:
        return task
    if twice := [key for key in (*inwards, *outwards) if key in task and key in policies]:
        raise Refusal(f'A task gives "{twice[0]}" both by itself and under "policies", which Heat rejects. Remove one.')
    # Once every key has moved, Heat discards whatever else is under "policies".
    policies = {**without(policies, *outwards), **inwards} if too_new else {}
    return {**without(task, "policies", *inwards), **outwards, **({"policies": policies} if policies else {})}


RULE = Rule(
    "task-policies",
    (DEFINITION,),
    rewrite,
    applies=renames_apply,
    example=Example(
        "2015-10-15",
        {"replace_deprecated": True},
        """
        resources:
          flow:
            type: OS::Mistral::Workflow
            properties:
              tasks:
                - name: wait
                  policies: {timeout: 60}
        """,
    ),
)
