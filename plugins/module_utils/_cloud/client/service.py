"""Requests to one OpenStack service, retried where that is safe."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, quote, urlsplit

from ..._spelling import option
from .concurrency import MOST_AT_ONCE
from .deadline import Deadline
from .errors import CloudError, ConflictError, NotFoundError, UnavailableError

if TYPE_CHECKING:
    from keystoneauth1.adapter import Adapter
    from requests import Response

Json = dict[str, Any]

#: The seconds to wait before each further attempt at a request.
RETRY_PAUSES = (0.2, 0.5, 1.0, 2.0, 4.0)
_CHOICE_OF_VERSIONS, _THROTTLED = 300, 429
_NO_ENDPOINT = "EndpointNotFound"
_LOG = logging.getLogger("openstack.anneal")


def url_path(*steps: str) -> str:
    """A path in which each step stays one step, whatever characters it has."""
    return "".join(f"/{quote(step, safe='')}" for step in steps)


class Service:
    def __init__(self, adapter: Adapter, deadline: Deadline) -> None:
        self._adapter = adapter
        self._deadline = deadline
        # Work that runs side by side may itself do so.
        self._turn = threading.Semaphore(MOST_AT_ONCE)
        self.name = adapter.service_type

    def get(self, path: str, microversion: str | None = None, **query: Any) -> Json:
        return self.decode(self.request("GET", path, params=query, microversion=microversion))

    def pages(self, path: str, key: str, microversion: str | None = None, **query: Any) -> Iterator[Json]:
        """Every item of a listing, however many pages the service cuts it into."""
        while True:
            page = self.get(path, microversion, **query)
            yield from page[key]
            links = page.get(f"{key}_links") or page.get("links") or []
            following = page.get("next") or next((link["href"] for link in links if link["rel"] == "next"), None)
            if not following:
                return
            # Only the marker is taken: behind a load balancer, the rest of the link is often wrong.
            query["marker"] = dict(parse_qsl(urlsplit(following).query))["marker"]

    @property
    def is_offered(self) -> bool:
        """Whether the catalog lists this service."""
        try:
            with self._explained():
                return bool(self._adapter.get_endpoint())
        except CloudError as error:
            if error.kind != _NO_ENDPOINT:
                raise
            return False

    def project_id(self) -> str | None:
        with self._explained():
            return self._adapter.get_project_id()

    def user_name(self) -> str | None:
        """None for a bare token, which does not tell."""
        session = self._adapter.session
        with self._explained():
            access = getattr(session.auth, "get_access", None)
            return access(session).username if access else None

    def max_microversion(self) -> tuple[int, ...] | None:
        """The newest microversion, such as (2, 100); None for a service that has none."""
        with self._explained():
            endpoint = self._adapter.get_endpoint_data()
        return tuple(map(int, endpoint.max_microversion)) if endpoint and endpoint.max_microversion else None

    def request(self, method: str, path: str, *, repeatable: bool | None = None, **arguments: Any) -> Response:
        """Send a request, and raise a CloudError unless it succeeds.

        One that is not `repeatable` (by default, all but GET) is sent again only if the cloud turned it away unread.
        """
        repeatable = method == "GET" if repeatable is None else repeatable
        pauses = iter(RETRY_PAUSES)
        while True:
            asked_to_wait = 0.0
            try:
                response = self._send(method, path, arguments)
                if response.status_code == _CHOICE_OF_VERSIONS:
                    raise CloudError(
                        f"{response.url} answers with a list of API versions. Check the {self.name} endpoint."
                    )
                if response.ok:
                    return response
                retry_after = response.headers.get("Retry-After", "")
                asked_to_wait = float(retry_after) if retry_after.isdecimal() else 0.0
                raise self._refusal(response)
            except UnavailableError as error:
                pause = next(pauses, None)
                may_repeat = repeatable or error.status == _THROTTLED
                if not may_repeat or pause is None or max(pause, asked_to_wait) > self._deadline.remaining:
                    raise
                time.sleep(max(pause, asked_to_wait))

    def decode(self, response: Response) -> Json:
        try:
            body: Json = response.json()
        except ValueError as error:
            problem = f"The reply from {response.url} is not JSON. Check that this is the {self.name} service."
            raise UnavailableError(problem, response.status_code) from error
        return body

    def _send(self, method: str, path: str, arguments: Json) -> Response:
        with self._turn, self._explained():
            # The session would log both bodies, and with them the values of hidden parameters.
            response: Response = self._adapter.request(
                path, method, log=False, raise_exc=False, headers={"Accept": "application/json"}, **arguments
            )
        request_id = response.headers.get("X-Openstack-Request-Id", "")
        _LOG.info("%s %s %s %s", method, response.url, response.status_code, request_id)
        return response

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Any use of the adapter may log in first."""
        from keystoneauth1.exceptions import ClientException

        try:
            yield
        except (ClientException, OSError) as error:
            _LOG.info("A request to %s failed: %s", self.name, type(error).__name__)
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> CloudError:
        """Say why a request never reached the service, or never came back."""
        from keystoneauth1 import exceptions

        status = getattr(error, "http_status", None)
        if isinstance(error, exceptions.Unauthorized):
            advice = "Check the user name, the password and the project in the connection settings."
            return CloudError(f"The cloud refused the login (HTTP 401). {advice}", status)
        if isinstance(error, exceptions.CatalogException):
            advice = f"Check {option('region_name')} and {option('interface')}."
            return CloudError(f"The cloud offers no {self.name} service: {error}. {advice}", kind=_NO_ENDPOINT)
        if isinstance(error, exceptions.SSLError):
            return CloudError(f"{error}. Name the cloud's certificate authority with {option('ca_cert')}.")
        if _is_temporary(status) or isinstance(error, (exceptions.ConnectionError, exceptions.DiscoveryFailure)):
            advice = "Check the address and that the cloud is up, then try again."
            return UnavailableError(f"Cannot reach the cloud: {str(error).rstrip('.')}. {advice}", status)
        return CloudError(f"Cannot use the cloud: {str(error).rstrip('.')}. Check the connection settings.", status)

    def _refusal(self, response: Response) -> CloudError:
        status = response.status_code
        reason, kind = _fault(response)
        if _is_temporary(status):
            problem = f"The {self.name} service answered HTTP {status}: {reason.rstrip('.')}."
            return UnavailableError(f"{problem} Try again when it has recovered.", status, kind)
        if status in (401, 403):
            reason = f"The {self.name} service answered HTTP {status}: {reason.rstrip('.')}. Check this user's roles."
        return {404: NotFoundError, 409: ConflictError}.get(status, CloudError)(reason, status, kind)


def _is_temporary(status: int | None) -> bool:
    return status is not None and (status == _THROTTLED or (status >= 500 and status != 501))


def _fault(response: Response) -> tuple[str, str]:
    """The message and the type of an error. Each service wraps them in a key of its own."""
    try:
        body = response.json()
    except ValueError:
        body = None
    faults = [part for part in body.values() if isinstance(part, dict)] if isinstance(body, dict) else []
    fault = faults[0] if faults else {}
    kind = str(fault.get("type", ""))
    # Heat withholds the message of an error that it did not foresee.
    unexplained = f"{response.reason} ({kind}; the service's log has the details)" if kind else response.reason
    return str(fault.get("message") or unexplained), kind
