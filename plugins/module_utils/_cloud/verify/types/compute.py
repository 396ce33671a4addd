"""Nova's servers, server groups and key pairs."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from ...._language.calls import section
from ...client.service import Json
from ..matching import (
    CannotTellError,
    Difference,
    Field,
    Surroundings,
    entry,
    keys,
    list_of,
    matches,
    named,
    set_of,
    shaped,
    text,
    whole,
)
from ..repairs import REPLACE
from .description import Fault, LiveType
from .network import A_NETWORK, PORT_SETTINGS, PORTS, SECURITY_GROUPS, has_address, is_in_subnet

_WORKING = ("ACTIVE", "MIGRATING", "PASSWORD")
#: The command that brings a server back from each state.
_WAKING = {
    "SHUTOFF": "start",
    "PAUSED": "unpause",
    "SUSPENDED": "resume",
    "SHELVED": "unshelve",
    "SHELVED_OFFLOADED": "unshelve",
    "RESCUE": "unrescue",
    "VERIFY_RESIZE": "resize confirm",
}
_IMAGE, _PORT = named(attrgetter("images")), named(PORTS)


def _fault(server: Json, is_suspended: bool) -> Fault | None:
    status = server["status"]
    if status == "UNKNOWN":
        raise CannotTellError("Nova cannot reach the cell or the host that holds the server")
    if status in _WORKING or (is_suspended and status in ("SUSPENDED", "SHUTOFF")):
        return None
    if status in _WAKING:
        return Fault(status, f'Run "openstack server {_WAKING[status]} {{id}}".')
    if status == "ERROR":
        return Fault(status, f'Try "openstack server reboot --hard {{id}}". If that fails: {REPLACE}')
    return Fault(status, "Wait until Nova has finished, and verify again.")


def _flavor(declared: Any, live: Json, around: Surroundings) -> bool:
    """Nova shows the flavor's name, or before microversion 2.47 its ID. A flavor's ID may be any text."""
    wanted, flavors = str(declared), around.cloud.flavors
    if wanted in (live.get("original_name"), live.get("id")):
        return True
    by_id = flavors.find(live.get("id", wanted))
    if by_id:
        return bool(by_id["name"] == live.get("original_name", wanted))
    if "id" in live or not flavors.where("name", wanted):
        raise CannotTellError("the flavor no longer exists")
    return False


def _image(declared: Any, server: Json, around: Surroundings) -> bool:
    if not server["image"]:
        raise CannotTellError("the server boots from a volume, so Nova shows no image")
    if _IMAGE(declared, server["image"]["id"], around):
        return True
    # When a name moves to a newer image, both images are changed, and the server is not.
    running, namesakes = (
        around.cloud.images.find(server["image"]["id"]),
        around.cloud.images.where("name", str(declared)),
    )
    if namesakes and all(each["updated_at"] > server["created"] for each in filter(None, [running, *namesakes])):
        raise CannotTellError("the declared name may have moved to another image since the server was made")
    return False


def _zone(declared: Any, live: Any, around: Surroundings) -> bool:
    """An admin may add a host, as in "zone:host", or name only the host."""
    zone = str(declared).partition(":")[0]
    return not zone or text(zone, live, around)


def _ports(server: Json, around: Surroundings) -> list[Json]:
    """A port can name a server as its device without being plugged into it."""
    named_by = around.cloud.ports_of(server)
    return [port for port in named_by if port.get("device_owner") not in ("", "trunk:subport")]


def _has_floating_ip(declared: Any, port_id: str, around: Surroundings) -> bool:
    return (around.cloud.floating_ips.find(str(declared)) or {}).get("port_id") == port_id


_NIC = entry(
    {
        "port": Field("id", _PORT),
        "network": Field("network_id", A_NETWORK),
        "uuid": Field("network_id", A_NETWORK),
        "subnet": Field("fixed_ips", is_in_subnet),
        "fixed_ip": Field("fixed_ips", has_address),
        "floating_ip": Field("id", _has_floating_ip),
        "port_extra_properties": Field(whole, entry(PORT_SETTINGS)),
    }
)


def _networks(declared: Any, ports: list[Json], around: Surroundings) -> bool:
    modes = {nic.get("allocate_network") for nic in shaped(declared, list) if isinstance(nic, dict)}
    if modes - {None, ""}:
        return "none" not in modes or not ports
    return list_of(_NIC)(declared, ports, around)


def _interface(declared: Any, port: Json, around: Surroundings) -> bool:
    port_id = declared.get("NetworkInterfaceId") if isinstance(declared, dict) else declared
    return matches(text, port_id, port["id"], around)


def _in_one_subnet(declared: Any, ports: list[Json], around: Surroundings) -> bool:
    return len(ports) == 1 and is_in_subnet(declared, ports[0]["fixed_ips"], around)


def _explain_ports(_declared: Any, ports: list[Json], around: Surroundings) -> Difference:
    """Addresses are left out, since the resource that made a port may have had them from a hidden value."""
    return Difference(
        [
            {
                "port": port["id"],
                "network": port["network_id"],
                "subnets": [fixed_ip["subnet_id"] for fixed_ip in port["fixed_ips"]],
                "floating_ips": [found["id"] for found in around.cloud.floating_ips.where("port_id", port["id"])],
            }
            for port in ports
        ]
    )


def _groups_by_port(server: Json, around: Surroundings) -> list[list[str]]:
    """A server's groups are those of its ports. A port that the template names, or does not, keeps its own."""
    ports = [port for port in _ports(server, around) if not _is_on_open_network(port, around)]
    if isinstance(nics := around.declared("networks"), list) and nics:
        made = [nic for nic in nics if not _has_own_security(nic)]
        ports = [port for port in ports if any(matches(_NIC, nic, port, around) for nic in made)]
    return [port["security_groups"] for port in ports]


def _is_on_open_network(port: Json, around: Surroundings) -> bool:
    """Nova gives no groups to a port on a network that has no port security."""
    if port.get("port_security_enabled", True):
        return False
    return not (around.cloud.networks.find(port["network_id"]) or {}).get("port_security_enabled")


def _has_own_security(nic: Any) -> bool:
    if not isinstance(nic, dict):
        return False
    extras = section(nic, "port_extra_properties")
    switch = (extras | section(extras, "value_specs")).get("port_security_enabled")
    return bool(nic.get("port")) or str(switch).lower() == "false"


def _on_each_port(declared: Any, by_port: list[list[str]], around: Surroundings) -> bool:
    return all(SECURITY_GROUPS(declared, groups, around) for groups in by_port)


def _explain_groups(declared: Any, by_port: list[list[str]], around: Surroundings) -> Difference:
    return Difference(next(groups for groups in by_port if not SECURITY_GROUPS(declared, groups, around)))


def _key_pair(name: str, around: Surroundings) -> Json | None:
    """A key pair belongs to one user, and not to the project."""
    if around.declared("user") or not around.stack_owner or around.stack_owner != around.cloud.user_name():
        found = around.cloud.key_pairs.find(name)
        if found and matches(text, around.declared("public_key"), found["public_key"], around):
            return found
        raise CannotTellError("Nova shows a key pair only to its owner, who may be another user")
    return around.cloud.key_pairs.find(name)


_RESIZE = (
    'Resize it back with "openstack server resize --flavor FLAVOR {id}", and confirm that. To keep the new flavor, '
    "do so too before you change the template, because Nova rejects a resize to the flavor that a server has."
)
_REBUILD = 'To erase its disk and go back, run "openstack server rebuild --image IMAGE {id}".'
_REWIRE = 'Use "openstack server add port" and "openstack server remove port" on {id}, or correct the port itself.'
_REGROUP = (
    'Use "openstack server add security group" and "openstack server remove security group" on {id}. '
    "Its ports must have port security turned on."
)

_FLAVOR_FIELD = Field(
    "flavor",
    _flavor,
    repair=_RESIZE,
    explain=lambda _declared, live, _around: Difference(live.get("original_name") or live["id"]),
)
_IMAGE_FIELD = Field(
    whole, _image, repair=_REBUILD, explain=lambda _declared, live, _around: Difference(live["image"]["id"])
)
_KEY_FIELD = Field("key_name", repair=REPLACE)
_ZONE_FIELD = Field("OS-EXT-AZ:availability_zone", _zone, repair=REPLACE)
_PORTS_FIELD = Field(_ports, _networks, (None, "", []), repair=_REWIRE, explain=_explain_ports)
_GROUPS_FIELD = Field(_groups_by_port, _on_each_port, (None, []), repair=_REGROUP, explain=_explain_groups)

TYPES = {
    "OS::Nova::Server": LiveType(
        "server",
        attrgetter("servers"),
        {
            "name": Field("name"),
            "flavor": _FLAVOR_FIELD,
            "image": _IMAGE_FIELD,
            "key_name": _KEY_FIELD,
            "availability_zone": _ZONE_FIELD,
            "tags": Field("tags", set_of(text)),
            "networks": _PORTS_FIELD,
            "security_groups": _GROUPS_FIELD,
        },
        fault=_fault,
    ),
    "AWS::EC2::Instance": LiveType(
        "server",
        attrgetter("servers"),
        {
            "InstanceType": _FLAVOR_FIELD,
            "ImageId": _IMAGE_FIELD,
            "KeyName": _KEY_FIELD,
            "AvailabilityZone": _ZONE_FIELD,
            "NetworkInterfaces": _PORTS_FIELD._replace(match=list_of(_interface)),
            "SubnetId": _PORTS_FIELD._replace(match=_in_one_subnet, unless="NetworkInterfaces"),
            "SecurityGroups": _GROUPS_FIELD._replace(plus="SecurityGroupIds", unless="NetworkInterfaces"),
        },
        fault=_fault,
    ),
    "OS::Nova::ServerGroup": LiveType(
        "server group",
        attrgetter("server_groups"),
        {
            "name": Field("name"),
            "policies": Field(
                lambda group, _around: group.get("policies") or [group["policy"]],
                lambda declared, live, around: matches(text, shaped(declared, list)[0], live[0], around),
                unset=(None, []),
            ),
            "rules": Field("rules", keys, unset=(None, {})),
        },
        repair=REPLACE,
    ),
    "OS::Nova::KeyPair": LiveType(
        "key pair",
        attrgetter("key_pairs"),
        {"public_key": Field("public_key")},
        _key_pair,
        restore='Run "openstack keypair create --public-key FILE {name}" with the public key that it had.',
        repair='Delete it, and make it again from the declared key with "openstack keypair create --public-key".',
    ),
}
