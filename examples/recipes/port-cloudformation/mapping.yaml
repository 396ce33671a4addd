---
flavors:
  t3.medium: m1.medium
  t3.*: m1.tiny
images:
  /aws/service/ami-amazon-linux-latest/*: lab-image
zones:
  "*": nova
external_network: public
