---
namespace: anneal
name: heat
version: 2.0.0
description: Validate, convert, deploy and verify Heat, CloudFormation and TOSCA templates on OpenStack
readme: README.md
authors:
  - The anneal.heat contributors
license:
  - GPL-3.0-or-later
tags:
  - cloud
  - cloudformation
  - heat
  - openstack
  - tosca
build_ignore:
  - "*.tar.gz"
  - .*
  - Makefile
  - dist
  - pyproject.toml
  - tests
