"""Templates with the types that OpenStack has given up are migrated, deployed on the real Octavia, and verified."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.tests.integration.verdicts import not_ok, physical_ids, verdict_on

V1 = """\
heat_template_version: 2014-10-16
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network_id: {get_resource: net}, cidr: 10.21.0.0/24}
  router: {type: OS::Neutron::Router}
  interface:
    type: OS::Neutron::RouterInterface
    properties: {router_id: {get_resource: router}, subnet_id: {get_resource: subnet}}
  gateway:
    type: OS::Neutron::RouterGateway
    properties: {router_id: {get_resource: router}, network_id: public}
  web:
    type: OS::Nova::Server
    depends_on: subnet
    properties: {image: lab-image, flavor: m1.tiny, networks: [{network: {get_resource: net}}]}
  fleet:
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties: {image: lab-image, flavor: m1.tiny, networks: [{network: {get_resource: net}}]}
  monitor:
    type: OS::Neutron::HealthMonitor
    properties: {type: TCP, delay: 5, timeout: 4, max_retries: 3, url_path: /}
  pool:
    type: OS::Neutron::Pool
    properties:
      protocol: HTTP
      lb_method: LEAST_CONNECTIONS
      subnet_id: {get_resource: subnet}
      monitors: [{get_resource: monitor}]
      vip: {protocol_port: 80, session_persistence: {type: SOURCE_IP, cookie_name: unused}}
  one:
    type: OS::Neutron::LoadBalancer
    properties: {pool_id: {get_resource: pool}, protocol_port: 8080, members: [{get_resource: web}]}
  many:
    type: OS::Neutron::LoadBalancer
    properties: {pool_id: {get_resource: pool}, protocol_port: 8081, members: {get_attr: [fleet, refs]}}
  front:
    type: OS::Neutron::FloatingIP
    properties: {floating_network_id: public, port_id: {Fn::Select: [port_id, {get_attr: [pool, vip]}]}}
  address: {type: OS::Nova::FloatingIP}
  association:
    type: OS::Nova::FloatingIPAssociation
    depends_on: gateway
    properties: {floating_ip: {get_resource: address}, server_id: {get_resource: web}}
outputs:
  vip: {value: {get_attr: [pool, vip]}}
  method: {value: {get_attr: [pool, lb_method]}}
  address: {value: {get_attr: [address, ip]}}
  web: {value: {get_attr: [web, first_address]}}
  fleet: {value: {get_attr: [fleet, first_address]}}
"""
V2 = """\
heat_template_version: 2016-10-14
resources:
  balancer:
    type: OS::Neutron::LBaaS::LoadBalancer
    properties: {vip_subnet: private-subnet, provider: haproxy, description: shop}
  listener:
    type: OS::Neutron::LBaaS::Listener
    properties: {loadbalancer: {get_resource: balancer}, protocol: HTTP, protocol_port: 80, connection_limit: 100}
  pool:
    type: OS::Neutron::LBaaS::Pool
    properties: {listener: {get_resource: listener}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}
  monitor:
    type: OS::Neutron::LBaaS::HealthMonitor
    properties: {pool: {get_resource: pool}, type: HTTP, url_path: /up, delay: 5, timeout: 4, max_retries: 3}
  kept:
    type: OS::Neutron::LBaaS::PoolMember
    properties: {pool: {get_resource: pool}, address: 10.0.3.1, protocol_port: 80, subnet: private-subnet, weight: 2}
  lost:
    type: OS::Neutron::LBaaS::PoolMember
    properties: {pool: {get_resource: pool}, address: 10.0.3.2, protocol_port: 80, subnet: private-subnet}
outputs:
  address: {value: {get_attr: [kept, address]}}
"""


@pytest.fixture(scope="module")
def stacks(lab, tmp_path_factory):
    """Both are created side by side, since Octavia takes one change of a load balancer at a time."""
    lab.add("octavia")
    created = {}
    for name, text in (("v1", V1), ("v2", V2)):
        source = tmp_path_factory.mktemp(name) / "top.yaml"
        source.write_text(text)
        outcome = convert_path(str(source), Options(release="hibiscus", migrate=True))
        assert not [finding for finding in outcome.findings if finding.severity == "error"]
        files = {file.name.rpartition("/")[2]: file.after.decode() for file in outcome.files}
        created[name] = lab.create(files.pop("top.yaml"), files=files, wait=False)
    for stack in map(lab.settle, created.values()):
        assert stack["stack_status"] == "CREATE_COMPLETE", stack["stack_status_reason"]
    return created


def outputs(lab, stack):
    return {each["output_key"]: each["output_value"] for each in lab.cloud.heat.show(stack)["outputs"]}


def test_a_v1_pool_balances_over_its_servers_behind_its_floating_ip(lab, stacks):
    ids, shown = physical_ids(lab, stacks["v1"]), outputs(lab, stacks["v1"])

    members = {(member.address, member.protocol_port) for member in lab.sdk.load_balancer.members(ids["pool"])}

    assert members == {(shown["web"], 8080), *((address, 8081) for address in shown["fleet"])}
    assert len(members) == 3
    assert lab.sdk.network.get_ip(ids["front"]).fixed_ip_address == shown["vip"]["address"]
    assert (shown["vip"]["protocol_port"], shown["method"]) == (80, "LEAST_CONNECTIONS")
    address = lab.sdk.network.get_ip(ids["address"])
    assert (address.floating_ip_address, address.fixed_ip_address) == (shown["address"], shown["web"])
    verdict = verdict_on(lab, stacks["v1"], strict=True)
    assert verdict.passed, json.dumps(sorted(not_ok(verdict)))
    assert {"pool_loadbalancer", "pool_listener", "pool", "one_web", "monitor"} <= {c.resource for c in verdict.checks}


def test_a_v2_load_balancer_verifies_until_each_part_is_changed(lab, stacks):
    ids, octavia = physical_ids(lab, stacks["v2"]), lab.sdk.load_balancer
    assert outputs(lab, stacks["v2"]) == {"address": "10.0.3.1"}
    assert verdict_on(lab, stacks["v2"], strict=True).passed

    for change in (
        lambda: octavia.update_load_balancer(ids["balancer"], description="other"),
        lambda: octavia.update_listener(ids["listener"], connection_limit=5),
        lambda: octavia.update_pool(ids["pool"], lb_algorithm="SOURCE_IP"),
        lambda: octavia.update_health_monitor(ids["monitor"], url_path="/down"),
        lambda: octavia.update_member(ids["kept"], ids["pool"], weight=0),
        lambda: octavia.delete_member(ids["lost"], ids["pool"]),
    ):
        change()
        assert "ACTIVE" in (
            octavia.get_load_balancer(ids["balancer"]).provisioning_status for _poll in Deadline(60).polls()
        )
    failures = verdict_on(lab, stacks["v2"]).failures

    assert {check.resource: check.actual for check in failures} == {
        "balancer": {"description": "other"},
        "listener": {"connection_limit": 5},
        "pool": {"lb_algorithm": "SOURCE_IP"},
        "monitor": {"url_path": "/down"},
        "kept": {"weight": 0},
        "lost": "DELETED",
    }
