"""A module that never repeats what may hold a secret."""

from __future__ import annotations

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from .._process import tune_collector
from .dates import with_dated_data


class DiscreetModule(AnsibleModule):
    #: Options that may hold secrets among plain values. With no_log, Ansible would blank out all of those values,
    #: such as a count of 1, wherever they occur in the result, in returned template text too.
    partly_secret: tuple[str, ...] = ("content", "bind")

    def __init__(self, argument_spec: dict[str, Any], *, supports_check_mode: bool = True, **constraints: Any) -> None:
        tune_collector()
        super().__init__(  # type: ignore[no-untyped-call]
            argument_spec, supports_check_mode=supports_check_mode, **constraints
        )

    def _load_params(self) -> None:
        super()._load_params()  # type: ignore[no-untyped-call]
        self.params = with_dated_data(self.params)

    def _log_invocation(self) -> None:
        """Keep the task's options out of the system log. Ansible also fails here on text that is not UTF-8."""

    def log(self, msg: Any, log_args: Any = None) -> None:
        """Write nothing: Ansible calls this to copy warnings, which may quote a template, to the system log."""

    def exit_json(self, **result: Any) -> Any:
        super().exit_json(**_as_utf8(result | {"invocation": self._invocation()}))

    def fail_json(self, msg: str, **result: Any) -> Any:
        super().fail_json(**_as_utf8(result | {"msg": msg, "invocation": self._invocation()}))

    def warn(self, warning: str, **details: Any) -> None:
        super().warn(_as_utf8(warning), **details)

    def _invocation(self) -> dict[str, Any]:
        """The options as shown with -vvv."""
        options = getattr(self, "params", {})
        known = {each for name, spec in self.argument_spec.items() for each in (name, *spec.get("aliases", ()))}
        # An unknown option may be a secret one that is misspelt.
        names = [name for name in options if name in self.partly_secret or name not in known]
        hidden = {name: "VALUE_SPECIFIED_IN_NO_LOG_PARAMETER" for name in names if options[name]}
        return {"module_args": options | hidden}


def _as_utf8(value: Any) -> Any:
    """With an escape for what UTF-8 cannot hold, as in a file name in a legacy code page. Ansible would drop it all."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="backslashreplace").decode()
    if isinstance(value, dict):
        return {_as_utf8(key): _as_utf8(child) for key, child in value.items()}
    return list(map(_as_utf8, value)) if isinstance(value, (list, tuple)) else value
