apiVersion: secrets.windlass.dev/v1
kind: SecretWatch
metadata:
  creationTimestamp: 2027-01-02T09:04:30Z
  generation: 1
  managedFields:
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:configMaps: {}
          f:debounce: {}
          f:restart: {}
          f:secrets: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:30Z
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:changed: {}
          f:conditions:
            .: {}
            k:{"type":"Baseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMapBaseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMaps"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Content"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DaemonSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Deployments"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"StatefulSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:fingerprint: {}
          f:lastChangeTime: {}
          f:missing: {}
          f:observedGeneration: {}
          f:restartPending: {}
          f:rolling: {}
          f:secretCount: {}
          f:watched:
            .: {}
            f:configMaps: {}
            f:names: {}
            f:parts: {}
      manager: secret-watcher
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:31Z
  name: filtered
  namespace: watches
  uid: 084ab4fc-1f2a-45a0-ac31-d982b7e25ad7
spec:
  configMaps:
    - keys:
        - counted
      name: settings
      optional: false
      requiredKeys: []
  debounce: 0s
  restart:
    - kind: Deployment
      name: filtered
  secrets:
    - keys:
        - counted
      name: listed
      optional: false
      requiredKeys: []
    - name: annotated
      optional: false
      requiredKeys: []
status:
  changed:
    - ConfigMap settings
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secrets
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMaps
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Baseline
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMapBaseline
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Content
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Deployments
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: StatefulSets
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: DaemonSets
  fingerprint: 9dd8f6a1b79d970a37424fd57176f538
  lastChangeTime: 2027-01-02T09:04:30.958Z
  missing: []
  observedGeneration: 1
  restartPending: false
  rolling:
    - Deployment filtered
  secretCount: 2
  watched:
    configMaps:
      - settings
    names:
      - listed
      - annotated
    parts:
      - digest: f8b313a4f1dd6143c8af6bfd22b285a7dc18c944be92fcc4236f2322630c6a2c
        id: Secret annotated
        ignoreKeys:
          - ignored
      - digest: 75c92309973461d3f7cf747c8059b0964a59c8fb661393ede0c55196b646e76e
        id: Secret listed
        keys:
          - counted
      - digest: 243ed0aeb630273a0ac02651eb0357e6dbd377d8ca2e90614fc94839579e00d0
        id: ConfigMap settings
        keys:
          - counted
---
apiVersion: secrets.windlass.dev/v1
kind: SecretWatch
metadata:
  creationTimestamp: 2027-01-02T09:04:26Z
  generation: 1
  managedFields:
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:debounce: {}
          f:restart: {}
          f:secrets: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:26Z
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:changed: {}
          f:conditions:
            .: {}
            k:{"type":"Baseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMapBaseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMaps"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Content"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DaemonSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Deployments"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"StatefulSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:fingerprint: {}
          f:lastChangeTime: {}
          f:missing: {}
          f:observedGeneration: {}
          f:restartPending: {}
          f:rolling: {}
          f:secretCount: {}
          f:watched:
            .: {}
            f:configMaps: {}
            f:names: {}
            f:parts: {}
      manager: secret-watcher
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:34Z
  name: pending
  namespace: watches
  uid: 68593cab-fcb6-4a02-b9d3-50be0cd1bcf5
spec:
  debounce: 30s
  restart:
    - kind: Deployment
      name: pending
  secrets:
    - name: pending
      optional: false
      requiredKeys: []
status:
  changed:
    - Secret pending
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secrets
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMaps
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Baseline
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMapBaseline
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Content
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Deployments
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: StatefulSets
    - lastTransitionTime: 2027-01-02T09:04:26Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: DaemonSets
  fingerprint: fc04b5e5af3c263ce36bc0685b65cd84
  lastChangeTime: 2027-01-02T09:04:34.029Z
  missing: []
  observedGeneration: 1
  restartPending: true
  rolling: []
  secretCount: 1
  watched:
    configMaps: []
    names:
      - pending
    parts:
      - digest: 290d4b7cf6d863711c0bc23653f128b7474d99ee93d16afa1b70f6e3d62f286d
        id: Secret pending
---
apiVersion: secrets.windlass.dev/v1
kind: SecretWatch
metadata:
  creationTimestamp: 2027-01-02T09:04:24Z
  generation: 1
  managedFields:
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:debounce: {}
          f:restart: {}
          f:secrets: {}
          f:selector:
            .: {}
            f:matchLabels:
              .: {}
              f:app: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:24Z
    - apiVersion: secrets.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:changed: {}
          f:conditions:
            .: {}
            k:{"type":"Baseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMapBaseline"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ConfigMaps"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Content"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DaemonSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Deployments"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"StatefulSets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:fingerprint: {}
          f:lastChangeTime: {}
          f:missing: {}
          f:observedGeneration: {}
          f:restartPending: {}
          f:rolling: {}
          f:secretCount: {}
          f:watched:
            .: {}
            f:configMaps: {}
            f:names: {}
            f:parts: {}
            f:selector:
              .: {}
              f:matchLabels:
                .: {}
                f:app: {}
      manager: secret-watcher
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:26Z
  name: rolled
  namespace: watches
  uid: 7a4ef5bc-ab54-49e8-a85e-eb71468dbac6
spec:
  debounce: 1s
  restart:
    - kind: Deployment
      name: rolled
    - kind: StatefulSet
      name: rolled
    - kind: DaemonSet
      name: rolled
  secrets:
    - name: named
      optional: false
      requiredKeys:
        - token
    - name: absent
      optional: true
      requiredKeys: []
  selector:
    matchLabels:
      app: rolled
status:
  changed:
    - Secret named
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secrets
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMaps
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Baseline
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: ConfigMapBaseline
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Content
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Deployments
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: StatefulSets
    - lastTransitionTime: 2027-01-02T09:04:24Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: DaemonSets
  fingerprint: dfbc0bcac7ebe6a9f6c728811837b2cf
  lastChangeTime: 2027-01-02T09:04:24.983Z
  missing: []
  observedGeneration: 1
  restartPending: false
  rolling:
    - Deployment rolled
    - StatefulSet rolled
    - DaemonSet rolled
  secretCount: 2
  watched:
    configMaps: []
    names:
      - named
      - absent
    parts:
      - digest: 9c8ead10f031d93b13ad2e4dcb09e986e8856738717607153d37ae994812f641
        id: Secret named
      - digest: c5b8f6e153b530e25abc262bab30db8362efecadc610a0895be3ff54ee952895
        id: Secret selected
    selector:
      matchLabels:
        app: rolled
---
apiVersion: v1
kind: Secret
metadata:
  name: annotated
  namespace: watches
  uid: 77cde1e6-b3c6-4c0f-9cc9-12474e631736
  creationTimestamp: 2027-01-02T09:04:30Z
  annotations:
    windlass.dev/ignore-keys: ignored
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:counted: {}
          f:ignored: {}
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ignore-keys: {}
        f:type: {}
type: Opaque
stringData:
  counted: first
  ignored: during the upgrade
---
apiVersion: v1
kind: Secret
metadata:
  name: listed
  namespace: watches
  uid: 8df5304b-30fd-4a4c-a084-afb8f360e182
  creationTimestamp: 2027-01-02T09:04:30Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:counted: {}
          f:ignored: {}
        f:type: {}
type: Opaque
stringData:
  counted: first
  ignored: during the upgrade
---
apiVersion: v1
kind: Secret
metadata:
  name: named
  namespace: watches
  uid: 2a808bbe-6649-4f2b-950a-415de06fc40d
  creationTimestamp: 2027-01-02T09:04:24Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:token: {}
        f:type: {}
type: Opaque
stringData:
  token: second
---
apiVersion: v1
kind: Secret
metadata:
  name: pending
  namespace: watches
  uid: 762b2c9e-0073-4549-8e99-34fdfdc1135a
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:token: {}
        f:type: {}
type: Opaque
stringData:
  token: second
---
apiVersion: v1
kind: Secret
metadata:
  name: selected
  namespace: watches
  uid: 3a9882d2-3a9a-48f0-86d3-2a36dffae5e8
  creationTimestamp: 2027-01-02T09:04:24Z
  labels:
    app: rolled
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:token: {}
        f:metadata:
          f:labels:
            .: {}
            f:app: {}
        f:type: {}
type: Opaque
stringData:
  token: first
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: watches
  uid: ed0ed706-a072-4009-a1ee-6df589a59e8b
  creationTimestamp: 2027-01-02T09:04:30Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:counted: {}
          f:ignored: {}
data:
  counted: second
  ignored: during the upgrade
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: filtered
  namespace: watches
  uid: 470be1e1-0c47-4bb4-b8bd-997e1738fb01
  generation: 2
  creationTimestamp: 2027-01-02T09:04:30Z
  managedFields:
    - manager: secret-watcher/secretwatch/Deployments/watches/filtered
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:metadata:
              f:annotations:
                f:secrets.windlass.dev/filtered: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:nodeSelector: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: filtered
  template:
    metadata:
      labels:
        app: filtered
      annotations:
        secrets.windlass.dev/filtered: 2027-01-02T09:04:30.958Z
    spec:
      containers:
        - name: app
          image: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        node: none
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pending
  namespace: watches
  uid: 224278b9-0be1-4ff6-915d-6425ab6f17c6
  generation: 1
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:nodeSelector: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pending
  template:
    metadata:
      labels:
        app: pending
    spec:
      containers:
        - name: app
          image: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        node: none
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rolled
  namespace: watches
  uid: be05b153-ef32-414e-a8cd-d425cec3a180
  generation: 2
  creationTimestamp: 2027-01-02T09:04:24Z
  managedFields:
    - manager: secret-watcher/secretwatch/Deployments/watches/rolled
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:metadata:
              f:annotations:
                f:secrets.windlass.dev/rolled: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:nodeSelector: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: rolled
  template:
    metadata:
      labels:
        app: rolled
      annotations:
        secrets.windlass.dev/rolled: 2027-01-02T09:04:24.983Z
    spec:
      containers:
        - name: app
          image: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        node: none
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status: {}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rolled
  namespace: watches
  uid: 358bdc7d-cded-44d2-944e-23023d6ef38d
  generation: 2
  creationTimestamp: 2027-01-02T09:04:24Z
  managedFields:
    - manager: secret-watcher/secretwatch/StatefulSets/watches/rolled
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:metadata:
              f:annotations:
                f:secrets.windlass.dev/rolled: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:nodeSelector: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: rolled
  template:
    metadata:
      labels:
        app: rolled
      annotations:
        secrets.windlass.dev/rolled: 2027-01-02T09:04:24.983Z
    spec:
      containers:
        - name: app
          image: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        node: none
      securityContext: {}
      schedulerName: default-scheduler
  serviceName: ''
  podManagementPolicy: OrderedReady
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
  revisionHistoryLimit: 10
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
status:
  replicas: 0
  availableReplicas: 0
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: rolled
  namespace: watches
  uid: 77a83068-920d-44b5-8ee7-2df1c6ade3ab
  generation: 2
  creationTimestamp: 2027-01-02T09:04:24Z
  annotations:
    deprecated.daemonset.template.generation: '2'
  managedFields:
    - manager: secret-watcher/secretwatch/DaemonSets/watches/rolled
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:metadata:
              f:annotations:
                f:secrets.windlass.dev/rolled: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deprecated.daemonset.template.generation: {}
        f:spec:
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:nodeSelector: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
spec:
  selector:
    matchLabels:
      app: rolled
  template:
    metadata:
      labels:
        app: rolled
      annotations:
        secrets.windlass.dev/rolled: 2027-01-02T09:04:24.983Z
    spec:
      containers:
        - name: app
          image: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        node: none
      securityContext: {}
      schedulerName: default-scheduler
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 1
      maxSurge: 0
  revisionHistoryLimit: 10
status:
  currentNumberScheduled: 0
  numberMisscheduled: 0
  desiredNumberScheduled: 0
  numberReady: 0
