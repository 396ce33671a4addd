"""Whatever is wrong with a file, the answer is a template or a finding."""

from __future__ import annotations

import copy
import random

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import from_data, load

NAMES = ["alarms.yaml", "etsi.yaml", "infrastructure.yaml", "software.yaml", "substitution.yaml"]
ODD_VALUES = [
    *(None, "", "text", 0, -1, 1.5, True, [], ["text"], [None], [{}], {}, {"type": "text"}, {1: 2}),
    *({"get_input": "absent"}, {"get_input": []}, {"concat": ["a", {}]}, {"get_param": "x"}, {"get_resource": []}),
]


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def mangled(name, seed):
    chance, template = random.Random(seed), load(name)
    if chance.random() < 0.3 and "substitution" not in name and "imports" in template:
        template = load(template.pop("imports")[0]) | template
    places = list(slots(template))[1:]
    holder, key = chance.choice(places)
    other, other_key = chance.choice(places)
    holder[key] = copy.deepcopy(chance.choice([chance.choice(ODD_VALUES), other[other_key]]))
    return template


@pytest.mark.parametrize("name", NAMES)
def test_a_mangled_file_never_raises(name):
    results = [from_data(mangled(name, seed)) for seed in range(40)]
    assert all(result.errors or result.hot for result in results)
    assert any(result.errors for result in results)
