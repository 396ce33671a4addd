"""The migrations for templates that were written for AWS itself. They follow what AWS documents."""

from __future__ import annotations

from . import (
    application_balancer,
    classic_balancer,
    elastic_ip,
    instance,
    interface,
    launch,
    routing,
    scaling,
    security_group,
    volume,
    vpc,
)

AWS = (
    *(instance.SERVER, instance.KEY_PAIR, instance.PLACEMENT_GROUP),
    *(launch.LAUNCH_TEMPLATE, launch.LAUNCH_CONFIGURATION),
    *(volume.VOLUME, volume.ATTACHMENT),
    *(vpc.NETWORK, vpc.SUBNETWORK, *routing.ROUTING, interface.PORT, elastic_ip.ADDRESS, elastic_ip.ASSOCIATION),
    *(security_group.SECURITY_GROUP, *security_group.RULES),
    classic_balancer.CLASSIC_BALANCER,
    *(application_balancer.BALANCER, application_balancer.LISTENER, application_balancer.POOL),
    *(scaling.SCALING_GROUP, scaling.POLICY),
)
AWS_TYPES = frozenset(migration.source for migration in AWS)
