"""Stands in for get-pip.py: installs pip with the copy that Python bundles."""

from __future__ import annotations

import ensurepip
import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(next(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl"))))
    arguments = [argument for argument in sys.argv[1:] if argument not in ("--no-setuptools", "--no-wheel")]
    sys.argv = ["pip", "install", "--ignore-installed", *arguments]
    runpy.run_module("pip", run_name="__main__")
