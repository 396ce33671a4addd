"""A property is not given under both its old and its new name, and the rules that other types add hold."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.definitions import DEPLOYMENT_GROUPS
from ..._language.shapes import STRUCTURE
from ..resources.definition import Definition
from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(definition: Definition) -> Iterator[Mistake]:
    for setting in definition.settings:
        members = setting.schema.members or {}
        if any(schema.becomes for schema in members.values()) and (entries := setting.given.entries):
            for old in entries.keys() & members.keys():
                if (new := members[old].becomes) in entries and new:
                    yield from Properties(setting.given.path, entries, members, definition).exclusive(new, old)
    yield from _other_types(definition)


def _random_string(text: Properties) -> Iterator[Mistake]:
    rules = [*(text.items("character_classes") or ()), *(text.items("character_sequences") or ())]
    if (length := text.data("length")) and sum(rule.data("min") or 0 for rule in rules) > length:
        yield Mistake(text.at("length"), "length is less than the sum of the minimums. Raise it.")
    if not text.release.has("liberty"):
        for name in ("character_classes", "character_sequences"):
            yield from text.exclusive("sequence", name)


def _component(component: Properties) -> Iterator[Mistake]:
    taken: set[str] = set()
    for config in component.items("configs") or ():
        given = config.entries.get("actions")
        actions = given.reading.stack.value(given.node).data if given else config.schemas["actions"].default
        names = set(map(str, actions)) if isinstance(actions, list) else set()
        if twice := names & taken:
            yield Mistake(config.at("actions"), f"An earlier config is for {min(twice)} too. Keep one for each action.")
        taken |= names


def _access_policy(policy: Properties) -> Iterator[Mistake]:
    given, declared = policy.entries.get("AllowedResources"), policy.definition.reading.outline.resources
    for item in given.possible_items() if given else ():
        if isinstance(name := item.node, str) and name not in declared:
            yield Mistake(item.path, f'There is no resource "{name}". {advice(name, declared, "Declare it.")}')


def _workflow(workflow: Properties) -> Iterator[Mistake]:
    for task in workflow.each("tasks"):
        yield from task.exclusive("action", "workflow")
        yield from task.needs("action", "workflow", test=task.is_unset)


def _cron_trigger(trigger: Properties) -> Iterator[Mistake]:
    if trigger.release.has("newton"):
        yield from trigger.needs("pattern", "first_time", test=trigger.is_unset)


def _deployment_group(group: Properties) -> Iterator[Mistake]:
    # In liberty and mitaka, the schema leaves out what the code needs.
    if group.release.has("liberty") and not group.schemas["servers"].required:
        yield from group.needs("servers")
    servers = group.inner("servers")
    for given in servers.entries.values() if servers else ():
        if given.evaluated().value.shape.within(STRUCTURE):
            yield Mistake(given.path, "This must be the ID of one server. Use get_resource or get_param.")


def _role_assignments(holder: Properties) -> Iterator[Mistake]:
    for assignment in holder.each("roles"):
        yield from assignment.exclusive("project", "domain", test=assignment.has)
        yield from assignment.needs("project", "domain")


def _database(instance: Properties) -> Iterator[Mistake]:
    for network in instance.each("networks"):
        yield from network.exclusive("network", "port")
        yield from network.needs("network", "port", test=network.is_unset)


_other_types = for_types(
    {
        **dict.fromkeys(DEPLOYMENT_GROUPS, _deployment_group),
        **{
            f"OS::Keystone::{kind}{end}": _role_assignments
            for kind in ("User", "Group")
            for end in ("", "RoleAssignment")
        },
        "OS::Mistral::CronTrigger": _cron_trigger,
        "OS::Mistral::Workflow": _workflow,
        "OS::Heat::AccessPolicy": _access_policy,
        "OS::Heat::RandomString": _random_string,
        "OS::Heat::SoftwareComponent": _component,
        "OS::Trove::Instance": _database,
    }
)


CHECK = Validator(
    "property-rule",
    "error",
    find,
    Sample(
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties: {network: private, network_id: public}
        """
    ),
)
