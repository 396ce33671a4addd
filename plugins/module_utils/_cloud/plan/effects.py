"""What Heat does to a resource when a part of its definition changes: its types' handle_update and needs_replace."""

from __future__ import annotations

from typing import Any

from ..._language.calls import section
from ..._language.definitions import CINDER_VOLUME, NOVA_SERVER, REMOTE_STACK, SERVER_TYPES
from ..._stack.groups import INSTANCE_GROUPS
from ..._stack.value import Origin, Value
from .definitions import ResourceDefinition
from .properties import Effect, PropertyChange
from .records import Records

#: The property of each type whose change in place erases the data.
_ERASING = {NOVA_SERVER: "image", CINDER_VOLUME: "backup_id"}
#: Properties whose effect another one chooses.
_POLICIES = {
    (NOVA_SERVER, "flavor"): "flavor_update_policy",
    (NOVA_SERVER, "image"): "image_update_policy",
    (NOVA_SERVER, "user_data"): "user_data_update_policy",
    ("OS::Heat::DeployedServer", "user_data"): "user_data_update_policy",
    ("OS::Heat::TestResource", "value"): "update_replace",
}
_CHOICES: dict[str, Effect] = {
    "replace": "replaced",
    "true": "replaced",
    "rebuild": "rebuilt",
    "rebuild_preserve_ephemeral": "rebuilt",
}


def property_effect(
    resource_type: str, name: str, old: ResourceDefinition, new: ResourceDefinition, records: Records
) -> Effect:
    schemas = records.schemas(resource_type)
    if name not in schemas:
        return "replaced"
    if not schemas[name].get("update_allowed"):
        # Heat fails rather than change an immutable property.
        return "updated" if schemas[name].get("immutable") else "replaced"
    if resource_type == REMOTE_STACK and name == "context":
        regions = {section({name: side.data(name)}, name).get("region_name") for side in (old, new)}
        return "replaced" if len(regions) > 1 or not new.value(name).is_known else "updated"
    if not (policy := _POLICIES.get((resource_type, name))):
        return "rebuilt" if _ERASING.get(resource_type) == name and new.value(name).data else "updated"
    if not new.value(policy).is_known:
        return "replaced"
    chosen: Any = new.value(policy).data
    if not chosen and old.data(policy) and records.is_older_than("juno"):
        chosen = old.data(policy)
    return _CHOICES.get(str(chosen or schemas.get(policy, {}).get("default")).lower(), "updated")


def setting_effect(resource_type: str, is_template: bool, key: str, records: Records) -> Effect | None:
    """None if Heat does nothing to the resource."""
    in_place = {
        "metadata": is_template or resource_type in SERVER_TYPES,
        "update_policy": resource_type in INSTANCE_GROUPS,
    }
    # Icehouse replaces a resource for every change that its type does not expect.
    if not in_place.get(key) and records.is_older_than("juno"):
        return "replaced"
    return None if key == "depends_on" else "updated"


def is_always_replaced(resource_type: str, new: ResourceDefinition, records: Records) -> bool:
    if resource_type == "OS::Neutron::Port":
        default = records.schemas(resource_type).get("replacement_policy", {}).get("default")
        return bool((new.value("replacement_policy").data or default) == "REPLACE_ALWAYS")
    return resource_type == "OS::Heat::UpdateWaitConditionHandle"


def unseen_changes(resource_type: str) -> tuple[PropertyChange, ...]:
    """What may happen in place to a resource whose new definition cannot be seen."""
    unknown = Value.unknown("a definition that Heat makes")
    name = _ERASING.get(resource_type)
    return (PropertyChange(name, unknown, unknown, Origin.PENDING, "rebuilt"),) if name else ()
