"""`anneal verify`."""

from __future__ import annotations

from argparse import Namespace

from ..._cloud.verify.api import verify_stack
from ..._source.document import read_document
from ..inputs import split_names
from .inputs import cloud_of, values_of
from .output import conclude


def verify(arguments: Namespace) -> bool:
    expect = read_document(arguments.expect).data if arguments.expect else None
    options = vars(arguments) | values_of(arguments) | {"expect": expect, "kinds": split_names(arguments.kinds) or None}
    result = verify_stack(cloud_of(arguments), options)
    return conclude(arguments, result, result["summary"])
