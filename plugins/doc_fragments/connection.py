# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  cloud:
    description:
      - The name of an entry in C(clouds.yaml), or a map with the same content as such an entry.
      - With a map, leave out the other connection options.
      - Without O(cloud) and O(auth), the C(OS_*) environment variables apply.
    type: raw
  auth:
    description:
      - The settings of the authentication plugin. For a password, give C(auth_url), C(username), C(password),
        C(project_name) and the domains of the user and the project.
    type: dict
  auth_type:
    description: The authentication plugin, such as V(v3applicationcredential), if it is not V(password).
    type: str
  region_name:
    description: The region to use.
    type: str
  validate_certs:
    description: Whether to check the cloud's TLS certificates. They are checked unless C(clouds.yaml) says otherwise.
    type: bool
    aliases: [verify]
  ca_cert:
    description: The path of the certificate authorities to trust.
    type: str
    aliases: [cacert]
  client_cert:
    description: The path of a TLS client certificate.
    type: str
    aliases: [cert]
  client_key:
    description: The path of the key for O(client_cert).
    type: str
    aliases: [key]
  api_timeout:
    description:
      - How many seconds to wait for the reply to one request.
      - Unless set here or in C(clouds.yaml), it is at most 120.
    type: int
  interface:
    description: Which endpoints of the service catalog to use.
    type: str
    choices: [public, internal, admin]
    default: public
    aliases: [endpoint_type]
  sdk_log_path:
    description:
      - A file to which the method, URL, status and ID of each request are appended.
      - The bodies of these requests and their replies are never logged, since they may hold secrets.
    type: str
  sdk_log_level:
    description: With V(DEBUG), the log also shows how the SDK logs in and finds endpoints.
    type: str
    choices: [INFO, DEBUG]
    default: INFO
requirements:
  - openstacksdk >= 4.0
notes:
  - The connection options are those of the C(openstack.cloud) collection. Set them once for all modules with
    C(module_defaults) and the group C(group/anneal.heat.openstack).
"""
