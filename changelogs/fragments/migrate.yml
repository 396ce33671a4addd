---
minor_changes:
  - >-
    template_convert, template_info, stack, the filter convert, the role deploy and the command - the new option
    ``migrate`` rewrites the types that the target lacks as its own, and lists what differs. It covers templates that
    were written for AWS (instances, volumes, VPCs, security groups, load balancers and scaling groups), and types
    that OpenStack has given up, such as LBaaS. ``mapping`` gives the cloud's flavors, images and zones, and ``drop``
    names what may be left out.
  - cloud_info - returns ``mapping``, a draft that gives AWS's instance sizes the cloud's flavors.
  - template_convert - warns of an instance size, an AMI or a zone that has its name from AWS.
