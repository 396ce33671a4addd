"""To TOSCA an address is any text, and Heat accepts only real ones."""

from __future__ import annotations

from ipaddress import ip_address, ip_network

from ...._language.calls import call_name
from ..reading.parts import ToscaRefusal
from .parameters import Parameters
from .properties import ToscaProperties


def check_addresses(parameters: Parameters, given: ToscaProperties, *names: str) -> None:
    """The property called `cidr` is a range, and the others are single addresses."""
    for name in names:
        value = given.take(name)
        known = parameters.preview(value)
        if known is None or (known == "" and call_name(value)) or _is_valid(str(known), is_range=name == "cidr"):
            continue
        wanted = "a range such as 10.0.0.0/24" if name == "cidr" else "an IP address"
        raise ToscaRefusal("tosca-value", given.place(name), f'"{name}" is "{known}". It must be {wanted}.')


def _is_valid(text: str, *, is_range: bool) -> bool:
    try:
        if is_range:
            ip_network(text, strict=False)
        else:
            ip_address(text)
    except ValueError:
        return False
    return is_range == ("/" in text)
