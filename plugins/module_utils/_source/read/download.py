"""Fetching a file that the user named by its URL."""

from __future__ import annotations

from ..._errors import SourceError
from ..._limits import MAX_BYTES
from ..includes import without_login
from .limits import TOO_LARGE

_TIMEOUT_SECONDS = 30


def download(url: str) -> bytes:
    from http.client import HTTPException

    # Not Ansible's open_url, because the command runs without Ansible.
    from urllib.request import build_opener

    name = without_login(url)
    try:
        with build_opener().open(url, timeout=_TIMEOUT_SECONDS) as response:
            raw: bytes = response.read(MAX_BYTES + 1)
            missing = getattr(response, "length", None)
    except (HTTPException, OSError, ValueError) as error:
        cause = getattr(error, "reason", None) or type(error).__name__
        status = f"{error.code} " if hasattr(error, "code") else ""
        raise SourceError(name, None, f"Cannot fetch this: {status}{cause}. Check the URL and the server.") from None
    if len(raw) > MAX_BYTES:
        raise SourceError(name, None, TOO_LARGE)
    if missing:
        raise SourceError(name, None, "The download broke off. Run it again.")
    return raw
