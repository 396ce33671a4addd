"""tosca.policies.Reservation: alarms on the events of a Blazar lease."""

from __future__ import annotations

from ...._language.calls import call_name
from ..build import Build
from ..reading.model import Policy
from ..reading.parts import ToscaRefusal
from .actions import alarm_actions

#: Each list of actions: Blazar's event, and the way in which it scales.
_EVENTS = {
    "start_actions": ("lease.event.start_lease", "out"),
    "before_end_actions": ("lease.event.before_end_lease", "in"),
    "end_actions": ("lease.event.end_lease", "in"),
}


def add(build: Build, policy: Policy) -> None:
    reservation = policy.part.get("reservation")
    reservation.allow_only(("properties", *_EVENTS))
    reservation.get("properties").allow_only(("lease_id",))
    lease = build.functions.value(reservation.get("properties").get("lease_id"), policy)
    if not (isinstance(lease, str) or call_name(lease)):
        raise ToscaRefusal(
            "tosca-policy", policy.part, f'"{policy.name}" needs a reservation with the property lease_id.'
        )
    for key, (event, direction) in _EVENTS.items():
        actions = alarm_actions(build, policy, reservation.get(key).items(), direction)[0]
        properties = {
            "event_type": event,
            "query": [{"field": "traits.lease_id", "op": "eq", "value": lease}],
            "alarm_actions": actions or None,
        }
        build.stack.add(policy, key, "OS::Aodh::EventAlarm", properties)
