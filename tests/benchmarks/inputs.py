"""Seeded templates that resemble real ones.

Their proportions follow public Heat trees: a median near 3 KB with a long tail, many described parameters, comments,
shell scripts, large plain outputs, and a function every few lines.
"""

from __future__ import annotations

import json
import random
from pathlib import Path

SERVICES = ("api", "cache", "database", "gateway", "index", "metrics", "queue", "registry", "storage", "worker")

#: The first version and a current one, as both occur in one operator's tree.
OLD, NEW = "2013-05-23", "2018-08-31"

HEADER = """\
heat_template_version: {version}

description: >
  The {service} tier: its servers, their ports and their configuration.

parameters:
  image:
    type: string
    description: Name or ID of the image to boot
    constraints:
      - custom_constraint: glance.image
  flavor:
    type: string
    default: m1.small
  network:
    type: string
    description: The network that every port joins
  zones:
    type: comma_delimited_list
    default: "east,west"
    description: The availability zones to use, the preferred one first
  debug:
    type: boolean
    default: false
    description: Log every request. This fills a small disk within days.
  endpoints:
    type: json
    default: {{}}
    description: >
      The address of each other service, by its name. The parent template
      usually sets this, through parameter_defaults.
  # Left over from the first design; some environments still set it.
  log_level:
    type: string
    default: warning
    constraints:
      - allowed_values: [debug, info, warning, error]
        description: Must be a level that syslog knows
  admin_password:
    type: string
    hidden: true
    default: ''
    description: The password of the first account, or empty for none
"""

PARAMETER = """\
  {name}_port:
    type: number
    default: {number}
    description: >
      The port on which {name} listens. Open it in the security group too.
    constraints:
      - range: {{min: 1, max: 65535}}
  {name}_domain:
    type: string
    default: example.org
    description: The domain under which {name} is published
"""

#: Three resources. The functions that differ between the versions are filled in from CALLS.
RESOURCES = """\

  # One {name} server, behind a port of its own.
  {name}_group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:{rules}
  {name}_nic:
    type: OS::Neutron::Port
    properties:
      network: {{get_param: network}}
      security_groups: [{{get_resource: {name}_group}}]
  {name}:
    type: OS::Nova::Server
    properties:
      name:
        {join}: ['.', [{name}, {{get_param: {name}_domain}}]]
      image: {{get_param: image}}
      flavor: {{get_param: flavor}}
      availability_zone: {zone}
      networks:
        - port: {{get_resource: {name}_nic}}
      metadata:{metadata}
      user_data_format: RAW
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            set -eu
            echo "listen = 0.0.0.0:$port" >> /etc/{name}.conf
            systemctl enable --now {name}
          params:
            $port: {{get_param: {name}_port}}  # also in the rules above
"""

CALLS = {
    OLD: {
        "join": "Fn::Join",
        "zone": '{"Fn::Select": [0, {get_param: zones}]}',
        "rules": "\n        - {protocol: tcp, port_range_min: 22, port_range_max: 22}",
        "metadata": "\n        role: backend\n        monitored: 'true'",
    },
    NEW: {
        "join": "list_join",
        "zone": "{get_param: [zones, 0]}",
        "rules": """
        list_concat:
          - - protocol: icmp
          - - {protocol: tcp, port_range_min: 22, port_range_max: 22}""",
        "metadata": """
        map_merge:
          - role: backend
          - monitored: 'true'""",
    },
}

OUTPUT = """\
  {name}_settings:
    description: What the configuration tool needs to know of {name}
    value:
      address: {{get_attr: [{name}, first_address]}}
      port: {{get_param: {name}_port}}
      volumes:
        - /etc/{name}:/etc/{name}:ro
        - /var/log/{name}:/var/log/{name}:z
      healthcheck: {{interval: 30, retries: 3}}
"""


def hot_template(rng: random.Random, version: str, servers: int) -> str:
    """A template with three resources for each server."""
    names = [f"{rng.choice(SERVICES)}_{index}" for index in range(servers)]
    return "".join(
        [
            HEADER.format(version=version, service=names[0]),
            *(PARAMETER.format(name=name, number=rng.randrange(1024, 9999)) for name in names),
            "\nresources:",
            *(RESOURCES.format(name=name, **CALLS[version]) for name in names),
            "\noutputs:\n",
            *(OUTPUT.format(name=name) for name in names),
        ]
    )


def write_hot_tree(folder: Path, count: int, servers: tuple[int, ...] = (1, 1, 1, 1, 2, 2, 2, 3, 4, 12)) -> Path:
    """Write `count` templates, twenty to a folder. The last of each twenty nests the others."""
    rng = random.Random(count)
    for index in range(count):
        group, member = divmod(index, 20)
        version = OLD if group % 3 == 0 else NEW
        text = _parent(version, member) if member == 19 else hot_template(rng, version, rng.choice(servers))
        path = folder / f"site-{group}" / f"tier-{member}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def _parent(version: str, children: int) -> str:
    passed = "".join(f"      {name}: {{get_param: {name}}}\n" for name in ("image", "flavor", "network"))
    resources = (
        f"  tier_{child}:\n    type: tier-{child}.yaml\n    properties:\n{passed}" for child in range(children)
    )
    return HEADER.format(version=version, service="whole") + "\nresources:\n" + "".join(resources)


def cloudformation_template(rng: random.Random, instances: int) -> str:
    names = [f"{rng.choice(SERVICES).title()}{index}" for index in range(instances)]
    template = {
        "AWSTemplateFormatVersion": "2010-09-09",
        "Description": f"The {names[0]} tier and its security group",
        "Parameters": {
            "ImageId": {"Type": "String", "Description": "The image to boot"},
            "SubnetId": {"Type": "String", "Description": "The subnet that every instance joins"},
            "InstanceType": {"Type": "String", "Default": "m1.small", "AllowedValues": ["m1.small", "m1.medium"]},
            "Password": {"Type": "String", "NoEcho": "true", "MinLength": "8", "AllowedPattern": "[a-zA-Z0-9]*"},
        },
        "Mappings": {"Sizes": {"m1.small": {"Workers": "2"}, "m1.medium": {"Workers": "4"}}},
        "Resources": {
            "Firewall": {
                "Type": "AWS::EC2::SecurityGroup",
                "Properties": {
                    "GroupDescription": "SSH and HTTP",
                    "SecurityGroupIngress": [
                        {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "CidrIp": "0.0.0.0/0"}
                        for port in ("22", "80")
                    ],
                },
            },
            **{name: _instance(name) for name in names},
        },
        "Outputs": {
            f"{name}Url": {
                "Description": f"Where {name} answers",
                "Value": {"Fn::Join": ["", ["http://", {"Fn::GetAtt": [name, "PublicIp"]}, "/"]]},
            }
            for name in names
        },
    }
    return json.dumps(template, indent=2) + "\n"


def _instance(name: str) -> dict:
    script = [
        "#!/bin/bash -v\n",
        f"yum install -y {name.lower()}\n",
        "echo 'workers = ",
        {"Fn::FindInMap": ["Sizes", "m1.small", "Workers"]},
        f"' >> /etc/{name.lower()}.conf\n",
        "mysqladmin -u root password '",
        {"Ref": "Password"},
        "'\n",
    ]
    return {
        "Type": "AWS::EC2::Instance",
        "Metadata": {"AWS::CloudFormation::Init": {"config": {"packages": {"yum": {"httpd": [], "mysql": []}}}}},
        "Properties": {
            "ImageId": {"Ref": "ImageId"},
            "InstanceType": {"Ref": "InstanceType"},
            "SubnetId": {"Ref": "SubnetId"},
            "SecurityGroups": [{"Ref": "Firewall"}],
            "Tags": [{"Key": "role", "Value": name}, {"Key": "stack", "Value": {"Ref": "AWS::StackName"}}],
            "UserData": {"Fn::Base64": {"Fn::Join": ["", script]}},
        },
    }
