"""What the filters have in common."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ansible.errors import AnsibleFilterError

from ..module_utils._errors import AnnealError
from ._values import plain


@contextmanager
def filter_errors(name: str) -> Iterator[None]:
    try:
        yield
    except AnnealError as error:
        raise AnsibleFilterError(f"{name}: {error}") from None


def template_bytes(value: object) -> bytes:
    """The bytes of the file that a lookup read, so that its encoding is told as for any other file."""
    from ..module_utils._ansible.conversion import template_text

    return template_text(plain(value)).encode("utf-8", "surrogateescape")
