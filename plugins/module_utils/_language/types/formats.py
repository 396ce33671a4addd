"""The custom constraints that need no cloud. Where Heat's libraries differ, the most lenient reading counts."""

from __future__ import annotations

import re

from ..releases import Release

_EXPECTED = {
    "ip_addr": "an IP address, such as 10.0.0.5",
    "net_cidr": "a network with its prefix length, such as 10.0.0.0/24",
    "ip_or_cidr": "an IP address or a network, such as 10.0.0.0/24",
    "mac_addr": "a MAC address, such as fa:16:3e:00:00:01",
}


def expected_format(constraint: str, text: str, release: Release) -> str | None:
    """What the text would have to be, if it is certain to break the constraint."""
    if constraint not in _EXPECTED:
        return None
    if constraint == "mac_addr":
        return None if re.fullmatch(r"[0-9a-fA-F:.-]{11,17}", text) else _EXPECTED[constraint]
    address, slash, prefix = text.partition("/")
    if slash:
        fits = constraint != "ip_addr" and _is_network(address, prefix)
    else:
        fits = _is_address(address) and (constraint != "net_cidr" or not release.has("train"))
    return None if fits else _EXPECTED[constraint]


def _is_network(address: str, prefix: str) -> bool:
    is_length = prefix.isdecimal() and len(prefix) < 4 and int(prefix) <= (128 if ":" in address else 32)
    return _is_address(address) and (is_length or _is_address(prefix))


def _is_address(text: str) -> bool:
    if ":" not in text:
        return bool(re.fullmatch(r"\d{1,3}(\.\d{1,3}){3}", text)) and all(int(part) < 256 for part in text.split("."))
    from ipaddress import IPv6Address

    try:
        IPv6Address(text)
    except ValueError:
        return False
    return True
