"""The parts of a load balancer name what they belong to, and have what their protocol and persistence need."""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _pool(pool: Properties) -> Iterator[Mistake]:
    yield from pool.needs("listener", "loadbalancer")
    if persistence := pool.inner("session_persistence"):
        yield from _cookie(persistence)
        if persistence.data("type") == "SOURCE_IP" and persistence.is_set("cookie_name"):
            yield Mistake(persistence.at("cookie_name"), "SOURCE_IP uses no cookie. Remove cookie_name.")


def _first_pool(pool: Properties) -> Iterator[Mistake]:
    if (vip := pool.inner("vip")) and (persistence := vip.inner("session_persistence")):
        yield from _cookie(persistence)


def _cookie(persistence: Properties) -> Iterator[Mistake]:
    if persistence.data("type") == "APP_COOKIE":
        yield from persistence.needs("cookie_name", test=persistence.is_unset)


def _listener(listener: Properties) -> Iterator[Mistake]:
    if not listener.schemas["loadbalancer"].required:
        yield from listener.needs("loadbalancer", "default_pool")
    if listener.data("protocol") == "TERMINATED_HTTPS":
        yield from listener.needs("default_tls_container_ref")


def _elastic(balancer: Properties) -> Iterator[Mistake]:
    if check := balancer.inner("HealthCheck"):
        yield from check.ordered("Timeout", "Interval")


_RULES = {
    "AWS::ElasticLoadBalancing::LoadBalancer": _elastic,
    "OS::Neutron::LBaaS::Listener": _listener,
    "OS::Neutron::LBaaS::Pool": _pool,
    "OS::Neutron::Pool": _first_pool,
    "OS::Octavia::Listener": _listener,
    "OS::Octavia::Pool": _pool,
}


CHECK = Validator(
    "balancer-rule",
    "error",
    for_types(_RULES),
    Sample(
        """
        resources:
          pool:
            type: OS::Octavia::Pool
            properties: {protocol: HTTP, lb_algorithm: ROUND_ROBIN}
        """
    ),
)
