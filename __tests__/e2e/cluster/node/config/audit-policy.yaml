# Records who asked for what, for service accounts outside kube-system.
# A watch is recorded twice, with one auditID: at ResponseStarted and at ResponseComplete.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: None
    userGroups: ["system:serviceaccounts:kube-system"]
  - level: Metadata
    userGroups: ["system:serviceaccounts"]
