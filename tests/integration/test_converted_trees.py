"""What the offline judge does not model: environments, scaling groups, and an update of a live stack."""

from __future__ import annotations

import textwrap

from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk

TREE = {
    "site.yaml": """
        heat_template_version: 2018-08-31
        parameters:
          site: {type: string, default: shop}
        conditions:
          tagged: true
        resources:
          web:
            type: OS::Heat::ResourceGroup
            properties:
              count: 2
              resource_def:
                type: Site::Server
                properties:
                  role: {list_join: ['-', [{get_param: site}], [web]]}
          workers:
            type: OS::Heat::AutoScalingGroup
            properties:
              min_size: 1
              max_size: 2
              resource:
                type: Site::Server
                properties:
                  role: {if: [tagged, worker, none]}
        outputs:
          roles:
            value: {get_attr: [web, role]}
          ports:
            value: {repeat: {for_each: {PORT: {list_concat: [['80'], ['443']]}}, template: tcp/PORT}}
        """,
    "env.yaml": """
        resource_registry:
          Site::Server: parts/server.yaml
        """,
    "parts/server.yaml": """
        heat_template_version: 2017-09-01
        parameters:
          role: {type: string}
        resources:
          server:
            type: OS::Nova::Server
            properties:
              image: lab-image
              flavor: m1.tiny
              networks: [{allocate_network: none}]
              metadata: {map_merge: [{tier: front}, {role: {get_param: role}}]}
              user_data:
                str_replace_strict:
                  template: echo ROLE
                  params: {ROLE: {get_param: role}}
        outputs:
          role:
            value: {get_param: role}
        """,
}


def test_a_live_stack_takes_its_tree_converted_down_and_up_and_replaces_nothing(lab, play, tmp_path):
    for name, text in TREE.items():
        (tmp_path / "written" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "written" / name).write_text(textwrap.dedent(text))
    name = lab.name()

    def tree(folder):
        return str(tmp_path / folder / "site.yaml"), [str(tmp_path / folder / "env.yaml")]

    def convert(folder, version):
        src, environment = tree(folder)
        options = {"src": src, "environment": environment, "version": version, "dest": f"{tmp_path / version}/"}
        return {"anneal.heat.template_convert": options}

    def deploy(folder, *before):
        template, environment = tree(folder)
        options = {"cloud": "lab", "name": name, "template": template, "environment": environment, "protect": []}
        result = play([*before, {"name": "deploy", "anneal.heat.stack": options}])["deploy"]
        resources = walk(lab.cloud.heat, lab.cloud.heat.locate(name))
        return result["changed"], result["outputs"], {resource.label: resource.physical_id for resource in resources}

    first = deploy("written")
    assert first[1] == {"roles": ["shop-web", "shop-web"], "ports": ["tcp/80", "tcp/443"]}
    assert sum(label.endswith("server") for label in first[2]) == 3
    assert deploy("2013-05-23", convert("written", "2013-05-23")) == first
    assert deploy("2021-04-16", convert("2013-05-23", "2021-04-16")) == first
