"""Logging in to a cloud, with the options of the openstack.cloud collection."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ..._errors import AnnealError, MissingLibraryError, UsageError
from ..._spelling import option
from .capabilities import Capabilities
from .deadline import Deadline
from .heat import Heat
from .service import Service

if TYPE_CHECKING:
    from openstack.config.cloud_region import CloudRegion

CONNECTION_SPEC: dict[str, dict[str, Any]] = {
    "cloud": {"type": "raw"},
    "auth": {"type": "dict"},
    "auth_type": {"type": "str"},
    "region_name": {"type": "str"},
    "validate_certs": {"type": "bool", "aliases": ["verify"]},
    "ca_cert": {"type": "str", "aliases": ["cacert"]},
    "client_cert": {"type": "str", "aliases": ["cert"]},
    "client_key": {"type": "str", "no_log": True, "aliases": ["key"]},
    "api_timeout": {"type": "int"},
    "interface": {
        "type": "str",
        "default": "public",
        "choices": ["public", "internal", "admin"],
        "aliases": ["endpoint_type"],
    },
    "sdk_log_path": {"type": "str"},
    "sdk_log_level": {"type": "str", "default": "INFO", "choices": ["INFO", "DEBUG"]},
}

_SDK_NAMES = {
    "auth": "auth",
    "auth_type": "auth_type",
    "region_name": "region_name",
    "validate_certs": "verify",
    "ca_cert": "cacert",
    "client_cert": "cert",
    "client_key": "key",
    "api_timeout": "api_timeout",
    "interface": "interface",
}
#: keystoneauth fills this in.
_PROJECT = "/%(project_id)s"
_API_PATHS = {
    "orchestration": f"/v1{_PROJECT}",
    "compute": "/v2.1",
    "image": "/v2",
    "block-storage": f"/v3{_PROJECT}",
    "identity": "/v3",
    "network": "/v2.0",
    "load-balancer": "/v2",
}
#: The SDK's own default is to wait for a reply for ever.
_API_TIMEOUT = 120
_SHORTEST_API_TIMEOUT = 10


class Cloud:
    """The services of one region. Nothing is sent, not even the login, until one of them is used."""

    def __init__(self, region: CloudRegion, deadline: Deadline) -> None:
        self._region = region
        self.deadline = deadline
        self._session = region.get_session()
        if not self._session.timeout:
            self._session.timeout = min(_API_TIMEOUT, max(deadline.seconds, _SHORTEST_API_TIMEOUT))
        self.heat = Heat(self.service("orchestration"))
        self.compute = self.service("compute", version="2")
        self.image = self.service("image", version="2")
        self.volume = self.service("block-storage", version="3")
        self.identity = self.service("identity", version="3")
        self.capabilities = Capabilities(self.heat, self.compute, self.image)

    @property
    def uses_application_credential(self) -> bool:
        return "applicationcredential" in str(self._region.config.get("auth_type"))

    def project(self) -> tuple[str | None, str | None]:
        """The ID of the project that the login is for, and its name if the settings give it."""
        return self.heat.service.project_id(), self._region.config.get("auth", {}).get("project_name")

    def service(self, service_type: str, version: str | None = None) -> Service:
        # Not the SDK's proxies: they may answer from a cache, which a poll must never do.
        from keystoneauth1.adapter import Adapter

        adapter = Adapter(
            self._session,
            service_type=self._region.get_service_type(service_type),
            service_name=self._region.get_service_name(service_type),
            interface=self._region.get_interface(service_type),
            region_name=self._region.get_region_name(service_type),
            endpoint_override=_versioned(self._region.get_endpoint(service_type), service_type),
            version=version,
        )
        return Service(adapter, self.deadline)


def connect(options: Mapping[str, Any], deadline: Deadline | None = None) -> Cloud:
    """The cloud that these options name. Any option may be missing. No retry outlasts the deadline."""
    try:
        import yaml
        from keystoneauth1.exceptions import ClientException
        from openstack.config import get_cloud_region
        from openstack.exceptions import SDKException
    except ImportError as error:
        raise MissingLibraryError("openstacksdk") from error

    try:
        return Cloud(get_cloud_region(**_sdk_settings(options)), deadline or Deadline())
    except yaml.MarkedYAMLError as error:
        # Not the whole error, which quotes the line: it may hold a password.
        place = f"{error.problem_mark.name}:{error.problem_mark.line + 1}" if error.problem_mark else "clouds.yaml"
        raise AnnealError(f"{place}: this is not valid YAML. Correct it and try again.") from error
    except (SDKException, ClientException, OSError, TypeError, ValueError) as error:
        advice = (
            f"Name an entry of clouds.yaml with {option('cloud')}, or set the OS_* variables. "
            "A clouds.yaml that is unreadable or not valid YAML is skipped."
        )
        problem = " ".join(str(error).split()).rstrip(".")
        raise AnnealError(f"The connection settings do not work: {problem}. {advice}") from error


def start_log(options: Mapping[str, Any]) -> None:
    """This holds for the whole process, so it is for a front end to call."""
    if not (path := options.get("sdk_log_path")):
        return
    try:
        # The package has this name too, but only once it has imported all of itself.
        from openstack._log import enable_logging

        enable_logging(debug=options.get("sdk_log_level") == "DEBUG", path=path)
    except ImportError as error:
        raise MissingLibraryError("openstacksdk") from error
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}. Correct {option('sdk_log_path')}.") from error


def _versioned(override: str | None, service_type: str) -> str | None:
    """The SDK takes an override that names only the host, or that lacks Heat's project, so clouds.yaml may hold one."""
    if not override:
        return None
    root, path = override.rstrip("/"), _API_PATHS.get(service_type, "")
    if not re.search(r"/v\d[\d.]*(/|$)", urlsplit(root).path):
        return root + path
    version, project, _end = path.partition(_PROJECT)
    return root + project if root.endswith(version) else root


def _sdk_settings(options: Mapping[str, Any]) -> dict[str, Any]:
    cloud = options.get("cloud")
    given = {name: options[name] for name in _SDK_NAMES if options.get(name) is not None}
    if not isinstance(cloud, Mapping):
        return {"cloud": None if cloud is None else str(cloud)} | {_SDK_NAMES[name]: given[name] for name in given}
    if extra := [name for name, value in given.items() if value != CONNECTION_SPEC[name].get("default")]:
        raise UsageError(f"When cloud is a map it holds all the settings. Move {', '.join(extra)} into it.")
    return dict(cloud)
