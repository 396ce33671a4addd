"""Run ansible-test with only a package index in reach, and fail when it tests nothing."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from ansible_test._internal.python_requirements import get_venv_packages

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def provide_get_pip(home: Path) -> None:
    """Fill the cache that ansible-test reads before it downloads get-pip.py for its virtual environments."""
    version = get_venv_packages(SimpleNamespace(version=PYTHON))["pip"]
    cache = home / ".ansible/test/cache"
    cache.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("get_pip.py"), cache / f"get_pip_{version.replace('.', '_')}.py")


def silence_pip(home: Path) -> None:
    (home / ".config/pip").mkdir(parents=True, exist_ok=True)
    (home / ".config/pip/pip.conf").write_text("[global]\nquiet = 2\n", encoding="utf-8")


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--home", type=Path, required=True, help="where ansible-test keeps its environments")
    args, command = parser.parse_known_args()
    provide_get_pip(args.home)
    silence_pip(args.home)

    with subprocess.Popen(
        ["ansible-test", *command, "--local", "--python", PYTHON],
        env={**os.environ, "HOME": str(args.home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        skipped = False
        for line in process.stdout:
            print(line, end="", flush=True)
            skipped |= "All targets skipped" in line
    return "ansible-test found nothing to test" if skipped else process.returncode


if __name__ == "__main__":
    sys.exit(main())
