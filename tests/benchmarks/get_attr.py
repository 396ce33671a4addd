"""The get_attr filter beside json_query, each called by Ansible's own templating."""

from __future__ import annotations

from .harness import PROGRAMS, Bench, times_faster

OURS = "anneal.heat.get_attr('networks', 'private', 0)"
PEER = "community.general.json_query('networks.private[0]')"


def run(bench: Bench) -> None:
    for work, hosts, padding, goal in (
        ("One `get_attr` call, over 1,000 hosts", 1_000, 0, times_faster(2)),
        ("One `get_attr` call on a 10 MB value", 5, 10_000_000, times_faster(1)),
    ):
        program = (PROGRAMS / "time_filter.py", hosts, padding)
        bench.compare(
            work,
            bench.ours("python", *program, OURS, self_timed=True),
            bench.peer("python", *program, PEER, self_timed=True, name="json_query"),
            goal,
        )
