"""What the filters have in common."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ansible.errors import AnsibleFilterError

from ..module_utils._ansible.wording import for_task
from ..module_utils._errors import AnnealError


@contextmanager
def filter_errors(name: str) -> Iterator[None]:
    try:
        yield
    except AnnealError as error:
        raise AnsibleFilterError(f"{name}: {for_task(str(error))}") from None
