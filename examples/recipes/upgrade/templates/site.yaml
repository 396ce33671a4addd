---
heat_template_version: 2013-05-23

description: The shop's web tier.

parameters:
  network:
    type: string
    default: private

resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: parts/server.yaml
        properties:
          network: {Ref: network}

outputs:
  first_address:
    description: Where the smoke test connects.
    value: {Fn::Select: [0, {get_attr: [web, address]}]}
