---
# ansible-playbook anneal.heat.verify -e verify_cloud=mycloud -e verify_name=shop
#
# The variables are those of the role anneal.heat.verify.
- name: Verify a stack
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/working_directory.yml]
  environment: "{{ _cloud_files }}"
  vars:
    verify_folder: "{{ _working_directory }}"
  roles:
    - anneal.heat.verify
