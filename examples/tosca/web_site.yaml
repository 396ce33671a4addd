tosca_definitions_version: tosca_simple_yaml_1_3

description: A web site on a server with a floating IP. Its image needs Heat's software configuration agent.

topology_template:
  inputs:
    greeting:
      type: string
      default: Hello
    external_network:
      type: string
      default: public

  node_templates:
    site:
      type: WebApplication
      properties:
        context_root: welcome
      requirements:
        - host: nginx
      interfaces:
        Standard:
          create:
            implementation: scripts/publish.sh
            inputs:
              greeting: {get_input: greeting}
              folder: {get_property: [SELF, context_root]}

    nginx:
      type: WebServer
      requirements:
        - host: server
      interfaces:
        Standard:
          create: scripts/install_nginx.sh

    server:
      type: Compute
      capabilities:
        host:
          properties:
            mem_size: 1 GB
        os:
          properties:
            distribution: ubuntu

    front:
      type: tosca.nodes.network.Network
      properties:
        cidr: 10.45.0.0/24

    port:
      type: tosca.nodes.network.Port
      requirements:
        - binding: server
        - link: front

    address:
      type: tosca.nodes.network.FloatingIP
      properties:
        floating_network: {get_input: external_network}
      requirements:
        - link: port

  outputs:
    url:
      value:
        concat:
          - http://
          - get_attribute: [server, public_address]
          - /
          - get_property: [site, context_root]
