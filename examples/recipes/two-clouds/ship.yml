---
- name: Ship one tree to both clouds
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Deploy and verify
      ansible.builtin.include_role:
        name: anneal.heat.deploy
      vars:
        deploy_cloud: "{{ item }}"
        deploy_name: shipped-{{ item }}
        deploy_template: templates/site.yaml
        deploy_parameters: {production: true}
      loop: [new, old]
