---
heat_template_version: 2016-04-08

description: The shop's load balancer.

resources:
  balancer:
    type: OS::Neutron::LBaaS::LoadBalancer
    properties:
      vip_subnet: private-subnet
