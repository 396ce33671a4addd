"""Application and network load balancers, their listeners, and target groups, which are Octavia's pools."""

from __future__ import annotations

from collections.abc import Iterator

from ...._language.calls import Node, is_map, section
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import AWS_SCALING_GROUP, INSTANCE
from ...cloudformation.branches import list_items, map_branches
from ...cloudformation.values import parameter_schema
from ..draft import Draft
from ..migration import ID, Migration
from .client_ranges import allowed_ranges, ranges_through
from .instance import first_interface
from .octavia import (
    DEFAULT_TLS_POLICY,
    MONITOR_DIFFERS,
    ONE_ADDRESS,
    Pool,
    add_part,
    address_of,
    balancer_properties,
    certificate,
    instance_member,
    octavia,
)
from .reading import (
    first,
    fixed_map,
    given_or,
    is_given,
    maps,
    mentioned,
    needs,
    negated,
    number,
    resource_in,
    truth,
    when,
    word,
)
from .server import EIP
from .topology import EVERYWHERE

_PREFIX = "AWS::ElasticLoadBalancingV2::"
_BALANCER, _LISTENER, TARGET_GROUP = f"{_PREFIX}LoadBalancer", f"{_PREFIX}Listener", f"{_PREFIX}TargetGroup"
_LISTENS = {"http": "HTTP", "https": "TERMINATED_HTTPS", "tcp": "TCP", "udp": "UDP"}
_FORWARDS = {"http": "HTTP", "https": "HTTP", "tcp": "TCP", "tls": "TCP", "udp": "UDP"}
_ALGORITHMS: dict[str | None, str] = {"least_outstanding_requests": "LEAST_CONNECTIONS"}
#: The attributes that guard something while they are true. The others only tune.
_GUARDS = ("deletion_protection.enabled", "access_logs.s3.enabled", "routing.http.drop_invalid_header_fields.enabled")
_NO_GATEWAY = "Octavia has no gateway load balancers. Remove it"
_CHECK = ("Enabled", "Protocol", "Port", "Path", "IntervalSeconds", "TimeoutSeconds")


def _attributes(draft: Draft, name: str, key: str, known: tuple[str, ...]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for entry, condition in maps(draft, name, (key,), draft.properties[name].get(key)):
        if (attribute := word(entry.get("Key"))) is None:
            draft.refuse(name, key, "An attribute may guard something. Write its Key out")
        else:
            found[attribute] = when(condition, entry.get("Value"), found.get(attribute, OMITTED))
    draft.leaves_out(name, [each for each in found if each not in known])
    return found


def _kind(draft: Draft, name: str) -> str | None:
    kind = draft.properties[name].get("Type", "application")
    return word(parameter_schema(kind, draft.parameters).get("default", kind))


def _first_subnet_mapping(draft: Draft, name: str) -> dict[str, Node]:
    listed = maps(draft, name, ("SubnetMappings",), draft.properties[name].get("SubnetMappings"))
    entry, condition = next(listed, ({}, True))
    if condition is not True:
        draft.refuse(name, "SubnetMappings", "The first entry gives the load balancer its address. Remove its Fn::If")
    return entry


def _balancer(draft: Draft, name: str) -> dict[str, Node]:
    mapping = _first_subnet_mapping(draft, name)
    attributes = _attributes(draft, name, "LoadBalancerAttributes", _GUARDS)
    for key in (key for key in _GUARDS if truth(draft, attributes.get(key)) is not False):
        draft.lacks(name, ("LoadBalancerAttributes",), f"Octavia has nothing for {key}")
    if _kind(draft, name) != "application":
        draft.differs(name, "Its members see its address in place of the client's, so their groups must let that in")
    subnet = mapping.get("SubnetId") or first(draft.properties[name].get("Subnets"))
    fixed = {"vip_address": mapping.get("PrivateIPv4Address", OMITTED)}
    return balancer_properties(draft, name, subnet, mapping.get("AllocationId")) | fixed


def _address(draft: Draft, name: str) -> Node:
    if not (allocation := _first_subnet_mapping(draft, name).get("AllocationId")):
        return address_of(draft, name)
    if own := resource_in(draft, allocation, EIP):
        return {"get_attr": [own, "floating_ip_address"]}
    draft.refuse(name, "SubnetMappings", "The address of this elastic IP is not known. Declare it in this template")
    return None


def _forwarded_to(draft: Draft, listener: str) -> str | None:
    actions = draft.properties[listener].get("DefaultActions")
    if not (isinstance(actions, list) and len(actions) == 1 and is_map(actions[0])):
        return None
    if word(actions[0].get("Type")) != "forward":
        return None
    weighted = [each for each, _path in list_items(section(actions[0], "ForwardConfig").get("TargetGroups"))]
    named = weighted[0].get("TargetGroupArn") if len(weighted) == 1 and isinstance(weighted[0], dict) else None
    return resource_in(draft, actions[0].get("TargetGroupArn", named), TARGET_GROUP)


def _balancer_of(draft: Draft, listener: str) -> str | None:
    return resource_in(draft, draft.properties[listener].get("LoadBalancerArn"), _BALANCER)


def _listener_obstacle(draft: Draft, name: str) -> str | None:
    if word(draft.properties[name].get("Protocol")) not in _LISTENS:
        return "Octavia ends TLS only for HTTP. Write HTTP, HTTPS, TCP or UDP as its protocol"
    if not _balancer_of(draft, name):
        return "its load balancer is in another template, so what may reach it is not known. Move them together"
    if not _forwarded_to(draft, name):
        return "it does more than forward to one target group of this template. Make that its only action"
    return needs("Port")(draft, name)


def _allowed(draft: Draft, name: str, port: Node, protocol: str) -> Node:
    balancer, target_group = str(_balancer_of(draft, name)), str(_forwarded_to(draft, name))
    groups = draft.properties[balancer].get("SecurityGroups")
    if protocol not in ("TCP", "UDP"):
        return allowed_ranges(draft, balancer, groups, port, protocol)
    ranges = allowed_ranges(draft, balancer, groups, port, protocol) if groups else OMITTED
    if isinstance(ranges, list) and is_given(groups) is not True:
        ranges = [*ranges, when(negated(is_given(groups)), EVERYWHERE)]
    # A network load balancer shows instances the client's address, so their groups kept clients out too.
    for server, behind in _servers_in(draft, target_group):
        interface = first_interface(draft, server)
        theirs = interface.get("GroupSet", interface.get("Groups"))
        ranges = ranges_through(draft, balancer, ranges, theirs, behind, protocol)
    return ranges


def _servers_in(draft: Draft, target_group: str) -> Iterator[tuple[str, Node]]:
    """The instances and the scaling groups that see the client's address, each with its port."""
    old, port = draft.properties[target_group], pool_of(draft, target_group).port
    attributes = [each for each, _path in list_items(old.get("TargetGroupAttributes")) if is_map(each)]
    preserves = [each.get("Value") for each in attributes if word(each.get("Key")) == "preserve_client_ip.enabled"]
    hides = word(old.get("TargetType")) == "ip" and word(old.get("Protocol")) != "udp"
    if hides and all(truth(draft, each) is False for each in preserves):
        return
    for target in (each for each, _path in list_items(old.get("Targets")) if is_map(each)):
        own = number(given_or(target.get("Port"), port))
        yield from ((instance, own) for instance in mentioned(draft, target.get("Id"), INSTANCE))
    for name in draft.of_type(AWS_SCALING_GROUP):
        if target_group in mentioned(draft, draft.properties[name].get("TargetGroupARNs"), TARGET_GROUP):
            yield name, port


def _listener(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    protocol, port = _LISTENS[str(word(old["Protocol"]))], number(old["Port"])
    certificates = maps(draft, name, ("Certificates",), old.get("Certificates"))
    arn = next((each.get("CertificateArn") for each, _given in certificates), None)
    return {
        "protocol": protocol,
        "protocol_port": port,
        "default_pool": {"get_resource": _forwarded_to(draft, name)},
        "allowed_cidrs": _allowed(draft, name, port, protocol),
        "default_tls_container_ref": certificate(draft, name, arn) if protocol == "TERMINATED_HTTPS" else OMITTED,
    }


def _balancers_in_front(draft: Draft, name: str) -> set[str | None]:
    return {_balancer_of(draft, each) for each in draft.of_type(_LISTENER) if _forwarded_to(draft, each) == name}


def _pool_obstacle(draft: Draft, name: str) -> str | None:
    old = draft.properties[name]
    if word(old.get("TargetType", "instance")) not in ("instance", "ip") or word(old.get("Protocol")) not in _FORWARDS:
        return "a pool holds only instances and addresses, over HTTP, HTTPS, TCP, TLS or UDP. Write one of those"
    if len(_balancers_in_front(draft, name) - {None}) != 1:
        return "a pool belongs to one load balancer. Have a listener of this template forward to it"
    return needs("Port")(draft, name)


def pool_of(draft: Draft, name: str) -> Pool:
    old = draft.properties[name]
    checked = map_branches(number(old.get("HealthCheckPort")), lambda port: OMITTED if port == "traffic-port" else port)
    return Pool({"get_resource": name}, number(old.get("Port")), checked)


def _monitor(draft: Draft, name: str, protocol: str) -> dict[str, Node]:
    old = draft.properties[name]
    kind = word(old.get("HealthCheckProtocol", "HTTP" if protocol == "HTTP" else "TCP"))
    if kind is None:
        draft.refuse(name, "HealthCheckProtocol", "Write the protocol out")
    is_http = kind in ("http", "https")
    codes = map_branches(
        old.get("Matcher"), lambda each: fixed_map(draft, name, ("Matcher",), each).get("HttpCode", OMITTED)
    )
    return octavia(
        "HealthMonitor",
        pool={"get_resource": name},
        type=str(kind).upper(),
        url_path=given_or(old.get("HealthCheckPath"), "/") if is_http else OMITTED,
        expected_codes=codes if is_http else OMITTED,
        delay=number(given_or(old.get("HealthCheckIntervalSeconds"), 30)),
        timeout=number(given_or(old.get("HealthCheckTimeoutSeconds"), 5)),
        max_retries=number(given_or(old.get("HealthyThresholdCount"), 5)),
    )


def _pool(draft: Draft, name: str) -> dict[str, Node]:
    old, pool = draft.properties[name], pool_of(draft, name)
    protocol = _FORWARDS[str(word(old["Protocol"]))]
    if word(old.get("HealthCheckEnabled")) != "false":
        add_part(draft, name, "monitor", _monitor(draft, name, protocol))
    for index, (target, condition) in enumerate(maps(draft, name, ("Targets",), old.get("Targets")), 1):
        own = pool._replace(port=number(given_or(target.get("Port"), pool.port)))
        if word(old.get("TargetType")) == "ip":
            member = own.member(target.get("Id"), None)
        else:
            member = instance_member(draft, name, "Targets", own, target.get("Id"))
        add_part(draft, name, f"member_{index}", member, condition)
    sticky, algorithm = "stickiness.enabled", "load_balancing.algorithm.type"
    attributes = _attributes(draft, name, "TargetGroupAttributes", (sticky, algorithm))
    persistence = {"type": "HTTP_COOKIE" if protocol == "HTTP" else "SOURCE_IP"}
    return {
        "loadbalancer": {"get_resource": next(iter(_balancers_in_front(draft, name) - {None}))},
        "protocol": protocol,
        "tls_enabled": word(old["Protocol"]) in ("https", "tls") or OMITTED,
        "lb_algorithm": map_branches(
            attributes.get(algorithm), lambda each: _ALGORITHMS.get(word(each), "ROUND_ROBIN")
        ),
        "session_persistence": when(truth(draft, attributes.get(sticky)) or False, persistence),
    }


BALANCER = Migration(
    _BALANCER,
    "OS::Octavia::LoadBalancer",
    {"Name": "name"},
    _balancer,
    reads=("Type", "Scheme", "Subnets", "SubnetMappings", "SecurityGroups", "LoadBalancerAttributes"),
    harmless=("IpAddressType", "Tags"),
    attributes={"DNSName": _address, "LoadBalancerArn": ID, "LoadBalancerName": ("show", "name")},
    differences=[ONE_ADDRESS],
    obstacle=lambda draft, name: _NO_GATEWAY if _kind(draft, name) == "gateway" else None,
)

LISTENER = Migration(
    _LISTENER,
    "OS::Octavia::Listener",
    {"LoadBalancerArn": "loadbalancer", "Protocol": "protocol", "Port": "protocol_port"},
    _listener,
    reads=("DefaultActions", "Certificates"),
    neutral={"SslPolicy": DEFAULT_TLS_POLICY},
    attributes={"ListenerArn": ID},
    obstacle=_listener_obstacle,
)

POOL = Migration(
    TARGET_GROUP,
    "OS::Octavia::Pool",
    {"Name": "name", "Protocol": "protocol"},
    _pool,
    reads=(
        *("Port", "VpcId", "TargetType", "Targets", "TargetGroupAttributes", "Matcher"),
        *("HealthyThresholdCount", "UnhealthyThresholdCount", *(f"HealthCheck{key}" for key in _CHECK)),
    ),
    harmless=("Tags", "IpAddressType"),
    neutral={"ProtocolVersion": "http1"},
    attributes={"TargetGroupArn": ID, "TargetGroupName": ("show", "name")},
    differences=[MONITOR_DIFFERS],
    obstacle=_pool_obstacle,
)
