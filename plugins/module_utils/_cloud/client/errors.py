"""The ways in which a cloud says no."""

from __future__ import annotations

from ..._errors import AnnealError


class CloudError(AnnealError):
    """A request that failed. `status` is None if no reply came; `kind` is the service's own name for the error."""

    def __init__(self, message: str, status: int | None = None, kind: str = "") -> None:
        super().__init__(message)
        self.status, self.kind = status, kind


class NotFoundError(CloudError):
    """The thing, or that part of the API, does not exist."""


class ConflictError(CloudError):
    """Someone else got there first: the name is taken, or the stack is busy."""


class UnavailableError(CloudError):
    """No reply, or a fault on the cloud's side. The request may still have had its effect."""
