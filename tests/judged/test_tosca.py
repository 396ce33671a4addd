"""Heat validates all that TOSCA becomes, property schemas and nested templates included."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path

ROOT = Path(__file__).parents[2]
SOURCES = [
    *sorted((ROOT / "tests/unit/convert/tosca/topologies").glob("*.yaml")),
    *sorted((ROOT / "examples/tosca").glob("*.yaml")),
    ROOT / "examples/recipes/tosca-service/service.yaml",
]
TARGETS = {
    "newest": Options(),
    "catalog": Options(
        flavors=[{"name": "large", "vcpus": 8, "ram": 16384, "disk": 80}],
        images=[{"name": "noble", "os_distro": "ubuntu"}],
    ),
    "newton": Options(version="2016-10-14", bind_defaults=True),
}
CASES = [(f"{source.stem}-{target}", source, options) for source in SOURCES for target, options in TARGETS.items()]
#: Changes to a valid result, of the kinds that only the property schemas catch.
FAULTS = {"unknown property": ("mountpoint:", "device:"), "wrong type": ("cidr: 10.44.0.0/24", "cidr: [a]")}


def converted(source, options, folder):
    """The path of the top template."""
    outcome = convert_path(str(source), options)
    assert [finding for finding in outcome.findings if finding.severity == "error"] == []
    for file in outcome.files:
        (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
        (folder / file.name).write_bytes(file.after)
    return folder / outcome.files[0].name


@pytest.fixture(scope="module", name="verdicts")
def heats_verdicts(tmp_path_factory):
    """Each case's text and Heat's complaint. Heat is slow to start, so it sees them all at once."""
    folder = tmp_path_factory.mktemp("tosca")
    paths = {name: converted(source, options, folder / name) for name, source, options in CASES}
    for name, change in FAULTS.items():
        paths[name] = folder / f"{name}.yaml"
        paths[name].write_text(paths["storage_pair-newest"].read_text().replace(*change))
    command = [sys.executable, Path(__file__).with_name("heat_validation.py"), *paths.values()]
    complaints = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return {name: (path.read_text(), complaints[str(path)]) for name, path in paths.items()}


@pytest.mark.parametrize("name", [name for name, _source, _options in CASES])
def test_heat_accepts_the_result(verdicts, name):
    text, complaint = verdicts[name]
    assert complaint is None
    # Heat would take these for data.
    assert not [word for word in ("get_input:", "get_property:", "get_attribute:", " concat:") if word in text]


@pytest.mark.parametrize(("name", "words"), [("unknown property", "device"), ("wrong type", "cidr")])
def test_the_validation_reads_property_schemas(verdicts, name, words):
    assert words in verdicts[name][1]
