"""The server that an instance is, and that each member of a scaling group is."""

from __future__ import annotations

from ...._language.calls import Node, section
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import branches, concatenated, is_empty, map_branches, present
from ...cloudformation.deployment_checks import check_tags
from ..draft import Draft
from ..external import external_network
from ..tags import metadata_from, with_valid_keys
from .interface import groups_on
from .launch import ServerSetting, launched_from, settings_of
from .names import mapped
from .reading import both, either, given_or, maps, resource_in, truth, when, word
from .topology import SUBNET
from .volume import AddPart, block_devices
from .vpc import zone_of
from .ways_in import may_be_reached, note_way_in

EIP, EIP_ASSOCIATION = "AWS::EC2::EIP", "AWS::EC2::EIPAssociation"


def default_subnet(draft: Draft, name: str) -> Node:
    description = "The subnet that stands for AWS's default VPC. It needs a router with a gateway."
    call = draft.add_parameter("default_subnet", {"type": "string", "description": description})
    draft.differs(name, f"OpenStack has no default VPC, so the new parameter {call['get_param']} is required")
    return call


def gets_public_address(draft: Draft, name: str, interface: dict[str, Node]) -> Node:
    """The condition. It never holds in a private subnet, where AWS lets nothing reach such an address."""
    ways = []
    for subnet, _path, conditions in branches(interface.get("SubnetId")):
        own = resource_in(draft, subnet, SUBNET)
        usual = draft.properties[own].get("MapPublicIpOnLaunch") if own else is_empty(subnet)
        wanted = truth(draft, given_or(interface.get("AssociatePublicIpAddress"), usual))
        if wanted is None or not (own or is_empty(subnet) or "AssociatePublicIpAddress" in interface):
            draft.differs(
                name, "It gets no floating IP, because the template does not say that it has a public address"
            )
        elif wanted is not False:
            note_way_in(draft, name, subnet, both([*conditions, wanted]))
            if not own and may_be_reached(draft, subnet) is False:
                draft.differs(name, "It gets no floating IP, because its subnet can be private")
        ways.append(both([*conditions, wanted or False, may_be_reached(draft, subnet)]))
    return either(ways)


def on_subnet(draft: Draft, name: str, interface: dict[str, Node], is_public: Node, add: AddPart) -> dict[str, Node]:
    """The properties of a server with one address. Heat makes its port."""
    subnet = map_branches(
        interface.get("SubnetId"), lambda leaf: default_subnet(draft, name) if is_empty(leaf) else leaf
    )
    network = {"subnet": subnet, "fixed_ip": draft.unless_empty(interface.get("PrivateIpAddress"))}
    if is_public is not False:
        address = {"type": "OS::Neutron::FloatingIP", "properties": {"floating_network": external_network(draft)}}
        network["floating_ip"] = when(is_public, {"get_resource": add("address", address, is_public)})
    groups = groups_on(draft, name, subnet, interface.get("GroupSet", interface.get("Groups")))
    return {"networks": [present(network)], "security_groups": groups}


def implied_interface(settings: dict[str, ServerSetting]) -> dict[str, Node]:
    """What the settings say of the first interface outside NetworkInterfaces."""
    values = {key: setting.value for key, setting in settings.items()}
    interface = {
        key: values[key] for key in ("SubnetId", "PrivateIpAddress", "AssociatePublicIpAddress") if key in values
    }
    return interface | {"GroupSet": concatenated(values.get("SecurityGroups"), values.get("SecurityGroupIds"))}


def server(
    draft: Draft, name: str, settings: dict[str, ServerSetting], subnet: Node, tags: Node, add: AddPart
) -> dict[str, Node]:
    """All its properties but those of its networks."""
    values = {key: setting.value for key, setting in settings.items()}
    for key in ("ImageId", "InstanceType"):
        if key not in values and not draft.report.refused:
            draft.refuse(name, None, f"A server needs {key}. Add it")
    placement, own_subnet = section(values, "Placement"), resource_in(draft, subnet, SUBNET)
    zone = mapped(draft, name, "zones", values.get("AvailabilityZone", placement.get("AvailabilityZone")))
    group = draft.unless_empty(
        values.get("PlacementGroupName", placement.get("GroupName")), lambda leaf: {"group": leaf}
    )
    image = mapped(draft, name, "images", values.get("ImageId"))
    disks = [
        each["BlockDeviceMappings"]
        for each in (launched_from(draft, name), settings_of(draft, name))
        if "BlockDeviceMappings" in each
    ]
    return {
        "flavor": mapped(draft, name, "flavors", values.get("InstanceType")),
        **block_devices(draft, name, disks, image, add),
        "key_name": draft.unless_empty(values.get("KeyName")),
        "availability_zone": zone_of(draft, own_subnet) if zone is OMITTED and own_subnet else zone,
        "scheduler_hints": group,
        "metadata": _metadata(draft, name, settings.get("TagSpecifications"), tags),
        "user_data_format": "RAW",
        "user_data": values.get("UserData", OMITTED),
    }


def _metadata(draft: Draft, name: str, specifications: ServerSetting | None, tags: Node) -> Node:
    for entry, condition in maps(draft, *specifications) if specifications else ():
        if word(entry.get("ResourceType")) == "instance":
            tags = concatenated(when(condition, entry.get("Tags", [])), tags)
        else:
            draft.differs(name, "Only the tags for the instance itself are kept")
    tags = with_valid_keys(draft, name, tags)
    check_tags(tags, (), draft.path(name, "Tags"), draft.report)
    return metadata_from(draft, name, tags)
