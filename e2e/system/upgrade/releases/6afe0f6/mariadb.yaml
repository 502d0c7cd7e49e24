apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"custom","namespace":"mariadb"},"spec":{"encoding":"latin1","privileges":["SELECT","INSERT","CREATE"],"rotation":{"every":"30d","overlap":"1s"},"schemaName":"prod_custom","secretName":"custom","secretTemplate":{"LOGIN":"{{username}}:{{password}}"}}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:13Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:every: {}
            f:overlap: {}
          f:schemaName: {}
          f:secretName: {}
          f:secretTemplate:
            .: {}
            f:LOGIN: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:13Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:nextRotationTime: {}
          f:observedGeneration: {}
          f:overlapSupported: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:17Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:17Z
  name: custom
  namespace: mariadb
  uid: b44e5273-88ac-4b0a-81b5-0f1f6bfb34db
spec:
  deletionPolicy: Retain
  encoding: latin1
  privileges:
    - SELECT
    - INSERT
    - CREATE
  rotation:
    every: 30d
    overlap: 1s
  schemaName: prod_custom
  secretName: custom
  secretTemplate:
    LOGIN: '{{username}}:{{password}}'
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:17.743Z
  nextRotationTime: 2027-02-01T09:04:17.743Z
  observedGeneration: 1
  overlapSupported: true
  schemaName: prod_custom
  secretName: custom
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_custom
  userName: prod_mariadb_custom_2uyiur0twb
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"defaults","namespace":"mariadb"},"spec":{}}
  creationTimestamp: 2027-01-02T09:04:12Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:12Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:14Z
  name: defaults
  namespace: mariadb
  uid: ae9a2e83-6c3d-4ded-b121-b61a3026ce7b
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:12Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:12.953Z
  observedGeneration: 1
  schemaName: prod_mariadb_defaults_tpcgcw1xz6
  secretName: defaults-secret
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_defaults_tpcgcw1xz6
  userName: prod_mariadb_defaults_tpcgcw1xz6
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"deleted","namespace":"mariadb"},"spec":{"deletionPolicy":"Delete"}}
  creationTimestamp: 2027-01-02T09:04:16Z
  deletionGracePeriodSeconds: 0
  deletionTimestamp: 2027-01-02T09:04:35Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 2
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:16Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:17Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:17Z
  name: deleted
  namespace: mariadb
  uid: eeb63894-fb59-4b50-9a81-537c78c74dff
spec:
  deletionPolicy: Delete
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:16Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:16.930Z
  observedGeneration: 1
  schemaName: prod_mariadb_deleted_tt9v56pwm4
  secretName: deleted-secret
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_deleted_tt9v56pwm4
  userName: prod_mariadb_deleted_tt9v56pwm4
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"ending-overlap","namespace":"mariadb"},"spec":{"rotation":{"overlap":"30s"},"secretName":"ending-overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:15Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:15Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:15Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:34Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:overlapEndTime: {}
          f:overlapSupported: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:35Z
  name: ending-overlap
  namespace: mariadb
  uid: 5e850537-85db-4052-a5c1-5bf4edfa8fd4
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 30s
  secretName: ending-overlap
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:35.310Z
  observedGeneration: 1
  overlapEndTime: 2027-01-02T09:05:05.310Z
  overlapSupported: true
  schemaName: prod_mariadb_ending_overlap_qyo2milgqy
  secretName: ending-overlap
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_ending_overlap_qyo2milgqy
  userName: prod_mariadb_ending_o_qyo2milgqy
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  creationTimestamp: 2027-01-02T09:04:30Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:30Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
          f:users: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:30Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
          f:users:
            .: {}
            k:{"name":"reports"}:
              .: {}
              f:name: {}
              f:privileges: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:30Z
  name: orphan
  namespace: mariadb
  uid: 69021f76-6066-469d-b235-1997935b7891
spec:
  deletionPolicy: Orphan
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
  secretName: orphan
  users:
    - name: reports
      privileges:
        - ALL
status:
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
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:30.093Z
  observedGeneration: 1
  schemaName: prod_mariadb_orphan_ky4v6d810l
  secretName: orphan
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_orphan_ky4v6d810l
  userName: prod_mariadb_orphan_ky4v6d810l
  users:
    - lastRotationTime: 2027-01-02T09:04:30.093Z
      name: reports
      secretName: orphan-reports-secret
      userName: prod_mariadb_reports_0mt3cjo9ni
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"overlap","namespace":"mariadb"},"spec":{"rotation":{"overlap":"24h"},"secretName":"overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:15Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:15Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:15Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:overlapEndTime: {}
          f:overlapSupported: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:34Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:34Z
  name: overlap
  namespace: mariadb
  uid: c127a04c-e5f6-4106-9827-5f362d13dd4d
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 24h
  secretName: overlap
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:15Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:34.706Z
  observedGeneration: 1
  overlapEndTime: 2027-01-03T09:04:34.706Z
  overlapSupported: true
  schemaName: prod_mariadb_overlap_rn77u42y19
  secretName: overlap
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_overlap_rn77u42y19
  userName: prod_mariadb_overlap_rn77u42y19
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"staged-told","namespace":"mariadb"},"spec":{"rotation":{"overlap":"1s"},"secretName":"staged-told"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:14Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:15Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:35Z
  name: staged-told
  namespace: mariadb
  uid: 1f8075e1-6bb7-463d-8ae9-cbdf8c8dc8b9
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 1s
  secretName: staged-told
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:14Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:14.760Z
  observedGeneration: 1
  schemaName: prod_mariadb_staged_told_wt86wxv97w
  secretName: staged-told
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_staged_told_wt86wxv97w
  userName: prod_mariadb_staged_t_wt86wxv97w
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"staged-untold","namespace":"mariadb"},"spec":{"rotation":{"overlap":"1s"},"secretName":"staged-untold"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:13Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:13Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:14Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:35Z
  name: staged-untold
  namespace: mariadb
  uid: 0431c54e-634f-44c3-b8d6-1b96d176f1f9
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 1s
  secretName: staged-untold
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:13Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:13.970Z
  observedGeneration: 1
  schemaName: prod_mariadb_staged_untold_lbju1ln4s4
  secretName: staged-untold
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_staged_untold_lbju1ln4s4
  userName: prod_mariadb_staged_u_lbju1ln4s4
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    windlass.dev/rotate: '1'
  creationTimestamp: 2027-01-02T09:04:28Z
  finalizers:
    - windlass.dev/mysql-schema.mysqlschema
  generation: 1
  managedFields:
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:28Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/rotate: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:encoding: {}
          f:privileges: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:users:
            .: {}
            k:{"name":"migrations"}:
              .: {}
              f:name: {}
              f:privileges: {}
              f:rotation:
                .: {}
                f:every: {}
                f:overlap: {}
            k:{"name":"reports"}:
              .: {}
              f:maxConnections: {}
              f:name: {}
              f:privileges: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:28Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"FormerUsers"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Plan"}:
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
            k:{"type":"Schema"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"User"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"UserSecrets"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Users"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:overlapEndTime: {}
          f:overlapSupported: {}
          f:schemaName: {}
          f:secretName: {}
          f:server: {}
          f:serverId: {}
          f:url: {}
          f:userName: {}
          f:users: {}
      manager: mysql-schema
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:29Z
  name: team
  namespace: mariadb
  uid: 61b79138-b86a-4962-979d-f5cd2ed859f6
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 24h
  users:
    - maxConnections: 5
      name: reports
      privileges:
        - SELECT
    - name: migrations
      privileges:
        - ALL
      rotation:
        every: 30d
        overlap: 24h
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:28Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:28.961Z
  observedGeneration: 1
  overlapEndTime: 2027-01-03T09:04:28.961Z
  overlapSupported: true
  schemaName: prod_mariadb_team_cj88x3ag3h
  secretName: team-secret
  server: default
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  userName: prod_mariadb_team_cj88x3ag3h
  users:
    - lastRotationTime: 2027-01-02T09:04:28.961Z
      name: reports
      overlapEndTime: 2027-01-03T09:04:28.961Z
      overlapSupported: true
      secretName: team-reports-secret
      userName: prod_mariadb_reports_jpok8mtry8
    - lastRotationTime: 2027-01-02T09:04:28.961Z
      name: migrations
      nextRotationTime: 2027-02-01T09:04:28.961Z
      overlapEndTime: 2027-01-03T09:04:28.961Z
      overlapSupported: true
      secretName: team-migrations-secret
      userName: prod_mariadb_migratio_7rgivporfm
---
apiVersion: v1
kind: Secret
metadata:
  name: custom
  namespace: mariadb
  uid: aed34a31-27b1-41c7-ab75-0f3a0b3b3c2e
  creationTimestamp: 2027-01-02T09:04:14Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:13.969Z b18f9ba2c4b3
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/custom
    windlass.dev/rotated-at: 2027-01-02T09:04:17.743Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: custom
      uid: b44e5273-88ac-4b0a-81b5-0f1f6bfb34db
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:18Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:LOGIN: {}
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"b44e5273-88ac-4b0a-81b5-0f1f6bfb34db"}: {}
type: Opaque
stringData:
  LOGIN: prod_mariadb_custom_2uyiur0twb:x_vH-W_KwxW_5UnfEMPW4TeL25q7zzsp
  database: prod_custom
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_custom
  password: x_vH-W_KwxW_5UnfEMPW4TeL25q7zzsp
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_custom_2uyiur0twb:x_vH-W_KwxW_5UnfEMPW4TeL25q7zzsp@db.example.com:3306/prod_custom
  username: prod_mariadb_custom_2uyiur0twb
---
apiVersion: v1
kind: Secret
metadata:
  name: defaults-secret
  namespace: mariadb
  uid: c0953a0c-23d4-4514-97e1-92ee1210b456
  creationTimestamp: 2027-01-02T09:04:14Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:12.953Z e693e39764a5
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/defaults
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: defaults
      uid: ae9a2e83-6c3d-4ded-b121-b61a3026ce7b
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:14Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"ae9a2e83-6c3d-4ded-b121-b61a3026ce7b"}: {}
type: Opaque
stringData:
  database: prod_mariadb_defaults_tpcgcw1xz6
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_defaults_tpcgcw1xz6
  password: y87eU1dl_vqj6ctdIW3kw8k_TsZKcyxl
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_defaults_tpcgcw1xz6:y87eU1dl_vqj6ctdIW3kw8k_TsZKcyxl@db.example.com:3306/prod_mariadb_defaults_tpcgcw1xz6
  username: prod_mariadb_defaults_tpcgcw1xz6
---
apiVersion: v1
kind: Secret
metadata:
  name: deleted-secret
  namespace: mariadb
  uid: 803ac64d-2229-4d15-8b03-52ae1f7735db
  creationTimestamp: 2027-01-02T09:04:17Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:16.930Z be6d4562e21a
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/deleted
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: deleted
      uid: eeb63894-fb59-4b50-9a81-537c78c74dff
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:17Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"eeb63894-fb59-4b50-9a81-537c78c74dff"}: {}
type: Opaque
stringData:
  database: prod_mariadb_deleted_tt9v56pwm4
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_deleted_tt9v56pwm4
  password: CnT42uMKIrunWF2PI-eFvD9-W1v3zwPF
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_deleted_tt9v56pwm4:CnT42uMKIrunWF2PI-eFvD9-W1v3zwPF@db.example.com:3306/prod_mariadb_deleted_tt9v56pwm4
  username: prod_mariadb_deleted_tt9v56pwm4
---
apiVersion: v1
kind: Secret
metadata:
  name: ending-overlap
  namespace: mariadb
  uid: c4573533-bb42-41b1-8fc7-3fc481c38297
  creationTimestamp: 2027-01-02T09:04:15Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:15.773Z bc99c6b1f710
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/ending-overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:35.310Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: ending-overlap
      uid: 5e850537-85db-4052-a5c1-5bf4edfa8fd4
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"5e850537-85db-4052-a5c1-5bf4edfa8fd4"}: {}
type: Opaque
stringData:
  database: prod_mariadb_ending_overlap_qyo2milgqy
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_ending_overlap_qyo2milgqy
  new-password: As2qyDWsBspTAT48bD-Zw6tkeE_YHMCY
  old-password: RhU-izHxsMD0Gh2Kh8Ws_YgRtikJIHbP
  password: As2qyDWsBspTAT48bD-Zw6tkeE_YHMCY
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_ending_o_qyo2milgqy:As2qyDWsBspTAT48bD-Zw6tkeE_YHMCY@db.example.com:3306/prod_mariadb_ending_overlap_qyo2milgqy
  username: prod_mariadb_ending_o_qyo2milgqy
---
apiVersion: v1
kind: Secret
metadata:
  name: orphan
  namespace: mariadb
  uid: 5dd08373-9778-4258-b88d-3b589ef018fd
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: 69021f76-6066-469d-b235-1997935b7891
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.093Z 3b3726343e2f
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/orphan
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:windlass.dev/owner-uid: {}
type: Opaque
stringData:
  database: prod_mariadb_orphan_ky4v6d810l
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_orphan_ky4v6d810l
  password: OrdjN-FnXN3fO53_FVuVvbuKI8lioiVj
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_orphan_ky4v6d810l:OrdjN-FnXN3fO53_FVuVvbuKI8lioiVj@db.example.com:3306/prod_mariadb_orphan_ky4v6d810l
  username: prod_mariadb_orphan_ky4v6d810l
---
apiVersion: v1
kind: Secret
metadata:
  name: orphan-reports-secret
  namespace: mariadb
  uid: 08d712b9-856f-487b-8cc9-b62ba228ca8a
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: 69021f76-6066-469d-b235-1997935b7891
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.093Z 58698a1fb262
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/orphan
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:windlass.dev/owner-uid: {}
type: Opaque
stringData:
  database: prod_mariadb_orphan_ky4v6d810l
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_orphan_ky4v6d810l
  password: onxbA-rU1XnJoAZ3M5kiq_rDqmveg4L5
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_reports_0mt3cjo9ni:onxbA-rU1XnJoAZ3M5kiq_rDqmveg4L5@db.example.com:3306/prod_mariadb_orphan_ky4v6d810l
  username: prod_mariadb_reports_0mt3cjo9ni
---
apiVersion: v1
kind: Secret
metadata:
  name: orphaned
  namespace: mariadb
  uid: 9531d8ee-3c2b-44c3-bd55-9e99cd41f6de
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: 02425fcc-8982-4ff5-b538-6307da352fad
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.279Z e975e21dd910
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/orphaned
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:windlass.dev/owner-uid: {}
type: Opaque
stringData:
  database: prod_mariadb_orphaned_xz1g494h51
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_orphaned_xz1g494h51
  password: fPrEopwdlEEF9gNDLdO7vkf-AmSrq6v-
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_orphaned_xz1g494h51:fPrEopwdlEEF9gNDLdO7vkf-AmSrq6v-@db.example.com:3306/prod_mariadb_orphaned_xz1g494h51
  username: prod_mariadb_orphaned_xz1g494h51
---
apiVersion: v1
kind: Secret
metadata:
  name: orphaned-reports-secret
  namespace: mariadb
  uid: 7913a78d-8e14-473c-b99e-2b2bde653fa0
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: 02425fcc-8982-4ff5-b538-6307da352fad
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.279Z a5946efe9f92
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/orphaned
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:windlass.dev/owner-uid: {}
type: Opaque
stringData:
  database: prod_mariadb_orphaned_xz1g494h51
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_orphaned_xz1g494h51
  password: J3EjNOJt0i-Gf-la0sIDZf_iAuQPq_JI
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_reports_pcil18r08h:J3EjNOJt0i-Gf-la0sIDZf_iAuQPq_JI@db.example.com:3306/prod_mariadb_orphaned_xz1g494h51
  username: prod_mariadb_reports_pcil18r08h
---
apiVersion: v1
kind: Secret
metadata:
  name: overlap
  namespace: mariadb
  uid: 1e271672-bd4f-45f0-a179-044f38895cc7
  creationTimestamp: 2027-01-02T09:04:15Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:15.270Z 9ba03e446370
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:34.706Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: overlap
      uid: c127a04c-e5f6-4106-9827-5f362d13dd4d
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:34Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"c127a04c-e5f6-4106-9827-5f362d13dd4d"}: {}
type: Opaque
stringData:
  database: prod_mariadb_overlap_rn77u42y19
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_overlap_rn77u42y19
  new-password: ckd_TQUvebDv2pxvZ4ifAI0rdH-JgkP9
  old-password: JgPmYKeCW-9JqIx96s3o37yacFFu-PmN
  password: ckd_TQUvebDv2pxvZ4ifAI0rdH-JgkP9
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_overlap_rn77u42y19:ckd_TQUvebDv2pxvZ4ifAI0rdH-JgkP9@db.example.com:3306/prod_mariadb_overlap_rn77u42y19
  username: prod_mariadb_overlap_rn77u42y19
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-told
  namespace: mariadb
  uid: 7ee37422-2b0b-4261-b0ca-5abfce615e28
  creationTimestamp: 2027-01-02T09:04:14Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:14.760Z 01802834860d
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/staged-told
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: staged-told
      uid: 1f8075e1-6bb7-463d-8ae9-cbdf8c8dc8b9
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"1f8075e1-6bb7-463d-8ae9-cbdf8c8dc8b9"}: {}
type: Opaque
stringData:
  database: prod_mariadb_staged_told_wt86wxv97w
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_staged_told_wt86wxv97w
  new-password: lz-8gC4gUNH_1Uazax89cWe5_ewh2gY5
  old-password: vK0wTBhdC--3Jvu26Iyg6_SVA7txetf-
  password: vK0wTBhdC--3Jvu26Iyg6_SVA7txetf-
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_staged_t_wt86wxv97w:vK0wTBhdC--3Jvu26Iyg6_SVA7txetf-@db.example.com:3306/prod_mariadb_staged_told_wt86wxv97w
  username: prod_mariadb_staged_t_wt86wxv97w
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-untold
  namespace: mariadb
  uid: 21e4bdab-b6c3-4a93-ba79-31f055e39c3c
  creationTimestamp: 2027-01-02T09:04:14Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:13.970Z 97b9fd5ec0c8
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/staged-untold
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: staged-untold
      uid: 0431c54e-634f-44c3-b8d6-1b96d176f1f9
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"0431c54e-634f-44c3-b8d6-1b96d176f1f9"}: {}
type: Opaque
stringData:
  database: prod_mariadb_staged_untold_lbju1ln4s4
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_staged_untold_lbju1ln4s4
  new-password: Z3To00E5UqiafxaPq2iH1sG_-wPtT3Db
  old-password: YxjJ5YUgByARiUJmF-_7dW-hSvoh4Lgv
  password: YxjJ5YUgByARiUJmF-_7dW-hSvoh4Lgv
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_staged_u_lbju1ln4s4:YxjJ5YUgByARiUJmF-_7dW-hSvoh4Lgv@db.example.com:3306/prod_mariadb_staged_untold_lbju1ln4s4
  username: prod_mariadb_staged_u_lbju1ln4s4
---
apiVersion: v1
kind: Secret
metadata:
  name: team-migrations-secret
  namespace: mariadb
  uid: 7a7c2df4-fb5d-4f37-9145-32ebdd374175
  creationTimestamp: 2027-01-02T09:04:28Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:28.473Z c30eb5828209
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.961Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 61b79138-b86a-4962-979d-f5cd2ed859f6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:29Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"61b79138-b86a-4962-979d-f5cd2ed859f6"}: {}
type: Opaque
stringData:
  database: prod_mariadb_team_cj88x3ag3h
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  new-password: W0c-eKCeefYfa01so1niiT_ONE6FIzCZ
  old-password: bdmI_YB-HsCdFX6rK5TC32vIt4gynsPp
  password: W0c-eKCeefYfa01so1niiT_ONE6FIzCZ
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_migratio_7rgivporfm:W0c-eKCeefYfa01so1niiT_ONE6FIzCZ@db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  username: prod_mariadb_migratio_7rgivporfm
---
apiVersion: v1
kind: Secret
metadata:
  name: team-reports-secret
  namespace: mariadb
  uid: 9902a542-aabb-444a-a3ee-d02fa83bebd2
  creationTimestamp: 2027-01-02T09:04:28Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:28.473Z 857bc91e3a19
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.961Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 61b79138-b86a-4962-979d-f5cd2ed859f6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:29Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"61b79138-b86a-4962-979d-f5cd2ed859f6"}: {}
type: Opaque
stringData:
  database: prod_mariadb_team_cj88x3ag3h
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  new-password: Km6kElQUeV-DxB_HW_PqziCzi95ctafg
  old-password: MgSd31s_6N-BdUv2P-i1Jmu2NTpelnU2
  password: Km6kElQUeV-DxB_HW_PqziCzi95ctafg
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_reports_jpok8mtry8:Km6kElQUeV-DxB_HW_PqziCzi95ctafg@db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  username: prod_mariadb_reports_jpok8mtry8
---
apiVersion: v1
kind: Secret
metadata:
  name: team-secret
  namespace: mariadb
  uid: 0f7bbb38-1eae-43e9-ae7b-eb75e6d36410
  creationTimestamp: 2027-01-02T09:04:28Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:28.473Z 2c81710e4592
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mariadb/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.961Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 61b79138-b86a-4962-979d-f5cd2ed859f6
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:28Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:database: {}
          f:host: {}
          f:jdbc-url: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:port: {}
          f:type: {}
          f:uri: {}
          f:username: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/generated: {}
            f:windlass.dev/ignore-keys: {}
            f:windlass.dev/overlap-supported: {}
            f:windlass.dev/owner: {}
            f:windlass.dev/rotated-at: {}
            f:windlass.dev/rotated-for: {}
            f:windlass.dev/rotation-phase: {}
            f:windlass.dev/server-id: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
          f:ownerReferences:
            k:{"uid":"61b79138-b86a-4962-979d-f5cd2ed859f6"}: {}
type: Opaque
stringData:
  database: prod_mariadb_team_cj88x3ag3h
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  new-password: SilRAbhhv6_uG2dLkqGs1uqSgs_J7J7k
  old-password: fu4juK1y8gPCPHq0PmdDywjxZJl0_T-o
  password: SilRAbhhv6_uG2dLkqGs1uqSgs_J7J7k
  port: '3306'
  type: mysql
  uri: mysql://prod_mariadb_team_cj88x3ag3h:SilRAbhhv6_uG2dLkqGs1uqSgs_J7J7k@db.example.com:3306/prod_mariadb_team_cj88x3ag3h
  username: prod_mariadb_team_cj88x3ag3h
