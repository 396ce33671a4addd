from __future__ import annotations

import json

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import RULES
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._info.survey import survey_path, survey_text
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import RELEASES
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import HOT_VERSIONS
from ansible_collections.anneal.heat.plugins.module_utils._stack import templates
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import BEFORE, REFUSED, lay_out, parent_of

SITE = """\
heat_template_version: newton
parameters:
  size: {type: number, default: 2, description: How many}
  password: {type: string, hidden: true, default: hunter2}
  extra: {type: json, default: {get_resource: not a call}}
  key: {type: string}
conditions:
  many: {not: {equals: [{get_param: size}, 1]}}
resources:
  net: {type: OS::Quantum::Net}
  pool: {type: OS::Neutron::LBaaS::Pool, depends_on: net}
  group:
    type: OS::Heat::ResourceGroup
    update_policy: {rolling_update: {get_resource: pool}}
    properties:
      resource_def:
        type: member.yaml
        properties:
          net: {if: [{equals: [1, 1]}, {get_attr: [net, name]}, null]}
          boot: {get_file: "https://me:hunter2@example.org/boot.sh"}
          ports: {list_concat: [[80], [443]]}
outputs:
  members: {description: Their ids, value: {get_attr: [group, refs]}}
"""
BALANCER = """\
heat_template_version: 2016-04-08
resources:
  lb: {type: OS::Neutron::LBaaS::LoadBalancer, properties: {vip_subnet: private}}
"""


def describe(text, **options):
    return survey_text(text, Options(**options)).templates[0]


def test_what_a_template_declares_and_uses():
    site = describe(SITE)
    assert (site["language"], site["version"]) == ("hot", "newton")
    assert site["parameters"]["size"] == {
        "type": "number",
        "description": "How many",
        "required": False,
        "hidden": False,
        "default": 2,
    }
    assert site["parameters"]["key"]["required"]
    assert site["outputs"] == {"members": {"description": "Their ids"}}
    assert list(site["types"]) == [
        "OS::Heat::ResourceGroup",
        "OS::Neutron::LBaaS::Pool",
        "OS::Quantum::Net",
        "member.yaml",
    ]
    assert site["functions"] == {
        "equals": 2,
        "get_attr": 2,
        "get_file": 1,
        "get_param": 1,
        "get_resource": 1,
        "if": 1,
        "not": 1,
    }
    assert site["files"] == [
        {"name": "member.yaml", "kind": "template", "found": False},
        {"name": "https://example.org/boot.sh", "kind": "file", "found": None},
    ]


def test_outdated_types():
    site = describe(SITE)
    assert [(each["line"], each["state"], each["since"], each["substitute"]) for each in site["outdated_types"]] == [
        (10, "deprecated", None, "OS::Neutron::Net"),
        (11, "stub", "caracal", "OS::Octavia::Pool"),
    ]
    assert site["breaks_in"] == "caracal"


def test_a_type_that_an_environment_maps_is_not_outdated():
    lay_out({"env.yaml": "resource_registry: {OS::Neutron::LBaaS::LoadBalancer: OS::Octavia::LoadBalancer}"})
    assert describe(BALANCER)["outdated_types"]
    assert not describe(BALANCER, environment=["env.yaml"])["outdated_types"]


def test_calls_that_are_plain_data():
    path = "resources.group.properties.resource_def.properties.ports"
    assert describe(SITE)["calls_read_as_data"] == [
        {"function": "list_concat", "since": "2017-09-01", "line": 21, "path": path}
    ]


def test_only_depends_on_properties_and_metadata_make_edges():
    assert describe(SITE)["graph"].splitlines() == [
        "flowchart LR",
        '  r0["net<br>OS::Quantum::Net"]',
        '  r1["pool<br>OS::Neutron::LBaaS::Pool"]',
        '  r2["group<br>OS::Heat::ResourceGroup"]',
        "  r1 --> r0",
        "  r2 --> r0",
    ]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("end", "end"),
        ("web_1", "web_1"),
        ("__bold__", "#95;#95;bold#95;#95;"),
        ('a"] --> x\nclick r0', "a#34;#93; --#62; x#10;click r0"),
        ("<b>`x`#35;", "#60;b#62;#96;x#96;#35;35#59;"),
        ("%%{init}%% fa:fa-car $$x$$", "#37;#37;#123;init#125;#37;#37; fa#58;fa-car #36;#36;x#36;#36;"),
    ],
)
def test_names_stay_text_in_the_graph(name, label):
    template = {"heat_template_version": "pike", "resources": {name: {"type": "T"}}}
    assert describe(json.dumps(template))["graph"] == f'flowchart LR\n  r0["{label}<br>T"]\n'


def test_cloudformation_is_described_in_its_own_terms():
    app = describe("""\
AWSTemplateFormatVersion: 2010-09-09
Parameters: {Secret: {Type: String, NoEcho: true, Default: hunter2}}
Resources:
  Ip: {Type: AWS::EC2::EIP}
  Web:
    Type: AWS::EC2::Instance
    Properties: {ImageId: i, InstanceType: t, UserData: !Sub "${Ip.AllocationId} ${Secret}"}
""")
    assert app["resources"]["Web"] == {"type": "AWS::EC2::Instance", "depends_on": ["Ip"]}
    assert [each["function"] for each in app["calls_read_as_data"]] == ["Fn::Sub"]
    assert app["oldest"]["as_written"] == {"version": None, "release": None}
    assert app["oldest"]["converted"]["version"]
    assert "hunter2" not in json.dumps(app)


def test_oldest_as_written_and_converted():
    assert describe(BEFORE.replace("2014-10-16", "pike"))["oldest"] == {
        "as_written": {"version": "2014-10-16", "release": "pike"},
        "converted": {"version": "2013-05-23", "release": "icehouse"},
    }
    assert describe(BALANCER)["oldest"]["converted"] == {"version": "2013-05-23", "release": "mitaka"}
    assert describe(REFUSED)["oldest"]["converted"] == {"version": "2015-04-30", "release": "kilo"}
    assert describe(REFUSED, bind={"ports": "80"})["oldest"]["converted"]["version"] == "2013-05-23"


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
@pytest.mark.parametrize("nested", [False, True])
def test_skipping_trials_does_not_change_the_answer(rule, nested):
    template = {"heat_template_version": rule.example.source, **yaml.safe_load(rule.example.text)}
    if nested:
        template["resources"] = {
            **template.get("resources", {}),
            "nested": {"type": "child.yaml", "properties": {"ports": []}},
        }
    lay_out({"a.yaml": yaml.safe_dump(template), "child.yaml": REFUSED.replace("2015-04-30", "pike")})

    def results(**target):
        outcome = convert_path("a.yaml", Options(**target, ignore=["include-missing"]))
        # A release runs a template with a default of its own, although a conversion writes out the newer one.
        is_same = {finding.rule for finding in outcome.findings if finding.severity != "warning"} == {"changed-default"}
        return {"unchanged"} if is_same else {file.status for file in outcome.files}

    names = [release.name for release in RELEASES]
    oldest = survey_path("a.yaml", Options()).templates[0]["oldest"]
    assert oldest["converted"] == {
        "version": next((date for date in HOT_VERSIONS if "refused" not in results(version=date)), None),
        "release": next((name for name in names if "refused" not in results(release=name)), None),
    }
    assert oldest["as_written"]["release"] == next(
        (name for name in names if results(release=name) == {"unchanged"}), None
    )


def test_no_release_is_named_that_rejects_the_template():
    def releases(resource):
        oldest = describe(f"heat_template_version: 2013-05-23\nresources:\n  it: {resource}\n")["oldest"]
        return oldest["as_written"]["release"], oldest["converted"]["release"]

    assert releases("{type: OS::Nova::Server, properties: {flavor: a, image: b}}") == ("icehouse", "icehouse")
    assert releases("{type: OS::Nova::Sever}") == (None, None)
    assert releases("{type: OS::Nova::Sever}  # anneal: ignore unknown-type") == ("icehouse", "icehouse")
    assert releases("{type: OS::Cinder::Volume, properties: {size: many}}") == (None, None)


def test_a_parent_is_held_back_by_what_it_nests():
    lay_out({"in/a.yaml": parent_of("b.yaml"), "in/b.yaml": BALANCER + "parameters: {name: {type: string}}\n"})
    parent, child = survey_path("in", Options(release="epoxy")).templates
    assert (parent["oldest"]["as_written"]["release"], parent["breaks_in"]) == ("mitaka", "caracal")
    assert (parent["status"], child["status"]) == ("refused", "refused")
    assert "OS::Octavia::LoadBalancer" in child["blockers"][0]["message"]


@pytest.mark.parametrize("child", [parent_of("a.yaml"), "heat_template_version: ["], ids=["cycle", "broken"])
def test_a_tree_that_cannot_be_deployed_runs_nowhere(child):
    lay_out({"a.yaml": parent_of("b.yaml"), "b.yaml": child})
    survey = survey_path("a.yaml", Options())
    assert survey.templates[0]["oldest"]["as_written"] == {"version": None, "release": None}
    assert survey.templates[0]["blockers"]
    assert not survey.failed


@pytest.mark.parametrize("child", [REFUSED, "heat_template_version: rocky\nbroken: ["], ids=["refused", "unreadable"])
def test_each_file_is_parsed_once(monkeypatch, child):
    lay_out({"in/a.yaml": parent_of("c.yaml"), "in/b.yaml": parent_of("c.yaml"), "in/c.yaml": child})
    parsed, parse = [], templates.parse_document
    monkeypatch.setattr(templates, "parse_document", lambda raw, name: parsed.append(name) or parse(raw, name))
    survey_path("in", Options(release="juno"))
    assert sorted(parsed) == ["in/a.yaml", "in/b.yaml", "in/c.yaml"]


@pytest.mark.parametrize(
    "body",
    [
        "parameters: [a]\nresources: 3\noutputs: text\nconditions: [1]",
        "parameters: {1: null, b: [1]}\nresources: {2: null, c: {type: [x], depends_on: {a: b}}}\noutputs: {o: 1}",
        "resources: {a: {type: T, depends_on: [[1], null], properties: {x: {get_attr: []}, y: {if: 3}, z: {1: 2}}}}",
        "outputs: {o: {value: {1.5: {Fn::Sub: a}, null: {Fn::Sub: b}}}}",
    ],
)
def test_a_malformed_template_is_still_described(body, capsys):
    lay_out({"a.yaml": f"heat_template_version: pike\n{body}"})
    assert main(["info", "a.yaml", "--release", "juno"]) == 0
    assert "pike" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [[], ["--json"], ["--graph"], ["--release", "juno", "--bind-defaults"]])
def test_a_hidden_default_is_never_printed(flags, capsys):
    lay_out({"site.yaml": SITE})
    assert main(["info", "site.yaml", *flags]) == 0
    printed = "".join(capsys.readouterr())
    assert "OS::Heat::ResourceGroup" in printed
    assert "hunter2" not in printed


def test_the_table_for_a_folder(capsys):
    lay_out({"in/lb.yaml": BALANCER, "in/web.yaml": BEFORE, "in/bad.yaml": "heat_template_version: [", "in/notes": "x"})
    assert main(["info", "in", "--release", "epoxy"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:4] == [
        "  EPOXY        VERSION     RUNS FROM  CONVERTS DOWN TO        BREAKS IN  TEMPLATE",
        "  blocked (1)  2016-04-08  mitaka     2013-05-23 or mitaka    caracal    in/lb.yaml",
        "  ready        2014-10-16  juno       2013-05-23 or icehouse  -          in/web.yaml",
    ]
    assert any(line.startswith("in/lb.yaml:3: ") and line.endswith("[resource-type]") for line in lines)
    assert lines[-1] == "2 templates. For epoxy: 1 ready, 0 to convert, 1 blocked. 1 unreadable."


def test_versions_are_counted_by_what_they_mean(capsys):
    lay_out({f"in/{name}.yaml": f"heat_template_version: {name}\n" for name in ("newton", "2016-10-14")})
    lay_out({"in/app.yaml": "AWSTemplateFormatVersion: 2010-09-09\nResources: {Queue: {Type: AWS::SQS::Queue}}\n"})
    assert survey_path("in", Options()).summary()["versions"] == {"2016-10-14": 2, "CloudFormation": 1}
    assert main(["info", "in"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].split() == ["CloudFormation", "not", "HOT", "-", "-", "in/app.yaml"]
    assert lines[-1] == "3 templates, 1 blocked."


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["missing.yaml"], 1),
        ([".", "--environment", "missing.yaml"], 1),
        ([".", "--graph"], 2),
        ([".", "--release", "zebra"], 2),
    ],
)
def test_bad_input_is_explained(arguments, status, capsys):
    assert main(["info", *arguments]) == status
    printed = capsys.readouterr()
    assert not printed.out
    assert arguments[-1] in printed.err


def test_numbers_that_json_lacks_become_text():
    described = describe("heat_template_version: newton\nparameters: {p: {type: json, default: [.inf, {a: .nan}]}}")
    assert described["parameters"]["p"]["default"] == ["inf", {"a": "nan"}]
