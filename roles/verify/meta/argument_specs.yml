---
argument_specs:
  main:
    short_description: Verify what a Heat stack declares against the live cloud
    version_added: 1.0.0
    author: The anneal.heat contributors (!UNKNOWN)
    description:
      - Runs M(anneal.heat.stack_verify), which describes each option in full, and prints a table of the checks.
      - The module's result is left in C(verify_result).
    options:
      verify_name:
        description: The name of the stack.
        type: str
        required: true
      verify_parameters:
        description: The values of hidden parameters. Others are ignored.
        type: dict
      verify_secret_parameters:
        description: More values of hidden parameters, which are never logged or printed.
        type: dict
      verify_timeout:
        description: For how many seconds to repeat the checks while there is a mismatch. The default is 0.
        type: int
      verify_allow_empty:
        description: Pass if the stack declares nothing to check.
        type: bool
      verify_expect:
        description: Expectations of your own, by resource path pattern.
        type: dict
      verify_kinds:
        description: The kinds of check to run. The default is all kinds.
        version_added: 2.0.0
        type: list
        elements: str
        choices: [exists, properties, metadata, hints, placement, volume, resource_metadata]
      verify_strict:
        description: Fail if any check is unverifiable.
        type: bool
      verify_markdown_report:
        description: A file to write the checks to as Markdown.
        type: str
      verify_junit_report:
        description: A file to write the checks to as JUnit XML.
        type: str
      verify_folder:
        description: The folder that relative paths of reports start from.
        type: str
        default: ""
      verify_cloud:
        description: The name of an entry in C(clouds.yaml), or a map with the same content.
        type: raw
      verify_auth:
        description: What the authentication plugin needs.
        type: dict
      verify_auth_type:
        description: The authentication plugin, if it is not V(password).
        type: str
      verify_region_name:
        description: The region to use.
        type: str
      verify_validate_certs:
        description: Whether to check the cloud's TLS certificates.
        type: bool
      verify_ca_cert:
        description: The path of the certificate authorities to trust.
        type: str
      verify_client_cert:
        description: The path of a TLS client certificate.
        type: str
      verify_client_key:
        description: The path of the key for the client certificate.
        type: str
      verify_api_timeout:
        description: The seconds to wait for the reply to one request.
        type: int
      verify_interface:
        description: Which endpoints of the service catalog to use.
        type: str
        choices: [public, internal, admin]
