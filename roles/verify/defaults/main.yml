---
verify_folder: ""
