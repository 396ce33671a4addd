"""Running real playbooks."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

CALLBACKS = Path(__file__).parent / "callback_plugins"


@dataclass
class Run:
    returncode: int
    #: All that ansible-playbook printed.
    output: str
    #: What each task that ran returned, in order, with the keys "task", "host" and "failed" added.
    results: list[dict]

    def __getitem__(self, task):
        """The last result of the task with this name."""
        named = [result for result in self.results if result["task"] == task]
        assert named, f"no task {task!r} ran:\n{self.output}"
        return named[-1]


class Playbooks:
    def __init__(self, folder):
        self._folder = folder

    def __call__(self, tasks, *arguments, play=None, **options):
        """Run these tasks (a list, or YAML text) on localhost. `play` adds keys to the play."""
        tasks = yaml.safe_load(tasks) if isinstance(tasks, str) else tasks
        playbook = self._folder / "playbook.yml"
        plays = [{"hosts": "localhost", "gather_facts": False, **(play or {}), "tasks": tasks}]
        playbook.write_text(yaml.safe_dump(plays, sort_keys=False))
        return self.run(playbook, *arguments, **options)

    def run(self, playbook, *arguments, variables=None, env=None, fails=False):
        """Run a playbook file or a name such as anneal.heat.deploy. It must succeed, or with `fails` must not."""
        results = self._folder / "results.jsonl"
        results.write_text("")
        settings = {
            "ANSIBLE_CALLBACK_PLUGINS": str(CALLBACKS),
            "ANSIBLE_LOCALHOST_WARNING": "false",
            "ANSIBLE_INVENTORY_UNPARSED_WARNING": "false",
            "ANSIBLE_NOCOLOR": "true",
            "ANSIBLE_PIPELINING": "true",
            "ANSIBLE_PYTHON_INTERPRETER": sys.executable,
            "ANNEAL_TEST_RESULTS": str(results),
        }
        command = [
            Path(sys.executable).with_name("ansible-playbook"),
            playbook,
            "-e",
            json.dumps(variables or {}),
            *arguments,
        ]
        done = subprocess.run(
            command,
            cwd=self._folder,
            env=os.environ | settings | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
            check=False,
        )
        assert bool(done.returncode) == fails, done.stdout
        return Run(done.returncode, done.stdout, [json.loads(line) for line in results.read_text().splitlines()])
