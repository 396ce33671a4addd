---
deploy_verify: true
deploy_folder: ""
