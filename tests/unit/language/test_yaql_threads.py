from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor

from ansible_collections.anneal.heat.plugins.module_utils._language.evaluator import Evaluator
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import Scope
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import NEWEST


def echo(number):
    return Evaluator({}, NEWEST, Scope()).value({"yaql": {"expression": f"[{'0, ' * 30}{number}][30]"}})


def test_threads_do_not_get_each_others_results():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(echo, range(100))) == list(range(100))
    finally:
        sys.setswitchinterval(usual)
