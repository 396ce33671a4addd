"""A first `mapping` for a cloud: for each usual instance size, the smallest flavor with its cores and memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

#: In GiB.
_BURSTABLE_MEMORY = {"nano": 0.5, "micro": 1, "small": 2, "medium": 4, "large": 8, "xlarge": 16, "2xlarge": 32}
_BURSTABLE_CORES = {"t2": (1, 1, 1, 2, 2, 4, 8), "t[34]*": (2, 2, 2, 2, 2, 4, 8)}
#: In the families for computing, for general use and for memory, each core has the same memory at every size.
_MEMORY_OF_A_CORE = {"c[5-8]*": 2, "m[4-8]*": 4, "r[5-8]*": 8}
_CORES = {"medium": 1, "large": 2, "xlarge": 4, **{f"{times}xlarge": 4 * times for times in (2, 4, 8, 12, 16, 24)}}


def _sizes() -> Iterator[tuple[str, int, float]]:
    for family, counts in _BURSTABLE_CORES.items():
        for (size, memory), cores in zip(_BURSTABLE_MEMORY.items(), counts, strict=True):
            yield f"{family}.{size}", cores, memory
    for family, memory in _MEMORY_OF_A_CORE.items():
        yield from ((f"{family}.{size}", cores, cores * memory) for size, cores in _CORES.items())


def drafted_mapping(flavors: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, str]]:
    """A size that no flavor is large enough for stays out. A flavor with no disk boots only from a volume."""
    ordered = sorted(
        flavors, key=lambda each: (not each["disk"], each["vcpus"], each["ram"], each["disk"], each["name"])
    )
    found = {}
    for pattern, cores, memory in _sizes():
        if fitting := [each for each in ordered if each["vcpus"] >= cores and each["ram"] >= memory * 1024]:
            found[pattern] = fitting[0]["name"]
    return {"flavors": found}
