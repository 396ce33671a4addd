from __future__ import annotations

from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert import conversion
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules import catalogue as registry
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import RULES
from ansible_collections.anneal.heat.tests import catalogue


def test_the_page_is_up_to_date():
    assert catalogue.PAGE.read_text() == catalogue.page(), "Run `make docs`."


def test_each_rule_is_registered_once_under_a_name_of_its_own():
    assert sorted(rule.name for rule in RULES) == sorted({module.RULE.name for module in catalogue.MODULES})


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_an_example_needs_its_rule(rule, monkeypatch):
    with_rule = catalogue.convert_example(rule.example, Path())
    monkeypatch.setattr(registry, "RULES", [other for other in RULES if other is not rule])
    monkeypatch.setattr(conversion, "rules_for", registry.rules_for.__wrapped__)
    assert catalogue.convert_example(rule.example, Path()) != with_rule
