"""Launch templates and launch configurations. Their settings move into each server that uses them."""

from __future__ import annotations

from typing import NamedTuple

from ...._language.calls import Node, Path, call_name, section
from ..draft import Draft
from ..migration import Migration
from .reading import fixed_map, resource_in
from .scripts import point_out_needs

TEMPLATE, CONFIGURATION = "AWS::EC2::LaunchTemplate", "AWS::AutoScaling::LaunchConfiguration"
#: What the three types that describe a server share.
SETTINGS = (
    *("ImageId", "InstanceType", "KeyName", "UserData", "SecurityGroups", "SecurityGroupIds", "IamInstanceProfile"),
    *("BlockDeviceMappings", "NetworkInterfaces"),
)
HARMLESS = (
    *("Monitoring", "InstanceMonitoring", "EbsOptimized", "CreditSpecification", "CpuOptions", "HibernationOptions"),
    *("SpotPrice", "InstanceMarketOptions", "PrivateDnsNameOptions", "PropagateTagsToVolumeOnCreation"),
)
NEUTRAL = {
    **dict.fromkeys(("DisableApiTermination", "DisableApiStop"), "false"),
    **dict.fromkeys(("Tenancy", "PlacementTenancy"), "default"),
    "SourceDestCheck": "true",
    "InstanceInitiatedShutdownBehavior": "stop",
}


class ServerSetting(NamedTuple):
    """A property of a server, and the place where it is written."""

    holder: str
    keys: Path
    value: Node


def settings_of(draft: Draft, name: str) -> dict[str, ServerSetting]:
    prefix = ("LaunchTemplateData",) if draft.types[name] == TEMPLATE else ()
    entries = (
        fixed_map(draft, name, prefix, draft.properties[name].get(prefix[0])) if prefix else draft.properties[name]
    )
    return {key: ServerSetting(name, (*prefix, key), value) for key, value in entries.items()}


def launched_from(draft: Draft, name: str) -> dict[str, ServerSetting]:
    """The settings that an instance or a scaling group takes from another resource."""
    old = draft.properties[name]
    key = next((key for key in ("LaunchTemplate", "LaunchConfigurationName") if key in old), None)
    if key is None:
        return {}
    named = section(old, key)
    wanted, version = named.get("LaunchTemplateName"), named.get("Version")
    by_name = (each for each in draft.of_type(TEMPLATE) if draft.properties[each].get("LaunchTemplateName") == wanted)
    own = resource_in(draft, named.get("LaunchTemplateId", old[key]), TEMPLATE, CONFIGURATION)
    if not (own := own or (next(by_name, None) if wanted else None)):
        draft.refuse(name, key, "Its settings are not in this template. Move them here, and name them with a Ref")
        return {}
    if version is not None and call_name(version) != "get_attr":
        draft.differs(name, f"It always has the settings that {own} has now, whatever its Version")
    return settings_of(draft, own)


def check_settings(draft: Draft, name: str) -> dict[str, Node]:
    """What holds of a server's settings wherever they are used."""
    settings = settings_of(draft, name)
    if "IamInstanceProfile" in settings:
        consequence = "the server gets no credentials for AWS"
        draft.lacks(name, settings["IamInstanceProfile"].keys, consequence, also="AWS::IAM::InstanceProfile")
    point_out_needs(draft, name, settings["UserData"].value if "UserData" in settings else None)
    return {}


def _template(draft: Draft, name: str) -> dict[str, Node]:
    entries = {key: setting.value for key, setting in settings_of(draft, name).items()}
    draft.account(
        name, ("LaunchTemplateData",), entries, (*SETTINGS, "TagSpecifications", "Placement"), HARMLESS, NEUTRAL
    )
    keys = ("LaunchTemplateData", "Placement")
    placement = fixed_map(draft, name, keys, entries.get("Placement"))
    draft.account(name, keys, placement, ("GroupName", "AvailabilityZone"), neutral=NEUTRAL)
    return check_settings(draft, name)


LAUNCH_TEMPLATE = Migration(
    TEMPLATE,
    None,
    properties=_template,
    reads=("LaunchTemplateData", "LaunchTemplateName"),
    harmless=("VersionDescription", "TagSpecifications"),
)

LAUNCH_CONFIGURATION = Migration(
    CONFIGURATION,
    None,
    properties=check_settings,
    reads=(*SETTINGS, "AssociatePublicIpAddress"),
    harmless=(*HARMLESS, "LaunchConfigurationName"),
    neutral=NEUTRAL,
)
