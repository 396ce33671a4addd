"""A fold learns lengths and keys from nested templates, values and groups."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, write

PIKE, MITAKA, LIBERTY = "2017-09-01", "2016-04-08", "2015-10-15"
CHILD = """
parameters:
  tls: {type: boolean, default: false}
  extra: {type: comma_delimited_list, default: 'x,y'}
  secret: {type: comma_delimited_list, default: hunter2, hidden: true}
conditions:
  secure: {get_param: tls}
resources:
  port: {type: OS::Neutron::Port}
outputs:
  fixed: {value: [a, b]}
  ids: {value: [{get_resource: port}]}
  chosen: {value: {if: [secure, [a, b], [a]]}}
  extra: {value: {get_param: extra}}
  secret: {value: {get_param: secret}}
  data: {value: {settings: {k: 1, j: {get_resource: port}}}}
"""


def tree(value, resources="child: {type: child.yaml}"):
    hot("child.yaml", "2016-10-14", CHILD)
    parameters = "parameters: {wanted: {type: boolean}}"
    hot("top.yaml", PIKE, f"{parameters}\nresources: {{{resources}}}\noutputs: {{result: {{value: {value}}}}}\n")


def extended(*steps):
    return f"{{list_concat: [{{get_attr: [{', '.join(steps)}]}}, [z]]}}"


def read(*steps):
    return {"get_attr": list(steps)}


def test_the_result_still_reads_the_child_and_says_what_it_relies_on():
    tree("{map_merge: [{get_attr: [child, data, settings]}, {k: 2}]}")
    run = Run(version=LIBERTY, bind_defaults=True)
    assert run.result() == {"k": 2, "j": read("child", "data", "settings", "j")}
    assert run.said("relies-on-shape").severity == "warning"
    assert any(name.endswith("child.yaml") for name in run.files["top.yaml"].other_sources)


def test_a_default_in_the_child_counts_only_if_it_is_bound_and_is_then_pinned_there():
    tree(extended("child", "chosen"))
    (error,) = Run(version="2016-10-14").errors
    assert 'the output "chosen" of child.yaml, which comes from its parameter "tls"' in error.message
    assert "--bind-defaults" in error.message
    assert "--assume small_values" in error.message
    run = Run(version="2016-10-14", bind_defaults=True)
    assert run.result() == [read("child", "chosen", 0), "z"]
    assert run.data("child.yaml")["parameters"]["tls"]["constraints"] == [{"allowed_values": [False]}]


def test_a_passed_value_is_pinned_where_it_was_bound():
    tree(extended("child", "chosen"), "child: {type: child.yaml, properties: {tls: {get_param: wanted}}}")
    run = Run(version="2016-10-14", bind={"wanted": "true"})
    assert len(run.result()) == 3
    assert run.data()["parameters"]["wanted"]["constraints"] == [{"allowed_values": [True]}]
    assert run.statuses["child.yaml"] == "unchanged"


def test_a_list_that_was_bound_leaves_the_child_and_its_other_callers():
    tree(extended("child", "extra"), "child: {type: child.yaml}, twin: {type: child.yaml, properties: {extra: [x, y]}}")
    run = Run(version="2016-10-14", bind_defaults=True)
    assert "extra" not in run.data("child.yaml")["parameters"]
    assert run.data()["resources"]["twin"] == {"type": "child.yaml"}


def test_a_hidden_parameter_is_never_looked_at():
    tree(extended("child", "secret"))
    assert Run(version="2016-10-14", bind_defaults=True).said("list-concat").severity == "error"


def test_a_mapped_type_is_known_only_through_the_environment():
    tree(extended("child", "fixed"), "child: {type: My::Child}")
    write("env.yaml", "resource_registry: {My::Child: child.yaml}\n")
    assert Run(version="2016-10-14").errors
    assert len(Run(version="2016-10-14", environment=["env.yaml"]).result()) == 3


@pytest.mark.parametrize(
    ("resource", "attribute", "members"),
    [
        ("{type: OS::Heat::Value, properties: {value: [{get_param: wanted}]}}", "value", [read("r", "value", 0)]),
        ("{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: T}}}", "refs", [read("r", "refs", 0)]),
        (
            "{type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: T}}}",
            "name",
            [read("r", "resource.0.name"), read("r", "resource.1.name")],
        ),
    ],
)
def test_values_and_groups(resource, attribute, members):
    tree(extended("r", attribute), f"r: {resource}")
    assert Run(version=MITAKA).result() == [*members, "z"]


def test_a_property_never_gets_a_list_of_nulls_to_validate():
    def with_property(output):
        tree("1", f"child: {{type: child.yaml}}, user: {{type: T, properties: {{p: {extended('child', output)}}}}}")
        return Run(version="2016-10-14")

    user = with_property("fixed").data()["resources"]["user"]
    assert (user["properties"]["p"], user["depends_on"]) == (["a", "b", "z"], ["child"])
    assert with_property("ids").errors


def test_a_fold_does_not_mend_a_property_that_heat_rejects():
    loop = "{repeat: {for_each: {X: {list_concat_unique: [[{get_attr: [child, fixed, 0]}]]}}, template: X}}"
    tree("1", f"child: {{type: child.yaml}}, user: {{type: T, properties: {{p: {loop}}}}}")
    (error,) = Run(version="2016-10-14").errors
    assert "attributes are null when it validates" in error.message


def group_of_children(properties="{}", more=""):
    member = f"{{type: child.yaml, properties: {properties}}}"
    return f"g: {{type: OS::Heat::ResourceGroup, properties: {{count: 2, resource_def: {member}{more}}}}}"


def test_the_members_of_a_group_are_looked_into():
    tree("{list_concat: {get_attr: [g, chosen]}}", group_of_children("{tls: false}"))
    assert Run(version="2016-10-14").result() == [read("g", f"resource.{at}.chosen", 0) for at in (0, 1)]


@pytest.mark.parametrize(("variable", "more"), [("%index%", ""), ("N", ", index_var: N")])
def test_each_member_gets_its_number(variable, more):
    tree("{contains: [n1, {get_attr: [g, resource.1.extra]}]}", group_of_children(f"{{extra: ['n{variable}']}}", more))
    assert Run(version="2016-10-14").result() is True


@pytest.mark.parametrize(("member", "more"), [(2, ""), (0, ", removal_policies: [{resource_list: ['0']}]")])
def test_a_member_that_may_not_exist_is_not_looked_into(member, more):
    tree(extended("g", f"resource.{member}.fixed"), group_of_children(more=more))
    assert Run(version="2016-10-14").said("list-concat").severity == "error"


@pytest.mark.parametrize(
    ("resources", "words"),
    [
        ("child: {type: My::Child}", "My::Child is not mapped to a template. Give the environment that maps this type"),
        ("child: {type: gone.yaml}", "whose template gone.yaml cannot be read"),
        ("child: {type: OS::Nova::Server}", 'an attribute of the resource "child". Target'),
        (
            "child: {type: child.yaml}, twin: {type: child.yaml, properties: {tls: true}}",
            "callers in top.yaml disagree",
        ),
    ],
)
def test_a_refusal_says_why_the_child_is_not_known(resources, words):
    tree(extended("child", "chosen"), resources)
    assert words in Run(version="2016-10-14", bind_defaults=True).said("list-concat").message


@pytest.mark.parametrize(
    ("schema", "options", "words"),
    [
        ("{type: json, default: []}", {}, "(--bind p=VALUE, or --bind-defaults)"),
        ("{type: json}", {}, "(--bind p=VALUE)"),
        ("{type: json, default: {a: b}}", {"bind_defaults": True}, 'fails on it with what is bound to "p"'),
    ],
)
def test_a_refusal_names_only_a_binding_that_can_help(schema, options, words):
    value = "{list_concat: [{get_param: p}]}"
    hot("top.yaml", PIKE, f"parameters: {{p: {schema}}}\noutputs: {{result: {{value: {value}}}}}\n")
    assert words in Run(version=MITAKA, **options).said("list-concat").message


def test_a_type_that_an_environment_switches_off_gives_null():
    tree(extended("child", "fixed"), "child: {type: My::Child}")
    write("env.yaml", "resource_registry: {My::Child: OS::Heat::None}\n")
    run = Run(version="2016-10-14", environment=["env.yaml"])
    assert run.result() == ["z"]
    assert run.said("relies-on-shape")


@pytest.mark.parametrize(
    ("value", "release", "result"),
    [
        ("{repeat: {for_each: {X: {get_attr: [child, fixed]}}, template: X}}", "newton", []),
        ("{str_split: [',', {get_attr: [child, fixed]}]}", "liberty", None),
    ],
)
def test_no_assumption_gives_a_value_to_a_type_that_is_switched_off(value, release, result):
    tree(value, "child: {type: My::Child}")
    write("env.yaml", "resource_registry: {My::Child: OS::Heat::None}\n")
    assert Run(release=release, environment=["env.yaml"], assume=["safe_values"]).result() == result
