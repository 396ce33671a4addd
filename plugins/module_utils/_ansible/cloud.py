"""What the modules that talk to a cloud have in common."""

from __future__ import annotations

import math
from typing import Any

from ansible.module_utils.basic import AnsibleModule

from .._cloud.client.connection import CONNECTION_SPEC, Cloud, connect, start_log
from .._cloud.client.deadline import Deadline
from .._process import import_little_of_the_sdk
from .module import DiscreetModule

#: Every module of openstack.cloud takes these, so playbooks and module_defaults pass them to those that only read.
READER_SPEC: dict[str, Any] = {"wait": {"type": "bool", "default": True}, "timeout": {"type": "int", "default": 180}}
#: Ansible's no_log would also blank these values out of results that only happen to have the same text.
SECRET_PARAMETERS: dict[str, Any] = {"type": "dict", "no_log": False}


class CloudModule(DiscreetModule):
    """A module that takes the connection options and supports check mode."""

    partly_secret = (
        "auth",
        "cloud",
        "conversion",
        "data",
        "expect",
        "parameters",
        "secret_parameters",
        "template_body",
        "verification",
    )

    def __init__(self, argument_spec: dict[str, Any], **constraints: Any) -> None:
        spec = CONNECTION_SPEC | argument_spec
        super().__init__(spec, supports_check_mode=True, **constraints)


def cloud_of(module: AnsibleModule, timeout: float = math.inf) -> Cloud:
    """The cloud that the task names. No wait or retry outlasts the timeout."""
    import_little_of_the_sdk()
    start_log(module.params)
    return connect(module.params, Deadline(timeout))
