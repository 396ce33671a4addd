"""Data with dates, as Ansible before 2.19 passes it."""

from __future__ import annotations

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._ansible.dates import with_dated_data


def test_data_with_dates_comes_back():
    given = yaml.safe_load('{day: 2018-08-31, at: [2020-01-02T03:04:05Z, 2020-01-02T03:04:05-01:00], s: "a\\n", n: ~}')
    times = ["2020-01-02T03:04:05+00:00", "2020-01-02T03:04:05-01:00"]
    assert with_dated_data({"body": repr(given)}) == {"body": {"day": "2018-08-31", "at": times, "s": "a\n", "n": None}}


@pytest.mark.parametrize(
    "text", ['{"script": "print(datetime.date(2020, 1, 1))"}', "[datetime.date.today()]", "{a: datetime.date b}"]
)
def test_other_text_stays(text):
    assert with_dated_data(text) == text
