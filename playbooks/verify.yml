---
# ansible-playbook anneal.heat.verify -e verify_cloud=mycloud -e verify_name=shop
#
# The variables are those of the role anneal.heat.verify.
- name: Verify a stack
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    # A task starts in the folder of its playbook, which here is inside the collection.
    verify_folder: "{{ '.' | realpath }}"
  roles:
    - anneal.heat.verify
