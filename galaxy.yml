---
namespace: anneal
name: heat
version: 2.0.0
description: Convert Heat, CloudFormation and TOSCA templates exactly, deploy them, and verify what landed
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
