---
ancestor: null
releases:
  1.0.0:
    changes:
      release_summary: >-
        The first release. It converts HOT between any two versions, and CloudFormation and TOSCA to HOT, exactly or
        not at all. It deploys stacks, and verifies that their metadata and scheduler hints reached the servers.
    release_date: '2027-01-01'
