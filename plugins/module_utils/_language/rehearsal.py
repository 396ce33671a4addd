"""Learning how large the loops of a template come out, without the time that it takes to build them."""

from __future__ import annotations

#: Far more than real templates need, and built in a fraction of a second.
_BUILT_NODES = 50_000


class Rehearsal:
    """Builds loops in full up to a total size. After that, one blank round stands for the rest of its loop."""

    def __init__(self) -> None:
        self._room = _BUILT_NODES
        #: Whether every round was built, so that the results can be used as well as weighed.
        self.is_whole = True

    def rounds_to_build(self, rounds: int, nodes_each: int) -> int:
        built = min(rounds, self._room // nodes_each)
        self._room -= built * nodes_each
        self.is_whole &= built == rounds
        return built
