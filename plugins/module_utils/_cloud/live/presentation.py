"""A stack as the modules return it."""

from __future__ import annotations

from collections.abc import Collection

from ..._stack.value import MASK
from ..client.service import Json
from ..secrets.masking import Secrets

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


def present(
    stack: Json, secrets: Secrets | None = None, hidden: Collection[str] = (), hidden_outputs: Collection[str] = ()
) -> Json:
    """`hidden` are parameters, and `hidden_outputs` outputs, whose whole value is masked."""
    secrets = secrets or Secrets()
    shown = {key: stack.get(key) for key in _AS_THEY_ARE} | {key: stack.get(name) for key, name in _RENAMED.items()}
    shown["tags"] = list(filter(None, stack.get("tags") or ()))
    shown["status_reason"] = secrets.mask(shown["status_reason"])
    shown["parameters"] = {
        name: MASK if name in hidden else secrets.mask(value) for name, value in (shown["parameters"] or {}).items()
    }
    shown["outputs"] = [_output(output, secrets, hidden_outputs) for output in shown["outputs"] or ()]
    return shown


def output_map(stack: Json) -> Json:
    return {output["output_key"]: output.get("output_value") for output in stack.get("outputs") or ()}


def _output(output: Json, secrets: Secrets, hidden: Collection[str]) -> Json:
    masked: Json = secrets.mask(output) | {"output_key": output["output_key"]}
    return masked | {"output_value": MASK} if output["output_key"] in hidden else masked
