tosca_definitions_version: tosca_simple_profile_for_nfv_1_0_0
imports:
  - types/nfv.yaml
topology_template:
  inputs:
    lease: {type: string}
    step: {type: integer, default: 2}
    admin_password: {type: string}
  node_templates:
    worker:
      type: test.VDU
      properties: {image: cirros, flavor: tiny, metadata: {role: worker}}
      requirements:
        - local_storage: {node: scratch, relationship: {type: AttachesTo, properties: {location: /scratch}}}
        - dependency: queue
    scratch:
      type: BlockStorage
      properties: {size: 1 GiB}
    daemon:
      type: SoftwareComponent
      requirements:
        - host: worker
      interfaces:
        Standard:
          create:
            implementation: scripts/step.sh
            inputs:
              queue: {get_attribute: [queue, private_address]}
              password: {get_input: admin_password}
    queue:
      type: test.VDU
      properties: {image: cirros, flavor: tiny}
  policies:
    - load:
        type: tosca.policies.Monitoring
        triggers:
          busy:
            metric: cpu
            condition: {threshold: 80, comparison_operator: gt, granularity: 60, evaluations: 2, aggregation_method: maximum}
            action: [pool]
          idle:
            metric: cpu
            condition: {constraint: utilization less_than 12.5%}
            action: [pool, "https://alerts.example/idle"]
    - pool:
        type: test.Scaling
        properties: {targets: [worker], increment: {get_input: step}, cooldown: 30}
    - night:
        type: tosca.policies.Reservation
        reservation:
          start_actions: [pool]
          before_end_actions: [pool]
          end_actions: [noop]
          properties: {lease_id: {get_input: lease}}
