---
minor_changes:
  - >-
    With ``migrate``, LBaaS v1 and v2 become Octavia (or v2, for a release without Octavia), Nova's floating IPs become
    Neutron's, ``OS::Neutron::RouterGateway`` moves into its router, Designate's domains and records become zones and
    record sets, and threshold alarms become Gnocchi alarms. Each finding says what an update would do to a live stack.
  - >-
    Verification checks Octavia's load balancers, listeners, pools, members and health monitors.
