"""A lab that lives as long as one command."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from . import lifecycle, processes, state
from .state import HOST, Lab, LabError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run(command: list[str], overrides: list[str]) -> int:
    """Run the command on a new lab, and return its exit status."""
    root = Path(tempfile.mkdtemp(prefix="anneal-lab-")).resolve()
    keep_logs = False
    try:
        with state.locked(root) as lab:
            lifecycle.up(lab, processes.free_ports(root), overrides)
        status = subprocess.Popen(command, env=_environment(lab)).wait()
        return status if status >= 0 else 128 - status
    except LabError:
        keep_logs = True
        raise
    finally:
        # A second Ctrl-C must not leave half a lab behind.
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        processes.end(psutil.Process().children(recursive=True))
        # If the command restarted the lab, its services are no longer children of this process.
        processes.stop(Lab.load(root))
        if not keep_logs:
            shutil.rmtree(root)


def _environment(lab: Lab) -> dict[str, str]:
    # The caller's own cloud must stay out of reach.
    kept = {name: value for name, value in os.environ.items() if not name.startswith("OS_")}
    return kept | {
        "OS_CLIENT_CONFIG_FILE": str(lab.clouds_file),
        "OS_CLOUD": "lab",
        "ANNEAL_LAB_STATE": str(lab.root),
        "ANNEAL_LAB_PYTHON": sys.executable,
        "no_proxy": HOST,
    }
