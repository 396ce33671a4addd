"""Fn::Cidr, which cuts a range of addresses into ranges of one size."""

from __future__ import annotations

from ipaddress import ip_network
from itertools import islice

from ..._language.calls import Node, Path, call_name, section
from .source import REFUSED, CfnSource
from .values import VARIABLE, constant

_MOST_RANGES = 256
#: For IPv4. Whole numbers divide without a remainder.
RANGES = (
    "(let(parts => $.data.block.replace('/', '.').split('.').select(int($)).toList(), "
    "count => int($.data.count), bits => int($.data.bits)) -> "
    "let(start => $parts.take(4).aggregate($1 * 256 + $2), span => pow(2, 32 - $parts[4])) -> "
    "range(min($count, $span / pow(2, $bits))).select($start / $span * $span + $ * pow(2, $bits))"
    ".select([$ / 16777216, $ / 65536 mod 256, $ / 256 mod 256, $ mod 256].join('.') + '/' + str(32 - $bits)).toList())"
)


def cidr(source: CfnSource, args: Node, path: Path) -> Node:
    if REFUSED in args:
        return dict(REFUSED)
    block, count, bits = args
    if call_name(block) == "get_attr" and block["get_attr"][1] == "CidrBlock":
        written = section(source.resources.get(str(block["get_attr"][0])), "Properties").get("CidrBlock")
        block = written if isinstance(written, str) else block
    if VARIABLE in (fixed := [constant(each) for each in (block, count, bits)]):
        return {"yaql": {"expression": RANGES, "data": {"block": block, "count": count, "bits": bits}}}
    try:
        network, wanted = ip_network(str(fixed[0]), strict=False), int(fixed[1])
        ranges = network.subnets(new_prefix=network.max_prefixlen - int(fixed[2]))
        found = [str(each) for each in islice(ranges, min(wanted, _MOST_RANGES))]
    except (TypeError, ValueError):
        found, wanted = [], 1
    if len(found) < wanted:
        return source.refuse("malformed", path, "Fn::Cidr cannot cut so many ranges of this size from it. Correct it.")
    return found
