apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  creationTimestamp: 2027-01-02T09:04:29Z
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
      time: 2027-01-02T09:04:29Z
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
      time: 2027-01-02T09:04:29Z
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
          f:server: {}
          f:users:
            .: {}
            k:{"name":"reports"}:
              .: {}
              f:name: {}
              f:privileges: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:29Z
  name: abroad
  namespace: mysql
  uid: 7ad333d6-ed39-4a8e-a470-7470652f764a
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
  server: eu
  users:
    - name: reports
      privileges:
        - SELECT
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:29.163Z
  observedGeneration: 1
  schemaName: prod_mysql_abroad_4uvz444z5s
  secretName: abroad-secret
  server: eu
  serverId: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  url: jdbc:mysql://eu.example.com:3306/prod_mysql_abroad_4uvz444z5s
  userName: prod_mysql_abroad_4uvz444z5s
  users:
    - lastRotationTime: 2027-01-02T09:04:29.163Z
      name: reports
      secretName: abroad-reports-secret
      userName: prod_mysql_reports_ab_lb3pgatjyd
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"custom","namespace":"mysql"},"spec":{"encoding":"latin1","privileges":["SELECT","INSERT","CREATE"],"rotation":{"every":"30d","overlap":"1s"},"schemaName":"prod_custom","secretName":"custom","secretTemplate":{"LOGIN":"{{username}}:{{password}}"}}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:05Z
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
      time: 2027-01-02T09:04:05Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:07Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:10Z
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
      time: 2027-01-02T09:04:11Z
  name: custom
  namespace: mysql
  uid: 7734ba1a-da9e-4f05-8765-4cdd74193ffc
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
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:10.930Z
  nextRotationTime: 2027-02-01T09:04:10.930Z
  observedGeneration: 1
  overlapSupported: true
  schemaName: prod_custom
  secretName: custom
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_custom
  userName: prod_mysql_custom_x91n6nomhr
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"defaults","namespace":"mysql"},"spec":{}}
  creationTimestamp: 2027-01-02T09:04:05Z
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
      time: 2027-01-02T09:04:05Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:07Z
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
      time: 2027-01-02T09:04:08Z
  name: defaults
  namespace: mysql
  uid: c2ba1045-bb47-4ee1-b63e-03006df09b1f
spec:
  deletionPolicy: Retain
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:05Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:05.437Z
  observedGeneration: 1
  schemaName: prod_mysql_defaults_yhe5t3hliv
  secretName: defaults-secret
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_defaults_yhe5t3hliv
  userName: prod_mysql_defaults_yhe5t3hliv
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"deleted","namespace":"mysql"},"spec":{"deletionPolicy":"Delete"}}
  creationTimestamp: 2027-01-02T09:04:09Z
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
      time: 2027-01-02T09:04:09Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:09Z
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
      time: 2027-01-02T09:04:10Z
  name: deleted
  namespace: mysql
  uid: 493515ff-8959-4bb3-831b-dbdab6a237d5
spec:
  deletionPolicy: Delete
  encoding: utf8mb4
  privileges:
    - ALL
  rotation:
    overlap: 10m
status:
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:09Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:09.727Z
  observedGeneration: 1
  schemaName: prod_mysql_deleted_mtxhhuf86b
  secretName: deleted-secret
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_deleted_mtxhhuf86b
  userName: prod_mysql_deleted_mtxhhuf86b
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"ending-overlap","namespace":"mysql"},"spec":{"rotation":{"overlap":"30s"},"secretName":"ending-overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:08Z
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
      time: 2027-01-02T09:04:08Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:08Z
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
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:35Z
  name: ending-overlap
  namespace: mysql
  uid: b3155899-47af-4061-b625-fa94ed128f6e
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
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:08Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:35.255Z
  observedGeneration: 1
  overlapEndTime: 2027-01-02T09:05:05.255Z
  overlapSupported: true
  schemaName: prod_mysql_ending_overlap_b3z5j2xa6h
  secretName: ending-overlap
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_ending_overlap_b3z5j2xa6h
  userName: prod_mysql_ending_ove_b3z5j2xa6h
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  creationTimestamp: 2027-01-02T09:04:29Z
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
      time: 2027-01-02T09:04:29Z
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
      time: 2027-01-02T09:04:29Z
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
      time: 2027-01-02T09:04:29Z
  name: orphan
  namespace: mysql
  uid: a1c446af-6d0e-4a09-b068-603b9eb524be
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
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:29Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:29.494Z
  observedGeneration: 1
  schemaName: prod_mysql_orphan_b8kdsajogj
  secretName: orphan
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_orphan_b8kdsajogj
  userName: prod_mysql_orphan_b8kdsajogj
  users:
    - lastRotationTime: 2027-01-02T09:04:29.494Z
      name: reports
      secretName: orphan-reports-secret
      userName: prod_mysql_reports_or_jr4kz1dbil
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"overlap","namespace":"mysql"},"spec":{"rotation":{"overlap":"24h"},"secretName":"overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:07Z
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
      time: 2027-01-02T09:04:07Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:08Z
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
  namespace: mysql
  uid: cd698576-c69d-4fa0-841d-665847781a84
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
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:34.794Z
  observedGeneration: 1
  overlapEndTime: 2027-01-03T09:04:34.794Z
  overlapSupported: true
  schemaName: prod_mysql_overlap_2ori6deasf
  secretName: overlap
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_overlap_2ori6deasf
  userName: prod_mysql_overlap_2ori6deasf
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"staged-told","namespace":"mysql"},"spec":{"rotation":{"overlap":"1s"},"secretName":"staged-told"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:07Z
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
      time: 2027-01-02T09:04:07Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:07Z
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
      time: 2027-01-02T09:04:08Z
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
  namespace: mysql
  uid: ce9050c4-df0c-409d-8f20-5886757f3200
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
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:07Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:07.225Z
  observedGeneration: 1
  schemaName: prod_mysql_staged_told_yfpw02tjbe
  secretName: staged-told
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_staged_told_yfpw02tjbe
  userName: prod_mysql_staged_tol_yfpw02tjbe
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"mysql.windlass.dev/v1","kind":"MySQLSchema","metadata":{"annotations":{},"name":"staged-untold","namespace":"mysql"},"spec":{"rotation":{"overlap":"1s"},"secretName":"staged-untold"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:06Z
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
      time: 2027-01-02T09:04:06Z
    - apiVersion: mysql.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/mysql-schema.mysqlschema": {}
      manager: mysql-schema
      operation: Update
      time: 2027-01-02T09:04:07Z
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
      time: 2027-01-02T09:04:08Z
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
  namespace: mysql
  uid: ecf695c5-f310-4297-902f-acb393a5e379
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
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:06Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:06.608Z
  observedGeneration: 1
  schemaName: prod_mysql_staged_untold_ckd2sc4qap
  secretName: staged-untold
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_staged_untold_ckd2sc4qap
  userName: prod_mysql_staged_unt_ckd2sc4qap
---
apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  annotations:
    windlass.dev/rotate: '1'
  creationTimestamp: 2027-01-02T09:04:27Z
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
      time: 2027-01-02T09:04:27Z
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
  name: team
  namespace: mysql
  uid: 560470f3-5225-41d4-87f3-b05f364643c1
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
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Plan
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Schema
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: User
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: UserSecrets
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Users
    - lastTransitionTime: 2027-01-02T09:04:27Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: FormerUsers
  lastRotationTime: 2027-01-02T09:04:28.311Z
  observedGeneration: 1
  overlapEndTime: 2027-01-03T09:04:28.311Z
  overlapSupported: true
  schemaName: prod_mysql_team_523a51uvwh
  secretName: team-secret
  server: default
  serverId: 3094f759-2202-4914-8bca-93547ad023be
  url: jdbc:mysql://db.example.com:3306/prod_mysql_team_523a51uvwh
  userName: prod_mysql_team_523a51uvwh
  users:
    - lastRotationTime: 2027-01-02T09:04:28.311Z
      name: reports
      overlapEndTime: 2027-01-03T09:04:28.311Z
      overlapSupported: true
      secretName: team-reports-secret
      userName: prod_mysql_reports_te_idv4s2xlr8
    - lastRotationTime: 2027-01-02T09:04:28.311Z
      name: migrations
      nextRotationTime: 2027-02-01T09:04:28.311Z
      overlapEndTime: 2027-01-03T09:04:28.311Z
      overlapSupported: true
      secretName: team-migrations-secret
      userName: prod_mysql_migrations_rfbuhvnibz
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
        f:status:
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
      time: 2027-01-02T09:04:26Z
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
  name: shop
  namespace: mysql
  uid: 01d05798-4e74-47bb-8ef9-aed4c95b50d9
spec:
  debounce: 1s
  restart:
    - kind: Deployment
      name: shop
  secrets:
    - name: defaults-secret
      optional: false
      requiredKeys: []
    - name: custom
      optional: false
      requiredKeys: []
status:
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
  fingerprint: fa4fd31996de67c1c4b9be91f8a95a2a
  lastChangeTime: 2027-01-02T09:04:26.437Z
  missing: []
  observedGeneration: 1
  restartPending: false
  rolling: []
  secretCount: 2
  watched:
    configMaps: []
    names:
      - defaults-secret
      - custom
    parts:
      - digest: 50592dd7fbf2a16aa0f58ac208a7005ced3678b5d04c23b4a9dfa1be7342ebda
        id: Secret custom
        ignoreKeys:
          - new-password
          - old-password
      - digest: eef9568646902ea737ece6231bbee6294cdb1007bc3a4a5cba1d259445589286
        id: Secret defaults-secret
        ignoreKeys:
          - new-password
          - old-password
---
apiVersion: v1
kind: Secret
metadata:
  name: abroad-reports-secret
  namespace: mysql
  uid: 4c330dfc-2010-4e9f-b0ba-430dfedc23de
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.163Z e41dea042431
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/abroad
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: abroad
      uid: 7ad333d6-ed39-4a8e-a470-7470652f764a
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
            k:{"uid":"7ad333d6-ed39-4a8e-a470-7470652f764a"}: {}
type: Opaque
stringData:
  database: prod_mysql_abroad_4uvz444z5s
  host: eu.example.com
  jdbc-url: jdbc:mysql://eu.example.com:3306/prod_mysql_abroad_4uvz444z5s
  password: cSt28pf0r4muGm_ABJ5hLVX19oj88r_x
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_reports_ab_lb3pgatjyd:cSt28pf0r4muGm_ABJ5hLVX19oj88r_x@eu.example.com:3306/prod_mysql_abroad_4uvz444z5s
  username: prod_mysql_reports_ab_lb3pgatjyd
---
apiVersion: v1
kind: Secret
metadata:
  name: abroad-secret
  namespace: mysql
  uid: 0f207e4a-c6b4-4b23-8777-0f67d551c2af
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.163Z b4a75635b1e0
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/abroad
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 2d4a395d-396b-4837-b896-e7cc3b85a62f
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: abroad
      uid: 7ad333d6-ed39-4a8e-a470-7470652f764a
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:29Z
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
            k:{"uid":"7ad333d6-ed39-4a8e-a470-7470652f764a"}: {}
type: Opaque
stringData:
  database: prod_mysql_abroad_4uvz444z5s
  host: eu.example.com
  jdbc-url: jdbc:mysql://eu.example.com:3306/prod_mysql_abroad_4uvz444z5s
  password: vGq73d8eU2mxbwFgzc3gzR_Tbf-v_M-_
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_abroad_4uvz444z5s:vGq73d8eU2mxbwFgzc3gzR_Tbf-v_M-_@eu.example.com:3306/prod_mysql_abroad_4uvz444z5s
  username: prod_mysql_abroad_4uvz444z5s
---
apiVersion: v1
kind: Secret
metadata:
  name: custom
  namespace: mysql
  uid: f0876b8f-8d7b-44a3-8f69-56ffc646409c
  creationTimestamp: 2027-01-02T09:04:07Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:06.607Z eab538267ca4
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/custom
    windlass.dev/rotated-at: 2027-01-02T09:04:10.930Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: custom
      uid: 7734ba1a-da9e-4f05-8765-4cdd74193ffc
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:11Z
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
            k:{"uid":"7734ba1a-da9e-4f05-8765-4cdd74193ffc"}: {}
type: Opaque
stringData:
  LOGIN: prod_mysql_custom_x91n6nomhr:rv49n_UgKYc7_Pd-eYuevqRv-ALbBJG5
  database: prod_custom
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_custom
  password: rv49n_UgKYc7_Pd-eYuevqRv-ALbBJG5
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_custom_x91n6nomhr:rv49n_UgKYc7_Pd-eYuevqRv-ALbBJG5@db.example.com:3306/prod_custom
  username: prod_mysql_custom_x91n6nomhr
---
apiVersion: v1
kind: Secret
metadata:
  name: defaults-secret
  namespace: mysql
  uid: c53157b6-81b4-4c15-ade4-176d5a86347f
  creationTimestamp: 2027-01-02T09:04:07Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:05.437Z 49450521ac52
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/defaults
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: defaults
      uid: c2ba1045-bb47-4ee1-b63e-03006df09b1f
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:07Z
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
            k:{"uid":"c2ba1045-bb47-4ee1-b63e-03006df09b1f"}: {}
type: Opaque
stringData:
  database: prod_mysql_defaults_yhe5t3hliv
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_defaults_yhe5t3hliv
  password: QEQX9fY7F0-7d_04oo05fX6g_Y3aUBTW
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_defaults_yhe5t3hliv:QEQX9fY7F0-7d_04oo05fX6g_Y3aUBTW@db.example.com:3306/prod_mysql_defaults_yhe5t3hliv
  username: prod_mysql_defaults_yhe5t3hliv
---
apiVersion: v1
kind: Secret
metadata:
  name: deleted-secret
  namespace: mysql
  uid: 7e99d536-6e4b-46b0-8665-cc77b57d9a3a
  creationTimestamp: 2027-01-02T09:04:09Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:09.727Z dfbd2239024a
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/deleted
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: deleted
      uid: 493515ff-8959-4bb3-831b-dbdab6a237d5
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:09Z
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
            k:{"uid":"493515ff-8959-4bb3-831b-dbdab6a237d5"}: {}
type: Opaque
stringData:
  database: prod_mysql_deleted_mtxhhuf86b
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_deleted_mtxhhuf86b
  password: Qq1GiwX4k-R7n2scVTviZV-svz7u_t_P
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_deleted_mtxhhuf86b:Qq1GiwX4k-R7n2scVTviZV-svz7u_t_P@db.example.com:3306/prod_mysql_deleted_mtxhhuf86b
  username: prod_mysql_deleted_mtxhhuf86b
---
apiVersion: v1
kind: Secret
metadata:
  name: ending-overlap
  namespace: mysql
  uid: 341dccc1-c260-45f1-ae15-40e869070b5c
  creationTimestamp: 2027-01-02T09:04:08Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:08.455Z d5fd95177bc1
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/ending-overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:35.255Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: ending-overlap
      uid: b3155899-47af-4061-b625-fa94ed128f6e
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
            k:{"uid":"b3155899-47af-4061-b625-fa94ed128f6e"}: {}
type: Opaque
stringData:
  database: prod_mysql_ending_overlap_b3z5j2xa6h
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_ending_overlap_b3z5j2xa6h
  new-password: BDTBx2nWxKFJ9R2SUK1eC8_P-gjYpDZn
  old-password: yG44u5fThK7f7sfCRPVXYRK__j8jSeVO
  password: BDTBx2nWxKFJ9R2SUK1eC8_P-gjYpDZn
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_ending_ove_b3z5j2xa6h:BDTBx2nWxKFJ9R2SUK1eC8_P-gjYpDZn@db.example.com:3306/prod_mysql_ending_overlap_b3z5j2xa6h
  username: prod_mysql_ending_ove_b3z5j2xa6h
---
apiVersion: v1
kind: Secret
metadata:
  name: orphan
  namespace: mysql
  uid: 61d18888-ab8d-446c-a451-a104d03b4be0
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: a1c446af-6d0e-4a09-b068-603b9eb524be
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.494Z 553a874b137c
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/orphan
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:29Z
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
  database: prod_mysql_orphan_b8kdsajogj
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_orphan_b8kdsajogj
  password: deKqeOQ-73-jW76JAL0FR55ZZnyV-__P
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_orphan_b8kdsajogj:deKqeOQ-73-jW76JAL0FR55ZZnyV-__P@db.example.com:3306/prod_mysql_orphan_b8kdsajogj
  username: prod_mysql_orphan_b8kdsajogj
---
apiVersion: v1
kind: Secret
metadata:
  name: orphan-reports-secret
  namespace: mysql
  uid: 072c0a1d-f46e-40fe-87c2-0140e1a66b11
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: a1c446af-6d0e-4a09-b068-603b9eb524be
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.494Z aeb7afc3e633
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/orphan
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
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
  database: prod_mysql_orphan_b8kdsajogj
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_orphan_b8kdsajogj
  password: kE7BeU1-xpr6IdTDqEde-18XVzRF-O0n
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_reports_or_jr4kz1dbil:kE7BeU1-xpr6IdTDqEde-18XVzRF-O0n@db.example.com:3306/prod_mysql_orphan_b8kdsajogj
  username: prod_mysql_reports_or_jr4kz1dbil
---
apiVersion: v1
kind: Secret
metadata:
  name: orphaned
  namespace: mysql
  uid: 0f28fa00-82f5-4dbb-bf0e-d4c5cd419d23
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: dc6b6ddb-d100-4459-b68b-a3d1b3d180d0
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.756Z 8df8857e9386
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/orphaned
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  managedFields:
    - manager: mysql-schema/mysqlschema/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:29Z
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
  database: prod_mysql_orphaned_f9z1dcy2i5
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_orphaned_f9z1dcy2i5
  password: oEnOgbCslcd-bD7JfWtZBjDC2kSN5_UY
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_orphaned_f9z1dcy2i5:oEnOgbCslcd-bD7JfWtZBjDC2kSN5_UY@db.example.com:3306/prod_mysql_orphaned_f9z1dcy2i5
  username: prod_mysql_orphaned_f9z1dcy2i5
---
apiVersion: v1
kind: Secret
metadata:
  name: orphaned-reports-secret
  namespace: mysql
  uid: b651c813-2e88-45f1-8796-a4bf2074b571
  creationTimestamp: 2027-01-02T09:04:29Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
    windlass.dev/owner-uid: dc6b6ddb-d100-4459-b68b-a3d1b3d180d0
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:29.756Z 2110a8deceec
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/orphaned
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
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
  database: prod_mysql_orphaned_f9z1dcy2i5
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_orphaned_f9z1dcy2i5
  password: pDkPbVeXPOruTb2XomlpcgTq2X8S-0_P
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_reports_or_o6msxtqio2:pDkPbVeXPOruTb2XomlpcgTq2X8S-0_P@db.example.com:3306/prod_mysql_orphaned_f9z1dcy2i5
  username: prod_mysql_reports_or_o6msxtqio2
---
apiVersion: v1
kind: Secret
metadata:
  name: overlap
  namespace: mysql
  uid: 8c71155c-8da7-41fe-a0cb-2b1335df11a1
  creationTimestamp: 2027-01-02T09:04:07Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:07.733Z 76180648d814
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:34.794Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: overlap
      uid: cd698576-c69d-4fa0-841d-665847781a84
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
            k:{"uid":"cd698576-c69d-4fa0-841d-665847781a84"}: {}
type: Opaque
stringData:
  database: prod_mysql_overlap_2ori6deasf
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_overlap_2ori6deasf
  new-password: AI_Yr5OQL-irrX23-3gOb_b8_0bpmL0P
  old-password: rLq2adDKVFQ4w8el-1eD9E6swB-oo5nT
  password: AI_Yr5OQL-irrX23-3gOb_b8_0bpmL0P
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_overlap_2ori6deasf:AI_Yr5OQL-irrX23-3gOb_b8_0bpmL0P@db.example.com:3306/prod_mysql_overlap_2ori6deasf
  username: prod_mysql_overlap_2ori6deasf
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-told
  namespace: mysql
  uid: 68482dbf-9add-485c-bd28-ffe180b368bf
  creationTimestamp: 2027-01-02T09:04:07Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:07.225Z 76a6f4df9cf5
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/staged-told
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: staged-told
      uid: ce9050c4-df0c-409d-8f20-5886757f3200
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
            k:{"uid":"ce9050c4-df0c-409d-8f20-5886757f3200"}: {}
type: Opaque
stringData:
  database: prod_mysql_staged_told_yfpw02tjbe
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_staged_told_yfpw02tjbe
  new-password: jFO9HPue__FUWQygWcB12hBf_R-FcLqe
  old-password: nuEZ38KP2-Fzr_4LDe8rAwwi0ul-05eC
  password: nuEZ38KP2-Fzr_4LDe8rAwwi0ul-05eC
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_staged_tol_yfpw02tjbe:nuEZ38KP2-Fzr_4LDe8rAwwi0ul-05eC@db.example.com:3306/prod_mysql_staged_told_yfpw02tjbe
  username: prod_mysql_staged_tol_yfpw02tjbe
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-untold
  namespace: mysql
  uid: c2424a94-4b05-4119-8f9c-d5e63f91dcc8
  creationTimestamp: 2027-01-02T09:04:07Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:06.608Z 3057f0546920
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/staged-untold
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: staged-untold
      uid: ecf695c5-f310-4297-902f-acb393a5e379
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
            k:{"uid":"ecf695c5-f310-4297-902f-acb393a5e379"}: {}
type: Opaque
stringData:
  database: prod_mysql_staged_untold_ckd2sc4qap
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_staged_untold_ckd2sc4qap
  new-password: bTY7_cVwuE-_H4PyKbNnNOnAQ95p3Ie3
  old-password: GuBi_3YC68yd6d-65FFr7kuCugs_SDrf
  password: GuBi_3YC68yd6d-65FFr7kuCugs_SDrf
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_staged_unt_ckd2sc4qap:GuBi_3YC68yd6d-65FFr7kuCugs_SDrf@db.example.com:3306/prod_mysql_staged_untold_ckd2sc4qap
  username: prod_mysql_staged_unt_ckd2sc4qap
---
apiVersion: v1
kind: Secret
metadata:
  name: team-migrations-secret
  namespace: mysql
  uid: 396ba1dc-1d49-4549-8c81-ba0708d87e33
  creationTimestamp: 2027-01-02T09:04:27Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:27.648Z 696ee19fb4d8
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.311Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 560470f3-5225-41d4-87f3-b05f364643c1
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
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
            k:{"uid":"560470f3-5225-41d4-87f3-b05f364643c1"}: {}
type: Opaque
stringData:
  database: prod_mysql_team_523a51uvwh
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_team_523a51uvwh
  new-password: k05iu4Zd-VefWnZGHUBw3DgxXK9yGG_-
  old-password: kcpJ-GJVY6lWhdvSjn-PEW2-x4dN5vql
  password: k05iu4Zd-VefWnZGHUBw3DgxXK9yGG_-
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_migrations_rfbuhvnibz:k05iu4Zd-VefWnZGHUBw3DgxXK9yGG_-@db.example.com:3306/prod_mysql_team_523a51uvwh
  username: prod_mysql_migrations_rfbuhvnibz
---
apiVersion: v1
kind: Secret
metadata:
  name: team-reports-secret
  namespace: mysql
  uid: 0cf5fdbd-1a0c-4b92-80ce-ee5b479a5798
  creationTimestamp: 2027-01-02T09:04:27Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:27.648Z e55f950aeb96
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.311Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 560470f3-5225-41d4-87f3-b05f364643c1
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: mysql-schema/mysqlschema/UserSecrets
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
            k:{"uid":"560470f3-5225-41d4-87f3-b05f364643c1"}: {}
type: Opaque
stringData:
  database: prod_mysql_team_523a51uvwh
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_team_523a51uvwh
  new-password: su1KgvGbDPyQ-W5lib53rd-ArocPq-1W
  old-password: zO0-EsarfRQGBW773L2JvmIU-0XSbi6-
  password: su1KgvGbDPyQ-W5lib53rd-ArocPq-1W
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_reports_te_idv4s2xlr8:su1KgvGbDPyQ-W5lib53rd-ArocPq-1W@db.example.com:3306/prod_mysql_team_523a51uvwh
  username: prod_mysql_reports_te_idv4s2xlr8
---
apiVersion: v1
kind: Secret
metadata:
  name: team-secret
  namespace: mysql
  uid: ea74ea1c-182f-4d3f-b353-9a420f385c28
  creationTimestamp: 2027-01-02T09:04:27Z
  labels:
    app.kubernetes.io/managed-by: mysql-schema
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:27.648Z acddbad522d9
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: MySQLSchema.mysql.windlass.dev/mysql/team
    windlass.dev/rotated-at: 2027-01-02T09:04:28.311Z
    windlass.dev/rotated-for: '1'
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: 3094f759-2202-4914-8bca-93547ad023be
  ownerReferences:
    - apiVersion: mysql.windlass.dev/v1
      kind: MySQLSchema
      name: team
      uid: 560470f3-5225-41d4-87f3-b05f364643c1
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
            k:{"uid":"560470f3-5225-41d4-87f3-b05f364643c1"}: {}
type: Opaque
stringData:
  database: prod_mysql_team_523a51uvwh
  host: db.example.com
  jdbc-url: jdbc:mysql://db.example.com:3306/prod_mysql_team_523a51uvwh
  new-password: mPDxUUZVUEy8Ubfv2R6Ep_63IF9yiw-v
  old-password: eE_gXJm-7pwNvLJF4_Es8-08Oz2TDlyH
  password: mPDxUUZVUEy8Ubfv2R6Ep_63IF9yiw-v
  port: '3306'
  type: mysql
  uri: mysql://prod_mysql_team_523a51uvwh:mPDxUUZVUEy8Ubfv2R6Ep_63IF9yiw-v@db.example.com:3306/prod_mysql_team_523a51uvwh
  username: prod_mysql_team_523a51uvwh
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  namespace: mysql
  uid: 7c73f785-27bf-4c05-acba-f4af585ee103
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
      app: shop
  template:
    metadata:
      labels:
        app: shop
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
