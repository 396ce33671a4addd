---
deploy_name: store
deploy_template: service.yaml
deploy_parameters:
  image: ubuntu-24.04
  key_name: ops
  data_folder: /srv/data
