tosca_definitions_version: tosca_simple_yaml_1_2

description: The names of ETSI's types, with plain maps in place of their data types.

dsl_definitions:
  map: &map {type: map, required: false}
  list: &list {type: list, required: false}
  text: &text {type: string, required: false}
  any_number: &any_number [0, UNBOUNDED]

capability_types:
  tosca.capabilities.nfv.VirtualCompute:
    derived_from: tosca.capabilities.Node
    properties: {virtual_cpu: *map, virtual_memory: *map, virtual_local_storage: *list, compute_requirements: *map}

relationship_types:
  tosca.relationships.nfv.VirtualLinksTo: {derived_from: tosca.relationships.DependsOn}
  tosca.relationships.nfv.VirtualBindsTo: {derived_from: tosca.relationships.DependsOn}
  tosca.relationships.nfv.AttachesTo: {derived_from: tosca.relationships.Root}

node_types:
  tosca.nodes.nfv.VNF:
    derived_from: tosca.nodes.Root
    properties: {provider: *text, flavour_id: *text}
  tosca.nodes.nfv.Vdu.Compute:
    derived_from: tosca.nodes.Root
    properties: {name: *text, vdu_profile: *map, sw_image_data: *map, boot_data: *text}
    capabilities:
      virtual_compute: {type: tosca.capabilities.nfv.VirtualCompute}
    requirements:
      - virtual_storage: {capability: Node, relationship: tosca.relationships.nfv.AttachesTo, occurrences: *any_number}
  tosca.nodes.nfv.Vdu.VirtualBlockStorage:
    derived_from: tosca.nodes.Root
    properties: {virtual_block_storage_data: *map, sw_image_data: *map}
  tosca.nodes.nfv.VduCp:
    derived_from: tosca.nodes.Root
    properties: {order: {type: integer, required: false}, vnic_type: *text}
    requirements:
      - virtual_link: {capability: Node, relationship: tosca.relationships.nfv.VirtualLinksTo}
      - virtual_binding: {capability: Node, relationship: tosca.relationships.nfv.VirtualBindsTo}
  tosca.nodes.nfv.VnfVirtualLink:
    derived_from: tosca.nodes.Root
    properties: {connectivity_type: *map, vl_profile: *map}

policy_types:
  tosca.policies.nfv.ScalingAspects: {derived_from: tosca.policies.Root, properties: {aspects: *map}}
  tosca.policies.nfv.VduScalingAspectDeltas: {derived_from: tosca.policies.Root, properties: {aspect: *text, deltas: *map}}
  tosca.policies.nfv.VduInitialDelta: {derived_from: tosca.policies.Root, properties: {initial_delta: *map}}
  tosca.policies.nfv.InstantiationLevels: {derived_from: tosca.policies.Root, properties: {levels: *map, default_level: *text}}
  tosca.policies.nfv.VduInstantiationLevels: {derived_from: tosca.policies.Root, properties: {levels: *map}}
  tosca.policies.nfv.AntiAffinityRule: {derived_from: tosca.policies.Placement, properties: {scope: *text}}
