"""Running a module from where the collection is installed.

Ansible would zip the module with all that it imports, and each task would unpack and compile that again. This starts
the same code in a process of its own, with the same input, environment and folder, so nothing else differs.
"""

from __future__ import annotations

import json
import shlex
import sys
from pathlib import Path
from typing import Any

import ansible
from ansible.module_utils.common import json as ansible_json
from ansible.plugins.action import ActionBase
from ansible.release import __version__

_CORE = tuple(map(int, __version__.split(".")[:2]))
#: Ansible's own way of passing options and results is private, and has changed twice.
_NEWEST_KNOWN = (2, 22)
_PROFILE = "legacy"
#: The playbook's folder must not shadow a library, and the controller's own Ansible and collection must be found.
_START = """\
import runpy, sys, types
module, collections, core = sys.argv[1:]
del sys.argv[1:]
sys.path[:] = [*filter(None, sys.path), core]
sys.modules["ansible_collections"] = package = types.ModuleType("ansible_collections")
package.__path__ = [collections]
runpy.run_module("ansible_collections.anneal.heat.plugins.modules." + module, run_name="__main__")
"""


def is_supported() -> bool:
    return _CORE <= _NEWEST_KNOWN


def run_unpacked(action: ActionBase, module: str, task_vars: dict[str, Any]) -> Any:
    """What `ActionBase._execute_module` would return."""
    base: Any = action
    options = dict(base._task.args)
    base._update_module_args(base._task.action, options, task_vars)
    folders = (Path(__file__).parents[4], Path(ansible.__file__).parents[1])
    command = shlex.join([sys.executable, "-c", _START, module, *map(str, folders)])
    reply = base._low_level_execute_command(
        f"{base._compute_environment_string()} {command}", in_data=_encoded({"ANSIBLE_MODULE_ARGS": options}).encode()
    )
    if _CORE < (2, 19):
        from ansible.utils.unsafe_proxy import wrap_var

        return wrap_var(base._parse_returned_data(reply))
    result = base._parse_returned_data(reply, _PROFILE)
    return result if isinstance(result, dict) else result.as_result_dict(for_round_trip=True)


def _encoded(request: dict[str, Any]) -> str:
    if _CORE < (2, 19):
        old_encoder: Any = ansible_json.AnsibleJSONEncoder
        return json.dumps(request, cls=old_encoder, vault_to_text=True)
    encoder = ansible_json.get_module_encoder(_PROFILE, ansible_json.Direction.CONTROLLER_TO_MODULE)
    return json.dumps(request, cls=encoder)
