---
# ansible-playbook anneal.heat.deploy -e deploy_cloud=mycloud -e deploy_name=shop -e deploy_template=shop.yaml
#
# The variables are those of the role anneal.heat.deploy.
- name: Convert, deploy and verify a stack
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/working_directory.yml]
  environment: "{{ _cloud_files }}"
  vars:
    deploy_folder: "{{ _working_directory }}"
  roles:
    - anneal.heat.deploy
