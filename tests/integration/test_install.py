"""The collection and the command work when installed as users install them, far from the checkout."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tarfile
from email import message_from_bytes
from zipfile import ZipFile

import pytest
import yaml
from ansible_collections.anneal.heat.tests.tools.checkout import ROOT, copy_checkout, public_address
from packaging.requirements import Requirement

UV = ROOT / ".build/venv/uv/bin/uv"
VERSION = yaml.safe_load((ROOT / "galaxy.yml").read_text())["version"]

JOIN = """\
heat_template_version: 2014-10-16
outputs:
  greeting:
    value: {list_join: [" ", [hello, {get_param: "OS::stack_name"}]]}
"""

YAQL = """\
heat_template_version: 2016-10-14
outputs:
  total:
    value: {yaql: {expression: $.data.sum(), data: [1, 2, 39]}}
"""

TOSCA = """\
tosca_definitions_version: tosca_simple_yaml_1_0
topology_template:
  node_templates:
    disk:
      type: tosca.nodes.BlockStorage
      properties:
        size: 2 GiB
"""

CLOUDFORMATION = {
    "AWSTemplateFormatVersion": "2010-09-09",
    "Parameters": {"Subnet": {"Type": "String"}},
    "Resources": {
        "Web": {
            "Type": "AWS::EC2::Instance",
            "Properties": {
                "ImageId": "lab-image",
                "InstanceType": "m1.tiny",
                "SubnetId": {"Ref": "Subnet"},
                "Tags": [{"Key": "installed", "Value": "from afar"}],
            },
        }
    },
}


class Workplace:
    """An empty folder and environment, with no way back to the checkout."""

    def __init__(self, folder):
        self.folder = folder
        self.bin = folder / "venv/bin"
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("ANSIBLE_", "PYTHON"))},
            "ANSIBLE_HOME": str(folder / "ansible"),
            "PRE_COMMIT_HOME": str(folder / "pre-commit"),
        }
        self.run(UV, "venv", "--python", sys.executable, "venv")

    def install(self, *requirements):
        self.run(UV, "pip", "install", "--python", "venv", *requirements)

    def run(self, *command, status=0):
        done = subprocess.run(
            command, cwd=self.folder, env=self.env, input="", capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def convert(self, template, *options, status=0):
        (self.folder / "template.yaml").write_text(template)
        return self.run(self.bin / "anneal", "convert", "template.yaml", *options, status=status)


@pytest.fixture
def workplace(tmp_path):
    return Workplace(tmp_path)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    dist = tmp_path_factory.mktemp("wheel")
    subprocess.run([UV, "build", "--python", sys.executable, "--out-dir", dist, repository], check=True)
    return dist / f"anneal_heat-{VERSION}-py3-none-any.whl"


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    """Built from the checkout itself, where .build and the caches lie about."""
    dist = tmp_path_factory.mktemp("tarball")
    build = [sys.executable, "-m", "ansible", "galaxy", "collection", "build", "--output-path", dist, ROOT]
    subprocess.run(build, stdin=subprocess.DEVNULL, check=True)
    return dist / f"anneal-heat-{VERSION}.tar.gz"


@pytest.mark.parametrize("source", ["tarball", "git"])
def test_the_collection_converts_deploys_and_verifies(source, workplace, tarball, repository, lab):
    workplace.install("ansible-core")
    url = tarball if source == "tarball" else f"git+{repository.as_uri()}"
    workplace.run(workplace.bin / "ansible-galaxy", "collection", "install", url)
    installed = workplace.folder / "ansible/collections/ansible_collections/anneal/heat"
    workplace.install("--requirements", installed / "meta/requirements.txt")

    (workplace.folder / "web.json").write_text(json.dumps(CLOUDFORMATION))
    name = lab.name("install")
    variables = {
        "deploy_cloud": "lab",
        "deploy_name": name,
        "deploy_template": str(workplace.folder / "web.json"),
        "deploy_native_resources": True,
        "deploy_parameters": {"Subnet": lab.sdk.network.find_subnet("private-subnet").id},
    }
    workplace.run(workplace.bin / "ansible-playbook", "anneal.heat.deploy", "--extra-vars", json.dumps(variables))

    (web,) = lab.sdk.orchestration.resources(name)
    assert web.resource_type == "OS::Nova::Server"
    assert lab.sdk.compute.get_server(web.physical_resource_id).metadata == {"installed": "from afar"}


def test_the_tarball_holds_only_the_collection(tarball):
    with tarfile.open(tarball) as archive:
        names = archive.getnames()
    assert {name.partition("/")[0] for name in names} == {
        *("CHANGELOG.rst", "COPYING", "FILES.json", "MANIFEST.json", "README.md"),
        *("changelogs", "docs", "examples", "meta", "playbooks", "plugins", "roles"),
    }
    assert not [name for name in names if "__pycache__" in name]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_command_converts_with_its_extras(source, workplace, wheel, repository):
    url = wheel.as_uri() if source == "wheel" else f"git+{repository.as_uri()}"
    workplace.install(f"anneal-heat[tosca,yaql] @ {url}")

    assert VERSION in workplace.run(workplace.bin / "anneal", "--version").stdout
    folded = yaml.safe_load(workplace.convert(YAQL, "--version", "2015-10-15").stdout)
    assert folded["outputs"]["total"]["value"] == 42
    translated = yaml.safe_load(workplace.convert(TOSCA).stdout)
    assert translated["resources"]["disk"]["type"] == "OS::Cinder::Volume"


def test_the_bare_command_converts_hot_and_names_what_else_it_needs(workplace, wheel):
    workplace.install(wheel)

    assert "Fn::Join" in workplace.convert(JOIN, "--version", "2013-05-23").stdout
    for template, library in ((YAQL, "yaql"), (TOSCA, "tosca-parser")):
        complaint = workplace.convert(template, "--version", "2015-10-15", status=1).stderr
        assert library in complaint
        assert "Traceback" not in complaint


def test_the_wheel_and_the_collection_ask_for_the_same_libraries(wheel):
    with ZipFile(wheel) as archive:
        metadata = message_from_bytes(archive.read(f"anneal_heat-{VERSION}.dist-info/METADATA"))
    of_wheel = {Requirement(line.partition(";")[0]) for line in metadata.get_all("Requires-Dist")}
    lines = (ROOT / "meta/requirements.txt").read_text().splitlines()
    of_command = {Requirement("argcomplete>=3.0")}
    assert of_wheel - of_command == {Requirement(line) for line in lines if not line.startswith("#")}


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("https://user:token@example.org/team/heat.git", "https://example.org/team/heat"),
        ("git@example.org:team/heat.git", "https://example.org/team/heat"),
        ("ssh://git@example.org:2222/team/heat", "https://example.org/team/heat"),
        ("/srv/heat.git", None),
        ("", None),
    ],
)
def test_galaxy_gets_an_address_without_a_login(remote, address):
    assert public_address(remote) == address


def test_the_pre_commit_hooks_find_and_convert_an_old_template(workplace, repository):
    revision = workplace.run("git", "-C", repository, "rev-parse", "HEAD").stdout.strip()
    hooks = [{"id": hook, "args": ["heat", "--version", "2013-05-23"]} for hook in ("anneal-check", "anneal-convert")]
    hooks.append({"id": "anneal-validate", "args": ["--release", "icehouse"]})
    config = {"repos": [{"repo": str(repository), "rev": revision, "hooks": hooks}]}
    (workplace.folder / ".pre-commit-config.yaml").write_text(yaml.safe_dump(config))
    template = workplace.folder / "heat/stack.yaml"
    template.parent.mkdir()
    template.write_text(JOIN)
    template.with_name("settings.yaml").write_text("colour: green\n")
    workplace.run("git", "init")
    workplace.run("git", "add", ".pre-commit-config.yaml", "heat")
    pre_commit = (sys.executable, "-m", "pre_commit", "run", "--all-files")

    workplace.run(*pre_commit, "anneal-check", status=1)
    assert "[template-version]" in workplace.run(*pre_commit, "anneal-validate", status=1).stdout
    assert template.read_text() == JOIN
    # pre-commit fails a hook that changes a file, so that the change is reviewed.
    workplace.run(*pre_commit, "anneal-convert", status=1)
    assert "Fn::Join" in template.read_text()
    workplace.run(*pre_commit)
