"""Append each task's result to the file that ANNEAL_TEST_RESULTS names."""

from __future__ import annotations

import json
import os

from ansible.plugins.callback import CallbackBase


class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "record"

    def v2_runner_on_ok(self, result):
        self._record(result, failed=False)

    def v2_runner_on_failed(self, result, ignore_errors=False):
        self._record(result, failed=True)

    def _record(self, result, failed):
        entry = {**result._result, "task": result._task.name, "host": result._host.name, "failed": failed}
        with open(os.environ["ANNEAL_TEST_RESULTS"], "a") as file:
            print(json.dumps(entry, default=str), file=file)
