tosca_definitions_version: tosca_simple_yaml_1_3
node_types:
  test.App:
    derived_from: tosca.nodes.WebApplication
    properties:
      workers: {type: integer, default: 4}
    requirements:
      - database: {capability: tosca.capabilities.Endpoint.Database, relationship: tosca.relationships.ConnectsTo}
    artifacts:
      role: {type: tosca.artifacts.AnsibleGalaxy.role, file: "acme.web; reboot"}
      settings: {type: tosca.artifacts.File, file: scripts/step.sh}
    interfaces:
      Standard:
        inputs:
          workers: {get_property: [SELF, workers]}
          level: {type: string, default: info}
          unset: {type: string}
        create: scripts/step.sh
        start: scripts/step.sh
topology_template:
  inputs:
    db_password: {type: string}
    db_port: {type: PortDef, default: 5432}
  node_templates:
    app:
      type: test.App
      requirements:
        - host: web
        - database:
            node: database
            relationship:
              type: ConnectsTo
              interfaces:
                Configure:
                  pre_configure_target:
                    implementation: scripts/step.sh
                    inputs: {client: {get_attribute: [SOURCE, tosca_name]}}
      interfaces:
        Standard:
          operations:
            configure:
              implementation: {primary: scripts/play.yml}
              inputs:
                address: {get_attribute: [HOST, private_address]}
                port: {get_property: [SELF, database, port]}
                schema: {get_operation_output: [database, Standard, create, schema]}
                settings: {get_artifact: [SELF, settings]}
            stop: scripts/step.sh
            delete: scripts/step.sh
    web:
      type: WebServer
      requirements:
        - host: front
    database:
      type: Database
      capabilities:
        database_endpoint: {properties: {port: {get_input: db_port}}}
      requirements:
        - host: back
      interfaces:
        Standard:
          create:
            implementation: scripts/step.sh
            inputs: {password: {get_input: db_password}}
    agent:
      type: SoftwareComponent
      requirements:
        - host: front
        - host: back
      interfaces:
        Standard: {create: scripts/step.sh}
    front: {type: Compute}
    back: {type: Compute}
