tosca_definitions_version: tosca_simple_yaml_1_3
imports:
  - types/database_service.yaml
topology_template:
  inputs:
    space: {type: scalar-unit.size, default: 20 GiB}
  node_templates:
    lan:
      type: tosca.nodes.network.Network
      properties: {cidr: 10.1.0.0/24}
    orders:
      type: test.DatabaseService
      properties: {space: {get_input: space}}
      requirements:
        - network: lan
    audit:
      type: test.DatabaseService
      requirements:
        - network: lan
        - dependency: orders
    backup:
      type: SoftwareComponent
      requirements:
        - host: orders
      interfaces:
        Standard: {create: scripts/step.sh}
  outputs:
    orders:
      value: {get_attribute: [orders, address]}
