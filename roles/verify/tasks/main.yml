---
- name: Verify
  anneal.heat.stack_verify:
    name: "{{ verify_name }}"
    kinds: "{{ verify_kinds | default(omit) }}"
    expect: "{{ verify_expect | default(omit) }}"
    parameters: "{{ verify_parameters | default(omit) }}"
    secret_parameters: "{{ verify_secret_parameters | default(omit) }}"
    timeout: "{{ verify_timeout | default(omit) }}"
    strict: "{{ verify_strict | default(omit) }}"
    allow_empty: "{{ verify_allow_empty | default(omit) }}"
    markdown_report: >-
      {{ verify_markdown_report | regex_replace(*_verify_anchor) if verify_markdown_report | default('') else omit }}
    junit_report: >-
      {{ verify_junit_report | regex_replace(*_verify_anchor) if verify_junit_report | default('') else omit }}
    cloud: "{{ verify_cloud | default(omit) }}"
    auth: "{{ verify_auth | default(omit) }}"
    auth_type: "{{ verify_auth_type | default(omit) }}"
    region_name: "{{ verify_region_name | default(omit) }}"
    validate_certs: "{{ verify_validate_certs | default(omit) }}"
    ca_cert: "{{ verify_ca_cert | default(omit) }}"
    client_cert: "{{ verify_client_cert | default(omit) }}"
    client_key: "{{ verify_client_key | default(omit) }}"
    api_timeout: "{{ verify_api_timeout | default(omit) }}"
    interface: "{{ verify_interface | default(omit) }}"
    variable_prefix: verify_
  register: verify_result
  # A verification that did not pass fails the next task, which shows it as a table.
  failed_when: verify_result is failed and verify_result.passed | default(true)

- name: Summary
  ansible.builtin.debug:
    msg: "{{ verify_result.summary }}"
  when: verify_result is not failed
  failed_when: not verify_result.passed
