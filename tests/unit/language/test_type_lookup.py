"""The generated schemas, read back. tests/engines compares them with the engines."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language import attributes
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import RELEASES, find_release
from ansible_collections.anneal.heat.plugins.module_utils._language.types import lookup, successors


def server(release):
    return lookup.find_type("OS::Nova::Server", find_release(release))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_type_of_every_release_loads(release):
    names = lookup.type_names(release)
    assert len(names) > 70
    assert [lookup.find_type(name, release).name for name in names] == names


def test_a_change_holds_from_its_release_on():
    defaults = [server(release).properties["image_update_policy"].default for release in ("juno", "kilo", "zed")]
    assert defaults == ["REPLACE", "REBUILD", "REBUILD"]


def test_nested_properties():
    assert server("mitaka").properties["networks"].item.members["uuid"].becomes == "network"
    assert "tag" not in server("mitaka").properties["networks"].item.members


def test_a_type_can_come_and_go():
    assert [release.name for release in lookup.releases_with("OS::Heat::CWLiteAlarm")] == ["icehouse", "juno", "kilo"]


def test_aliases_are_those_of_the_release():
    assert lookup.find_type("OS::Quantum::Net").name == "OS::Neutron::Net"
    assert lookup.find_type("OS::Metering::Alarm").name == "OS::Aodh::Alarm"
    assert lookup.find_type("OS::Metering::Alarm", find_release("kilo")).name == "OS::Ceilometer::Alarm"


def test_only_a_stub_that_once_worked_is_retired():
    assert lookup.find_type("OS::Neutron::LBaaS::Pool").retired
    assert not lookup.find_type("OS::Heat::None").retired


@pytest.mark.parametrize("name", ["engine", "", "OS::Nova::Sever", "child.yaml"])
def test_other_names_are_no_types(name):
    assert lookup.find_type(name) is None
    assert not lookup.is_heat_type(name)


def test_the_facts_that_are_written_by_hand_name_what_heat_has():
    for name, shapes in attributes._ATTRIBUTES.items():
        known = {key for release in lookup.releases_with(name) for key in lookup.find_type(name, release).attributes}
        assert shapes.keys() <= known, name
    pairs = {**successors._REPLACED, **successors.renamed_types()}
    assert all(lookup.is_heat_type(old) and lookup.find_type(new) for old, new in pairs.items())
