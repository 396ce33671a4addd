---
# Run by `make demo`, which starts the cloud "lab".
- name: Convert two templates, deploy them and verify what landed
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    deploy_cloud: lab
  tasks:
    - name: Show CloudFormation as native HOT
      anneal.heat.template_convert:
        src: pair.json
        native_resources: true
      check_mode: true
      diff: true

    - name: Show HOT in its oldest version, with a path for Fn::Select
      anneal.heat.template_convert:
        src: web.yaml
        version: "2013-05-23"
        select_to_path: true
      check_mode: true
      diff: true

    - name: Deploy and verify the pair
      ansible.builtin.include_role:
        name: anneal.heat.deploy
      vars:
        deploy_name: demo-pair
        deploy_template: pair.json
        deploy_native_resources: true
        deploy_parameters:
          Subnet: private-subnet

    - name: Deploy and verify the web server
      ansible.builtin.include_role:
        name: anneal.heat.deploy
      vars:
        deploy_name: demo-web
        deploy_template: web.yaml
        deploy_version: "2013-05-23"
        deploy_select_to_path: true
