"""Networks, software, substitution, and what has no mapping."""

from __future__ import annotations

import itertools

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import TOPOLOGIES, from_path, topology


@pytest.fixture(scope="module", name="software")
def software_result():
    return from_path(TOPOLOGIES / "software.yaml")


@pytest.fixture(scope="module", name="infrastructure")
def infrastructure_result():
    return from_path(TOPOLOGIES / "infrastructure.yaml")


def test_ports_come_in_their_order_and_the_default_one_has_the_address(infrastructure):
    ports = [{"port": {"get_resource": "outside"}}, {"port": {"get_resource": "inside"}}]
    assert infrastructure.properties("router")["networks"] == ports
    assert infrastructure.output("address") == {"get_attr": ["inside", "fixed_ips", 0, "ip_address"]}
    assert infrastructure.output("mac") == {"get_attr": ["outside", "mac_address"]}


def test_an_existing_network_is_only_named_and_ports_carry_the_security_groups(infrastructure):
    assert "wan" not in infrastructure.resources
    assert infrastructure.properties("outside") == {"network": "provider", "security_groups": ["edge"]}
    assert "security_groups" not in infrastructure.properties("router")


def test_a_new_network(infrastructure):
    assert infrastructure.properties("lan")["value_specs"]["provider:segmentation_id"] == "7"
    assert infrastructure.properties("lan_subnet") == {
        "network": {"get_resource": "lan"},
        "cidr": "fd00::/64",
        "ip_version": 6,
        "enable_dhcp": False,
        "allocation_pools": [{"start": "fd00::2", "end": "fd00::9"}],
    }
    assert infrastructure.resources["inside"]["depends_on"] == ["lan_subnet"]


def test_a_container_is_private_and_has_its_quota_in_bytes(infrastructure):
    quota = {"Quota-Bytes": {"get_param": "quota"}}
    assert infrastructure.properties("bucket") == {"name": "backups", "X-Container-Meta": quota}
    assert infrastructure.parameters["quota"]["default"] == 2000


def test_an_attribute_that_nothing_sets_is_null_and_named(infrastructure):
    assert infrastructure.output("state") is None
    assert infrastructure.says("warning", "tosca-attribute", '"state"')


def test_a_floating_ip_gets_a_router_and_is_the_public_address():
    result = topology(
        """
        server: {type: Compute}
        lan: {type: tosca.nodes.network.Network}
        port: {type: tosca.nodes.network.Port, requirements: [binding: server, link: lan]}
        ip: {type: tosca.nodes.network.FloatingIP, properties: {floating_network: public}, requirements: [link: port]}
        """,
        outputs="ip: {value: {get_attribute: [server, public_address]}}",
    )
    assert result.properties("lan_subnet")["cidr"] == {"get_param": "lan_subnet_cidr"}
    assert result.properties("lan_router") == {"external_gateway_info": {"network": "public"}}
    assert result.resources["ip"]["depends_on"] == ["lan_router_interface"]
    assert result.output("ip") == {"get_attr": ["ip", "floating_ip_address"]}


def test_scripts_run_in_dependency_order(software):
    chain = ["database_create", "app_install_roles", "app_create", "app_database_database_pre_configure_target"]
    chain += ["app_configure_artifact_1", "app_configure", "app_start", "app_delete", "app_stop"]
    for earlier, later in itertools.pairwise(chain):
        assert f"{earlier}_deploy" in software.resources[f"{later}_deploy"]["depends_on"]
    assert [name for name in chain if software.properties(f"{name}_deploy").get("actions") == ["DELETE"]] == chain[-2:]


def test_each_script_runs_on_its_server(software):
    assert software.properties("app_create_deploy")["server"] == {"get_resource": "front"}
    assert software.properties("app_database_database_pre_configure_target_deploy")["server"] == {
        "get_resource": "back"
    }
    assert list(software.properties("agent_create_deploy")["servers"]) == ["front", "back"]


def test_a_script_gets_its_own_inputs_and_those_of_its_type(software):
    assert software.properties("app_configure_config") == {
        "group": "ansible",
        "config": {"get_file": "scripts/play.yml"},
    }
    assert software.properties("app_configure_deploy")["input_values"] == {
        "workers": 4,
        "level": "info",
        "address": {"get_attr": ["front", "networks", {"get_param": "private_network"}, 0]},
        "port": {"get_param": "db_port"},
        "schema": {"get_attr": ["database_create_deploy", "schema"]},
        "settings": "/var/lib/tosca-artifacts/app/settings/step.sh",
    }
    assert software.properties("database_create_config")["outputs"] == [{"name": "schema"}]
    assert software.parameters["db_password"]["hidden"]


@pytest.mark.parametrize(
    ("script", "value", "expected"),
    [
        ("a.sh", "3.10", "3.10"),
        ("a.sh", "{get_property: [SELF, gpus]}", "2"),
        ("a.sh", "{get_input: port}", {"str_replace": {"template": "${1}", "params": {"${1}": {"get_param": "port"}}}}),
        ("a.sh", "{get_property: [SELF, image]}", "absent"),
        ("a.sh", "[1]", [1]),
        ("a.sh", "{get_input: table}", {"get_param": "table"}),
        ("a.pp", "true", "true"),
        ("a.pp", "[1]", {"str_replace": {"template": "#", "params": {"#": [1]}}}),
    ],
)
def test_hooks_that_use_the_environment_get_text(script, value, expected):
    operation = f"{{implementation: {script}, inputs: {{gpus: {{get_property: [SELF, gpus]}}, x: {value}}}}}"
    result = topology(
        f"s: {{type: test.VDU, properties: {{gpus: 2}}, interfaces: {{Standard: {{create: {operation}}}}}}}",
        inputs="{port: {type: integer}, table: {type: map}}",
    )
    assert result.properties("s_create_deploy")["input_values"].get("x", "absent") == expected


def test_a_role_name_is_text_to_the_shell(software):
    assert software.properties("app_install_roles_config")["config"].endswith("install 'acme.web; reboot'\n")


def test_software_without_scripts_is_named_and_makes_nothing_that_waits(software):
    assert not [name for name in software.resources if name.startswith("web")]
    assert software.says("warning", "tosca-unused", '"web" has no scripts')


def test_substitution_gives_each_node_its_own_copy():
    result = from_path(TOPOLOGIES / "substitution.yaml")
    assert result.properties("orders_disk") == {"size": {"get_param": "space"}}
    assert result.properties("audit_disk") == {"size": 5}
    assert result.properties("audit_port")["network"] == {"get_resource": "lan"}
    assert "orders_engine_create_deploy" in result.resources["audit_disk"]["depends_on"]
    assert result.properties("backup_create_deploy")["server"] == {"get_resource": "orders_server"}
    assert result.properties("orders_engine_create_config")["config"] == {"get_file": "scripts/step.sh"}
    assert result.output("orders") == {"get_attr": ["orders_port", "fixed_ips", 0, "ip_address"]}


def test_names_never_collide():
    result = topology("{a/b: {type: Compute}, a_b: {type: tosca.nodes.network.Network}, a_b_subnet: {type: Compute}}")
    assert sorted(result.resources) == ["a_b", "a_b_2", "a_b_subnet", "a_b_subnet_2"]


SCRIPT = "interfaces: {Standard: {create: scripts/step.sh}}"


@pytest.mark.parametrize(
    ("nodes", "rule", "words"),
    [
        ("lb: {type: LoadBalancer}", "tosca-unmapped", '"lb" is a tosca.nodes.LoadBalancer'),
        ("s: {type: test.VDU, properties: {gpus: 2}}", "tosca-unmapped", '"gpus" of "s"'),
        ("s: {type: test.VDU, properties: {mgmt_driver: ssh}}", "tosca-unmapped", '"mgmt_driver"'),
        ("p: {type: test.CP, properties: {ip_range_start: 10.0.0.1}}", "tosca-unmapped", '"ip_range_start"'),
        ("s: {type: Compute, node_filter: {properties: []}}", "tosca-unmapped", '"node_filter"'),
        ("s: {type: Compute, artifacts: {k: {type: File, file: k, deploy_path: /k}}}", "tosca-unmapped", "deploy_path"),
        ("s: {type: Compute, requirements: [dependency: nobody]}", "tosca-requirement", '"nobody"'),
        ("s: {type: Compute, requirements: [dependency: s]}", "tosca-requirement", "require each other"),
        ("w: {type: WebServer}", "tosca-requirement", '"host"'),
        (f"v: {{type: BlockStorage, properties: {{size: 1 GB}}, {SCRIPT}}}", "tosca-requirement", "nowhere to run"),
        (
            f"s: {{type: test.VDU, properties: {{user_data_format: RAW}}, {SCRIPT}}}",
            "tosca-conflict",
            "SOFTWARE_CONFIG",
        ),
        ("n: {type: tosca.nodes.network.Network, properties: {start_ip: 10.0.0.1}}", "tosca-conflict", "end_ip"),
        ("s: {type: Computer}", "tosca-invalid", '"Computer"'),
        ("v: {type: BlockStorage}", "tosca-invalid", "size"),
        ("f: {type: FloatingIP, properties: {floating_network: null}}", "tosca-invalid", "floating_network"),
    ],
)
def test_refusals_name_their_cause(nodes, rule, words):
    assert topology(nodes).says("error", rule, words)


def test_one_run_reports_every_blocker():
    result = topology(
        "{lb: {type: LoadBalancer}, s: {type: test.VDU, properties: {gpus: 2}}}",
        policies="[fast: {type: tosca.policies.Performance}]",
    )
    assert [error.path.removeprefix("topology_template.") for error in result.errors] == [
        "node_templates.lb",
        "node_templates.s.properties.gpus",
        "policies[0].fast",
    ]


@pytest.mark.parametrize(
    ("node", "rule", "words"),
    [
        ("{type: Network, properties: {cidr: 10.0.0.1}}", "tosca-value", "a range"),
        ("{type: Network, properties: {cidr: 10.0.0.0/24, gateway_ip: 10.0.0.256}}", "tosca-value", "an IP address"),
        ("{type: Port, properties: {ip_address: 10.0.0.0/24}}", "tosca-value", "an IP address"),
        ("{type: test.VDU, properties: {user_data: {str_replace: {}}}}", "tosca-invalid", "must be text"),
        ("{type: Compute, capabilities: {host: {num_cpus: 4}}}", "tosca-unmapped", "num_cpus"),
        ('{type: Compute, interfaces: {Standard: {create: "#!/bin/sh\\nls"}}}', "tosca-invalid", "name of a file"),
    ],
)
def test_values_that_would_fail_the_stack_or_be_lost(node, rule, words):
    assert topology(f"node: {node}").says("error", rule, words)


def test_a_switch_without_a_mapping_is_named_even_when_off():
    types = "node_types: {Open: {derived_from: Network, properties: {port_security: {type: boolean}}}}"
    result = topology("n: {type: Open, properties: {port_security: false}}", types)
    assert result.says("warning", "tosca-not-enforced", '"port_security"')


def test_a_notification_script_is_named():
    types = "node_types: {Box: {derived_from: Compute, interfaces: {Standard: {notifications: {down: a.sh}}}}}"
    result = topology("s: {type: Box}", types)
    assert result.says("warning", "tosca-unused", "Standard.down")


def test_an_input_that_chooses_the_default_port_is_pinned():
    result = topology(
        """
        s: {type: Compute}
        a: {type: Port, requirements: [binding: s]}
        b: {type: Port, properties: {is_default: {get_input: second}}, requirements: [binding: s]}
        """,
        inputs="second: {type: boolean, default: true}",
        outputs="ip: {value: {get_attribute: [s, private_address]}}",
    )
    assert result.output("ip")["get_attr"][0] == "b"
    assert result.parameters["second"]["constraints"][0]["allowed_values"] == [True]


def test_an_optional_address_is_left_to_neutron():
    result = topology(
        "port: {type: Port, properties: {ip_address: {get_input: ip}}}", inputs="ip: {type: string, required: false}"
    )
    address = {"get_param": "ip"}
    assert result.properties("port")["fixed_ips"] == {
        "if": [{"equals": [address, ""]}, None, [{"ip_address": address}]]
    }


@pytest.mark.parametrize(("interfaces", "expected"), [("{}", "RAW"), ("{Standard: {create: a.sh}}", "SOFTWARE_CONFIG")])
def test_own_user_data_is_wrapped_only_for_scripts(interfaces, expected):
    result = topology(f"s: {{type: test.VDU, properties: {{user_data: hostname edge}}, interfaces: {interfaces}}}")
    assert result.properties("s")["user_data_format"] == expected


def test_a_named_flavor_overrules_the_host_capability_aloud():
    result = topology("s: {type: test.VDU, properties: {flavor: f}, capabilities: {host: {properties: {num_cpus: 8}}}}")
    assert result.says("warning", "tosca-not-enforced", "names its flavor")
