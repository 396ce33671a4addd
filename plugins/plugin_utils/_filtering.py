"""What the filters have in common."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ansible.errors import AnsibleFilterError

from ..module_utils._ansible.spellings import in_filter
from ..module_utils._errors import AnnealError
from ..module_utils._spelling import spelled


@contextmanager
def filter_errors(name: str) -> Iterator[None]:
    try:
        with spelled(in_filter):
            yield
    except AnnealError as error:
        raise AnsibleFilterError(f"{name}: {error}") from None
