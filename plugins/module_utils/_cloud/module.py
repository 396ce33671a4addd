"""What the modules that talk to a cloud have in common."""

from __future__ import annotations

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from .connection import CONNECTION_SPEC

#: Options that hold secrets among plain values. With no_log, Ansible would blank out all of those values,
#: such as the user name or a count of 1, wherever they occur in the result.
_PARTLY_SECRET = ("auth", "cloud", "parameters", "template_body")


class CloudModule(AnsibleModule):
    """A module that takes the connection options, supports check mode and never repeats a secret it was given."""

    def __init__(self, argument_spec: dict[str, Any], **constraints: Any) -> None:
        super().__init__(CONNECTION_SPEC | argument_spec, supports_check_mode=True, **constraints)

    def log(self, msg: Any, log_args: Any = None) -> None:
        """Write nothing: Ansible calls this to put the task's options in the system log."""

    def exit_json(self, **result: Any) -> Any:
        super().exit_json(**result, invocation=self._invocation())

    def fail_json(self, msg: str, **result: Any) -> Any:
        super().fail_json(msg, **result, invocation=self._invocation())

    def _invocation(self) -> dict[str, Any]:
        """The options as shown with -vvv."""
        options = dict(getattr(self, "params", {}))
        names_a_cloud = isinstance(options.get("cloud"), str)
        for name in _PARTLY_SECRET:
            if options.get(name) and not (name == "cloud" and names_a_cloud):
                options[name] = "VALUE_SPECIFIED_IN_NO_LOG_PARAMETER"
        return {"module_args": options}
