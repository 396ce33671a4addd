"""A rule sees a call again once its arguments are rewritten."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot

GROUP = "g: {type: OS::Heat::ResourceGroup, properties: {count: 1, resource_def: {type: T}}}"
REFERENCES = "{get_attr: [g, refs_map]}"


def with_value(value, version="2016-10-14"):
    hot("top.yaml", version, f"resources: {{{GROUP}}}\noutputs: {{result: {{value: {value}}}}}\n")


def test_a_number_that_a_fold_brings_out_does_not_stay_in_a_repeat():
    with_value("{repeat: {for_each: {X: [a]}, template: {yaql: {expression: $.data, data: 1}}}}")
    assert Run(version="2016-04-08").result() == [1]


def test_a_selection_from_a_folded_list_is_folded():
    with_value("{Fn::Select: [0, {Fn::Split: [',', 'a,b']}]}", "2013-05-23")
    assert Run(version="2014-10-16", select_to_path=True).result() == "a"


@pytest.mark.parametrize(
    ("value", "converts"),
    [
        (REFERENCES, True),
        (f"{{map_merge: [{REFERENCES}, {{a: b}}]}}", True),
        (f"{{str_replace: {{template: $all, params: {{$all: {REFERENCES}}}}}}}", True),
        (f"{{repeat: {{for_each: {{X: [a]}}, template: {REFERENCES}}}}}", False),
        (f"{{str_split: [',', {{list_join: ['', [{REFERENCES}]]}}, 0]}}", False),
    ],
)
def test_the_references_of_a_group_are_written_out_only_where_nulls_do_no_harm(value, converts):
    hot("top.yaml", "2016-10-14", f"resources: {{{GROUP}, user: {{type: T, properties: {{p: {value}}}}}}}\n")
    assert [error.rule for error in Run(version="2016-04-08").errors] == ([] if converts else ["group-attribute"])


def test_params_that_were_quoted_are_not_written_out_again():
    with_value("{str_replace: {template: a digest, params: {digest: b}}}", "2014-10-16")
    assert Run(version="2015-04-30").said("replace-params").severity == "warning"
