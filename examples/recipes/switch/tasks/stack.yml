---
- name: Deploy the shop
  anneal.heat.stack:  # was openstack.cloud.stack
    name: "{{ stack_name }}"
    template: "{{ playbook_dir }}/heat/shop.yaml"
    environment: ["{{ playbook_dir }}/heat/production.yaml"]
    parameters:
      release: "{{ shop_release | default('1.0') }}"
  register: shop
