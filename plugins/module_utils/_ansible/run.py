"""The one place where a job's result or error becomes the result of a task."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ansible.module_utils.basic import AnsibleModule, missing_required_lib

from .._errors import AnnealError, MissingLibraryError
from .._spelling import Spelling, spelled
from .spellings import in_task


def run(module: AnsibleModule, job: Callable[[AnsibleModule], dict[str, Any]], spelling: Spelling = in_task) -> None:
    """End the module with what `job` returns. Beside its results, that may hold `warnings`, `failed` and `msg`."""
    try:
        with spelled(spelling):
            result = job(module)
    except MissingLibraryError as error:
        result = {"failed": True, "msg": missing_required_lib(error.library)}
    except AnnealError as error:
        result = {"failed": True, "msg": str(error)}
    for warning in result.pop("warnings", ()):
        module.warn(warning)
    # Outside the handlers, because there Ansible would attach the traceback.
    if result.pop("failed", False):
        module.fail_json(**result)
    module.exit_json(**result)
