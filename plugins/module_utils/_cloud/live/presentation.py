"""A stack as the modules return it."""

from __future__ import annotations

from ..client.service import Json

#: The keys that openstack.cloud returns, with Heat's name for those that it renames.
_RENAMED = {
    "created_at": "creation_time",
    "deleted_at": "deletion_time",
    "is_rollback_disabled": "disable_rollback",
    "name": "stack_name",
    "owner_id": "stack_owner",
    "parent_id": "parent",
    "status": "stack_status",
    "status_reason": "stack_status_reason",
    "updated_at": "updated_time",
    "user_project_id": "stack_user_project_id",
}
_AS_THEY_ARE = (
    *("id", "capabilities", "description", "links", "notification_topics", "outputs", "parameters"),
    *("template_description", "timeout_mins"),
    # Heat fills none of these in when it shows a stack.
    *("added", "deleted", "replaced", "unchanged", "updated"),
    *("environment", "environment_files", "files", "files_container", "template", "template_url"),
)


def present(stack: Json) -> Json:
    """Nothing is masked yet."""
    shown = {key: stack.get(key) for key in _AS_THEY_ARE} | {key: stack.get(name) for key, name in _RENAMED.items()}
    tags = list(filter(None, stack.get("tags") or ()))
    return shown | {"tags": tags, "parameters": shown["parameters"] or {}, "outputs": shown["outputs"] or []}


def output_map(stack: Json) -> Json:
    return {output["output_key"]: output.get("output_value") for output in stack.get("outputs") or ()}
