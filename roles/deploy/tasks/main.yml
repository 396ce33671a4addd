---
# Each task costs a login and an import of the SDK, so one does it all.
- name: Convert, deploy and verify
  anneal.heat.stack:
    name: "{{ deploy_name }}"
    parameters: "{{ deploy_parameters | default(omit) }}"
    secret_parameters: "{{ deploy_secret_parameters | default(omit) }}"
    cloud: "{{ deploy_cloud | default(omit) }}"
    auth: "{{ deploy_auth | default(omit) }}"
    auth_type: "{{ deploy_auth_type | default(omit) }}"
    region_name: "{{ deploy_region_name | default(omit) }}"
    validate_certs: "{{ deploy_validate_certs | default(omit) }}"
    ca_cert: "{{ deploy_ca_cert | default(omit) }}"
    client_cert: "{{ deploy_client_cert | default(omit) }}"
    client_key: "{{ deploy_client_key | default(omit) }}"
    api_timeout: "{{ deploy_api_timeout | default(omit) }}"
    interface: "{{ deploy_interface | default(omit) }}"
    template: "{{ deploy_template | regex_replace(*_deploy_anchor) if deploy_template | default('') else omit }}"
    environment: >-
      {{ (deploy_environment.split(',') if deploy_environment is string else deploy_environment)
         | map('regex_replace', *_deploy_anchor) | list if deploy_environment | default('') else omit }}
    template_body: "{{ deploy_template_body | default(omit) }}"
    tags: "{{ deploy_tags | default(omit) }}"
    rollback: "{{ deploy_rollback | default(omit) }}"
    timeout: "{{ deploy_timeout | default(omit) }}"
    existing: "{{ deploy_existing | default(omit) }}"
    converge: "{{ deploy_converge | default(omit) }}"
    protect: "{{ deploy_protect | default(omit) }}"
    convert: "{{ deploy_convert | default(omit) }}"
    assume: "{{ deploy_assume | default(omit) }}"
    conversion:
      version: "{{ deploy_version | default(omit) }}"
      release: "{{ deploy_release | default(omit) }}"
      source_release: "{{ deploy_source_release | default(omit) }}"
      source_version: "{{ deploy_source_version | default(omit) }}"
      select_to_path: "{{ deploy_select_to_path | default(omit) }}"
      native_resources: "{{ deploy_native_resources | default(omit) }}"
      migrate: "{{ deploy_migrate | default(omit) }}"
      mapping: "{{ deploy_mapping | default(omit) }}"
      drop: "{{ deploy_drop | default(omit) }}"
      hint_tags: "{{ deploy_hint_tags | default(omit) }}"
      replace_deprecated: "{{ deploy_replace_deprecated | default(omit) }}"
      bind: "{{ deploy_bind | default(omit) }}"
      bind_defaults: "{{ deploy_bind_defaults | default(omit) }}"
      flavors: "{{ deploy_flavors | default(omit) }}"
      images: "{{ deploy_images | default(omit) }}"
      url_imports: "{{ deploy_url_imports | default(omit) }}"
    variable_prefix: deploy_
    verification: "{{ _deploy_checks if deploy_verify | bool else omit }}"
  register: deploy_result
  # A verification that did not pass fails the next task, which shows it as a table.
  failed_when: deploy_result is failed and deploy_result.verification.passed | default(true)

- name: Summary
  ansible.builtin.debug:
    msg: "{{ [_deploy_headline] + deploy_result.verification.summary | default([]) }}"
  when: deploy_result is not failed
  failed_when: not deploy_result.verification.passed | default(true)
