"""The checks `exists` and `properties`, for the types that `types/` describes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ..._stack.value import MASK, Origin, Value
from ..client.concurrency import concurrently
from ..client.errors import CloudError
from ..client.service import Json
from ..live.deployed import DeployedResource
from ..live.resources import listed
from .check import MISMATCH, OK, UNVERIFIABLE, Check, Subject, filled, is_plain, quote, shown, why_unknown
from .matching import ANYTHING, CannotTellError, Difference, Field, Surroundings, matches
from .repairs import REPLACE, advice, replacement, restoration
from .types.catalogue import LIVE_TYPES
from .types.description import LiveType

_KINDS = ("exists", "properties")
_HEALTHY = "present and healthy"
_FORBIDDEN = 403


def read_ahead(resources: Sequence[DeployedResource], kinds: Sequence[str]) -> None:
    """Read all that these types need at once, by checking one of each. A failure is kept for the real check."""

    def check(resource: DeployedResource) -> None:
        with suppress(CloudError):
            check_drift(resource, kinds)

    # The last ones are the newest, which the services list first.
    concurrently(check, {each.type: each for each in resources if each.type in LIVE_TYPES}.values())


def check_drift(resource: DeployedResource, kinds: Sequence[str]) -> list[Check]:
    """Without `exists`, a resource that is gone is a mismatch of its properties."""
    wanted = [kind for kind in _KINDS if kind in kinds]
    if not wanted or not (described := LIVE_TYPES.get(resource.type)):
        return []
    drift, subject = _Drift(resource, described), Subject(resource.label, wanted[0])
    try:
        with _refusal_explained():
            if not (live := drift.find()):
                return [drift.absence(subject)]
            checks = [drift.health(subject, live)] if "exists" in kinds else []
    except CannotTellError as error:
        return [subject.unverifiable(str(error))]
    return checks + (drift.properties(live) if "properties" in kinds and not resource.is_external else [])


class _Drift:
    def __init__(self, resource: DeployedResource, described: LiveType) -> None:
        self._resource, self._type = resource, described
        deployment = resource.deployment
        self._around = Surroundings(
            deployment.infrastructure,
            lambda name: _pattern(resource.property(name)),
            deployment.physical_ids,
            deployment.show(deployment.root).get("stack_owner"),
        )
        #: What tells which live object this is.
        self._identity = Value.of([*map(resource.property, described.identified_by)])

    def find(self) -> Json | None:
        if not self._resource.live.exists:
            return None
        if self._identity.gap:
            raise CannotTellError(why_unknown(self._identity))
        physical_id = self._resource.live.physical_id
        if self._type.find:
            return self._type.find(physical_id, self._around)
        return self._type.listed(self._around.cloud).find(physical_id)

    def absence(self, subject: Subject) -> Check:
        status = self._resource.live.status
        if not self._resource.live.exists or status == "CREATE_FAILED":
            problem = f"the {self._type.noun} was not created; Heat has it as {status}"
            return subject.judge(False, _HEALTHY, None, problem, "Correct the cause, and deploy the stack again.")
        problem = f"the {self._type.noun} no longer exists"
        repair = restoration(self._type.restore, self._resource) or replacement(self._resource)
        return subject.judge(False, _HEALTHY, "DELETED", problem, repair)

    def health(self, subject: Subject, live: Json) -> Check:
        if fault := self._type.fault(live, self._resource.live.status.startswith("SUSPEND_")):
            problem = f"the {self._type.noun} is {fault.state}"
            return subject.judge(False, _HEALTHY, fault.state, problem, self._advice(fault.repair, live))
        return subject.judge(True, _HEALTHY, live.get("status") or "present", f"the {self._type.noun} exists")

    def properties(self, live: Json) -> list[Check]:
        """A check for each property that differs, or else one for all that agree; and one for those unknown."""
        subject = Subject(self._resource.label, "properties")
        declared = {name: value for name in self._type.properties if (value := self._declared(name))}
        checks = {name: self._compare(subject, name, value, live) for name, value in declared.items()}

        def merged(status: str) -> Iterator[Check]:
            if about := {name: check for name, check in checks.items() if check.status == status}:
                messages = [check.message for check in about.values()]
                expected = {name: shown(declared[name]) for name in about}
                message = listed(messages) if status == OK else "; ".join(messages)
                yield Check(*subject, status, expected, expected if status == OK else None, message)

        wrong = [check for check in checks.values() if check.status == MISMATCH]
        return [*(wrong or merged(OK)), *merged(UNVERIFIABLE)]

    def _declared(self, name: str) -> Value | None:
        """None if Heat does not pass it on."""
        field, read = self._type.properties[name], self._resource.property
        value = read(name)
        if name == "port_id" and value.gap:
            value = _port_behind(value, self._resource)
        if field.plus and (more := read(field.plus)).data:
            both = Value.of([value, more])
            value = both.map(lambda lists: [item for each in lists if isinstance(each, list) for item in each])
        if value.data in field.unset or (field.unless and read(field.unless).data):
            return None
        # A key of `value_specs` takes the place of the property for the same thing.
        return None if field.source in (read("value_specs").entries or ()) else value

    def _compare(self, subject: Subject, name: str, declared: Value, live: Json) -> Check:
        field, pattern = self._type.properties[name], _pattern(declared)
        try:
            with _refusal_explained():
                held = field.read(live, self._around)
                if not matches(field.match, pattern, held, self._around):
                    difference = field.explain(pattern, held, self._around) if field.explain else Difference(held)
                    return self._mismatch(subject, name, field, declared, difference, live)
        except CannotTellError as error:
            return subject.unverifiable(f"{name}: {error}")
        if declared.gap:
            return subject.unverifiable(f"{name}: {why_unknown(declared)}")
        return subject.judge(True, None, None, name)

    def _mismatch(
        self, subject: Subject, name: str, field: Field, declared: Value, difference: Difference, live: Json
    ) -> Check:
        expected, (actual, message, repair) = shown(declared), difference
        if not is_plain(declared):
            actual, message = MASK, "not as declared; the details rest on a value that is hidden or unknown"
        message = message or f"expected {quote(expected)}, found {quote(actual)}"
        repair = repair or self._advice(field.repair or self._type.repair, live)
        return subject.judge(False, {name: expected}, {name: actual}, f"{name}: {message}", repair)

    def _advice(self, text: str, live: Json) -> str:
        if text == REPLACE:
            return replacement(self._resource)
        is_secret = self._identity.is_private or self._resource.setting("external_id").is_private
        return advice(text, self._resource, noun=self._type.noun.lower(), id=MASK if is_secret else live["id"])


def _port_behind(unknown: Value, reader: DeployedResource) -> Value:
    """A port that is worked out from nothing but a server with one port can only be that port."""
    cloud, read = reader.deployment.infrastructure, [source for source in unknown.sources if source.name]
    if len(read) != 1 or read[0].origin != Origin.RESOURCE:
        return unknown
    holder = reader.stack.resources.get(read[0].name)
    server = cloud.servers.find(holder.live.physical_id) if holder and holder.is_server else None
    ports = cloud.ports_of(server) if server else []
    return Value(ports[0]["id"]) if len(ports) == 1 else unknown


def _pattern(value: Value) -> Any:
    return filled(value, lambda part: ANYTHING if part.gap and part.parts is None else None)


@contextmanager
def _refusal_explained() -> Iterator[None]:
    """A service that this user may not read makes a check unverifiable. One that is down fails the verification."""
    try:
        yield
    except CloudError as error:
        if error.status != _FORBIDDEN:
            raise
        raise CannotTellError("the cloud's policy does not let this user read it (HTTP 403)") from None
