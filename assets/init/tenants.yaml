# Zuul's tenant file: https://zuul-ci.org/docs/zuul/latest/tenants.html
# A change here goes live with no restart.
- tenant:
    name: example
    source:
      # A connection of the spec.
      opendev:
        # Zuul runs nothing until a config project defines a pipeline and a base job.
        # config-projects:
        #   - example/zuul-config
        untrusted-projects:
          - zuul/zuul-jobs:
              include: [job]
