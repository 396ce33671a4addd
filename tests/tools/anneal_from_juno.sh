#!/bin/sh
# The command, for templates that were written for juno. TripleO's were in 2014, so their numbers need no quotes.
exec anneal "$@" --source-release juno
