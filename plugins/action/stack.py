"""The action of every module of this collection, as meta/runtime.yml says. Ansible wants it named after one of them.

It runs the module as Ansible would. On the controller it also shows progress, and skips the packing where it can.
"""

from __future__ import annotations

import os
import sys
from typing import Any

from ansible import constants
from ansible.plugins.action import ActionBase
from ansible.plugins.loader import module_loader
from ansible.utils.vars import merge_hash

from ..plugin_utils._progress import relayed_progress
from ..plugin_utils._unpacked import is_supported, run_unpacked

#: The modules that may wait for Heat for minutes.
_WITH_PROGRESS = ("stack",)


class ActionModule(ActionBase):
    _supports_check_mode = True
    _supports_async = True

    def run(self, tmp: Any = None, task_vars: dict[str, Any] | None = None) -> Any:
        result = super().run(tmp, task_vars)
        found = module_loader.find_plugin_with_context(self._task.action, collection_list=self._task.collections)
        module = str(found.resolved_fqcn).rpartition(".")[2]
        if module in _WITH_PROGRESS and self._is_on_controller() and self._may_print():
            with relayed_progress() as variables:
                self._task.environment = [*(self._task.environment or ()), variables]
                return merge_hash(result, self._run_module(module, task_vars or {}))
        return merge_hash(result, self._run_module(module, task_vars or {}))

    def _run_module(self, module: str, task_vars: dict[str, Any]) -> Any:
        if self._is_on_controller() and is_supported() and self._has_own_interpreter(task_vars):
            return run_unpacked(self, module, task_vars)
        wrap_async = bool(self._task.async_val) and not self._connection.has_native_async
        result = self._execute_module(task_vars=task_vars, wrap_async=wrap_async)
        if not wrap_async:
            self._remove_tmp_path(self._connection._shell.tmpdir)  # type: ignore[no-untyped-call]
        return result

    def _is_on_controller(self) -> bool:
        """Whether the module will run on this machine, as this user, while the task waits."""
        return self._connection.transport == "local" and not self._connection.become and not self._task.async_val

    def _has_own_interpreter(self, task_vars: dict[str, Any]) -> bool:
        delegate = self._task.delegate_to
        variables = task_vars["ansible_delegated_vars"][delegate] if delegate else task_vars
        setting = constants.config.get_config_value("INTERPRETER_PYTHON", variables=variables)
        interpreter = str(self._templar.template(setting))
        # Virtual environments link to one program, and differ by the folder of the link.
        is_beside = os.path.dirname(interpreter) == os.path.dirname(sys.executable)
        return is_beside and os.path.realpath(interpreter) == os.path.realpath(sys.executable)

    def _may_print(self) -> bool:
        callback = constants.config.get_config_value("DEFAULT_STDOUT_CALLBACK")
        return not self._task.no_log and "json" not in callback
