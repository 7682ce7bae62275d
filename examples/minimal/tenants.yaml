- tenant:
    name: example
    source:
      opendev:
        untrusted-projects:
          - zuul/zuul-jobs:
              include: [job]
