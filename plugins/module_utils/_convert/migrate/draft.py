"""The template being migrated: what one migration needs to know about the other resources, and what it may add."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

from ..._findings import Report
from ..._language.calls import Node, Path, section, without
from ..._language.definitions import MEMBER_PROPERTY
from ..._language.functions.conditions import OMITTED
from ..._language.types.lookup import unaliased
from ..._language.versions import HOT_KEY, NEWEST, find_hot_version
from ..._nearest import nearest
from ..._spelling import option
from ..._stack.environment import Environment
from ..analysis.dependencies import explicit
from ..cloudformation.branches import all_of, choose, distinct, is_empty, leaves, map_branches, present
from ..cloudformation.type_checks import SAME_NAME, builtin_resources
from ..cloudformation.values import named_by, parameter_schema, unused_name
from ..options import Options
from ..translation import Below, Translation
from .migration import Migration

_Found = TypeVar("_Found")


def current_name(type_name: str) -> str:
    """The name that migrations use for a type with older names, such as OS::Ceilometer::Alarm."""
    return unaliased(type_name) if type_name.startswith("OS::") else type_name


class Draft:
    def __init__(
        self, source: Translation, options: Options, report: Report, registry: Environment, below: Below
    ) -> None:
        template = source.template
        self.template, self.options, self.report = template, options, report
        self.below = below
        #: Whether it means what AWS documents, and not what Heat's classes do.
        self.is_for_aws = source.is_for_aws
        self.version = options.target(find_hot_version(template.get(HOT_KEY) or options.source_version) or NEWEST).date
        self.parameters = section(template, "parameters")
        #: As written. The member of a group is here too, under a name of its own.
        self.resources = dict(section(template, "resources"))
        self._current_name = current_name if options.migrate else str
        self.types = {name: self._current_name(kind) for name, kind, _body in builtin_resources(template, registry)}
        #: For each such member, its group.
        self.groups: dict[str, str] = {}
        self.migrations: dict[str, Migration] = {}
        #: The resources whose new types behave as the old ones did, and those that `drop` leaves out.
        self.exact: set[str] = set()
        self.dropped: set[str] = set()
        #: Those that are refused, because they have no migration or an obstacle to it.
        self.blocked: set[str] = set()
        #: For each migrated resource, the new ones that do part of its work.
        self.companions: dict[str, dict[str, Any]] = {}
        #: Companions that a resource need not wait for, although it waits for their owner.
        self.unawaited: set[str] = set()
        #: Properties that a resource gets from the migration of another.
        self.amendments: dict[str, dict[str, Node]] = {}
        self.differences: dict[str, list[str]] = {}
        self.new_parameters: dict[str, Any] = {}
        #: For each parameter that now takes the cloud's names, the key of `mapping` that translates them.
        self.mapped_parameters: dict[str, str] = {}
        #: For each parameter that names a place which gets a floating IP, the condition for that.
        self.opened_parameters: dict[str, Node] = {}
        self.new_templates: dict[str, Any] = {}
        self._new_names: dict[str, str] = {}
        self._identities: dict[str, list[object]] = {}
        self._taken: set[str] = set()
        self._surveys: dict[object, Any] = {}
        for name in list(self.types):
            self._add_member(name, registry, (name,))
        self.properties = {name: section(body, "properties") for name, body in self.resources.items()}

    def _add_member(self, group: str, registry: Environment, names: tuple[str, ...]) -> None:
        member = section(section(self.resources[group], "properties"), MEMBER_PROPERTY.get(self.types[group], ""))
        written = member.get("type")
        if isinstance(written, str) and registry.resolve_at(written, (*names, "")) == written:
            name = self.new_name(f"{group}_member")
            self.resources[name], self.types[name], self.groups[name] = member, self._current_name(written), group
            self._add_member(name, registry, (*names, ""))

    def path(self, name: str, *keys: Any) -> Path:
        """Where the resource is in the template, or one of its properties."""
        group = self.groups.get(name)
        place = self.path(group, MEMBER_PROPERTY[self.types[group]]) if group else ("resources", name)
        return (*place, "properties", *keys) if keys else place

    def once(self, survey: Callable[[Draft], _Found]) -> _Found:
        """The result of a pass over all the resources, so that each of them need not make its own."""
        if survey not in self._surveys:
            self._surveys[survey] = survey(self)
        found: _Found = self._surveys[survey]
        return found

    def of_type(self, *types: str) -> list[str]:
        return [name for name, type_name in self.types.items() if type_name in types]

    def referent(self, node: Node, *types: str) -> str | None:
        """The resource whose reference this is, if it has one of these types."""
        name = named_by(node, "get_resource") or named_by(node, "Ref")
        return name if self.types.get(name) in types else None

    def new_name(self, wanted: str) -> str:
        """A name that nothing else has, and the same one each time."""
        if wanted not in self._new_names:
            self._new_names[wanted] = unused_name(wanted, self.parameters, self.resources, self._taken)
            self._taken.add(self._new_names[wanted])
        return self._new_names[wanted]

    def companion(self, owner: str, role: str) -> str:
        """The name that a companion has, or will have."""
        return self.new_name(f"{owner}_{role}")

    def add_companion(self, owner: str, role: str, definition: dict[str, Any], *conditions: Node) -> str:
        """Add a resource that exists, and is kept, when its owner is. What waits for the owner waits for it too."""
        name, original = self.companion(owner, role), self.resources[owner]
        policy = OMITTED if "external_id" in definition else original.get("deletion_policy", OMITTED)
        unique = distinct(each for each in (original.get("condition"), *conditions) if each not in (None, True))
        shared = {"condition": all_of(unique), "deletion_policy": policy}
        self.companions.setdefault(owner, {})[name] = present(definition | without(shared, *definition))
        if origin := self.report.origins.get(("resources", owner)):
            self.report.origins[("resources", name)] = origin
        return name

    def add_parameter(self, wanted: str, schema: dict[str, Any], identity: object = None) -> Node:
        """Gives the call that reads it. Two that want one name are the same, unless their identities differ."""
        rivals = self._identities.setdefault(wanted, [])
        rivals += [] if identity in rivals else [identity]
        wanted = f"{wanted}_{rivals.index(identity) + 1}" if rivals.index(identity) else wanted
        self.new_parameters[self.new_name(wanted)] = present(schema)
        return {"get_param": self.new_name(wanted)}

    def add_template(self, role: str, template: dict[str, Any]) -> str:
        """Add a file beside this template. Gives its name, which is a resource type."""
        stem = os.path.splitext(os.path.basename(self.report.document.name))[0]
        file = re.sub(r"[^\w.-]", "", f"{stem}_{role}.yaml")
        self.new_templates[file] = template
        return file

    def waited_for(self, name: str, other: str) -> None:
        """Record a dependency that Heat added by itself for an old type, so that it is kept."""
        self.resources[name] = {**self.resources[name], "depends_on": [*explicit(self.resources[name]), other]}

    def amend(self, name: str, properties: dict[str, Node]) -> None:
        self.amendments.setdefault(name, {}).update(properties)

    def differs(self, name: str, sentence: str) -> None:
        sentences = self.differences.setdefault(name, [])
        if sentence not in sentences:
            sentences.append(sentence)

    def account(
        self,
        name: str,
        keys: Path,
        entries: Mapping[str, Node],
        known: Collection[str],
        harmless: Collection[str] = (),
        neutral: Mapping[str, str] | None = None,
    ) -> None:
        """See to it that no entry of the properties, or of a map in them, is lost without a word."""
        usual = neutral or {}
        others = [key for key, value in entries.items() if key not in known and not _is_usual(value, usual.get(key))]
        self.leaves_out(name, [".".join((*keys, key)) for key in others if key in harmless])
        for key in others:
            if key in harmless:
                continue
            meant = nearest(key, [each for each in (*known, *harmless, *usual) if each not in entries], SAME_NAME)
            self.lacks(name, (*keys, key), meant=meant)

    def leaves_out(self, name: str, harmless: Sequence[str]) -> None:
        if harmless:
            self.differs(name, f"Left out, because OpenStack has no such setting: {', '.join(harmless)}")

    def lacks(self, name: str, keys: Path, consequence: str = "", also: str = "", meant: str | None = None) -> None:
        """A property, or a part of one, has no counterpart and matters. It is left out only if `drop` names it.

        `also` is a type without which the property means nothing, so that it is enough to name that.
        """
        words = ".".join(key for key in keys if isinstance(key, str) and key != "if")
        subject, because = f"{self.types[name]}.{words}", f": {consequence}" if consequence else ""
        if self.options.may_drop(subject) or (also and self.options.may_drop(also)):
            self.differs(name, f"{words} is left out, as {option('drop')} allows{because}")
        else:
            guess = f' Did you mean "{meant}"?' if meant else ""
            message = f"{words} has no counterpart{because}.{guess} To do without it, add {option('drop', [subject])}"
            self.report.error("migrate", self.path(name, *keys), message)

    def refuse(self, name: str, key: str | None, reason: str) -> Node:
        """`reason` ends with the next step, and has no full stop."""
        path = (*self.path(name), "properties", *filter(None, [key]))
        if name not in self.exact:
            self.report.error("migrate", path, f"{reason}.")
            return OMITTED
        asked = next((each for each in ("migrate", "native_resources") if getattr(self.options, each)), None)
        other_way = f", or convert without {option(asked, True)}" if asked else ""
        self.report.error("native-resources", path, f"{reason}{other_way}.")
        return OMITTED

    def unless_empty(self, node: Node, build: Callable[[Node], Node] = lambda value: value) -> Node:
        """Heat's AWS types take an empty string for "not given", and the native ones would try to use it."""

        def optional(leaf: Node) -> Node:
            if is_empty(leaf):
                return OMITTED
            if parameter_schema(leaf, self.parameters).get("default") == "":
                return choose({"equals": [leaf, ""]}, OMITTED, build(leaf))
            return build(leaf)

        return map_branches(node, optional)


def _is_usual(node: Node, usual: str | None) -> bool:
    return all(leaf == [] or str(leaf).lower() == usual for leaf in leaves(node))
