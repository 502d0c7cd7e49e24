apiVersion: v1
kind: Secret
metadata:
  name: api-token
stringData:
  token: first
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  selector:
    matchLabels: { app: api }
  template:
    metadata:
      labels: { app: api }
    spec:
      containers:
        - name: api
          image: registry.k8s.io/pause:3.10
          envFrom:
            - secretRef: { name: api-token }
---
apiVersion: secrets.windlass.dev/v1
kind: SecretWatch
metadata:
  name: api
spec:
  secrets:
    - { name: api-token, requiredKeys: [token] }
    - { name: api-extras, optional: true }
  restart:
    - { kind: Deployment, name: api }
  debounce: 2s
