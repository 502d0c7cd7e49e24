apiVersion: apps.windlass.dev/v1
kind: WebApp
metadata:
  creationTimestamp: 2027-01-02T09:04:33Z
  finalizers:
    - windlass.dev/web-app.webapp
  generation: 2
  managedFields:
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/web-app.webapp": {}
      manager: web-app
      operation: Update
      time: 2027-01-02T09:04:33Z
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Certificate"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Config"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Deployment"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DisruptionBudget"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ingress"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Migration"}:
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
            k:{"type":"Rollout"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Service"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:image: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:runs:
            .: {}
            f:Migration:
              .: {}
              f:job: {}
              f:key: {}
              f:lastSucceeded: {}
              f:number: {}
              f:state: {}
              f:succeeded: {}
          f:selector: {}
          f:serviceName: {}
      manager: web-app
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:33Z
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:config:
            .: {}
            f:a.txt: {}
          f:env: {}
          f:image: {}
          f:maxUnavailable: {}
          f:migration:
            .: {}
            f:command: {}
            f:timeoutSeconds: {}
          f:port: {}
          f:replicas: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:33Z
  name: migrating
  namespace: apps
  uid: 7bf5268a-92af-448a-8959-83f2ae020510
spec:
  config:
    a.txt: a
  env:
    - name: URL
      valueFrom:
        secretKeyRef:
          key: uri
          name: database
  image: store:2
  maxUnavailable: 25%
  migration:
    command:
      - migrate
    timeoutSeconds: 600
  port: 8080
  replicas: 1
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: Job apps/migrating-migration-2ff16b2962 is running
      observedGeneration: 2
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Config
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: Job apps/migrating-migration-2ff16b2962 is running
      observedGeneration: 2
      reason: Running
      status: 'False'
      type: Migration
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Deployment
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Rollout
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: DisruptionBudget
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Service
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Absent
      status: 'False'
      type: Ingress
    - lastTransitionTime: 2027-01-02T09:04:33Z
      message: ''
      observedGeneration: 2
      reason: Absent
      status: 'False'
      type: Certificate
  image: store:1
  observedGeneration: 2
  replicas: 1
  runs:
    Migration:
      job: apps/migrating-migration-2ff16b2962
      key: store:2
      lastSucceeded: store:1
      number: 2
      state: Running
      succeeded:
        - store:1
  selector: apps.windlass.dev/server=migrating
  serviceName: migrating
---
apiVersion: apps.windlass.dev/v1
kind: WebApp
metadata:
  creationTimestamp: 2027-01-02T09:04:31Z
  finalizers:
    - windlass.dev/web-app.webapp
  generation: 2
  managedFields:
    - apiVersion: apps.windlass.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:command: {}
          f:config:
            f:settings.json: {}
          f:env:
            f:MODE: {}
            f:REGION: {}
          f:host: {}
          f:image: {}
          f:migrate: {}
          f:port: {}
          f:replicas: {}
      manager: windlass-test
      operation: Apply
      time: 2027-01-02T09:04:31Z
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:maxUnavailable: {}
          f:readinessPath: {}
      manager: platform-team
      operation: Update
      time: 2027-01-02T09:04:32Z
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/web-app.webapp": {}
      manager: web-app
      operation: Update
      time: 2027-01-02T09:04:32Z
    - apiVersion: apps.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Certificate"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Config"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Deployment"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DisruptionBudget"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ingress"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Migration"}:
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
            k:{"type":"Rollout"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Service"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:image: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:runs:
            .: {}
            f:Migration:
              .: {}
              f:job: {}
              f:key: {}
              f:lastSucceeded: {}
              f:number: {}
              f:state: {}
              f:succeeded: {}
          f:selector: {}
          f:serviceName: {}
      manager: web-app
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:33Z
  name: old-version
  namespace: apps
  uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
spec:
  command:
    - serve
  config:
    settings.json: '{}'
  env:
    - name: MODE
      value: live
    - name: REGION
      value: eu
  image: old:1
  ingress:
    host: old.example.com
  maxUnavailable: 1
  migration:
    command:
      - migrate
    timeoutSeconds: 600
  port: 3000
  readinessPath: /healthz
  replicas: 2
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: Everything is as specified
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Config
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Migration
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Deployment
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Rollout
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: DisruptionBudget
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Service
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Reconciled
      status: 'True'
      type: Ingress
    - lastTransitionTime: 2027-01-02T09:04:32Z
      message: ''
      observedGeneration: 2
      reason: Absent
      status: 'False'
      type: Certificate
  image: old:1
  observedGeneration: 2
  replicas: 2
  runs:
    Migration:
      job: apps/old-version-migration-d4f8aba1d5
      key: old:1
      lastSucceeded: old:1
      number: 1
      state: Succeeded
      succeeded:
        - old:1
  selector: apps.windlass.dev/server=old-version
  serviceName: old-version
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: migrating-config
  namespace: apps
  uid: 99c6f6ff-d0e2-434a-88ee-9d1ba34d7efe
  creationTimestamp: 2027-01-02T09:04:33Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/migrating
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: migrating
      uid: 7bf5268a-92af-448a-8959-83f2ae020510
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Config
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:a.txt: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"7bf5268a-92af-448a-8959-83f2ae020510"}: {}
data:
  a.txt: a
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: old-version-config
  namespace: apps
  uid: 371960eb-addb-48d3-9cf2-5b5df078a75e
  creationTimestamp: 2027-01-02T09:04:31Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Config
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:settings.json: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
data:
  settings.json: '{}'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: migrating
  namespace: apps
  uid: 6d3db3f0-4281-489a-b9fc-a77d1318b9f7
  generation: 1
  creationTimestamp: 2027-01-02T09:04:33Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/desired: dffd781c338636ca
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/migrating
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: migrating
      uid: 7bf5268a-92af-448a-8959-83f2ae020510
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Deployment
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/desired: {}
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"7bf5268a-92af-448a-8959-83f2ae020510"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:annotations:
                f:apps.windlass.dev/config: {}
              f:labels:
                f:apps.windlass.dev/server: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:env:
                    k:{"name":"URL"}:
                      .: {}
                      f:name: {}
                      f:valueFrom:
                        f:secretKeyRef: {}
                  f:image: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":8080,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                  f:readinessProbe:
                    f:tcpSocket:
                      f:port: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:securityContext:
                f:runAsNonRoot: {}
                f:seccompProfile:
                  f:type: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:configMap:
                    f:name: {}
                  f:name: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      subresource: status
spec:
  replicas: 1
  selector:
    matchLabels:
      apps.windlass.dev/server: migrating
  template:
    metadata:
      labels:
        apps.windlass.dev/server: migrating
      annotations:
        apps.windlass.dev/config: 058873189393207a9e1667912a57df8125dcd2b44bb2fe09816dc09913c34ae2
    spec:
      volumes:
        - name: config
          configMap:
            name: migrating-config
            defaultMode: 420
      containers:
        - name: app
          image: store:1
          ports:
            - name: http
              containerPort: 8080
              protocol: TCP
          env:
            - name: URL
              valueFrom:
                secretKeyRef:
                  name: database
                  key: uri
          resources: {}
          volumeMounts:
            - name: config
              readOnly: true
              mountPath: /etc/config
          readinessProbe:
            tcpSocket:
              port: http
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: old-version
  namespace: apps
  uid: b8a4a298-6ab9-4a55-8527-1b1317a6fa43
  generation: 1
  creationTimestamp: 2027-01-02T09:04:32Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/desired: ffbdd1f40a2a34ee
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Deployment
      operation: Apply
      apiVersion: apps/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/desired: {}
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:annotations:
                f:apps.windlass.dev/config: {}
              f:labels:
                f:apps.windlass.dev/server: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:command: {}
                  f:env:
                    k:{"name":"MODE"}:
                      .: {}
                      f:name: {}
                      f:value: {}
                    k:{"name":"REGION"}:
                      .: {}
                      f:name: {}
                      f:value: {}
                  f:image: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":3000,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                  f:readinessProbe:
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:securityContext:
                f:runAsNonRoot: {}
                f:seccompProfile:
                  f:type: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:configMap:
                    f:name: {}
                  f:name: {}
    - manager: windlass-test
      operation: Update
      apiVersion: apps/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      subresource: status
spec:
  replicas: 2
  selector:
    matchLabels:
      apps.windlass.dev/server: old-version
  template:
    metadata:
      labels:
        apps.windlass.dev/server: old-version
      annotations:
        apps.windlass.dev/config: 1da7eafc8cb7a385b240ba39b3a38638738b879921f6cc38eed44daa96134cd6
    spec:
      volumes:
        - name: config
          configMap:
            name: old-version-config
            defaultMode: 420
      containers:
        - name: app
          image: old:1
          command:
            - serve
          ports:
            - name: http
              containerPort: 3000
              protocol: TCP
          env:
            - name: MODE
              value: live
            - name: REGION
              value: eu
          resources: {}
          volumeMounts:
            - name: config
              readOnly: true
              mountPath: /etc/config
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
              scheme: HTTP
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrating-migration-2ff16b2962
  namespace: apps
  uid: eb49185d-a16c-4452-9825-adac6410c739
  generation: 1
  creationTimestamp: 2027-01-02T09:04:33Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    apps.windlass.dev/secret-versions: ''
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/migrating
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: migrating
      uid: 7bf5268a-92af-448a-8959-83f2ae020510
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - windlass.dev/web-app.webapp
  managedFields:
    - manager: web-app/webapp/Migration
      operation: Apply
      apiVersion: batch/v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:apps.windlass.dev/secret-versions: {}
            f:windlass.dev/owner: {}
          f:finalizers:
            v:"windlass.dev/web-app.webapp": {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"7bf5268a-92af-448a-8959-83f2ae020510"}: {}
        f:spec:
          f:activeDeadlineSeconds: {}
          f:backoffLimit: {}
          f:template:
            f:metadata:
              f:labels:
                f:apps.windlass.dev/migration: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:command: {}
                  f:env:
                    k:{"name":"URL"}:
                      .: {}
                      f:name: {}
                      f:valueFrom:
                        f:secretKeyRef: {}
                  f:image: {}
                  f:name: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:restartPolicy: {}
              f:securityContext:
                f:runAsNonRoot: {}
                f:seccompProfile:
                  f:type: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:configMap:
                    f:name: {}
                  f:name: {}
spec:
  parallelism: 1
  completions: 1
  activeDeadlineSeconds: 600
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: eb49185d-a16c-4452-9825-adac6410c739
  manualSelector: false
  template:
    metadata:
      labels:
        apps.windlass.dev/migration: migrating
        batch.kubernetes.io/controller-uid: eb49185d-a16c-4452-9825-adac6410c739
        batch.kubernetes.io/job-name: migrating-migration-2ff16b2962
        controller-uid: eb49185d-a16c-4452-9825-adac6410c739
        job-name: migrating-migration-2ff16b2962
    spec:
      volumes:
        - name: config
          configMap:
            name: migrating-config
            defaultMode: 420
      containers:
        - name: app
          image: store:2
          command:
            - migrate
          env:
            - name: URL
              valueFrom:
                secretKeyRef:
                  name: database
                  key: uri
          resources: {}
          volumeMounts:
            - name: config
              readOnly: true
              mountPath: /etc/config
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: old-version-migration-d4f8aba1d5
  namespace: apps
  uid: 96387d7b-37ce-4b91-98ae-94013d586085
  generation: 1
  creationTimestamp: 2027-01-02T09:04:32Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    apps.windlass.dev/secret-versions: ''
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Migration
      operation: Apply
      apiVersion: batch/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:apps.windlass.dev/secret-versions: {}
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
        f:spec:
          f:activeDeadlineSeconds: {}
          f:backoffLimit: {}
          f:template:
            f:metadata:
              f:labels:
                f:apps.windlass.dev/migration: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:command: {}
                  f:env:
                    k:{"name":"MODE"}:
                      .: {}
                      f:name: {}
                      f:value: {}
                    k:{"name":"REGION"}:
                      .: {}
                      f:name: {}
                      f:value: {}
                  f:image: {}
                  f:name: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:restartPolicy: {}
              f:securityContext:
                f:runAsNonRoot: {}
                f:seccompProfile:
                  f:type: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:configMap:
                    f:name: {}
                  f:name: {}
    - manager: windlass-test
      operation: Update
      apiVersion: batch/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:completionTime: {}
          f:conditions: {}
          f:startTime: {}
      subresource: status
spec:
  parallelism: 1
  completions: 1
  activeDeadlineSeconds: 600
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 96387d7b-37ce-4b91-98ae-94013d586085
  manualSelector: false
  template:
    metadata:
      labels:
        apps.windlass.dev/migration: old-version
        batch.kubernetes.io/controller-uid: 96387d7b-37ce-4b91-98ae-94013d586085
        batch.kubernetes.io/job-name: old-version-migration-d4f8aba1d5
        controller-uid: 96387d7b-37ce-4b91-98ae-94013d586085
        job-name: old-version-migration-d4f8aba1d5
    spec:
      volumes:
        - name: config
          configMap:
            name: old-version-config
            defaultMode: 420
      containers:
        - name: app
          image: old:1
          command:
            - migrate
          env:
            - name: MODE
              value: live
            - name: REGION
              value: eu
          resources: {}
          volumeMounts:
            - name: config
              readOnly: true
              mountPath: /etc/config
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: null
    - type: Complete
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: null
  startTime: 2027-01-02T09:04:32Z
  completionTime: 2027-01-02T09:04:32Z
---
apiVersion: v1
kind: Service
metadata:
  name: migrating
  namespace: apps
  uid: a71139d5-f023-49a2-95a6-7cd682001ab1
  creationTimestamp: 2027-01-02T09:04:33Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/migrating
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: migrating
      uid: 7bf5268a-92af-448a-8959-83f2ae020510
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Service
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"7bf5268a-92af-448a-8959-83f2ae020510"}: {}
        f:spec:
          f:ports:
            k:{"port":80,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:targetPort: {}
          f:selector: {}
spec:
  ports:
    - name: http
      protocol: TCP
      port: 80
      targetPort: http
  selector:
    apps.windlass.dev/server: migrating
  clusterIP: 10.96.213.113
  clusterIPs:
    - 10.96.213.113
  type: ClusterIP
  sessionAffinity: None
  ipFamilies:
    - IPv4
  ipFamilyPolicy: SingleStack
  internalTrafficPolicy: Cluster
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  name: old-version
  namespace: apps
  uid: f9b82fff-71e8-49b5-b3dd-cbf0441ed1e4
  creationTimestamp: 2027-01-02T09:04:32Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Service
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
        f:spec:
          f:ports:
            k:{"port":80,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:targetPort: {}
          f:selector: {}
spec:
  ports:
    - name: http
      protocol: TCP
      port: 80
      targetPort: http
  selector:
    apps.windlass.dev/server: old-version
  clusterIP: 10.96.212.236
  clusterIPs:
    - 10.96.212.236
  type: ClusterIP
  sessionAffinity: None
  ipFamilies:
    - IPv4
  ipFamilyPolicy: SingleStack
  internalTrafficPolicy: Cluster
status:
  loadBalancer: {}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: old-version
  namespace: apps
  uid: eaf869ec-33d2-4fd8-a772-889c6f7e4e7e
  generation: 1
  creationTimestamp: 2027-01-02T09:04:32Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/Ingress
      operation: Apply
      apiVersion: networking.k8s.io/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
        f:spec:
          f:rules: {}
spec:
  rules:
    - host: old.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: old-version
                port:
                  name: http
status:
  loadBalancer: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: migrating
  namespace: apps
  uid: 5148c183-3321-423e-9e12-fc5d281702e2
  generation: 1
  creationTimestamp: 2027-01-02T09:04:33Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/migrating
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: migrating
      uid: 7bf5268a-92af-448a-8959-83f2ae020510
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/DisruptionBudget
      operation: Apply
      apiVersion: policy/v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"7bf5268a-92af-448a-8959-83f2ae020510"}: {}
        f:spec:
          f:maxUnavailable: {}
          f:selector: {}
          f:unhealthyPodEvictionPolicy: {}
spec:
  selector:
    matchLabels:
      apps.windlass.dev/server: migrating
  maxUnavailable: 25%
  unhealthyPodEvictionPolicy: AlwaysAllow
status:
  disruptionsAllowed: 0
  currentHealthy: 0
  desiredHealthy: 0
  expectedPods: 0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: old-version
  namespace: apps
  uid: d87af9d9-41a6-4da0-9e55-e2519ad7e3b2
  generation: 2
  creationTimestamp: 2027-01-02T09:04:31Z
  labels:
    app.kubernetes.io/managed-by: web-app
  annotations:
    windlass.dev/owner: WebApp.apps.windlass.dev/apps/old-version
  ownerReferences:
    - apiVersion: apps.windlass.dev/v1
      kind: WebApp
      name: old-version
      uid: 480419f4-cfd4-4460-956c-fc36e3efcdb6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: web-app/webapp/DisruptionBudget
      operation: Apply
      apiVersion: policy/v1
      time: 2027-01-02T09:04:32Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/owner: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"480419f4-cfd4-4460-956c-fc36e3efcdb6"}: {}
        f:spec:
          f:maxUnavailable: {}
          f:selector: {}
          f:unhealthyPodEvictionPolicy: {}
spec:
  selector:
    matchLabels:
      apps.windlass.dev/server: old-version
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
status:
  disruptionsAllowed: 0
  currentHealthy: 0
  desiredHealthy: 0
  expectedPods: 0
