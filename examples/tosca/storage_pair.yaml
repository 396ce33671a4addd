tosca_definitions_version: tosca_simple_yaml_1_3

description: Two servers on different hosts, on a network of their own, each with a volume.

imports:
  - types/policies.yaml

dsl_definitions:
  small: &small
    host:
      properties:
        num_cpus: 1
        mem_size: 512 MB
        disk_size: 1 GB

topology_template:
  inputs:
    volume_size:
      type: scalar-unit.size
      description: The size of each volume
      default: 1 GB
    raw_device:
      type: string
      description: Where the standby sees its volume
      default: /dev/vdb

  node_templates:
    primary:
      type: Compute
      capabilities: *small
      requirements:
        - local_storage:
            node: primary_data
            # A path in the filesystem, so cloud-init mounts the volume there.
            relationship:
              type: AttachesTo
              properties:
                location: /srv/data
                device: /dev/vdb

    standby:
      type: Compute
      capabilities: *small
      requirements:
        - local_storage:
            node: standby_data
            relationship: raw_disk

    primary_data:
      type: BlockStorage
      properties:
        size: {get_input: volume_size}

    standby_data:
      type: BlockStorage
      properties:
        size: {get_input: volume_size}

    replication:
      type: tosca.nodes.network.Network
      properties:
        cidr: 10.44.0.0/24

    primary_port:
      type: tosca.nodes.network.Port
      properties:
        ip_address: 10.44.0.10
      requirements:
        - binding: primary
        - link: replication

    standby_port:
      type: tosca.nodes.network.Port
      requirements:
        - binding: standby
        - link: replication

  relationship_templates:
    raw_disk:
      type: AttachesTo
      properties:
        location: {get_input: raw_device}

  policies:
    - apart:
        type: example.Placement
        targets: [primary, standby]
        properties:
          policy: anti-affinity

  outputs:
    primary_address:
      value: {get_attribute: [primary, private_address]}
    primary_volume:
      value: {get_attribute: [primary_data, volume_id]}
