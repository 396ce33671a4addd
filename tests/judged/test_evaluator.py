"""The evaluator gives what Heat gives, for random expressions over every function."""

from __future__ import annotations

import json
import random

from ansible_collections.anneal.heat.plugins.module_utils._language import versions
from ansible_collections.anneal.heat.plugins.module_utils._language.calls import as_data
from ansible_collections.anneal.heat.plugins.module_utils._language.evaluator import Evaluator
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import parameter_value
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import CallError, Scope, Unknown
from ansible_collections.anneal.heat.tests.judge import oracle
from ansible_collections.anneal.heat.tests.judged.random_templates import PARAMETERS, Templates, inputs

COUNT = 800


class Given(Scope):
    def __init__(self, values):
        self.values = values

    def parameter(self, name):
        schema = PARAMETERS[name][0]
        return parameter_value(schema["type"], self.values.get(name, schema["default"]))


def compare(seed):
    """Ours and Heat's, as JSON; None where the expression needs a cloud, or where Heat fails on it."""
    rng = random.Random(seed)
    version = rng.choice(list(versions.HOT_VERSIONS.values()))
    templates = Templates(rng, version)
    template = templates.template()
    template["resources"] = {name: entry for name, entry in template["resources"].items() if len(name) < 5}
    template["outputs"] = {"o": {"value": templates.anything(3)}}
    values = inputs(rng)[0]

    heats = oracle.resolve_text(json.dumps(template), values)
    if not heats["accepted"] or any(mark in str(heats["outputs"]) for mark in (oracle.ERROR, oracle.STUB)):
        return None
    template = as_data(template, keep=version.functions | version.condition_functions)
    try:
        ours = Evaluator(template, version, Given(values)).value(template["outputs"]["o"]["value"])
    except Unknown:
        return None
    except CallError as error:
        ours = f"fails: {error}"
    return json.dumps(ours, sort_keys=True), json.dumps(heats["outputs"]["o"], sort_keys=True)


def test_each_value_is_the_one_that_heat_computes():
    results = {seed: pair for seed in range(COUNT) if (pair := compare(seed))}
    assert {seed: pair for seed, pair in results.items() if pair[0] != pair[1]} == {}
    assert len(results) > COUNT / 2
