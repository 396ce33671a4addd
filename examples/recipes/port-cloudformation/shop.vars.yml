---
deploy_name: ported-shop
deploy_template: heat/shop.yaml
deploy_parameters:
  load_balancer_range: 10.20.0.0/24
