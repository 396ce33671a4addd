"""TOSCA through the role and the modules, to running stacks."""

from __future__ import annotations

import base64
import email
import zipfile
from pathlib import Path

import yaml
from openstack import connect

EXAMPLES = Path(__file__).parents[2] / "examples/tosca"


def test_the_deploy_role_takes_servers_volumes_and_a_policy_to_a_passing_verification(lab, play):
    name = lab.name("tosca")
    variables = {
        "deploy_cloud": lab.settings(),
        "deploy_name": name,
        "deploy_template": str(EXAMPLES / "storage_pair.yaml"),
        "deploy_images": [{"name": "lab-image"}],
        "deploy_strict": True,
    }
    role = {"ansible.builtin.include_role": {"name": "anneal.heat.deploy"}}
    run = play([role, role], variables=variables)

    first, second = (result for result in run.results if "plan" in result)
    assert (first["changed"], second["changed"]) == (True, False)
    assert first["outputs"]["primary_address"] == "10.44.0.10"
    checks = first["verification"]["checks"]
    assert {check["status"] for check in checks} == {"ok"}
    checked = {(check["resource"], check["kind"]) for check in checks}
    for server in ("primary", "standby"):
        assert {(server, "placement"), (f"{server}_data_attachment", "volume")} <= checked

    ids = {resource.name: resource.physical_resource_id for resource in lab.sdk.orchestration.resources(name)}
    primary, standby = (lab.sdk.compute.get_server(ids[server]) for server in ("primary", "standby"))
    assert primary.host_id != standby.host_id
    assert primary.flavor.original_name == "m1.tiny"
    for server, volume in ((primary, "primary_data"), (standby, "standby_data")):
        (attachment,) = lab.sdk.block_storage.get_volume(ids[volume]).attachments
        assert attachment["server_id"] == server.id
        # Nova gives the name the prefix of the server's bus.
        assert attachment["device"] in ("/dev/vdb", "/dev/sdb")


def test_an_archive_converts_and_deploys_and_cloud_init_gets_both_scripts(lab, play, tmp_path):
    service = yaml.safe_load("""
        tosca_definitions_version: tosca_simple_yaml_1_3
        imports: [../types/server.yaml]
        topology_template:
          node_templates:
            server:
              type: Server
              properties: {image: lab-image, user_data: "#cloud-config\\n"}
              requirements: [local_storage: {node: data, relationship: {properties: {location: /srv/data}}}]
            data: {type: BlockStorage, properties: {size: 1 GB}}
    """)
    types = """node_types:
      Server:
        derived_from: Compute
        properties: {image: {type: string}, user_data: {type: string}}
    """
    with zipfile.ZipFile(tmp_path / "service.csar", "w") as archive:
        archive.writestr("TOSCA-Metadata/TOSCA.meta", "Entry-Definitions: Definitions/service.yaml\n")
        archive.writestr("Definitions/service.yaml", yaml.safe_dump(service))
        archive.writestr("types/server.yaml", types)
    name = lab.name("csar")
    convert = {"anneal.heat.template_convert": {"src": f"{tmp_path}/service.csar", "dest": f"{tmp_path}/hot/"}}
    stack = {"anneal.heat.stack": {"cloud": lab.settings(), "name": name, "template": f"{tmp_path}/service.csar"}}
    converted, again, deployed = play([convert, convert, stack]).results

    assert (converted["changed"], again["changed"]) == (True, False)
    assert deployed["changed"]

    ids = {resource.name: resource.physical_resource_id for resource in lab.sdk.orchestration.resources(name)}
    user_data = connect(**lab.settings("lab-admin")).compute.get_server(ids["server"]).user_data
    mount, own = email.message_from_bytes(base64.b64decode(user_data)).get_payload()
    assert mount.get_content_type() == "text/x-shellscript"
    assert f"\n{ids['data']}\n/srv/data\n" in mount.get_payload()
    assert own.get_payload() == "#cloud-config\n"
