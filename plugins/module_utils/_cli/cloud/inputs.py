"""From parsed arguments to what the jobs on a cloud take."""

from __future__ import annotations

import math
import os
from argparse import Namespace
from typing import Any

from ..._cloud.client.connection import Cloud, connect
from ..._cloud.client.deadline import Deadline
from ..._errors import SourceError, UsageError
from ..._process import import_little_of_the_sdk
from ..._source.document import read_document
from ..._source.read.libyaml import pyyaml


def cloud_of(arguments: Namespace, timeout: float = math.inf) -> Cloud:
    if arguments.cloud == "":
        raise UsageError("The value of --cloud is empty. Name an entry of clouds.yaml, or leave the option out.")
    import_little_of_the_sdk()
    return connect(vars(arguments), Deadline(timeout))


def values_of(arguments: Namespace) -> dict[str, Any]:
    """The options `parameters` and `secret_parameters`."""
    secrets: dict[str, Any] = {}
    for path in arguments.secret_parameters:
        secrets |= _secrets_in(path)
    for entry in arguments.secret_env:
        name, _equals, variable = entry.partition("=")
        if (variable or name) not in os.environ:
            # It is not named, because someone may have typed the secret in its place.
            raise UsageError(f'The environment variable for the secret "{name}" is not set. Export it first.')
        secrets[name] = os.environ[variable or name]
    return {"parameters": dict(arguments.parameters), "secret_parameters": secrets}


def _secrets_in(path: str) -> dict[str, Any]:
    """A secret is never shown, so nobody would notice that YAML has read it as something else."""
    document = read_document(path)
    for _tag, line in document.short_tags:
        reason = "A tag, such as !vault, cannot be read here. Put a value that starts with ! in quotes."
        raise SourceError(path, line, reason)
    # To YAML, 0123 is the number 83. Heat takes text for a parameter of any type.
    written = {} if document.is_json else pyyaml().load(document.text, pyyaml().BaseLoader)
    return {
        name: written.get(name, value) if isinstance(value, (int, float)) else value
        for name, value in document.data.items()
    }
