"""Choosing flavors and images."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import topology

FLAVORS = [
    {"name": "large", "id": "3", "vcpus": 4, "ram": 8192, "disk": 80},
    {"name": "small", "id": "2", "vcpus": 1, "ram": 2048, "disk": 20},
    {"name": "tiny", "id": "1", "vcpus": 1, "ram": 512, "disk": 1},
]
IMAGES = [
    {"name": "bare", "id": "a"},
    {"name": "desktop", "id": "b", "os_distro": "ubuntu", "os_version": "20.10", "min_disk": 30},
    {"name": "cloud", "id": "c", "os_distro": "ubuntu", "os_version": "20.10", "min_disk": 5, "min_ram": None},
    {"name": "fedora", "id": "d", "os_distro": "fedora", "os_version": "40"},
    {"name": "fedora", "id": "e", "os_distro": "fedora", "os_version": "41"},
]


def server(host="{}", system="{}", inputs="{}", **options):
    nodes = f"s: {{type: Compute, capabilities: {{host: {{properties: {host}}}, os: {{properties: {system}}}}}}}"
    return topology(nodes, inputs=inputs, options=options)


def test_without_a_catalog_parameters_state_the_requirement():
    result = server("{num_cpus: 2, mem_size: 4 GB}", "{distribution: Ubuntu, version: 22.04}")
    assert result.properties("s")["flavor"] == {"get_param": "s_flavor"}
    assert result.parameters["s_flavor"] == {
        "type": "string",
        "description": "For s: a flavor with at least 2 vCPUs, 4 GB of RAM.",
    }
    assert result.parameters["s_image"]["description"] == "For s: an image with distribution Ubuntu, version 22.04."


@pytest.mark.parametrize(
    ("host", "flavor"),
    [("{}", "tiny"), ("{mem_size: 512 MiB}", "tiny"), ("{mem_size: 537 MB}", "small"), ("{num_cpus: 2}", "large")],
)
def test_the_smallest_flavor_that_fits(host, flavor):
    assert server(host, flavors=FLAVORS).properties("s")["flavor"] == flavor


def test_the_smallest_image_and_a_flavor_that_can_boot_it():
    result = server(system="{distribution: Ubuntu, version: 20.10}", flavors=FLAVORS, images=IMAGES)
    assert [result.properties("s")[key] for key in ("image", "flavor")] == ["cloud", "small"]


def test_a_name_that_two_images_share_gives_way_to_the_id():
    assert server(system="{distribution: fedora, version: 41.0}", images=IMAGES).properties("s")["image"] == "e"


@pytest.mark.parametrize(
    ("host", "system", "what"),
    [
        ("{num_cpus: 64}", "{}", "flavor"),
        ("{cpu_frequency: 3 GHz}", "{}", "flavor"),
        ("{}", "{type: windows}", "image"),
        ("{}", "{}", "image"),
    ],
)
def test_nothing_is_guessed(host, system, what):
    result = server(host, system, flavors=FLAVORS, images=IMAGES)
    assert result.properties("s")[what] == {"get_param": f"s_{what}"}
    assert result.says("warning", f"tosca-{what}")


@pytest.mark.parametrize(("bind", "flavor", "cpus"), [({}, "tiny", 1), ({"cpus": "4"}, "large", 4)])
def test_an_input_that_chose_the_flavor_is_pinned(bind, flavor, cpus):
    result = server(
        "{num_cpus: {get_input: cpus}}", inputs="cpus: {type: integer, default: 1}", flavors=FLAVORS, bind=bind
    )
    assert result.properties("s")["flavor"] == flavor
    assert result.parameters["cpus"]["default"] == cpus
    assert result.parameters["cpus"]["constraints"][0]["allowed_values"] == [cpus]


@pytest.mark.parametrize(("bound", "words"), [("4", "breaks allowed_values"), ("many", "is no integer")])
def test_a_bound_value_must_suit_its_input(bound, words):
    inputs = "cpus: {type: integer, constraints: [valid_values: [1, 2]]}"
    result = server("{num_cpus: {get_input: cpus}}", inputs=inputs, flavors=FLAVORS, bind={"cpus": bound})
    assert result.says("error", "tosca-value", words)


def test_a_types_default_version_keeps_its_spelling():
    system = "{type: OperatingSystem, properties: {version: {type: version, default: 20.10}}}"
    types = f"node_types: {{Box: {{derived_from: Compute, capabilities: {{os: {system}}}}}}}"
    assert topology("s: {type: Box}", types, {"images": IMAGES}).properties("s")["image"] == "cloud"


def test_our_parameter_does_not_take_the_name_of_an_input():
    result = server(inputs="s_flavor: {type: integer}")
    assert result.parameters["s_flavor"] == {"type": "number"}
    assert result.properties("s")["flavor"] == {"get_param": "s_flavor_"}


def test_a_malformed_flavor_is_a_usage_error():
    with pytest.raises(UsageError, match="ram"):
        server(flavors=[{"name": "odd", "ram": "plenty"}])


def test_a_picked_image_cannot_rebuild_the_server_unnoticed():
    assert server(system="{distribution: ubuntu}", images=IMAGES).properties("s")["image_update_policy"] == "REPLACE"
    assert "image_update_policy" not in server().properties("s")
