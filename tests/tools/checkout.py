"""Run a command in a throwaway copy of the checkout: python checkout.py COMMAND...

Ansible's own tools want a real folder ansible_collections/anneal/heat that is a git repository, and they leave
files behind in it.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def copy_checkout(folder: Path) -> Path:
    """Commit all that git does not ignore, uncommitted work included, to a new repository below `folder`."""
    copy = folder / "ansible_collections/anneal/heat"
    copy.mkdir(parents=True)
    # A git hook exports the paths of the real repository and its index.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    for arguments in (
        ["init", "--initial-branch=main"],
        [f"--work-tree={ROOT}", "add", "--all"],
        ["-c", "user.name=tests", "-c", "user.email=", "commit", "--message=Copy the checkout"],
        ["checkout-index", "--all", "--index"],
    ):
        subprocess.run(["git", *arguments], cwd=copy, env=env, check=True, stdout=subprocess.DEVNULL)
    return copy


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="anneal-copy-") as folder:
        env = {**os.environ, "ANSIBLE_COLLECTIONS_PATH": folder, "PYTHONPATH": folder}
        return subprocess.run(sys.argv[1:], cwd=copy_checkout(Path(folder)), env=env, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
