tosca_definitions_version: tosca_simple_profile_for_nfv_1_0_0
imports:
  - types/nfv.yaml
topology_template:
  inputs:
    snapshot: {type: string, required: false}
    key_name: {type: string, default: ops}
    quota: {type: scalar-unit.size, default: 2 kB}
    ratio: {type: float, default: 0.5, constraints: [{greater_than: 0.0}, {less_or_equal: 1.0}]}
    zones: {type: list, default: [a, b], constraints: [{min_length: 1}]}
    limits: {type: map, default: {cpu: 1}}
  node_templates:
    router:
      type: test.VDU
      properties: {image: vyos, flavor: small, user_data: "#cloud-config\n", security_groups: [edge]}
      requirements:
        - local_storage:
            node: logs
            relationship: {type: AttachesTo, properties: {location: /var/log}}
    logs:
      type: BlockStorage
      properties: {size: 10 GB, snapshot_id: {get_input: snapshot}}
    inside:
      type: test.CP
      properties: {order: 1, is_default: true, ip_address: "fd00::5", type: sriov}
      requirements:
        - virtualBinding: router
        - virtualLink: lan
    outside:
      type: test.CP
      properties: {order: 0, management: true}
      requirements:
        - virtualBinding: router
        - virtualLink: wan
    lan:
      type: tosca.nodes.nfv.VL
      properties: {vendor: test, cidr: "fd00::/64", start_ip: "fd00::2", end_ip: "fd00::9", dhcp_enabled: false, segmentation_id: "7"}
    wan:
      type: tosca.nodes.nfv.VL
      properties: {vendor: test, network_name: provider}
    bucket:
      type: ObjectStorage
      properties: {name: backups, maxsize: {get_input: quota}}
  outputs:
    address: {value: {get_attribute: [router, private_address]}}
    mac: {value: {get_attribute: [router, ports, outside, mac_address]}}
    lan: {value: {get_attribute: [router, networks, lan]}}
    state: {value: {get_attribute: [router, state]}}
    prefix: {value: {token: [{get_attribute: [inside, ip_address]}, ":.", 0]}}
