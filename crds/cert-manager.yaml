# Only the fields that the constructs set. `npm run import` turns this into imports/.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.cert-manager.io
spec:
  group: cert-manager.io
  names: { kind: Certificate, plural: certificates }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [secretName, issuerRef]
              properties:
                secretName: { type: string }
                commonName: { type: string }
                dnsNames: { type: array, items: { type: string } }
                ipAddresses: { type: array, items: { type: string } }
                usages: { type: array, items: { type: string } }
                isCA: { type: boolean }
                duration: { type: string }
                renewBefore: { type: string }
                privateKey:
                  type: object
                  properties:
                    encoding: { type: string }
                    rotationPolicy: { type: string }
                additionalOutputFormats:
                  type: array
                  items:
                    type: object
                    required: [type]
                    properties:
                      type: { type: string }
                issuerRef:
                  type: object
                  required: [name]
                  properties:
                    name: { type: string }
                    kind: { type: string }
                    group: { type: string }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: issuers.cert-manager.io
spec:
  group: cert-manager.io
  names: { kind: Issuer, plural: issuers }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              properties:
                selfSigned: { type: object }
                ca:
                  type: object
                  required: [secretName]
                  properties:
                    secretName: { type: string }
