---
# ansible-playbook anneal.heat.destroy -e destroy_cloud=mycloud -e destroy_name=shop
#
# Each variable destroy_<option> falls back to deploy_<option>, so the variables that deployed a stack also delete it.
- name: Delete a stack
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/working_directory.yml]
  environment: "{{ _cloud_files }}"
  tasks:
    - name: Delete
      anneal.heat.stack:
        state: absent
        variable_prefix: destroy_
        name: >-
          {{ destroy_name | default(deploy_name | default(undef('Name the stack with -e destroy_name=NAME.'))) }}
        timeout: "{{ destroy_timeout | default(deploy_timeout | default(omit)) }}"
        cloud: "{{ destroy_cloud | default(deploy_cloud | default(omit)) }}"
        auth: "{{ destroy_auth | default(deploy_auth | default(omit)) }}"
        auth_type: "{{ destroy_auth_type | default(deploy_auth_type | default(omit)) }}"
        region_name: "{{ destroy_region_name | default(deploy_region_name | default(omit)) }}"
        validate_certs: "{{ destroy_validate_certs | default(deploy_validate_certs | default(omit)) }}"
        ca_cert: "{{ destroy_ca_cert | default(deploy_ca_cert | default(omit)) }}"
        client_cert: "{{ destroy_client_cert | default(deploy_client_cert | default(omit)) }}"
        client_key: "{{ destroy_client_key | default(deploy_client_key | default(omit)) }}"
        api_timeout: "{{ destroy_api_timeout | default(deploy_api_timeout | default(omit)) }}"
        interface: "{{ destroy_interface | default(deploy_interface | default(omit)) }}"
      register: destroy_result

    - name: Summary
      ansible.builtin.debug:
        msg: >-
          Stack {{ destroy_name | default(deploy_name) }}
          {{ ('would be deleted' if ansible_check_mode else 'was deleted')
             if destroy_result is changed else 'does not exist' }}.
