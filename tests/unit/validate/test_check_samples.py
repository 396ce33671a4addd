from __future__ import annotations

import pkgutil

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._rule_names import REWRITES, VALIDATIONS
from ansible_collections.anneal.heat.plugins.module_utils._validate import checks
from ansible_collections.anneal.heat.tests.catalogue import VALIDATORS, validate_sample


def test_each_check_has_a_file_and_a_name_of_its_own():
    names = [check.name for check in VALIDATORS]
    assert names == sorted(found.name.replace("_", "-") for found in pkgutil.iter_modules(checks.__path__))
    assert names == sorted(VALIDATIONS)
    assert not set(names) & set(REWRITES)


@pytest.mark.parametrize("check", VALIDATORS, ids=lambda check: check.name)
def test_a_sample_shows_its_mistake_and_no_other_error(check, tmp_path):
    findings = validate_sample(check.sample, tmp_path)
    assert (check.name, check.severity) in {(finding.rule, finding.severity) for finding in findings}
    assert {finding.rule for finding in findings if finding.severity == "error"} <= {check.name}
