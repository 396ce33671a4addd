tosca_definitions_version: tosca_simple_yaml_1_3

node_types:
  test.DatabaseService:
    derived_from: tosca.nodes.Root
    properties:
      space: {type: scalar-unit.size, required: false}
    attributes:
      address: {type: string}
    capabilities:
      host: {type: tosca.capabilities.Container}
    requirements:
      - network: {capability: tosca.capabilities.network.Linkable, relationship: tosca.relationships.network.LinksTo}

topology_template:
  substitution_mappings:
    node_type: test.DatabaseService
    requirements:
      network: [port, link]
    capabilities:
      host: [server, host]
  inputs:
    space: {type: scalar-unit.size, default: 5 GiB}
  node_templates:
    server:
      type: Compute
      requirements:
        - local_storage: disk
    disk:
      type: BlockStorage
      properties: {size: {get_input: space}}
    port:
      type: tosca.nodes.network.Port
      requirements:
        - binding: server
    engine:
      type: DBMS
      requirements:
        - host: server
      interfaces:
        Standard: {create: ../scripts/step.sh}
  outputs:
    address:
      value: {get_attribute: [server, private_address]}
