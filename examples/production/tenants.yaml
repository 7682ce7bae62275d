- authorization-rule:
    name: ci-admins
    conditions:
      - groups: ci-admins

- tenant:
    name: example
    admin-rules: [ci-admins]
    # Below the executors' grace period of six hours, so that a drain always ends by itself.
    max-job-timeout: 10800
    source:
      github:
        config-projects:
          - example/zuul-config
        untrusted-projects:
          - example/app
      opendev:
        untrusted-projects:
          - zuul/zuul-jobs:
              include: [job]
