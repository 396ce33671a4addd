tosca_definitions_version: tosca_simple_yaml_1_2
imports:
  - types/etsi.yaml
topology_template:
  node_templates:
    VNF:
      type: tosca.nodes.nfv.VNF
      properties: {provider: Test}
    forwarder:
      type: tosca.nodes.nfv.Vdu.Compute
      properties:
        name: forwarder
        vdu_profile: {min_number_of_instances: 1, max_number_of_instances: 9}
      capabilities:
        virtual_compute:
          properties:
            virtual_cpu: {num_virtual_cpu: 2}
            virtual_memory: {virtual_mem_size: 1 GB}
            compute_requirements: {nova_extra_specs: '{"hw:numa_nodes": 1}'}
      requirements:
        - virtual_storage: root
    root:
      type: tosca.nodes.nfv.Vdu.VirtualBlockStorage
      properties:
        virtual_block_storage_data: {size_of_storage: 8 GiB}
        sw_image_data: {name: forwarder-os, version: "2"}
    controller:
      type: tosca.nodes.nfv.Vdu.Compute
      properties:
        sw_image_data: {name: controller-os}
        boot_data: "#!/bin/sh\n"
      capabilities:
        virtual_compute:
          properties:
            virtual_cpu: {num_virtual_cpu: 1}
            virtual_memory: {virtual_mem_size: 512 MiB}
            virtual_local_storage: [{size_of_storage: 1 GiB}]
    data_port:
      type: tosca.nodes.nfv.VduCp
      properties: {order: 1, vnic_type: virtio}
      requirements:
        - virtual_binding: forwarder
        - virtual_link: fabric
    external_port:
      type: tosca.nodes.nfv.VduCp
      properties: {order: 0}
      requirements:
        - virtual_binding: forwarder
    fabric:
      type: tosca.nodes.nfv.VnfVirtualLink
      properties:
        connectivity_type: {layer_protocols: [ipv4, ipv6]}
        vl_profile:
          max_bitrate_requirements: {root: 9000000, leaf: 2000000}
          virtual_link_protocol_data:
            - l2_protocol_data: {mtu: 1400}
              l3_protocol_data:
                ip_version: ipv4
                cidr: 10.2.0.0/24
                ip_allocation_pools: [{start_ip_address: 10.2.0.5, end_ip_address: 10.2.0.9}]
  groups:
    everything: {type: tosca.groups.Root, members: [forwarder, controller]}
  policies:
    - aspects:
        type: tosca.policies.nfv.ScalingAspects
        properties:
          aspects: {traffic: {max_scale_level: 3, step_deltas: [pair]}}
    - deltas:
        type: tosca.policies.nfv.VduScalingAspectDeltas
        targets: [forwarder]
        properties: {aspect: traffic, deltas: {pair: {number_of_instances: 2}}}
    - initial:
        type: tosca.policies.nfv.VduInitialDelta
        targets: [forwarder]
        properties: {initial_delta: {number_of_instances: 1}}
    - levels:
        type: tosca.policies.nfv.InstantiationLevels
        properties:
          default_level: busy
          levels:
            quiet: {scale_info: {traffic: {scale_level: 0}}}
            busy: {scale_info: {traffic: {scale_level: 2}}}
    - apart:
        type: tosca.policies.nfv.AntiAffinityRule
        targets: [everything]
        properties: {scope: nfvi_node}
