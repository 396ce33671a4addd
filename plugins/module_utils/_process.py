"""What a front end sets for the whole process that it owns. No job does."""

from __future__ import annotations

import atexit
import gc
import sys


def tune_collector() -> None:
    """Templates are trees and the SDK's classes stay, so frequent searches for cycles would only cost time."""
    gc.set_threshold(200_000, 50, 100)
    # The last search, as Python exits, would be a tenth of a short run.
    atexit.register(gc.freeze)


def import_little_of_the_sdk() -> None:
    """Jobs use only the SDK's settings. Its package imports the classes of every service, which doubles the time."""
    from importlib.util import find_spec, module_from_spec

    if "openstack" not in sys.modules and (package := find_spec("openstack")):
        sys.modules["openstack"] = module_from_spec(package)
