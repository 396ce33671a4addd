"""What the migrations of load balancers share. Octavia's types arrived in Queens, and those of LBaaS v2 in Mitaka."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...cloudformation.values import constant
from ...options import Options
from ..draft import Draft

V2, OCTAVIA = "OS::Neutron::LBaaS::", "OS::Octavia::"
HTTP_CHECK = ("http_method", "url_path", "expected_codes")
MONITOR = ("type", "delay", "timeout", "max_retries", "admin_state_up", *HTTP_CHECK)
OPEN_TO_ALL = (
    "Octavia opens each listener's port to every address that can reach it. To narrow that, set allowed_cidrs on the "
    "listener"
)
NEW_ADDRESS = (
    "replace it. The load balancer gets a new address; if the template fixes the address, delete "
    "the old load balancer first"
)
NEEDS_SUBNET = "LBaaS v2 needs the subnet of each member. Add the property subnet to this resource"


def to_octavia(options: Options) -> bool:
    return options.reader.has("queens")


def to_v2(options: Options) -> bool:
    return options.reader.has("mitaka") and not to_octavia(options)


def new_type(draft: Draft, kind: str) -> str:
    return (OCTAVIA if to_octavia(draft.options) else V2) + kind


def http_check(draft: Draft, monitor: str) -> dict[str, Node]:
    """Neutron ignored the HTTP settings of another kind of monitor, and Octavia rejects them."""
    is_other = constant(draft.properties[monitor].get("type")) in ("PING", "TCP")
    return dict.fromkeys(HTTP_CHECK, OMITTED) if is_other else {}


def provider(draft: Draft, name: str) -> Node:
    given = draft.properties[name].get("provider", OMITTED)
    if constant(given) == ("haproxy" if to_octavia(draft.options) else "amphora"):
        draft.differs(name, f"The provider {constant(given)} is left out, so the cloud's default is used")
        return OMITTED
    if given is not OMITTED:
        draft.differs(name, "The provider is kept. Check that the new service has a provider of that name")
    return given
