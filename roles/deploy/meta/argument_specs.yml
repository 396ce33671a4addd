---
argument_specs:
  main:
    short_description: Convert a template, deploy it and verify the result
    version_added: 1.0.0
    author: The anneal.heat contributors (!UNKNOWN)
    description:
      - Runs M(anneal.heat.stack), which converts in memory, deploys and verifies, and prints a summary.
        That module and M(anneal.heat.stack_verify) describe each option in full.
      - A stack that declares nothing to verify, such as one with only software configurations, passes and says so.
      - In check mode it prints the plan, and verifies only a stack that needs no change.
      - The module's result is left in C(deploy_result), with the checks under C(verification).
    options:
      deploy_name:
        description: The name of the stack.
        type: str
        required: true
      deploy_template:
        description: The path or URL of a HOT, CloudFormation or TOSCA template.
        type: str
      deploy_template_body:
        description: The template itself, as text or as a map.
        type: raw
      deploy_environment:
        description: The paths or URLs of environment files.
        type: list
        elements: str
      deploy_parameters:
        description: Values for the template's parameters.
        type: dict
      deploy_secret_parameters:
        description: Values for secret parameters. They are never logged or printed.
        type: dict
      deploy_tags:
        description: The stack's tags.
        type: list
        elements: str
      deploy_rollback:
        description: Have Heat undo a create or an update that fails.
        type: bool
      deploy_timeout:
        description: How many seconds the deployment may take. The default is 3600.
        type: int
      deploy_existing:
        description: Keep the template and every parameter that is not given.
        type: bool
      deploy_converge:
        description: Have Heat correct drift.
        type: bool
      deploy_protect:
        description: The types or resource paths whose data an update must keep. The default is all servers and volumes.
        type: list
        elements: str
      deploy_convert:
        description: Whether to convert a template that the cloud cannot read. The default is V(auto).
        type: str
        choices: [auto, never]
      deploy_assume:
        description: Conditions that a conversion may rely on.
        type: list
        elements: str
        choices: [paths_exist, plain_resources, joins_text, valid_inputs, small_values, plain_urls, safe_values]
      deploy_version:
        description: The HOT version to convert to.
        type: str
      deploy_release:
        description: The release to convert for. The default is the cloud's.
        type: str
      deploy_source_release:
        description: The release on which the templates work today. The default is the newest.
        version_added: 2.0.0
        type: str
      deploy_source_version:
        description: The HOT version of files that have no version line.
        type: str
      deploy_select_to_path:
        description: Write C(Fn::Select) chains as paths.
        type: bool
      deploy_native_resources:
        description: Write C(OS::Nova::Server) for C(AWS::EC2::Instance).
        type: bool
      deploy_migrate:
        description: Replace the types that the cloud does not have with similar types. The result is not exact.
        version_added: 2.0.0
        type: bool
      deploy_mapping:
        description: For a migration, the cloud's C(flavors), C(images), C(zones) and C(external_network).
        version_added: 2.0.0
        type: dict
      deploy_drop:
        description: For a migration, the types and properties that may be left out.
        version_added: 2.0.0
        type: list
        elements: str
      deploy_hint_tags:
        description: The keys of the tags to treat as scheduler hints.
        type: list
        elements: str
      deploy_replace_deprecated:
        description: Use the current names of renamed resource types and properties.
        type: bool
      deploy_bind:
        description: More parameter values that the conversion may write into the templates.
        type: dict
      deploy_bind_defaults:
        description: Let the conversion use the parameter defaults of nested templates too.
        type: bool
      deploy_flavors:
        description: For TOSCA, the flavors to pick from. The default is the cloud's.
        type: list
        elements: dict
      deploy_images:
        description: For TOSCA, the images to pick from. The default is the cloud's.
        type: list
        elements: dict
      deploy_url_imports:
        description: For TOSCA, fetch imports that are URLs.
        type: bool
      deploy_verify:
        description: Whether to verify the stack afterwards.
        type: bool
        default: true
      deploy_verify_timeout:
        description: For how many seconds to repeat the checks while there is a mismatch. The default is 0.
        type: int
      deploy_expect:
        description: Expectations of your own, by resource path pattern.
        type: dict
      deploy_kinds:
        description: The kinds of check to run. The default is all kinds.
        version_added: 2.0.0
        type: list
        elements: str
        choices: [exists, properties, metadata, hints, placement, volume, resource_metadata]
      deploy_strict:
        description: Fail if any check is unverifiable.
        type: bool
      deploy_markdown_report:
        description: A file to write the checks to as Markdown.
        type: str
      deploy_junit_report:
        description: A file to write the checks to as JUnit XML.
        type: str
      deploy_folder:
        description: The folder that relative paths of templates, environments and reports start from.
        type: str
        default: ""
      deploy_cloud:
        description: The name of an entry in C(clouds.yaml), or a map with the same content.
        type: raw
      deploy_auth:
        description: What the authentication plugin needs.
        type: dict
      deploy_auth_type:
        description: The authentication plugin, if it is not V(password).
        type: str
      deploy_region_name:
        description: The region to use.
        type: str
      deploy_validate_certs:
        description: Whether to check the cloud's TLS certificates.
        type: bool
      deploy_ca_cert:
        description: The path of the certificate authorities to trust.
        type: str
      deploy_client_cert:
        description: The path of a TLS client certificate.
        type: str
      deploy_client_key:
        description: The path of the key for the client certificate.
        type: str
      deploy_api_timeout:
        description: The seconds to wait for the reply to one request.
        type: int
      deploy_interface:
        description: Which endpoints of the service catalog to use.
        type: str
        choices: [public, internal, admin]
