"""The stage between translating and the version rules: types are rewritten as those that the target has."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, is_map, section
from ..._language.definitions import CLOUDFORMATION_STACK, MEMBER_PROPERTY, REFERENCE_OUTPUT, with_entry
from ..._language.evaluator import stored_key
from ..._language.types.availability import why_unusable
from ..._spelling import option
from ..._stack.environment import Environment
from ..cloudformation.aws_types import INSTANCE
from ..cloudformation.branches import present
from ..cloudformation.deployment_checks import check_deployment
from ..cloudformation.hint_tags import move_hint_tags
from ..cloudformation.origins import place_comments
from ..cloudformation.type_checks import check_resource
from ..options import Options
from ..outcome import LIVE_STACK
from ..translation import Below, Translation
from . import catalogue
from .aws.catalogue import AWS
from .aws.remainder import check_nothing_is_kept, for_this_cloud, refuse_services, with_own_parameters
from .aws.ways_in import public_outputs, returned_parameters
from .draft import Draft
from .dropping import kept_outputs, without_dropped
from .lookups import check_lookups
from .members import attributes_in_use, nested
from .migration import ID
from .repointing import Repointer, read
from .waiting import with_dependencies
from .zones import with_zones_given


def migrate(
    source: Translation, options: Options, report: Report, environment: Environment, below: Below
) -> Translation:
    """What needs no change keeps its identity."""
    if not source.is_for_aws:
        check_deployment(source.template, options, report, environment)
    if options.hint_tags:
        source = source._replace(template=move_hint_tags(source.template, options.hint_tags, report, environment))
    draft, template = Draft(source, options, report, environment, below), source.template
    if options.migrate:
        _choose(draft)
    if source.is_for_aws:
        refuse_services(draft)
    else:
        _choose_exact(draft, draft.types if options.is_native else source.needs_native)
    if draft.migrations or draft.dropped or draft.blocked or source.is_for_aws:
        template = _rewritten(draft)
        _tell(draft)
    looked_up = check_lookups(draft)
    if options.migrate:
        template = with_zones_given(draft, template)
    written = {stored_key(name): body for name, body in section(report.document.data, "Parameters").items()}
    if source.is_for_aws:
        template = with_own_parameters(draft, template, written)
    template = _with_parameters(template, draft.new_parameters)
    files = {name: Translation(body) for name, body in draft.new_templates.items()}
    comments = {source.origins.get(path, ()): list(lines) for path, lines in source.comments.items()}
    return source._replace(
        template=template,
        origins=report.origins,
        comments=place_comments(comments, report.origins, template),
        companions={**source.companions, **files},
        asked_parameters=_asked(written, section(template, "parameters")) if source.is_for_aws else {},
        mapped_parameters=draft.mapped_parameters,
        looked_up_parameters=looked_up,
        opened_parameters=draft.opened_parameters,
        public_outputs=public_outputs(draft) if source.is_for_aws else {},
        returned_parameters=returned_parameters(draft) if source.is_for_aws else {},
    )


def _asked(written: dict[str, Any], parameters: dict[str, Any]) -> dict[str, Any]:
    """Those that are new or have lost their default. A lookup table is no question to the user."""

    def is_asked(name: str, schema: dict[str, Any]) -> bool:
        if name not in written:
            return bool(schema["type"] != "json")
        return "Default" in section(written, name) and "default" not in schema

    return {name: schema for name, schema in parameters.items() if is_asked(name, schema)}


def _choose(draft: Draft) -> None:
    migrations = catalogue.by_type((*catalogue.OPENSTACK, *(AWS if draft.is_for_aws else ())), draft.options)
    for name, type_name in draft.types.items():
        if type_name in migrations:
            if "external_id" not in draft.resources[name] and _has_plain_properties(draft, name):
                draft.migrations[name] = migrations[type_name].variant(draft, name) or migrations[type_name]
        elif name not in draft.groups and draft.options.may_drop(type_name) and _is_foreign(draft, type_name):
            draft.dropped.add(name)
    for name, migration in list(draft.migrations.items()):
        if not (obstacle := migration.obstacle(draft, name)):
            continue
        del draft.migrations[name]
        if draft.options.may_drop(migration.source) and not migration.still_works and name not in draft.groups:
            draft.dropped.add(name)
        else:
            message = f"{migration.source} cannot be migrated: {obstacle}."
            if migration.still_works:
                draft.report.warning("migrate", draft.path(name), message)
            else:
                draft.blocked.add(name)
                way_out = "" if name in draft.groups else f" To do without it, add {option('drop', [migration.source])}"
                draft.report.error("migrate", draft.path(name), message + way_out)


def _is_foreign(draft: Draft, type_name: str) -> bool:
    if type_name.startswith("OS::"):
        return bool(why_unusable(type_name, draft.options.reader))
    return "::" in type_name and type_name not in (CLOUDFORMATION_STACK, *(each.source for each in catalogue.EXACT))


def _choose_exact(draft: Draft, wanted: Collection[str]) -> None:
    migrations = catalogue.by_type(catalogue.EXACT, draft.options)
    # Whether an address can follow depends on what becomes of its instance.
    for name, type_name in sorted(draft.types.items(), key=lambda entry: entry[1] != INSTANCE):
        path, resource = draft.path(name), draft.resources[name]
        if name not in wanted or type_name not in migrations or name in draft.migrations or "external_id" in resource:
            continue
        draft.exact.add(name)
        if name in draft.groups:
            message = f"The members stay {type_name}. Move them to a template of their own."
            draft.report.warning("stays-aws", path[:2], message)
        elif _has_plain_properties(draft, name) and check_resource(resource, path, draft.parameters, draft.report):
            if obstacle := migrations[type_name].obstacle(draft, name):
                draft.report.warning("stays-aws", path, f"This stays {type_name}, because {obstacle}.")
            else:
                draft.migrations[name] = migrations[type_name]


def _has_plain_properties(draft: Draft, name: str) -> bool:
    properties = draft.resources[name].get("properties")
    if properties and not is_map(properties):
        draft.refuse(name, None, "The properties cannot be renamed. Write them out as a map")
    return not properties or is_map(properties)


def _rewritten(draft: Draft) -> dict[str, Any]:
    repointer, template = Repointer(draft), draft.template
    kept = {name: body for name, body in draft.resources.items() if name not in draft.dropped}
    # A second error in these would only distract.
    kept |= {name: {"type": "OS::Heat::None"} for name in draft.blocked}
    bodies = {name: _migrated(draft, name) if name in draft.migrations else body for name, body in kept.items()}

    def finished(owner: str, body: Node) -> Node:
        body = repointer.repointed(without_dropped(draft, owner, body), draft.path(owner))
        return for_this_cloud(draft, owner, body) if draft.is_for_aws else body

    outputs = repointer.repointed(kept_outputs(draft, section(template, "outputs")), ("outputs",))
    # The deepest members come last, and each goes into its group when it is finished.
    for name in reversed(bodies):
        if body := bodies[name]:
            if added := draft.amendments.get(name):
                body = {**body, "properties": present(section(body, "properties") | added)}
            bodies[name] = finished(name, body)
        if group := draft.groups.get(name):
            companions = {key: finished(name, each) for key, each in draft.companions.pop(name, {}).items()}
            member = bodies[name]
            if name in draft.migrations:
                member = _member(draft, name, member, companions, repointer)
            properties = with_entry(bodies[group]["properties"], MEMBER_PROPERTY[draft.types[group]], member)
            bodies[group] = with_entry(bodies[group], "properties", properties)
    # To read an attribute can add a companion, also to a resource that is finished.
    made: dict[str, Any] = {}
    while pending := [(owner, key) for owner, own in draft.companions.items() for key in own if key not in made]:
        made |= {key: finished(owner, draft.companions[owner][key]) for owner, key in pending}
    resources = {}
    for name, body in bodies.items():
        if name not in draft.groups and (body or name not in draft.migrations):
            resources[name] = body
        resources |= {key: made[key] for key in draft.companions.get(name, ())}
    template = template | {"resources": with_dependencies(draft, resources)}
    if section(template, "outputs"):
        template["outputs"] = outputs
    return template


def _migrated(draft: Draft, name: str) -> Node:
    migration, old, path = draft.migrations[name], draft.properties[name], draft.path(name)
    if name not in draft.exact:
        draft.account(name, (), old, [*migration.renames, *migration.reads], migration.harmless, migration.neutral)
    if draft.is_for_aws and migration.target is None:
        check_nothing_is_kept(draft, name)
    new = {migration.renames[key]: value for key, value in old.items() if key in migration.renames}
    new = present(new | migration.properties(draft, name))
    origins = draft.report.origins
    for key in old:
        if key in migration.renames and (origin := origins.get((*path, "properties", key))):
            origins[(*path, "properties", migration.renames[key])] = origin
    replaced = {**draft.resources[name], "type": migration.target, "properties": new}
    return migration.target and {key: value for key, value in replaced.items() if value or key != "properties"}


def _member(draft: Draft, name: str, body: Node, companions: dict[str, Any], repointer: Repointer) -> Node:
    """The outputs of its template have the names of the old attributes, so that whatever reads the group can stay."""
    migration = draft.migrations[name]
    readings = {key: migration.attributes[key] for key in attributes_in_use(draft, name)}
    if body and not companions and migration.reference == ID and all(new == (old,) for old, new in readings.items()):
        return body
    if not body and not companions:
        draft.refuse(name, None, "Its work moves into another resource, which a group cannot do. Write each one out")
        return draft.resources[name]
    if body or migration.reference != ID:
        readings[REFERENCE_OUTPUT] = migration.reference
    outputs = {key: repointer.repointed(read(draft, name, each), draft.path(name)) for key, each in readings.items()}
    definition = nested(draft, draft.groups[name], ({name: body} if body else {}) | companions, outputs)
    draft.differs(name, f"Each member becomes a stack of the new template {definition['type']}")
    return definition


def _tell(draft: Draft) -> None:
    for name, type_name in draft.types.items():
        migration, sentences = draft.migrations.get(name), draft.differences.get(name, [])
        if name in draft.dropped:
            sentences = [f"{type_name} is left out, as {option('drop')} allows"]
        elif migration:
            fate = f"{type_name} becomes {migration.target or 'part of other resources'}"
            live = (
                [f"{LIVE_STACK} {migration.in_live_stack}"] if migration.in_live_stack and not draft.is_for_aws else []
            )
            sentences = [fate, *migration.differences, *sentences, *live]
        if sentences:
            rule = "native-resources" if name in draft.exact else "differs"
            is_plain = draft.is_for_aws and migration and len(sentences) == 1
            tell = draft.report.info if is_plain else draft.report.warning
            tell(rule, draft.path(name), " ".join(f"{sentence}." for sentence in sentences))


def _with_parameters(template: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    if not added:
        return template
    parameters = {"parameters": section(template, "parameters") | added}
    if "parameters" in template:
        return template | parameters
    sections = list(template.items())
    place = list(template).index("resources" if "resources" in template else "outputs")
    return dict(sections[:place]) | parameters | dict(sections[place:])
