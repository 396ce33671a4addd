---
# ansible-playbook anneal.heat.deploy -e deploy_cloud=mycloud -e deploy_name=shop -e deploy_template=shop.yaml
#
# The variables are those of the role anneal.heat.deploy.
- name: Convert, deploy and verify a stack
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    # A task starts in the folder of its playbook, which here is inside the collection.
    deploy_folder: "{{ '.' | realpath }}"
  roles:
    - anneal.heat.deploy
