# A cluster-scoped target names its source's namespace. Leave caBundle out: the injector fills it in.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: widget-policy
  annotations:
    windlass.dev/inject-ca-from-secret: demo/internal-ca
    windlass.dev/ca-overlap: 1h
webhooks:
  - name: widgets.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: { namespace: demo, name: widget-policy }
    rules:
      - { apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [CREATE, UPDATE] }
