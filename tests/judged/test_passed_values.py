"""A property becomes the parameter of a nested template as it does in Heat."""

from __future__ import annotations

from types import SimpleNamespace

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import passed_value
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import CallError
from heat.engine import parameters, properties
from heat.engine.hot.parameters import HOTParamSchema
from heat.engine.resources.template_resource import TemplateResource

TEXTS = ("", "a", "a, b", "1", "1.5", "True", "yes", '{"a": 1}')
LISTS = ([], [""], ["a,b", None], [1], [["a"]], [{"k": "a", "j": 1}, {"k": "b"}], [{"k": "a"}, "b"])
VALUES = (*TEXTS, *LISTS, 0, 1, 1.5, False, {}, {"a": [1]})


def in_heat(type_name, value):
    schema = HOTParamSchema.from_dict("p", {"type": type_name})
    given = properties.Properties({"p": properties.Schema.from_parameter(schema)}, {"p": value})
    passed = TemplateResource.child_params(SimpleNamespace(properties=given, action="CREATE", INIT="INIT"))
    return parameters.Parameter("p", schema, passed["p"]).value()


def outcome(function, failure, *arguments):
    try:
        return repr(function(*arguments))
    except failure:
        return "fails"


@pytest.mark.parametrize("type_name", ["string", "number", "boolean", "comma_delimited_list", "json"])
def test_each_value_arrives_as_it_does_in_heat(type_name):
    ours = {repr(value): outcome(passed_value, CallError, type_name, value) for value in VALUES}
    assert ours == {repr(value): outcome(in_heat, Exception, type_name, value) for value in VALUES}
    assert set(ours.values()) > {"fails"}
