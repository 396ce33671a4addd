"""Following a page of docs/recipes as its reader would."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_example(name, scratch):
    return shutil.copytree(ROOT / "examples" / name, scratch / "recipe")


def blocks_of(page):
    """The language and the text of each block of commands or of their output."""
    text = (ROOT / "docs/recipes" / page).read_text()
    return re.findall(r"^```(sh|text)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def follow(page, folder, **settings):
    """Run each `sh` block. Each line of a `text` block must be in what the last one printed, with " ... " for a gap."""
    printed = ""
    for language, block in blocks_of(page):
        if language == "sh":
            printed = run(block, folder, **settings)
            continue
        for line in block.splitlines():
            assert re.search(".*".join(map(re.escape, line.split(" ... "))), printed), f"{line}\n{printed}"


def run(commands, folder, **settings):
    usual = {"OS_CLOUD": "lab", "ANSIBLE_NOCOLOR": "true", "ANSIBLE_PYTHON_INTERPRETER": sys.executable}
    done = subprocess.run(
        ["sh", "-ec", commands],
        cwd=folder,
        env=os.environ | usual | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, f"{commands}\n{done.stdout}"
    return done.stdout
