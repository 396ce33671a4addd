objects:
  role:
    deploy:
      description: Convert a template, deploy it and verify what landed
      name: deploy
      version_added: 1.0.0
    verify:
      description: Verify what a Heat stack declares against the live cloud
      name: verify
      version_added: 1.0.0
plugins:
  become: {}
  cache: {}
  callback: {}
  cliconf: {}
  connection: {}
  filter:
    convert:
      description: Convert the text of a Heat, CloudFormation or TOSCA template
      name: convert
      version_added: 1.0.0
    from_heat:
      description: Read a template or an environment as Heat reads it
      name: from_heat
      version_added: 1.0.0
    get_attr:
      description: Follow a path into a value, as Heat's get_attr does
      name: get_attr
      version_added: 1.0.0
    tags_to_hints:
      description: Turn an instance's NovaSchedulerHints into the hints that Nova
        receives
      name: tags_to_hints
      version_added: 1.0.0
    tags_to_metadata:
      description: Turn an instance's Tags into the metadata that Nova receives
      name: tags_to_metadata
      version_added: 1.0.0
  httpapi: {}
  inventory:
    stacks:
      description: The servers of Heat stacks
      name: stacks
      version_added: 1.0.0
  lookup: {}
  module:
    cloud_info:
      description: Find out which templates a cloud can run
      name: cloud_info
      namespace: ''
      version_added: 1.0.0
    stack:
      description: Create, update and delete Heat stacks without losing servers
      name: stack
      namespace: ''
      version_added: 1.0.0
    stack_export:
      description: Write live Heat stacks back to template files
      name: stack_export
      namespace: ''
      version_added: 2.0.0
    stack_info:
      description: Read Heat stacks, with their resources, events and servers
      name: stack_info
      namespace: ''
      version_added: 1.0.0
    stack_signal:
      description: Signal a resource of a Heat stack, and wait for the effect
      name: stack_signal
      namespace: ''
      version_added: 1.0.0
    stack_verify:
      description: Compare the live cloud with what a Heat stack declares
      name: stack_verify
      namespace: ''
      version_added: 1.0.0
    template_convert:
      description: Convert Heat, CloudFormation and TOSCA templates exactly
      name: template_convert
      namespace: ''
      version_added: 1.0.0
    template_info:
      description: Tell what templates use, where they run, and what blocks a target
      name: template_info
      namespace: ''
      version_added: 1.0.0
    template_validate:
      description: Find the mistakes in Heat templates, with their lines, without
        a cloud
      name: template_validate
      namespace: ''
      version_added: 2.0.0
  netconf: {}
  shell: {}
  strategy: {}
  test: {}
  vars: {}
version: 2.0.0
