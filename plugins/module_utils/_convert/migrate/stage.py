"""The stage between translating and the version rules: types are rewritten as those that the target has."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, is_map, section
from ..._language.definitions import MEMBER_PROPERTY, REFERENCE_OUTPUT, with_entry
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
from ..translation import Translation
from . import catalogue
from .draft import Draft
from .dropping import kept_outputs, without_dropped
from .members import attributes_in_use, nested
from .migration import ID
from .repointing import Repointer, read
from .waiting import with_dependencies


def migrate(source: Translation, options: Options, report: Report, environment: Environment) -> Translation:
    """What needs no change keeps its identity."""
    template = source.template
    check_deployment(template, options, report, environment)
    if options.hint_tags:
        template = move_hint_tags(template, options.hint_tags, report, environment)
    draft = Draft(template, options, report, environment)
    if options.migrate:
        _choose(draft)
    _choose_exact(draft, draft.types if options.is_native else source.needs_native)
    if draft.migrations or draft.dropped:
        template = _rewritten(draft)
        _tell(draft)
    files = {name: Translation(body) for name, body in draft.new_templates.items()}
    comments = {source.origins.get(path, ()): list(lines) for path, lines in source.comments.items()}
    return source._replace(
        template=template,
        origins=report.origins,
        comments=place_comments(comments, report.origins, template),
        companions={**source.companions, **files},
    )


def _choose(draft: Draft) -> None:
    migrations = catalogue.by_type(catalogue.OPENSTACK, draft.options)
    for name, type_name in draft.types.items():
        if type_name in migrations:
            if "external_id" not in draft.resources[name] and _has_plain_properties(draft, name):
                draft.migrations[name] = migrations[type_name].variant(draft, name) or migrations[type_name]
        elif name not in draft.groups and draft.may_drop(type_name) and _is_foreign(type_name, draft.options):
            draft.dropped.add(name)
    for name, migration in list(draft.migrations.items()):
        if obstacle := migration.obstacle(draft, name):
            tell = draft.report.warning if migration.still_works else draft.report.error
            tell("migrate", draft.path(name), f"{migration.source} cannot be migrated: {obstacle}.")
            del draft.migrations[name]


def _is_foreign(type_name: str, options: Options) -> bool:
    if type_name.startswith("OS::"):
        return bool(why_unusable(type_name, options.reader))
    return "::" in type_name and all(type_name != each.source for each in catalogue.EXACT)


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
    bodies = {name: _migrated(draft, name) if name in draft.migrations else body for name, body in kept.items()}

    def finished(owner: str, body: Node) -> Node:
        return repointer.repointed(without_dropped(draft, owner, body), draft.path(owner))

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
    resources = {}
    for name, body in bodies.items():
        if name not in draft.groups and (body or name not in draft.migrations):
            resources[name] = body
        resources |= {key: finished(name, each) for key, each in list(draft.companions.get(name, {}).items())}
    template = template | {"resources": with_dependencies(draft, resources)}
    if section(template, "outputs"):
        template["outputs"] = outputs
    return _with_parameters(template, draft.new_parameters)


def _migrated(draft: Draft, name: str) -> Node:
    migration, old, path = draft.migrations[name], draft.properties[name], draft.path(name)
    if name not in draft.exact:
        unknown = [key for key in old if key not in migration.renames and key not in migration.reads]
        if harmless := [key for key in unknown if key in migration.harmless]:
            draft.differs(name, f"Left out, for want of a counterpart: {', '.join(harmless)}")
        for key in unknown:
            if key not in harmless:
                draft.lacks(name, (key,))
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
            live = f", so {migration.in_live_stack}" if migration.in_live_stack else ""
            sentences = [fate + live, *migration.differences, *sentences]
        if sentences:
            rule = "native-resources" if name in draft.exact else "differs"
            draft.report.warning(rule, draft.path(name), " ".join(f"{sentence}." for sentence in sentences))


def _with_parameters(template: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    if not added:
        return template
    parameters = {"parameters": section(template, "parameters") | added}
    if "parameters" in template:
        return template | parameters
    sections = list(template.items())
    place = list(template).index("resources")
    return dict(sections[:place]) | parameters | dict(sections[place:])
