# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: stacks
short_description: The servers of Heat stacks
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Lists every server of the chosen stacks, those in nested stacks and groups too. It needs no admin rights.
  - The name of the inventory file must end in C(stacks.yml) or C(stacks.yaml).
  - Each host has the name of its server. If several servers have the same name, or the name is C(localhost), C(all) or
    C(ungrouped), the first eight characters of the server's ID are added. A name that is secret or contains a brace is
    replaced by the ID.
  - Each stack gives the group C(stack_<name>), and each Heat group in it the group C(stack_<name>__<path>).
  - Each host has the variables C(ansible_host), C(heat_stack), C(heat_stack_id), C(heat_stack_status),
    C(heat_resource) (its path through nested stacks), C(heat_outputs) (of the top stack), C(heat_metadata) (from Nova)
    and C(heat_server) (with C(id), C(name), C(status), C(addresses), C(networks), C(availability_zone), C(host_id) and
    C(key_name)).
  - Text from the cloud is never evaluated as Jinja.
  - Outputs and metadata that read a hidden parameter, or a credential that Heat generated, are masked.
extends_documentation_fragment:
  - anneal.heat.connection
  - ansible.builtin.constructed
  - ansible.builtin.inventory_cache
options:
  plugin:
    description: The name of this plugin.
    type: str
    required: true
    choices: [anneal.heat.stacks]
  stacks:
    description: Names, IDs or shell-style patterns of the stacks to list.
    type: list
    elements: str
    default: ["*"]
  tags:
    description: List only stacks that have all these tags.
    type: list
    elements: str
    default: []
  address:
    description: The type of address to prefer for C(ansible_host). Within a type, IPv4 comes before IPv6.
    type: str
    choices: [floating, fixed]
    default: floating
  network:
    description: Take C(ansible_host) only from the network with this name. Other servers get no address.
    type: str
seealso:
  - plugin: anneal.heat.get_attr
    plugin_type: filter
"""

EXAMPLES = r"""
# stacks.yml: every server of every stack
plugin: anneal.heat.stacks
cloud: production

---
# shop.stacks.yml: some stacks, with variables and groups of your own, cached for five minutes
plugin: anneal.heat.stacks
cloud: production
stacks: [shop-*]
address: fixed
compose:
  database: heat_outputs | anneal.heat.get_attr('endpoints', 'database', 0)
groups:
  running: heat_server.status == 'ACTIVE'
keyed_groups:
  - key: heat_metadata.role
    prefix: role
cache: true
cache_plugin: ansible.builtin.jsonfile
cache_connection: ~/.cache/ansible-inventory
cache_timeout: 300
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterator
from typing import Any

from ansible.errors import AnsibleParserError
from ansible.plugins.inventory import BaseInventoryPlugin, Cacheable, Constructable

from ..module_utils._ansible.spellings import in_task
from ..module_utils._cloud.client.connection import CONNECTION_SPEC, connect, start_log
from ..module_utils._cloud.client.heat import StackRef
from ..module_utils._cloud.inventory import choose_address, distinct_names, matches, read_stacks
from ..module_utils._cloud.live.resources import listed
from ..module_utils._errors import AnnealError
from ..module_utils._spelling import spelled
from ..module_utils._stack.value import MASK
from ..plugin_utils._values import plain, verbatim

#: A host with one of these names would take the place of the control node, or of a group in a play's `hosts`.
_RESERVED_NAMES = ("localhost", "127.0.0.1", "::1", "all", "ungrouped")


class InventoryModule(BaseInventoryPlugin, Constructable, Cacheable):
    NAME = "anneal.heat.stacks"
    inventory: Any
    # Ansible does not annotate these.
    get_option: Callable[..., Any]
    _read_config_data: Callable[[str], Any]
    _set_composite_vars: Callable[..., None]
    _add_host_to_composed_groups: Callable[..., None]
    _add_host_to_keyed_groups: Callable[..., None]

    def verify_file(self, path: str) -> bool:
        return os.path.isfile(path) and path.endswith(("stacks.yml", "stacks.yaml"))

    def parse(self, inventory: Any, loader: Any, path: str, cache: bool = True) -> None:
        super().parse(inventory, loader, path, cache)
        self._read_config_data(path)
        stacks = self._stacks(path, may_use_cache=cache)
        servers = [server["nova"] for stack in stacks for server in stack["servers"]]
        for warning in self._unmatched(stacks, servers):
            self.display.warning(f"{path}: {warning}")
        hosts = distinct_names({server["id"]: _host_name(server) for server in servers}, _RESERVED_NAMES)
        groups = distinct_names(_group_names(stacks))
        owned = {server["nova"]["id"] for stack in stacks for server in stack["servers"] if not server["borrowed"]}
        for stack in stacks:
            self._add_stack(stack, hosts, groups, owned)

    def _unmatched(self, stacks: list[dict[str, Any]], servers: list[dict[str, Any]]) -> Iterator[str]:
        """Options that select nothing, as a misspelt one does."""
        tags, network = self.get_option("tags"), self.get_option("network")
        tagged = f" with the tags {', '.join(map(str, tags))}" if tags else ""
        for pattern in map(str, self.get_option("stacks")):
            is_found = any(matches(StackRef(stack["name"], stack["id"]), pattern) for stack in stacks)
            if not is_found and (tags or pattern != "*"):
                yield f'no stack{tagged} matches "{pattern}".'
        networks = sorted({name for server in servers for name in server["networks"]})
        if network and networks and network not in networks:
            yield f'no server is on the network "{network}", so none has ansible_host. They are on {listed(networks)}.'

    def _stacks(self, path: str, may_use_cache: bool) -> Any:
        connection = {name: plain(self.get_option(name)) for name in CONNECTION_SPEC}
        patterns, tags = (list(map(str, plain(self.get_option(name)))) for name in ("stacks", "tags"))
        # One file may be pointed at another cloud or other stacks while its cache is still fresh.
        variables = {name: value for name, value in os.environ.items() if name.startswith("OS_")}
        source = json.dumps([connection, variables, patterns, tags], sort_keys=True)
        key = f"{self.get_cache_key(path)}_{hashlib.sha256(source.encode()).hexdigest()[:6]}"
        if self.get_option("cache") and may_use_cache and (cached := self._cache.get(key)) is not None:
            return cached
        try:
            with spelled(in_task):
                start_log(connection)
                stacks = read_stacks(connect(connection), patterns, tags)
        except AnnealError as error:
            raise AnsibleParserError(str(error)) from None
        if self.get_option("cache"):
            self._cache[key] = stacks
        return stacks

    def _add_stack(self, stack: dict[str, Any], hosts: dict[str, str], groups: dict[str, str], owned: set[str]) -> None:
        self.inventory.add_group(groups[stack["id"]])
        shared = {"heat_stack": stack["name"], "heat_stack_id": stack["id"], "heat_stack_status": stack["status"]}
        shared = verbatim(shared | {"heat_outputs": stack["outputs"]})
        for server in stack["servers"]:
            host = hosts[server["nova"]["id"]]
            for group_id in (stack["id"], *server["groups"]):
                self.inventory.add_host(host, self.inventory.add_group(groups[group_id]))
            if server["borrowed"] and server["nova"]["id"] in owned:
                continue
            own = {"heat_resource": server["path"], "heat_metadata": server["metadata"], "heat_server": server["nova"]}
            if address := choose_address(server["nova"], self.get_option("address"), self.get_option("network")):
                own["ansible_host"] = address
            self._construct(host, shared | verbatim(own))

    def _construct(self, host: str, variables: dict[str, Any]) -> None:
        for name, value in variables.items():
            self.inventory.set_variable(host, str.__str__(name), value)
        strict = self.get_option("strict")
        self._set_composite_vars(self.get_option("compose"), self.inventory.get_host(host).get_vars(), host, strict)
        self._add_host_to_composed_groups(self.get_option("groups"), {}, host, strict)
        self._add_host_to_keyed_groups(self.get_option("keyed_groups"), {}, host, strict)


def _host_name(server: dict[str, Any]) -> str:
    # Before 2.19, Ansible evaluates Jinja in a host's name, however it is marked.
    return str(server["id"] if server["name"] in ("", MASK) or "{" in server["name"] else server["name"])


def _group_names(stacks: list[dict[str, Any]]) -> dict[str, str]:
    """By the ID of the stack, or of the nested stack that is the Heat group."""
    names = {}
    for stack in stacks:
        names[stack["id"]] = f"stack_{stack['name']}"
        for server in stack["servers"]:
            names |= {group_id: f"stack_{stack['name']}__{path}" for group_id, path in server["groups"].items()}
    return {key: re.sub(r"[^A-Za-z0-9_]", "_", name) for key, name in names.items()}
