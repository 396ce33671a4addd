resource_registry:
  Shop::Web: web.yaml

parameter_defaults:
  image: lab-image
  flavor: m1.tiny
  network: private
