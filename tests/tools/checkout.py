"""Run a command in a throwaway copy of the checkout: python checkout.py [--repository URL] COMMAND...

Ansible's own tools want a real folder ansible_collections/anneal/heat that is a git repository, and they leave
files behind in it.
"""

from __future__ import annotations

import argparse
import json
import os
import re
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


def public_address(remote: str) -> str | None:
    """The web address of a git remote, without any login. None for a remote that is only a folder."""
    found = re.fullmatch(r"(?:(?:https?|ssh|git)://(?:[^/]*@)?([^/]+)/|[^/@]+@([^/:]+):)/?(.+?)(?:\.git)?/?", remote)
    if not found:
        return None
    host = found[1] or found[2]
    return f"https://{host if remote.startswith('http') else host.partition(':')[0]}/{found[3]}"


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repository", help="an address to put in the copy's galaxy.yml")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="anneal-copy-") as folder:
        copy = copy_checkout(Path(folder))
        if arguments.repository is not None:
            if not (address := public_address(arguments.repository)):
                return "Galaxy needs the address of the project's repository. Give it: make dist REPOSITORY=https://..."
            with open(copy / "galaxy.yml", "a", encoding="utf-8") as file:
                file.write(f"repository: {json.dumps(address)}\n")
        env = {**os.environ, "ANSIBLE_COLLECTIONS_PATH": folder, "PYTHONPATH": folder}
        return subprocess.run(arguments.command, cwd=copy, env=env, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
