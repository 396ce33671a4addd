"""Security groups and their rules. Here alone, what the template does not declare is a mismatch."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from ...client.service import Json
from ...live.resources import listed
from ..matching import ANYTHING, Difference, Field, Surroundings, caseless, named, prefix, shaped, unmatched, whole
from ..repairs import REPLACE
from .description import LiveType

_GROUPS = attrgetter("security_groups")
#: Neutron takes a protocol by name or number, and keeps it as it was given.
_PROTOCOLS = {
    "0": None,
    "any": None,
    "ip": None,
    "hopopt": None,
    "1": "icmp",
    "2": "igmp",
    "4": "ipip",
    "6": "tcp",
    "8": "egp",
    "17": "udp",
    "33": "dccp",
    "41": "ipv6-encap",
    "43": "ipv6-route",
    "44": "ipv6-frag",
    "46": "rsvp",
    "47": "gre",
    "50": "esp",
    "51": "ah",
    # The rule's ethertype says which ICMP it is.
    "58": "icmp",
    "icmpv6": "icmp",
    "ipv6-icmp": "icmp",
    "59": "ipv6-nonxt",
    "60": "ipv6-opts",
    "89": "ospf",
    "112": "vrrp",
    "113": "pgm",
    "132": "sctp",
    "136": "udplite",
}


class Traffic(NamedTuple):
    """What a rule lets through, in one spelling. None stands for all."""

    direction: Any
    ethertype: Any
    protocol: Any
    first_port: Any
    last_port: Any
    addresses: Any
    group: Any

    @classmethod
    def of(cls, rule: Mapping[str, Any]) -> Traffic:
        """From a rule with Neutron's keys."""

        def read(key: str, spell: Callable[[str], Any] = str.lower, default: Any = None) -> Any:
            value = rule.get(key)
            return default if value in (None, "") else value if value is ANYTHING else spell(str(value).strip())

        protocol = read("protocol", lambda name: _PROTOCOLS.get(name.lower(), name.lower()))
        first, last = (read(key, lambda port: port.lstrip("0") or "0") for key in ("port_range_min", "port_range_max"))
        if first in ("1", ANYTHING) and last in ("65535", ANYTHING):
            # Neutron may store the range of all ports as no range.
            first = last = ANYTHING if ANYTHING in (first, last) else None
        addresses = read("remote_ip_prefix", prefix)
        return cls(
            read("direction", default="ingress"),
            read("ethertype", default="ipv4"),
            protocol,
            first,
            last,
            None if addresses in ("0.0.0.0/0", "::/0") else addresses,
            read("remote_group_id", str) or read("remote_address_group_id", str),
        )

    def __str__(self) -> str:
        ports = "-".join(dict.fromkeys(str(port) for port in (self.first_port, self.last_port) if port is not None))
        remote = f"the group {self.group}" if self.group else self.addresses or f"any {self.ethertype} address"
        words = [self.direction, self.protocol or "any protocol", ports, "to" if self.direction == "egress" else "from"]
        return " ".join(filter(None, [*words, remote]))


_ALL_EGRESS = [Traffic.of({"direction": "egress", "ethertype": ethertype}) for ethertype in ("IPv4", "IPv6")]


class _Rules(NamedTuple):
    """A property that holds the rules of a group."""

    #: Turns one item into Neutron's keys, given the group's ID.
    translate: Callable[[Json, str], Json]
    directions: tuple[str, ...] = ("ingress", "egress")

    def field(self) -> Field:
        # A group that declares no rules must have none.
        return Field(whole, lambda *both: self._differences(*both) == ([], []), unset=(), explain=self._explain)

    def _differences(self, declared: Any, group: Json, around: Surroundings) -> tuple[list[Traffic], list[Json]]:
        """The rules that the group lacks, and those that it has too many."""
        wanted = [
            Traffic(*[ANYTHING] * len(Traffic._fields))
            if rule is ANYTHING
            else Traffic.of(self.translate(shaped(rule, dict), group["id"]))
            for rule in shaped(declared or [], list)
        ]
        held = [rule for rule in group["security_group_rules"] if rule["direction"] in self.directions]
        missing, extra = unmatched(_is_rule, wanted, held, around)
        # Heat deletes the egress rules that Neutron gave the group, if the group declares any of its own.
        dropped = {rule.direction for rule in wanted} & {"egress"}
        extra = [rule for rule in extra if rule["id"] not in around.stack_ids]
        return missing, [rule for rule in extra if rule["direction"] in dropped or not _is_default(rule, around)]

    def _explain(self, declared: Any, group: Json, around: Surroundings) -> Difference:
        missing, extra = self._differences(declared, group, around)
        problems, repairs = [], []
        if extra:
            problems.append(f"nothing declares {listed([str(Traffic.of(rule)) for rule in extra], '; ')}")
            repairs.append(f'"openstack security group rule delete {" ".join(rule["id"] for rule in extra)}"')
        if missing:
            known = [str(rule) for rule in missing if ANYTHING not in rule]
            problems.append(f"the group lacks {listed(known, '; ') or 'a rule'}")
            repairs.append(f'"openstack security group rule create {group["id"]}" with each missing rule')
        # A rule that is a resource of its own may come from a hidden value.
        inline = (rule for rule in group["security_group_rules"] if rule["id"] not in around.stack_ids)
        held = [str(Traffic.of(rule)) for rule in inline if rule["direction"] in self.directions]
        return Difference(held, ", and ".join(problems), f"Run {', and '.join(repairs)}.")


def _is_rule(wanted: Traffic, rule: Json, _around: Surroundings) -> bool:
    return all(part is ANYTHING or part == held for part, held in zip(wanted, Traffic.of(rule), strict=True))


def _is_default(rule: Json, around: Surroundings) -> bool:
    own = {"remote_group_id": "PARENT"} if rule["remote_group_id"] == rule["security_group_id"] else {}
    traffic = Traffic.of(rule | own)
    return traffic in _ALL_EGRESS or traffic in map(Traffic.of, around.cloud.default_rules())


def _from_heat(rule: Json, group_id: str) -> Json:
    if rule.get("remote_mode") is ANYTHING:
        return rule | {"remote_ip_prefix": ANYTHING, "remote_group_id": ANYTHING}
    if rule.get("remote_mode") == "remote_group_id":
        return rule | {"remote_ip_prefix": None, "remote_group_id": rule.get("remote_group_id") or group_id}
    return rule | {"remote_group_id": None}


def _from_aws(direction: str, rule: Json, _group_id: str) -> Json:
    ports = [rule.get("FromPort"), rule.get("ToPort")]
    first, last = (None if str(port).startswith("-") else port for port in ports)
    return {
        "direction": direction,
        "protocol": rule.get("IpProtocol"),
        "port_range_min": first,
        "port_range_max": last,
        # Heat drops the addresses of a rule that has no ports.
        "remote_ip_prefix": None if ports == [None, None] else rule.get("CidrIp"),
        "remote_group_id": rule.get("SourceSecurityGroupId") or rule.get("SourceSecurityGroupName"),
    }


def _part_of_rule(key: str, part: str) -> Field:
    """A property of a rule that is a resource of its own."""

    def match(declared: Any, rule: Json, around: Surroundings) -> bool:
        ports = {name: around.declared(name) for name in ("port_range_min", "port_range_max")}
        return getattr(Traffic.of(ports | {key: declared}), part) in (ANYTHING, getattr(Traffic.of(rule), part))

    return Field(whole, match, explain=lambda _declared, rule, _around: Difference(rule[key]))


#: In the order of the fields of Traffic.
_PARTS = ("direction", "ethertype", "protocol", "port_range_min", "port_range_max", "remote_ip_prefix")

TYPES = {
    "OS::Neutron::SecurityGroup": LiveType(
        "security group",
        _GROUPS,
        {
            "name": Field("name"),
            "description": Field("description"),
            "stateful": Field("stateful", caseless),
            "rules": _Rules(_from_heat).field(),
        },
    ),
    "OS::Neutron::SecurityGroupRule": LiveType(
        "security group rule",
        attrgetter("security_rules"),
        {
            "security_group": Field("security_group_id", named(_GROUPS)),
            "remote_group": Field("remote_group_id", named(_GROUPS)),
            "description": Field("description"),
            **{key: _part_of_rule(key, part) for key, part in zip(_PARTS, Traffic._fields, strict=False)},
        },
        repair=REPLACE,
    ),
    "AWS::EC2::SecurityGroup": LiveType(
        "security group",
        _GROUPS,
        {
            "GroupDescription": Field("description"),
            "SecurityGroupIngress": _Rules(partial(_from_aws, "ingress"), ("ingress",)).field(),
            "SecurityGroupEgress": _Rules(partial(_from_aws, "egress"), ("egress",)).field(),
        },
    ),
}
