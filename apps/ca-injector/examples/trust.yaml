# Gets the key ca.crt from the Secret internal-ca, and keeps a replaced CA for ten more minutes.
apiVersion: v1
kind: ConfigMap
metadata:
  name: trust
  annotations:
    windlass.dev/inject-ca-from-secret: internal-ca
    windlass.dev/ca-overlap: 10m
