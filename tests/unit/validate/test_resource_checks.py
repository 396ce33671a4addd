"""Types, properties and attributes. tests/engines plants mistakes in them, with Heat as the judge."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.validate.checking import hot, rules, validate

PARAMETERS = """
parameters:
  text: {type: string}
  blank: {type: string, default: ''}
  items: {type: comma_delimited_list}
  any: {type: json}
  key: {type: string, default: sesame, hidden: true}
"""
CHILD = hot(
    """
    parameters:
      size: {type: number, constraints: [range: {max: 8}]}
      names: {type: comma_delimited_list, default: ''}
      extra: {type: json, default: {}}
    resources:
      token: {type: OS::Heat::RandomString}
    outputs:
      address: {value: here}
    """
)
BOOT = "image: i, flavor: f"
NETWORKS = "networks: [network: n]"
HAS_BLANK = "{not: {equals: [{get_param: blank}, '']}}"


def check(definition, output="1", version="2021-04-16", **options):
    text = f"{PARAMETERS}resources:\n  net: {{type: OS::Neutron::Net}}\n  r: {definition}\n"
    files = {"t.yaml": hot(f"{text}outputs:\n  o: {{value: {output}}}\n", version), "child.yaml": CHILD}
    return validate(files, **options)


def of(type_name, properties):
    return f"{{type: '{type_name}', properties: {{{properties}}}}}"


def port(properties):
    return of("OS::Neutron::Port", f"network: n, {properties}")


def server(properties):
    return of("OS::Nova::Server", properties)


def group(member, count=2):
    return of("OS::Heat::ResourceGroup", f"count: {count}, resource_def: {member}")


def messages(validation):
    return " ".join(finding.message for finding in validation.findings if finding.severity == "error")


@pytest.mark.parametrize(
    ("definition", "rule", "words"),
    [
        ("{type: OS::Neutron::Port, properties: {get_param: any}}", "property-value", "whole map of properties"),
        ("{type: child.yaml, properties: {if: [true, {size: 1}, {size: 2}]}}", "property-value", "fails on if"),
        ("{type: OS::Neutron::Net, update_policy: {get_param: any}}", "property-value", "whole map of update_policy"),
        (port("fixed_ips: [subnt: s]"), "unknown-property", 'Did you mean "subnet"?'),
        (port("fixed_ips: {if: [true, [], [subnt: s]]}"), "unknown-property", "subnt"),
        (port("fixed_ips: {list_concat: [{get_param: any}, [subnt: s]]}"), "unknown-property", "subnt"),
        (
            port("fixed_ips: {repeat: {for_each: {S: {get_param: items}}, template: {subnt: S}}}"),
            "unknown-property",
            "subnt",
        ),
        (of("AWS::EC2::VPC", "Tags: [{Key: a, Value: b}]"), "unknown-property", "does not implement"),
        (group(port("nmae: a")), "unknown-property", 'Did you mean "name"?'),
        (group(group(port("nmae: a")), count=0), "unknown-property", "nmae"),
        (group("{type: OS::Neutron::Prot}"), "unknown-type", "OS::Neutron::Port"),
        (group("{type: OS::Neutron::Port, properties: {network: null}}"), "missing-property", '"network"'),
        (of("OS::Heat::ResourceChain", "resources: [[a]]"), "group-rule", "name of a type"),
        (port("security_groups: {get_param: text}"), "property-value", 'the parameter "text" is text'),
        (port("name: {get_param: items}"), "property-value", "must be text"),
        (port("fixed_ips: {get_param: items}"), "property-value", "Each item of fixed_ips must be a map"),
        (port("security_groups: {get_resource: net}"), "property-value", "Put it in a list"),
        (port("name: {get_attr: [net, subnets]}"), "property-value", "is a list"),
        (port("name: 1.10"), "property-value", "Put it in quotes"),
        (port("admin_state_up: 1"), "property-value", "true or false"),
        (port("replacement_policy: AUTo"), "property-value", 'Did you mean "AUTO"?'),
        (port("fixed_ips: [ip_address: 10.0.0.300]"), "property-value", "an IP address"),
        (port("fixed_ips: [ip_address: {get_param: blank}]"), "property-value", 'the parameter "blank"'),
        (of("OS::Keystone::User", "roles: [role: admin]"), "property-rule", "project or domain"),
        (of("OS::Heat::SoftwareDeploymentGroup", "servers: {a: [b]}"), "property-rule", "one server"),
        (of("OS::Heat::SoftwareDeployment", "server: s, actions: [[CREATE]]"), "property-value", "must be CREATE"),
        (port("network_id: m"), "property-rule", "exclude each other"),
        ("{type: OS::Neutron::Net, deletion_policy: Snapshot}", "property-value", "no snapshots"),
        (of("OS::Heat::Value", "type: number, value: many"), "property-value", "a number"),
        (port("allowed_address_pairs: [get_attr: [net, show]]"), "missing-property", "before the attribute"),
        (server(f"{BOOT}, networks: [get_attr: [net, show]]"), "server-rule", "before the attribute"),
        (server(f"{BOOT}, {NETWORKS}, block_device_mapping_v2: [get_attr: [net, show]]"), "server-rule", "before the"),
        (group(server(f"{BOOT}, networks: [get_attr: [net, show]]")), "server-rule", "before the attribute"),
        (of("OS::Keystone::User", "roles: [get_attr: [net, show]]"), "missing-property", "before the attribute"),
        (of("OS::Trove::Instance", "flavor: f, size: 1, networks: [fixed_ip: 10.0.0.1]"), "property-rule", "or port"),
        (of("child.yaml", ""), "missing-property", '"size" of child.yaml'),
        (of("child.yaml", "sise: 1"), "unknown-property", 'no parameter "sise"'),
        (of("child.yaml", "size: 9"), "property-value", "at most 8"),
        (of("child.yaml", "size: 1, names: [1, 2]"), "property-value", "list of texts"),
        (of("child.yaml", "size: 1, extra: text"), "property-value", "not JSON"),
        (server(f"{BOOT}, networks: [port: {{get_param: text}}], security_groups: [a]"), "server-rule", "port"),
        (server(f"{BOOT}, {NETWORKS}, block_device_mapping_v2: [volume_id: v]"), "server-rule", "two sources"),
        (server(f"flavor: f, {NETWORKS}"), "server-rule", "nothing to boot from"),
        (server(f"{BOOT}, networks: []"), "server-network", "without networks"),
        (server(f"{BOOT}, {NETWORKS}, metadata: {{a: [{'x' * 255}]}}"), "server-metadata", "259 characters"),
    ],
)
def test_a_mistake_is_found_once(definition, rule, words):
    validation = check(definition)
    assert rules(validation) == [rule]
    assert words in messages(validation)


@pytest.mark.parametrize(
    "definition",
    [
        of("OS::Neutron::Port", "network_id: n"),
        of("OS::Quantum::Net", "name: 7, shared: 'True'"),
        "{type: OS::Neutron::Port, external_id: abc}",
        group("{type: OS::Neutron::Port, properties: {get_param: any}}"),
        "{type: OS::Heat::None, properties: {get_param: any}}",
        of("OS::Heat::None", "anything: [1]"),
        port("fixed_ips: {get_param: any}, name: {get_param: [any, a]}"),
        port(f"fixed_ips: {{if: [{HAS_BLANK}, [ip_address: {{get_param: blank}}], []]}}"),
        port("fixed_ips: {repeat: {for_each: {IP: {get_param: items}}, template: {ip_address: IP}}}"),
        group(port("fixed_ips: [ip_address: '10.0.0.1%index%']")),
        group(port("fixed_ips: [ip_address: {get_param: blank}]"), count=0),
        group(port("allowed_address_pairs: [get_attr: [net, show]]")),
        group(server(f"{BOOT}, networks: [get_attr: [net, show]]"), count=0),
        of("child.yaml", "size: '8', names: 'a,b', extra: [1]"),
        server(f"{BOOT}, networks: {{get_param: any}}, security_groups: [a]"),
        server(f"{BOOT}, networks: [port: p], security_groups: {{get_param: items}}"),
        server(f"{BOOT}, networks: [{{network: n, port: {{if: [false, p]}}}}], security_groups: [a]"),
        server(f"flavor: f, {NETWORKS}, block_device_mapping_v2: {{get_param: any}}"),
        server(f"{BOOT}, {NETWORKS}, block_device_mapping_v2: [{{volume_id: v, boot_index: -1}}]"),
    ],
)
def test_what_can_work_is_no_error(definition):
    assert rules(check(definition)) == []


@pytest.mark.parametrize(
    ("definition", "passes", "fails", "words"),
    [
        (port("dns_name: web"), "newton", "mitaka", "arrived in newton"),
        (server(f"{BOOT}, software_config_transport: ZAQAR_MESSAGE"), "liberty", "kilo", "arrived in liberty"),
        (server(f"{BOOT}, networks: [{{port: p, fixed_ip: 10.0.0.1}}]"), "kilo", "liberty", "its own address"),
        (server(BOOT), "queens", "rocky", "without networks"),
        (of("OS::Cinder::Volume", "image: i"), "mitaka", "newton", "no size"),
        (of("OS::Nova::KeyPair", "name: k"), "yoga", "zed", "public_key"),
        (of("OS::Neutron::Subnet", "cidr: 10.0.0.0/24, network_id: n"), "juno", None, ""),
        (of("OS::Neutron::Subnet", "cidr: 10.0.0.0/24"), None, "juno", '"network"'),
        (of("OS::Heat::Value", "value: 1"), "newton", "mitaka", "arrived in newton"),
    ],
)
def test_the_verdict_depends_on_the_release(definition, passes, fails, words):
    if passes:
        assert rules(check(definition, version="2014-10-16", release=passes)) == []
    if fails:
        assert words in messages(check(definition, version="2014-10-16", release=fails))


@pytest.mark.parametrize(
    ("definition", "steps", "words"),
    [
        (port(""), "fixed_ips, 0, ip_address", None),
        (port(""), "fixed_ip", 'Did you mean "fixed_ips"?'),
        (port(""), "{get_param: text}", None),
        (group(port("")), "mac_address", None),
        (group(port("")), "refs_map", None),
        (group(port("")), "mac", "has no attribute"),
        (group(port("")), "attributes, mac", "has no attribute"),
        (group(port("")), "resource.1.mac", "has no attribute"),
        (of("child.yaml", "size: 1"), "address", None),
        (of("child.yaml", "size: 1"), "resource.token.value", None),
        (of("child.yaml", "size: 1"), "adress", 'no output "adress"'),
        (of("child.yaml", "size: 1"), "resource.tokn.value", 'no resource "tokn"'),
        (of("OS::Heat::SoftwareDeployment", "server: s"), "its_own_output", None),
        ("{type: My::Thing}", "anything", None),
    ],
)
def test_attributes(definition, steps, words):
    validation = check(definition, output=f"{{get_attr: [r, {steps}]}}")
    assert rules(validation) == (["unknown-attribute"] if words else [])
    assert (words or "") in messages(validation)


def test_an_attribute_may_give_the_whole_list_of_networks():
    text = f"""
    resources:
      ports:
        type: OS::Heat::AutoScalingGroup
        properties: {{min_size: 1, max_size: 2, resource: {{type: port.yaml}}}}
      web: {server(f"{BOOT}, networks: {{get_attr: [ports, outputs_list, entry]}}")}
    """
    member = f"resources:\n  p: {port('')}\noutputs:\n  entry: {{value: {{port: {{get_resource: p}}}}}}\n"
    assert rules(validate({"t.yaml": hot(text), "port.yaml": hot(member)})) == []


def test_a_hidden_value_is_not_quoted():
    validation = check(port("replacement_policy: {get_param: key}"))
    assert rules(validation) == ["property-value"]
    assert "sesame" not in messages(validation)


def test_a_default_from_the_environment_counts_also_for_a_resource_that_is_switched_off():
    files = {
        "t.yaml": hot("resources:\n  r: {type: middle.yaml, condition: false}\n"),
        "middle.yaml": hot("resources:\n  r: {type: child.yaml}\n"),
        "child.yaml": CHILD,
        "env.yaml": "parameter_defaults: {size: 2}\n",
    }
    assert rules(validate(files, environment=["env.yaml"])) == []
    assert rules(validate(files)) == ["missing-property"]


def test_a_foreign_type_is_a_warning_that_names_the_environment():
    (finding,) = [each for each in check("{type: 'OS:Nova::Server'}").findings if each.rule == "unmapped-type"]
    assert finding.severity == "warning"
    assert "--environment" in finding.message
    assert 'Did you mean "OS::Nova::Server"?' in finding.message
