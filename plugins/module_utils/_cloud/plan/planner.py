"""Predicting an update by evaluating the stack as it is and as it shall be.

Heat's own preview evaluates the new template without any resource, so it reports a change, and often
a replacement, wherever a property uses get_resource or get_attr.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ..._language.definitions import MEMBER_PROPERTY, SCALING_GROUP
from ..._source.includes import names_template
from ..._stack.environment import REGISTRY, Environment
from ..._stack.groups import ROLLING_UPDATES, scaled_size
from ..._stack.members import renumbers
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.stack import Stack
from ..._stack.templates import parameter_schemas
from ..._stack.value import DOUBTS, MASK, Origin
from ..content.bundle import Bundle
from ..live.resources import LiveResource
from .changes import Change
from .definitions import Schemas, compare_definitions
from .preview import Preview
from .properties import always_replaced
from .rolling import RollingReplacement, trade_of
from .runtimes import AfterUpdate, Live


def plan_creation(bundle: Bundle) -> list[Change]:
    changes: dict[ResourcePath, Change] = {}
    for each in bundle.stack(Runtime()).walk():
        changes[each.path] = _addition(each, changes.get(each.path[:-1]))
    return list(changes.values())


def _addition(new: Resource, above: Change | None) -> Change:
    is_guess = new.exists is None or (above and above.action == "added" and not above.is_certain)
    return Change(new.path, new.type, "added", origins=Origin.PENDING if is_guess else Origin.WRITTEN)


class Planner:
    def __init__(
        self, today: Live, preview: Preview, schemas: Schemas, deployed: Bundle, wanted: Bundle, *, has_failed: bool
    ) -> None:
        self.today, self._schemas = today, schemas
        is_unseen = not deployed.is_complete and bool(wanted.files or wanted.section(REGISTRY))
        self._origins = Origin.UNRELIABLE if has_failed or is_unseen else Origin.WRITTEN
        self._environment = Environment(deployed.environment)
        self._changes: dict[ResourcePath, Change | None] = {}
        self._old = {each.path: each for each in _before(deployed, wanted, today).walk()}
        self._wanted, self._after = wanted, AfterUpdate(today, preview, self._change_of)
        self._top = self._wanted.stack(self._after)

    def changes(self, settled: Mapping[ResourcePath, Change | None] | None = None) -> list[Change]:
        """`settled` holds changes that are known from elsewhere. Their consequences are worked out here."""
        if settled:
            self._changes = dict(settled)
            self._top = self._wanted.stack(self._after)
        paths = dict.fromkeys([*(each.path for each in self._top.walk()), *self.today.resources])
        return list(filter(None, map(self._change_of, paths)))

    def type_of(self, resource: LiveResource) -> str:
        old = self._old.get(resource.path)
        return old.type if old and old.written_type == resource.type else resource.type_in(self._environment)

    def lost_on_going_back(self) -> list[ResourcePath]:
        """The members of each scaling group that the deployed template, applied again, might resize."""
        return [
            (*path, member)
            for path, old in self._old.items()
            if old.type in ROLLING_UPDATES and (members := self.today.members(path))
            if not _keeps_size(old, self._top.find(path), len(members))
            for member in members
        ]

    def _change_of(self, path: ResourcePath) -> Change | None:
        if path not in self._changes:
            # Whatever depends on itself finds this.
            self._changes[path] = Change(path, "", "replaced", origins=Origin.PENDING)
            try:
                self._changes[path] = self._with_trade(path, self._work_out(path))
            except RecursionError:
                del self._changes[path]
                raise
        return self._changes[path]

    def _work_out(self, path: ResourcePath) -> Change | None:
        live, new = self.today.resources.get(path), self._top.find(path)
        above = self._change_of(path[:-1]) if path[:-1] else None
        if live is None:
            return _addition(new, above) if new else None
        old_type = self.type_of(live)
        if new is None:
            return self._undeclared(path, old_type, above)
        if above and above.action == "replaced" and above.is_certain:
            return Change(path, old_type, "replaced", above.properties, trade=above.trade)
        if new.is_external:
            return None
        # To Heat, all nested templates are of one type.
        if new.type != old_type and not (new.is_template and names_template(old_type)):
            origins = self._origins if new.is_template and live.nested else Origin.WRITTEN
            return Change(path, old_type, "replaced", ("type",), origins)
        if live.status.endswith("_FAILED") and not (live.nested and live.physical_id):
            # After other failures, Heat replaces a resource only if it finds it broken.
            origins = Origin.WRITTEN if live.status == "CREATE_FAILED" else Origin.PENDING
            return Change(path, old_type, "replaced", (), origins)
        if always_replaced(new.type, new.property):
            return Change(path, new.type, "replaced")
        if new.type == "OS::Heat::None":
            return None
        change = compare_definitions(self._old.get(path), new, self._schemas, self._origins)
        may_go = (new.exists is None and new.condition.origins & DOUBTS) or (above and above.action == "deleted")
        if may_go and not (change and change.action == "replaced" and change.is_certain):
            in_place = change.in_place if change else ()
            return Change(path, old_type, "deleted", origins=Origin.PENDING, also_updated=in_place)
        return change

    def _with_trade(self, path: ResourcePath, own: Change | None) -> Change | None:
        """What becomes of a resource once the rolling update of a group around it is taken into account."""
        live = self.today.resources.get(path)
        if not live or not path[:-1] or (own and own.is_certain and own.action != "updated"):
            return own
        if not (trade := self._trade(path)):
            return own
        in_place = own.in_place if own and trade.origins & DOUBTS else ()
        return Change(
            path, self.type_of(live), "replaced", (), trade.origins, also_updated=in_place, trade=trade.reason
        )

    def _trade(self, path: ResourcePath) -> RollingReplacement | None:
        holder = path[:-1]
        if (above := self._change_of(holder)) and above.trade:
            return RollingReplacement(above.trade, above.origins)
        old, new = self._old.get(holder), self._top.find(holder)
        if not old or not new or new.type not in ROLLING_UPDATES:
            return None
        trade = trade_of(path[-1], old, new, list(self.today.members(holder) or ()), self._schemas, self._origins)
        is_in_doubt = trade and trade.origins & DOUBTS and new.type == SCALING_GROUP
        return None if is_in_doubt and self._has_definition(path, old, new) else trade

    def _has_definition(self, member: ResourcePath, old: Resource, new: Resource) -> bool:
        """Whether a scaling group and this member already have the definition that the update gives."""
        was, will_be = old.property("resource"), new.property("resource")
        # A group that did not finish may hold a definition that never reached its members.
        is_finished = self.today.resources[new.path].status.endswith("_COMPLETE")
        is_same = was.data == will_be.data and not was.origins & DOUBTS
        return (
            (is_finished or is_same) and not will_be.origins & DOUBTS and self.today.definition(member) == will_be.data
        )

    def _undeclared(self, path: ResourcePath, old_type: str, above: Change | None) -> Change | None:
        """The fate of a resource that the new templates do not show."""
        if above and above.action == "deleted":
            return Change(path, old_type, "deleted", scaled_down=above.scaled_down)
        holder = self._top.find(path[:-1]) if path[:-1] else None
        is_replaced = above is not None and above.action == "replaced" and above.is_certain
        if not path[:-1] or is_replaced or (holder and holder.nested):
            # A chain that loses a link renumbers those after it, so that is no scaling down.
            is_scaled = bool(holder and holder.type in MEMBER_PROPERTY and not renumbers(holder, path[-1]))
            return Change(path, old_type, "deleted", scaled_down=is_scaled and not is_replaced)
        # Its holder builds it by rules of its own.
        is_at_risk = above or (holder and (holder.is_template or holder.is_group))
        return Change(path, old_type, "replaced", origins=Origin.PENDING) if is_at_risk else None


def _keeps_size(old: Resource, new: Resource | None, today: int) -> bool:
    """Whether a group's old definition leaves it alone, both as it is and as large as the new one makes it."""
    grown = scaled_size(new.type, new.property, today) if new and new.type == old.type else today
    sizes = (today, max(today, grown or 0))
    return grown is not None and all(scaled_size(old.type, old.property, size) == size for size in sizes)


def _before(deployed: Bundle, wanted: Bundle, today: Live) -> Stack:
    """The stack as it is, with the new values standing in for all that the cloud does not give back."""
    if not deployed.is_complete:
        deployed = replace(deployed, files=wanted.files, environment=wanted.environment | deployed.environment)
    defaults = {name: schema["default"] for name, schema in parameter_schemas(wanted.template).items()}
    environment, guessed = dict(deployed.environment), set()
    for kind in VALUE_SECTIONS:
        new = defaults | wanted.section("parameter_defaults") | wanted.section(kind)
        masked = [name for name, value in deployed.section(kind).items() if value == MASK and new.get(name) != MASK]
        environment[kind] = deployed.section(kind) | {name: new[name] for name in masked if new.get(name) is not None}
        guessed.update(masked)
    today.guessed = guessed
    return replace(deployed, environment=environment).stack(today)
