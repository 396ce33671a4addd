tosca_definitions_version: tosca_simple_yaml_1_3

description: The normative policy types have no properties, so these add the ones that the translation reads.

policy_types:
  example.Placement:
    derived_from: tosca.policies.Placement
    properties:
      policy:
        type: string
        constraints:
          - valid_values: [affinity, anti-affinity]
      strict:
        type: boolean
        default: true

  example.Scaling:
    derived_from: tosca.policies.Scaling
    properties:
      min_instances:
        type: integer
      max_instances:
        type: integer
      default_instances:
        type: integer
        required: false
      increment:
        type: integer
        default: 1
      cooldown:
        type: integer
        default: 120
