"""From parsed arguments to what a conversion takes."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import Any

from .._convert.options import Options
from .._errors import UsageError
from .._limits import MAX_BYTES
from .._source.document import read_document

STDIN, STDIN_NAME = "-", "<stdin>"


def conversion_options(arguments: Namespace) -> Options:
    return Options(**{name: getattr(arguments, name) for name in Options._fields})._replace(
        bind=dict(arguments.bind),
        assume=split_names(arguments.assume),
        ignore=split_names(arguments.ignore),
        mapping={} if arguments.mapping is None else read_document(arguments.mapping).data,
        drop=split_names(arguments.drop),
        flavors=_catalogue(arguments.flavors, "flavors"),
        images=_catalogue(arguments.images, "images"),
    )


def split_names(given: list[str]) -> list[str]:
    """The names from an option that may be repeated, or hold several with commas between them."""
    return [name.strip() for names in given for name in names.split(",") if name.strip()]


def read_stdin() -> bytes:
    # One byte past the limit is enough for the reader to refuse it.
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _catalogue(path: str | None, key: str) -> list[dict[str, Any]]:
    if path is None:
        return []
    entries = read_document(path).data.get(key)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UsageError(f'{path} needs the key "{key}" with a list of maps, as the module cloud_info returns it.')
    return entries
