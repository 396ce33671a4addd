---
deploy_name: ported-shop
deploy_template: heat/shop.template
deploy_parameters:
  load_balancer_range: 10.20.0.0/24
