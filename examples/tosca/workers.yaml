tosca_definitions_version: tosca_simple_yaml_1_3

description: Between one and three workers. Signal pool_scale_out or pool_scale_in to change their number.

imports:
  - types/policies.yaml

topology_template:
  node_templates:
    worker:
      type: Compute

    work_network:
      type: tosca.nodes.network.Network
      properties:
        cidr: 10.46.0.0/24

    worker_port:
      type: tosca.nodes.network.Port
      requirements:
        - binding: worker
        - link: work_network

  policies:
    - pool:
        type: example.Scaling
        targets: [worker]
        properties:
          min_instances: 1
          max_instances: 3
          default_instances: 2
    - spread:
        type: example.Placement
        targets: [worker]
        properties:
          policy: anti-affinity
          strict: false

  outputs:
    addresses:
      value: {get_attribute: [worker, private_address]}
