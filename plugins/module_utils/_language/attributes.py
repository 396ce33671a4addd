"""The shapes of well-known attributes, once the resource exists. Before that, every attribute is null.

Heat's own attribute schemas are not enough: they say nothing of members, and call some numbers strings.
"""

from __future__ import annotations

from .shapes import NULL, NUMBER, STRING, UNKNOWN, Shape, list_of, map_of, union


def _text(names: str) -> dict[str, Shape]:
    return dict.fromkeys(names.split(), STRING)


_STRINGS = list_of(STRING)
_SHOW = map_of(UNKNOWN, id=STRING, name=union([STRING, NULL]), status=STRING)
_FIXED_IPS = list_of(map_of(STRING))
_SUBNET = {
    **_text("name cidr gateway_ip network_id tenant_id"),
    "dns_nameservers": _STRINGS,
    "allocation_pools": list_of(map_of(STRING)),
    "host_routes": list_of(map_of(STRING)),
}
_DEPLOYMENT = _text("deploy_stdout deploy_stderr")
_CONFIG = _text("config")

_ATTRIBUTES: dict[str, dict[str, Shape]] = {
    "AWS::AutoScaling::AutoScalingGroup": _text("InstanceList"),
    "AWS::AutoScaling::ScalingPolicy": _text("AlarmUrl"),
    "AWS::CloudFormation::WaitCondition": _text("Data"),
    "AWS::EC2::EIP": _text("AllocationId"),
    "AWS::EC2::Instance": _text("AvailabilityZone PrivateDnsName PublicDnsName PrivateIp PublicIp"),
    "AWS::EC2::NetworkInterface": _text("PrivateIpAddress"),
    "AWS::EC2::Subnet": _text("AvailabilityZone"),
    "AWS::ElasticLoadBalancing::LoadBalancer": _text("DNSName CanonicalHostedZoneName CanonicalHostedZoneNameID"),
    "AWS::IAM::AccessKey": _text("UserName SecretAccessKey"),
    "AWS::S3::Bucket": _text("DomainName WebsiteURL"),
    "OS::Cinder::Volume": _text("availability_zone display_name display_description status volume_type"),
    "OS::Heat::CloudConfig": _CONFIG,
    "OS::Heat::InstanceGroup": _text("InstanceList"),
    "OS::Heat::MultipartMime": _CONFIG,
    "OS::Heat::RandomString": _text("value"),
    "OS::Heat::ScalingPolicy": _text("alarm_url signal_url"),
    "OS::Heat::SoftwareConfig": _CONFIG,
    "OS::Heat::SoftwareDeployment": _DEPLOYMENT,
    "OS::Heat::StructuredDeployment": _DEPLOYMENT,
    "OS::Heat::SwiftSignal": _text("data"),
    "OS::Heat::SwiftSignalHandle": _text("curl_cli endpoint token"),
    "OS::Heat::WaitCondition": _text("data"),
    "OS::Heat::WaitConditionHandle": _text("curl_cli endpoint token"),
    "OS::Neutron::FloatingIP": _text("floating_ip_address fixed_ip_address floating_network_id port_id router_id"),
    "OS::Neutron::Net": {**_text("name status tenant_id"), "subnets": _STRINGS, "mtu": NUMBER},
    "OS::Neutron::Pool": {"vip": map_of(UNKNOWN, **_text("id address port_id subnet_id"))},
    "OS::Neutron::Port": {
        **_text("name status mac_address network_id device_id device_owner tenant_id"),
        "fixed_ips": _FIXED_IPS,
        "security_groups": _STRINGS,
        "subnets": list_of(map_of(UNKNOWN, **{**_SUBNET, "gateway_ip": union([STRING, NULL])})),
    },
    "OS::Neutron::Router": {
        **_text("name status tenant_id"),
        "external_gateway_info": map_of(UNKNOWN, network_id=STRING, external_fixed_ips=_FIXED_IPS),
    },
    "OS::Neutron::Subnet": _SUBNET,
    "OS::Nova::FloatingIP": _text("ip pool"),
    "OS::Nova::KeyPair": _text("public_key private_key"),
    "OS::Nova::Server": {
        **_text("name first_address instance_name accessIPv4 accessIPv6"),
        "networks": map_of(_STRINGS),
        "addresses": map_of(list_of(map_of(UNKNOWN, addr=STRING, port=union([STRING, NULL]), version=NUMBER))),
        "tags": _STRINGS,
    },
    "OS::Octavia::LoadBalancer": _text("vip_address vip_port_id vip_subnet_id"),
    "OS::Swift::Container": _text("DomainName WebsiteURL RootURL"),
    "OS::Trove::Instance": _text("hostname href"),
}
_SHOWN = ("OS::Nova::Server", "OS::Neutron::Port", "OS::Neutron::Net", "OS::Cinder::Volume")


def attribute_shape(type_name: str, attribute: str) -> Shape:
    if attribute == "show" and type_name in _SHOWN:
        return _SHOW
    return _ATTRIBUTES.get(type_name, {}).get(attribute, UNKNOWN)
