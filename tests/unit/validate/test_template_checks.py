from __future__ import annotations

import random

import pytest
import yaql
from ansible_collections.anneal.heat.plugins.module_utils._validate.checks.yaql_syntax import syntax_fault
from ansible_collections.anneal.heat.tests.unit.validate.checking import hot, rules, validate
from ansible_collections.anneal.heat.tests.unit.validate.faulty import FAULTY

INPUTS = """
parameters:
  text: {type: string}
  blank: {type: string, default: ''}
  size: {type: number}
  items: {type: comma_delimited_list}
  any: {type: json}
resources:
  r: {type: OS::Heat::RandomString}
"""


def errors(text, version="2021-04-16", **options):
    return rules(validate({"t.yaml": hot(text, version)}, **options))


@pytest.mark.parametrize("name", FAULTY)
def test_a_template_that_only_looks_right(name):
    text, expected, phrases = FAULTY[name]
    validation = validate({"t.yaml": text})
    assert [(each.line, each.rule) for each in validation.findings if each.severity == "error"] == expected
    assert validation.files == {"t.yaml": not expected}
    assert all(any(phrase in each.message for each in validation.findings) for phrase in phrases)


def test_mitaka_rejects_the_output_key_that_later_releases_ignore():
    assert rules(validate({"t.yaml": FAULTY["output-condition"][0]}, release="mitaka")) == ["output-definition"]


@pytest.mark.parametrize(
    ("call", "version", "rule"),
    [
        ("{list_join: [',', {get_param: items}, {get_param: any}, null]}", "2015-10-15", None),
        ("{list_join: [',', [a], [b]]}", "2015-04-30", "function-arguments"),
        ("{list_join: [',', {get_param: text}]}", "2015-10-15", "function-arguments"),
        ("{list_join: [',', {get_param: blank}]}", "2015-10-15", None),
        ("{list_join: [':', [a, {get_param: size}]]}", "2021-04-16", "function-arguments"),
        ("{list_join: [',', {if: [true, [a], 7]}]}", "2021-04-16", "function-arguments"),
        ("{str_replace: {template: a, params: {a: [1]}}}", "2015-10-15", None),
        ("{str_replace: {template: a, params: {a: [1]}}}", "2015-04-30", "function-arguments"),
        ("{str_replace: {template: a}}", "2021-04-16", "function-arguments"),
        ("{get_attr: [r]}", "2015-10-15", None),
        ("{get_attr: [r]}", "2015-04-30", "function-arguments"),
        ("{get_attr: r.value}", "2021-04-16", "function-arguments"),
        ("[{if: [true, a]}]", "2021-04-16", None),
        ("[{if: [true, a]}]", "2018-08-31", "function-arguments"),
        ("{if: [true, a, {get_param: nowhere}]}", "2021-04-16", "unknown-parameter"),
        ("{if: [{get_attr: [r, value]}, a, b]}", "2021-04-16", "condition-definition"),
        ("{if: [{get_param: blank}, a, b]}", "2021-04-16", "function-result"),
        ("{repeat: {for_each: {P: [80]}, template: P}}", "2021-04-16", "function-arguments"),
        ("{repeat: {for_each: {K: {a: 1}}, template: K}}", "2016-10-14", None),
        ("{repeat: {for_each: {K: {a: 1}}, template: K}}", "2016-04-08", "function-arguments"),
        ("{make_url: {host: a, prot: 80}}", "2021-04-16", "function-arguments"),
        ("{make_url: {host: a, port: 0}}", "2021-04-16", "function-result"),
        ("{make_url: {host: a, port: {get_param: blank}}}", "2021-04-16", None),
        ("{digest: [sha0, a]}", "2021-04-16", "function-result"),
        ("{get_param: OS::stack_id}", "2021-04-16", None),
        ("{get_param: {get_param: text}}", "2021-04-16", None),
        ("{Ref: r}", "2013-05-23", None),
        ("{Ref: r}", "2014-10-16", "removed-function"),
        ("{resource_facade: metdata}", "2021-04-16", "function-arguments"),
    ],
)
def test_a_call(call, version, rule):
    assert errors(f"{INPUTS}outputs:\n  o:\n    value: {call}\n", version) == ([rule] if rule else [])


@pytest.mark.parametrize(
    ("schema", "rule"),
    [
        ("{type: number, default: '1.5', constraints: [range: {max: 2}]}", None),
        ("{type: number, default: 3, constraints: [range: {max: 2}]}", "parameter-default"),
        ("{type: boolean, default: maybe}", "parameter-default"),
        ("{type: json, default: '{a'}", "parameter-default"),
        ("{type: comma_delimited_list, default: 7}", "parameter-default"),
        ("{type: string, default: 7}", None),
        ("{type: string, default: 7, constraints: [length: {min: 1}]}", "parameter-default"),
        ("{type: string, default: ab, constraints: [allowed_pattern: a]}", "parameter-default"),
        ("{type: string, constraints: [allowed_pattern: '(']}", "parameter-rule"),
        ("{type: string, constraints: [description: alone]}", "parameter-rule"),
        ("{type: string, constraints: {length: {min: 1}}}", "parameter-rule"),
        ("{type: number, constraints: [modulo: {step: 2, offset: 2}]}", "parameter-rule"),
        ("{type: string, constraints: [custom_constraint: acme.rack]}", None),
        ("{type: string, tags: one}", "parameter-definition"),
        ("{default: a}", "parameter-definition"),
        ("null", "parameter-definition"),
    ],
)
def test_a_parameter(schema, rule):
    assert errors(f"parameters:\n  p: {schema}\n") == ([rule] if rule else [])


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("resources:\nparameters:\noutputs:", None),
        ("conditions:", "unknown-section"),
        ("resources: [a]", "unknown-section"),
        ("resources: {a/b: {type: OS::Heat::None}}", "resource-definition"),
        ("resources: {a: {type: OS::Heat::None, properties: null}}", "resource-definition"),
        ("resources: {a: {type: OS::Heat::None, deletion_policy: Keep}}", "resource-definition"),
        ("resources: {a: {type: OS::Heat::None}}\nparameters: {a: {type: string}}", "resource-definition"),
        ("resources: {1: {type: OS::Heat::None}, b: {type: OS::Heat::None, depends_on: '1'}}", None),
        ("resources: {true: {type: OS::Heat::None}, null: {type: OS::Heat::None}}", None),
        ("resources: {a: {type: OS::Heat::None, condition: nowhere}}", "condition-definition"),
        ("conditions: {a: {not: b}, b: {not: a}}", "condition-definition"),
        ("conditions: {a: true, b: a}", "condition-definition"),
        ("conditions: {a: {equal: [1, 1]}}", "condition-definition"),
    ],
)
def test_a_section(text, rule):
    assert errors(text) == ([rule] if rule else [])


def test_a_version_that_is_too_new_does_not_hide_other_mistakes():
    assert errors("outputs: {o: {}}", release="train") == ["template-version", "output-definition"]


def test_a_cycle_is_shown_unless_a_condition_breaks_it():
    text = """
        parameters:
          linked: {type: boolean, default: false}
        resources:
          a: {type: OS::Heat::None, depends_on: b}
          b: {type: OS::Heat::None, properties: {x: {if: [{get_param: linked}, {get_resource: a}, 0]}}}
    """
    assert errors(text) == []
    (finding,) = validate({"t.yaml": hot(text)}, parameters={"linked": "true"}).findings
    assert "a -> b -> a" in finding.message


def test_a_long_chain_of_resources_is_no_cycle():
    chain = "".join(f"  r{n}: {{type: OS::Heat::None, depends_on: r{n + 1}}}\n" for n in range(1500))
    assert errors(f"resources:\n{chain}  r1500: {{type: OS::Heat::None}}") == []


def test_a_long_chain_of_conditions_is_left_undecided():
    chain = "".join(f"  c{n}: {{not: c{n + 1}}}\n" for n in range(2000))
    assert errors(f"conditions:\n{chain}  c2000: true\nresources: {{a: {{type: OS::Heat::None, condition: c0}}}}") == []


def test_the_nearest_of_very_many_names():
    declared = "".join(f"  service_{n}_port: {{type: string}}\n" for n in range(400))
    validation = validate(
        {"t.yaml": hot(f"parameters:\n{declared}outputs: {{o: {{value: {{get_param: servce_321_port}}}}}}")}
    )
    assert 'Did you mean "service_321_port"?' in validation.findings[-1].message


def test_what_the_inputs_switch_off_is_not_judged_by_those_inputs():
    text = """
        parameters:
          address: {type: string, default: ''}
        conditions:
          is_set: {not: {equals: [{get_param: address}, '']}}
        resources:
          port:
            type: OS::Heat::Value
            condition: is_set
            properties: {value: {str_split: [':', {get_param: address}, 1]}}
    """
    assert errors(text) == []
    assert errors(text, parameters={"address": "a"}) == ["function-result"]


def test_yaql_syntax_agrees_with_the_library():
    parse, rng = yaql.YaqlFactory().create(), random.Random(0)
    words = [
        "$.data",
        "a",
        "f(",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ",",
        ".",
        "=>",
        "=",
        "-",
        " not ",
        " in ",
        "'x'",
        "1.5",
        "'",
        "?",
        " ",
    ]
    rejected = found = 0
    for _round in range(5000):
        expression = "".join(rng.choices(words, k=rng.randint(1, 6)))
        try:
            parse(expression)
        except yaql.language.exceptions.YaqlException:
            rejected, found = rejected + 1, found + bool(syntax_fault(expression))
        else:
            assert syntax_fault(expression) is None, expression
    assert found > 0.99 * rejected
