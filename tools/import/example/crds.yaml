# Awkward CRDs. What they import to is committed beside them, where the formatter, linter and compiler check it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: records.dns.example.com }
spec:
  group: dns.example.com
  scope: Namespaced
  names: { kind: Record, plural: records }
  versions:
    - name: v1alpha1
      served: true
      storage: false
      schema: { openAPIV3Schema: { type: object, properties: { old: { type: string } } } }
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: An entry in a zone.
          type: object
          required: [spec]
          properties:
            apiVersion: { type: string }
            kind: { type: string }
            metadata: { type: object }
            spec:
              type: object
              required: [host, ttl]
              properties:
                host:
                  description: "Such as */ export const escaped = 1; /* or a\u00a0wildcard.\n\n@ts-expect-error"
                  type: string
                ttl: { type: integer, default: 300 }
                class:
                  description:
                    The class of the entry, in a description that is too long for one line of a comment, and so
                    has to be broken between two words.
                  type: string
                  enum: ["it's", 'say "hi"', 'back\slash', '${x}', "two\nlines", "it's"]
                port: { x-kubernetes-int-or-string: true }
                weights: { type: array, items: { type: integer, enum: [-1, 1, null], nullable: true } }
                labels: { type: object, additionalProperties: { type: string } }
                targets:
                  type: array
                  items: { type: object, required: [address], properties: { address: { type: string } } }
                a-b: { type: object, properties: { first: { type: boolean } } }
                a.b: { type: object, properties: { second: { type: boolean } } }
                '1 ''odd" name': { type: number }
                __proto__: { type: string }
                signed: { type: object }
                anything: { x-kubernetes-preserve-unknown-fields: true, nullable: true }
                extras:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: { known: { type: string } }
                template:
                  type: object
                  x-kubernetes-embedded-resource: true
                  x-kubernetes-preserve-unknown-fields: true
            status: { type: object, properties: { serial: { type: integer } } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: kubeobjects.dns.example.com }
spec:
  group: dns.example.com
  scope: Cluster
  names: { kind: KubeObject, plural: kubeobjects }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
          properties: { spec: { type: object, properties: { size: { type: integer } } } }
