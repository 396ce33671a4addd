"""What a front end sets for the whole process that it owns. No job does."""

from __future__ import annotations

import atexit
import gc


def tune_collector() -> None:
    """Templates are trees and the SDK's classes stay, so frequent searches for cycles would only cost time."""
    gc.set_threshold(200_000, 50, 100)
    # The last search, as Python exits, would be a tenth of a short run.
    atexit.register(gc.freeze)
