tosca_definitions_version: tosca_simple_profile_for_nfv_1_0_0

description: Types in the manner of Tacker's, with just the properties that the tests use.

node_types:
  test.VDU:
    derived_from: tosca.nodes.nfv.VDU
    properties:
      image: {type: string, required: false}
      flavor: {type: string, required: false}
      metadata: {type: map, required: false}
      user_data: {type: string, required: false}
      user_data_format: {type: string, required: false}
      security_groups: {type: list, required: false}
      mgmt_driver: {type: string, default: noop}
      gpus: {type: integer, required: false}
  test.CP:
    derived_from: tosca.nodes.nfv.CP
    properties:
      management: {type: boolean, required: false}
      anti_spoofing_protection: {type: boolean, required: false}

policy_types:
  test.Placement:
    derived_from: Placement
    properties:
      policy: {type: string, required: false}
      strict: {type: boolean, default: true}
  test.Scaling:
    derived_from: tosca.policies.Scaling
    properties:
      targets: {type: list, required: false}
      min_instances: {type: integer, default: 1}
      max_instances: {type: integer, default: 3}
      default_instances: {type: integer, required: false}
      increment: {type: integer, required: false}
      cooldown: {type: integer, required: false}
  tosca.policies.Scaling.Cluster:
    derived_from: test.Scaling
