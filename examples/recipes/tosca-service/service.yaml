tosca_definitions_version: tosca_simple_yaml_1_3

description: Two storage servers on different hosts, each with a mounted volume and a floating IP.

node_types:
  store.Server:
    derived_from: tosca.nodes.Compute
    properties:
      image: {type: string}

policy_types:
  store.Placement:
    derived_from: tosca.policies.Placement
    properties:
      policy: {type: string}

dsl_definitions:
  small: &small
    host:
      properties: {num_cpus: 1, mem_size: 512 MB}

topology_template:
  inputs:
    image: {type: string}
    key_name: {type: string}
    external_network: {type: string, default: public}
    data_size: {type: scalar-unit.size, default: 1 GiB}
    data_folder: {type: string, default: /srv/data}

  relationship_templates:
    mounted:
      type: AttachesTo
      properties:
        location: {get_input: data_folder}

  node_templates:
    backend:
      type: tosca.nodes.network.Network
      properties: {cidr: 10.47.0.0/24}

    left:
      type: store.Server
      properties: {image: {get_input: image}}
      capabilities: *small
      requirements:
        - local_storage: {node: left_data, relationship: mounted}
    left_data:
      type: BlockStorage
      properties: {size: {get_input: data_size}}
    left_port:
      type: tosca.nodes.network.Port
      requirements: [binding: left, link: backend]
    left_address:
      type: tosca.nodes.network.FloatingIP
      properties: {floating_network: {get_input: external_network}}
      requirements: [link: left_port]

    right:
      type: store.Server
      properties: {image: {get_input: image}}
      capabilities: *small
      requirements:
        - local_storage: {node: right_data, relationship: mounted}
    right_data:
      type: BlockStorage
      properties: {size: {get_input: data_size}}
    right_port:
      type: tosca.nodes.network.Port
      requirements: [binding: right, link: backend]
    right_address:
      type: tosca.nodes.network.FloatingIP
      properties: {floating_network: {get_input: external_network}}
      requirements: [link: right_port]

  policies:
    - apart:
        type: store.Placement
        targets: [left, right]
        properties: {policy: anti-affinity}

  outputs:
    data_folder:
      value: {get_input: data_folder}
    members:
      value:
        left: {get_attribute: [left, private_address]}
        right: {get_attribute: [right, private_address]}
