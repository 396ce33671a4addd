---
deploy_name: ported-shop
deploy_template: shop.yaml
deploy_parameters:
  Image: lab-image
  InstanceType: m1.tiny
