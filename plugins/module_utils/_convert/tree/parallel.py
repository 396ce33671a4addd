"""Spreading the files of a large tree over the processor's cores."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from ..._errors import AnnealError

Result = TypeVar("Result")

#: Below this, starting the workers costs more than they save.
_MIN_FILES = 64
_MAX_WORKERS = 8
#: Neighbours share nested templates, so a worker takes a run of them.
_CHUNKS_PER_WORKER = 8

_job: list[Callable[[str], Any]] = []


def map_files(job: Callable[[str], Result], paths: Sequence[str]) -> Iterator[Result]:
    """Like `map`. The workers are forks, so the job may be any closure; only its results are pickled."""
    workers = min(os.cpu_count() or 1, _MAX_WORKERS)
    if workers < 2 or len(paths) < _MIN_FILES:
        yield from map(job, paths)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (job,)) as pool:
        try:
            yield from pool.map(_work, paths, chunksize=len(paths) // (workers * _CHUNKS_PER_WORKER) + 1)
        except BrokenExecutor:
            raise AnnealError(
                "A worker process was killed, most likely for want of memory. Nothing was written. "
                "Allow more memory, or take fewer files at a time."
            ) from None


def _start_worker(job: Callable[[str], Any]) -> None:
    import signal
    import threading
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    _job.append(job)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _work(path: str) -> Any:
    return _job[0](path)
