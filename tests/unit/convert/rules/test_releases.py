from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, nesting, write


@pytest.mark.parametrize(
    ("release", "version"),
    [
        ("icehouse", "2013-05-23"),
        ("2015.1", "2015-04-30"),
        ("Newton", "2016-10-14"),
        ("TRAIN", "2018-08-31"),
        ("2026.2", "2021-04-16"),
    ],
)
def test_a_release_lowers_to_its_newest_version(release, version):
    hot("top.yaml", "2021-04-16")
    assert Run(release=release).data() == {"heat_template_version": version}


@pytest.mark.parametrize("version", ["2014-10-16", "pike"])
def test_a_release_never_raises(version):
    hot("top.yaml", version)
    assert Run(release="caracal").statuses == {"top.yaml": "unchanged"}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"release": "zebra"}, "not a known OpenStack release"),
        ({"version": "2020-01-01"}, "not a HOT version"),
        ({"version": "pike", "release": "pike"}, "not both"),
        ({"assume": ["anything"]}, "not an assumption"),
    ],
)
def test_wrong_options_are_wrong_usage(options, complaint):
    with pytest.raises(UsageError, match=complaint):
        Run(**options)


@pytest.mark.parametrize(
    ("type_name", "release", "words"),
    [
        ("OS::Heat::Value", "mitaka", "arrived in newton"),
        ("OS::Neutron::LBaaS::Pool", "caracal", "creates nothing. Use OS::Octavia::Pool"),
    ],
)
@pytest.mark.parametrize(
    "shape", ["{type: %s}", "{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: %s}}}"]
)
def test_a_type_that_the_release_lacks_is_refused(type_name, release, words, shape):
    hot("top.yaml", "2014-10-16", f"resources:\n  thing: {shape % type_name}\n")
    assert words in Run(release=release).said("resource-type").message


def test_a_type_that_an_environment_replaces_is_not_refused():
    nesting("top.yaml", "2014-10-16", "OS::Heat::Value")
    hot("value.yaml", "2014-10-16")
    write("env.yaml", "resource_registry: {OS::Heat::Value: value.yaml}\n")
    assert not Run(release="mitaka", environment=["env.yaml"]).errors


def test_renames_go_forwards_on_request_and_backwards_by_need():
    member = "{type: OS::Neutron::Port, properties: {%s: private}}"
    group = "resources:\n  g: {type: OS::Heat::ResourceGroup, properties: {resource_def: %s}}\n"
    hot("old.yaml", "2013-05-23", group % (member % "network_id"))
    hot("new.yaml", "2013-05-23", group % (member % "network"))
    assert Run("old.yaml", release="zed").statuses == {"old.yaml": "unchanged"}
    assert Run("old.yaml", replace_deprecated=True).data("old.yaml") == Run("new.yaml").data("new.yaml")
    assert Run("new.yaml", release="icehouse").data("new.yaml") == Run("old.yaml").data("old.yaml")


def test_an_environment_is_checked_against_the_release():
    hot("top.yaml", "2014-10-16")
    write("env.yaml", "parameters: {}\nparameter_defaults: {size: 1}\n")
    finding = Run(release="juno", environment=["env.yaml"]).said("engine-environment")
    assert (finding.file, finding.line) == ("env.yaml", 2)
    assert not Run(release="kilo", environment=["env.yaml"]).errors


def group_of(member):
    resources = f"resources:\n  g: {{type: OS::Heat::ResourceGroup, properties: {{resource_def: {member}}}}}\n"
    hot("top.yaml", "2016-10-14", f"parameters:\n  given: {{type: json}}\n{resources}")


def test_a_port_with_computed_properties_gets_its_policy_or_is_refused():
    group_of("{type: OS::Neutron::Port, properties: {map_merge: [{network: a}, {name: b}]}}")
    member = Run(release="juno").data()["resources"]["g"]["properties"]["resource_def"]
    assert member["properties"] == {"network": "a", "name": "b", "replacement_policy": "AUTO"}
    group_of("{type: OS::Neutron::Port, properties: {get_param: given}}")
    assert "--bind given=" in Run(release="juno").said("port-replacement").message


@pytest.mark.parametrize(
    ("member", "rule"),
    [
        ("{type: OS::Nova::Server, properties: {if: [true, {tags: [a]}, {}]}}", "engine-property"),
        ("{type: {if: [true, OS::Heat::Value, OS::Heat::None]}}", "resource-type"),
        ("{map_merge: [{type: OS::Heat::Value}]}", "resource-type"),
        ("{type: OS::Heat::Value, properties: {value: {if: [true, 1, 2]}}}", "resource-type"),
    ],
)
def test_a_member_is_checked_once_it_is_written_out(member, rule):
    group_of(member)
    assert [error.rule for error in Run(release="liberty").errors] == [rule]


def resource(type_name, properties, version="2014-10-16"):
    hot("top.yaml", version, f"resources:\n  r: {{type: {type_name}, properties: {properties}}}\n")


def properties_after(**options):
    return Run(**options).data()["resources"]["r"]["properties"]


@pytest.mark.parametrize(
    ("properties", "words"),
    [
        ("{network: n, port_security_enabled: false}", "port_security_enabled arrived in liberty"),
        ("{network: n, dns_name: web}", "dns_name arrived in newton"),
    ],
)
def test_a_property_that_the_release_lacks_is_refused_with_its_release(properties, words):
    resource("OS::Neutron::Port", properties)
    assert words in Run(release="kilo").said("engine-property").message


def test_a_key_inside_a_property_is_refused_likewise():
    resource("OS::Nova::Server", "{image: i, flavor: f, networks: [{network: n, tag: a}]}")
    assert "networks.tag arrived in pike" in Run(release="mitaka").said("engine-property").message


def test_a_property_that_changes_nothing_is_left_out():
    kept = "image: i, flavor: f, networks: [{network: n}]"
    resource("OS::Nova::Server", f"{{{kept}, tags: [], user_data_update_policy: REPLACE}}")
    assert list(properties_after(release="kilo")) == ["image", "flavor", "networks"]


@pytest.mark.parametrize("release", ["icehouse", "juno"])
def test_a_new_image_still_rebuilds_a_server_where_the_default_was_to_replace_it(release):
    resource("OS::Nova::Server", "{image: i, flavor: f}")
    assert properties_after(release=release) == {"image": "i", "flavor": "f", "image_update_policy": "REBUILD"}
    assert properties_after(source_release="kilo", release=release)["image_update_policy"] == "REBUILD"


def test_an_upgrade_writes_out_a_default_that_has_changed():
    resource("OS::Nova::Server", "{image: i, flavor: f, networks: [{network: n}]}")
    assert properties_after(source_release="juno", release="zed")["image_update_policy"] == "REPLACE"
    assert Run(source_release="kilo", release="zed").statuses == {"top.yaml": "unchanged"}


@pytest.mark.parametrize(
    ("name", "release", "words"),
    [("net_cidr", "juno", "arrived in"), ("designate.domain", "zed", "was removed after stein")],
)
def test_a_custom_constraint_that_the_release_lacks_needs_an_assumption(name, release, words):
    hot("top.yaml", "2014-10-16", f"parameters:\n  p: {{type: string, constraints: [custom_constraint: {name}]}}\n")
    assert words in Run(release=release).said("custom-constraint").message
    assert Run(release=release, assume=["valid_inputs"]).data()["parameters"] == {"p": {"type": "string"}}


@pytest.mark.parametrize(
    ("release", "works"),
    [("pike", True), ("queens", False), ("train", False), ("ussuri", True), ("wallaby", True), ("xena", False)],
)
def test_a_threshold_alarm_needs_an_aodh_that_has_them(release, works):
    resource("OS::Ceilometer::Alarm", "{meter_name: cpu_util, threshold: 50}")
    errors = Run(release=release, replace_deprecated=True).errors
    assert [error.rule for error in errors] == ([] if works else ["resource-type"])
