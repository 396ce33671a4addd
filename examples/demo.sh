#!/bin/sh
# Run by `make demo`, which starts the cloud "lab".
set -eu
cd "$(dirname "$0")"

heading() { printf '\n== %s\n' "$1"; }
run() { printf '\n$ %s\n' "$*"; "$@"; }
# The client complains on every run about a plugin of its own that it cannot load.
openstack() { command openstack "$@" 2>/dev/null; }
# For a command that is meant to find something.
finds() { status=0; run "$@" || status=$?; test "$status" = 1; }

heading "Find mistakes without a cloud"
finds anneal validate mistakes.yaml

heading "Convert a template exactly"
run anneal convert web.yaml --version wallaby --diff

heading "Deploy CloudFormation and HOT from a playbook, and verify metadata and scheduler hints"
run ansible-playbook demo.yml

heading "Review a change before it is made"
run anneal plan demo-pair --existing --parameter Flavor=m1.small

heading "Change a server behind Heat's back, and catch it"
server=$(openstack stack output show demo-pair PrimaryId --format value --column output_value)
run openstack server set --property role=intruder "$server"
finds anneal verify demo-pair
