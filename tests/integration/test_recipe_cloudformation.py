"""The recipe for porting CloudFormation: its commands run, and print what the page says."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
STACK = "ported-shop"


def test_the_commands_of_the_page_port_deploy_scale_and_verify(lab, tmp_path):
    folder = shutil.copytree(ROOT / "examples/recipes/port-cloudformation", tmp_path / "shop")
    page = (ROOT / "docs/recipes/port-cloudformation.md").read_text()
    blocks = re.findall(r"^```(sh|text)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    printed = ""

    try:
        for language, block in blocks:
            if language == "sh":
                printed = run(block, folder)
                continue
            for line in block.splitlines():
                assert re.search(" +".join(map(re.escape, line.split(" ... "))), printed), f"{line}\n{printed}"
        assert lab.cloud.heat.locate(STACK) is None
    finally:
        lab.delete(STACK)

    assert "# The balancer polls this." in (folder / "shop.yaml").read_text()
    assert 'tests="4" failures="0"' in (folder / "shop.xml").read_text()


def run(commands, folder):
    done = subprocess.run(
        ["sh", "-ec", commands],
        cwd=folder,
        env=os.environ | {"OS_CLOUD": "lab", "ANSIBLE_NOCOLOR": "true"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, f"{commands}\n{done.stdout}"
    return done.stdout
