apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"custom","namespace":"ldap"},"spec":{"accountName":"svc-custom","description":"A robot","groups":["dev-names","dev-unique","dev-own"],"rotation":{"every":"30d","overlap":"1s"},"secretName":"custom","secretTemplate":{"LOGIN":"{{username}}:{{password}}"}}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:19Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:accountName: {}
          f:deletionPolicy: {}
          f:description: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:every: {}
            f:overlap: {}
          f:secretName: {}
          f:secretTemplate:
            .: {}
            f:LOGIN: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:19Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:20Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:description: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:nextRotationTime: {}
          f:observedGeneration: {}
          f:overlapSupported: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:23Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:23Z
  name: custom
  namespace: ldap
  uid: 91127647-ab8a-4b8d-84d3-81cd8b6a835c
spec:
  accountName: svc-custom
  deletionPolicy: Delete
  description: A robot
  groups:
    - dev-names
    - dev-unique
    - dev-own
  rotation:
    every: 30d
    overlap: 1s
  secretName: custom
  secretTemplate:
    LOGIN: '{{username}}:{{password}}'
status:
  accountName: svc-custom
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
    - cn=dev-unique,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:23Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:23Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  description: A robot
  dn: uid=svc-custom,ou=services,dc=example,dc=org
  groups:
    - dev-names
    - dev-unique
    - dev-own
  lastRotationTime: 2027-01-02T09:04:23.513Z
  nextRotationTime: 2027-02-01T09:04:23.513Z
  observedGeneration: 1
  overlapSupported: true
  secretName: custom
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"defaults","namespace":"ldap"},"spec":{}}
  creationTimestamp: 2027-01-02T09:04:19Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:19Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:19Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:19Z
  name: defaults
  namespace: ldap
  uid: 8abfd51f-61ac-4e63-9b3c-eef45efc46e5
spec:
  deletionPolicy: Delete
  groups: []
  rotation:
    overlap: 10m
status:
  accountName: test-ldap-defaults-fjivc72yja
  addedGroups: []
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:19Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-defaults-fjivc72yja,ou=services,dc=example,dc=org
  groups: []
  lastRotationTime: 2027-01-02T09:04:19.551Z
  observedGeneration: 1
  secretName: ldap-sa-defaults
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"deleted","namespace":"ldap"},"spec":{"deletionPolicy":"Delete","groups":["dev-names"]}}
  creationTimestamp: 2027-01-02T09:04:22Z
  deletionGracePeriodSeconds: 0
  deletionTimestamp: 2027-01-02T09:04:35Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 2
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:22Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:22Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:22Z
  name: deleted
  namespace: ldap
  uid: a355f9ef-dc67-46ab-828f-e0824d71d691
spec:
  deletionPolicy: Delete
  groups:
    - dev-names
  rotation:
    overlap: 10m
status:
  accountName: test-ldap-deleted-yz9q52qnlt
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:22Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-deleted-yz9q52qnlt,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:22.651Z
  observedGeneration: 1
  secretName: ldap-sa-deleted
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"ending-overlap","namespace":"ldap"},"spec":{"groups":["dev-names"],"rotation":{"overlap":"30s"},"secretName":"ending-overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:21Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:21Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:22Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:34Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:overlapEndTime: {}
          f:overlapSupported: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:35Z
  name: ending-overlap
  namespace: ldap
  uid: 0746cdfb-819f-41fa-97b6-536e17822ee2
spec:
  deletionPolicy: Delete
  groups:
    - dev-names
  rotation:
    overlap: 30s
  secretName: ending-overlap
status:
  accountName: test-ldap-ending-overlap-7o7eo6gms5
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-ending-overlap-7o7eo6gms5,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:35.078Z
  observedGeneration: 1
  overlapEndTime: 2027-01-02T09:05:05.078Z
  overlapSupported: true
  secretName: ending-overlap
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  creationTimestamp: 2027-01-02T09:04:30Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:30Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:30Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:30Z
  name: orphan
  namespace: ldap
  uid: 15ec8007-f52a-4a82-ad37-c0ec5418deec
spec:
  deletionPolicy: Orphan
  groups:
    - dev-names
  rotation:
    overlap: 10m
  secretName: orphan
status:
  accountName: test-ldap-orphan-le9miplbqr
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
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
      type: Identity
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
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:30Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-orphan-le9miplbqr,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:30.514Z
  observedGeneration: 1
  secretName: orphan
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"overlap","namespace":"ldap"},"spec":{"groups":["dev-names"],"rotation":{"overlap":"24h"},"secretName":"overlap"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:21Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:21Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:21Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:33Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:overlapEndTime: {}
          f:overlapSupported: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:34Z
  name: overlap
  namespace: ldap
  uid: 5f419878-2cbc-49d6-9c3b-34663970641f
spec:
  deletionPolicy: Delete
  groups:
    - dev-names
  rotation:
    overlap: 24h
  secretName: overlap
status:
  accountName: test-ldap-overlap-m57e59dcui
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:21Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-overlap-m57e59dcui,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:34.637Z
  observedGeneration: 1
  overlapEndTime: 2027-01-03T09:04:34.637Z
  overlapSupported: true
  secretName: overlap
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"staged-told","namespace":"ldap"},"spec":{"groups":["dev-names"],"rotation":{"overlap":"1s"},"secretName":"staged-told"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:20Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:20Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:21Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:21Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:35Z
  name: staged-told
  namespace: ldap
  uid: 78a70dd7-2862-46e2-b753-307b63958f26
spec:
  deletionPolicy: Delete
  groups:
    - dev-names
  rotation:
    overlap: 1s
  secretName: staged-told
status:
  accountName: test-ldap-staged-told-9k7u1dysu5
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-staged-told-9k7u1dysu5,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:20.945Z
  observedGeneration: 1
  secretName: staged-told
  serverId: id-of-the-directory
---
apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"ldap.windlass.dev/v1","kind":"LDAPServiceAccount","metadata":{"annotations":{},"name":"staged-untold","namespace":"ldap"},"spec":{"groups":["dev-names"],"rotation":{"overlap":"1s"},"secretName":"staged-untold"}}
    windlass.dev/rotate: first
  creationTimestamp: 2027-01-02T09:04:20Z
  finalizers:
    - windlass.dev/ldap-account.ldapserviceaccount
  generation: 1
  managedFields:
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:groups: {}
          f:rotation:
            .: {}
            f:overlap: {}
          f:secretName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: 2027-01-02T09:04:20Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"windlass.dev/ldap-account.ldapserviceaccount": {}
      manager: ldap-account
      operation: Update
      time: 2027-01-02T09:04:20Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accountName: {}
          f:addedGroups: {}
          f:conditions:
            .: {}
            k:{"type":"Account"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Groups"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Identity"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Password"}:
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
            k:{"type":"Secret"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:dn: {}
          f:groups: {}
          f:lastRotationTime: {}
          f:observedGeneration: {}
          f:secretName: {}
          f:serverId: {}
      manager: ldap-account
      operation: Update
      subresource: status
      time: 2027-01-02T09:04:20Z
    - apiVersion: ldap.windlass.dev/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/rotate: {}
      manager: windlass-test
      operation: Update
      time: 2027-01-02T09:04:35Z
  name: staged-untold
  namespace: ldap
  uid: 2e4e0a05-d0fa-4472-b429-068e1d4ea591
spec:
  deletionPolicy: Delete
  groups:
    - dev-names
  rotation:
    overlap: 1s
  secretName: staged-untold
status:
  accountName: test-ldap-staged-untold-hwr1tz9fo0
  addedGroups:
    - cn=dev-names,ou=groups,dc=example,dc=org
  conditions:
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: Everything is as specified
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Ready
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Identity
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Secret
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Account
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Password
    - lastTransitionTime: 2027-01-02T09:04:20Z
      message: ''
      observedGeneration: 1
      reason: Reconciled
      status: 'True'
      type: Groups
  dn: uid=test-ldap-staged-untold-hwr1tz9fo0,ou=services,dc=example,dc=org
  groups:
    - dev-names
  lastRotationTime: 2027-01-02T09:04:20.452Z
  observedGeneration: 1
  secretName: staged-untold
  serverId: id-of-the-directory
---
apiVersion: v1
kind: Secret
metadata:
  name: custom
  namespace: ldap
  uid: 42aac0df-4487-4c23-83bc-5c8d2c2d68b0
  creationTimestamp: 2027-01-02T09:04:20Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:19.958Z f209e18baced
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/custom
    windlass.dev/rotated-at: 2027-01-02T09:04:23.513Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: custom
      uid: 91127647-ab8a-4b8d-84d3-81cd8b6a835c
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:24Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:LOGIN: {}
          f:bind-dn: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"91127647-ab8a-4b8d-84d3-81cd8b6a835c"}: {}
type: Opaque
stringData:
  LOGIN: svc-custom:ZOPSnkj0TTBhb2sY6J-ZSl-5VNJinpbE
  bind-dn: uid=svc-custom,ou=services,dc=example,dc=org
  password: ZOPSnkj0TTBhb2sY6J-ZSl-5VNJinpbE
  type: ldap
  url: ldap://directory.example.com
  username: svc-custom
---
apiVersion: v1
kind: Secret
metadata:
  name: ending-overlap
  namespace: ldap
  uid: 3568ddb3-6f65-4955-87a8-c0c7c911df85
  creationTimestamp: 2027-01-02T09:04:21Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:21.921Z 423d8ab259a3
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/ending-overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:35.078Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: ending-overlap
      uid: 0746cdfb-819f-41fa-97b6-536e17822ee2
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"0746cdfb-819f-41fa-97b6-536e17822ee2"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-ending-overlap-7o7eo6gms5,ou=services,dc=example,dc=org
  new-password: AGH2__TkKwo0bZVGMCcsno22AQW3cBZY
  old-password: I7UvTKiidv-ZGF8HR-7lWbmBsdPT5AGc
  password: AGH2__TkKwo0bZVGMCcsno22AQW3cBZY
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-ending-overlap-7o7eo6gms5
---
apiVersion: v1
kind: Secret
metadata:
  name: ldap-sa-defaults
  namespace: ldap
  uid: 2b04715c-04f3-4ea1-818f-af8a491e5ae0
  creationTimestamp: 2027-01-02T09:04:19Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:19.551Z f337a07a395e
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/defaults
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: defaults
      uid: 8abfd51f-61ac-4e63-9b3c-eef45efc46e5
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:19Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"8abfd51f-61ac-4e63-9b3c-eef45efc46e5"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-defaults-fjivc72yja,ou=services,dc=example,dc=org
  password: m3b97czay6NwJQbM-7aXezZ7-zZzXpsA
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-defaults-fjivc72yja
---
apiVersion: v1
kind: Secret
metadata:
  name: ldap-sa-deleted
  namespace: ldap
  uid: 99eb2c35-0f60-49cf-b86b-ffc7d2d175cd
  creationTimestamp: 2027-01-02T09:04:22Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:22.651Z 086525e6fd99
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/deleted
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: deleted
      uid: a355f9ef-dc67-46ab-828f-e0824d71d691
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:22Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"a355f9ef-dc67-46ab-828f-e0824d71d691"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-deleted-yz9q52qnlt,ou=services,dc=example,dc=org
  password: hXAU0_hGL3_QDnid9svwM7h_4MWcBvkv
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-deleted-yz9q52qnlt
---
apiVersion: v1
kind: Secret
metadata:
  name: orphan
  namespace: ldap
  uid: 4bd539fd-8099-4015-8a76-0b25354ee243
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
    windlass.dev/owner-uid: 15ec8007-f52a-4a82-ad37-c0ec5418deec
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.514Z a5199fc84f5a
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/orphan
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: id-of-the-directory
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
  bind-dn: uid=test-ldap-orphan-le9miplbqr,ou=services,dc=example,dc=org
  password: r09n_vT2j1Lt2-N-1mT7P7u3mqOuBLl5
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-orphan-le9miplbqr
---
apiVersion: v1
kind: Secret
metadata:
  name: orphaned
  namespace: ldap
  uid: 9460a49a-fb50-4050-a433-3f348dcbeb92
  creationTimestamp: 2027-01-02T09:04:30Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
    windlass.dev/owner-uid: dd3e7904-3079-4d18-9195-14ef11c60c2b
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:30.700Z 842fe273d78e
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/orphaned
    windlass.dev/rotation-phase: steady
    windlass.dev/server-id: id-of-the-directory
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:30Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
  bind-dn: uid=test-ldap-orphaned-ut8vfs8qxw,ou=services,dc=example,dc=org
  password: iPRzCO32knJt293Ndm_Ok-25PKnFNT0D
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-orphaned-ut8vfs8qxw
---
apiVersion: v1
kind: Secret
metadata:
  name: overlap
  namespace: ldap
  uid: eb4ba05d-20ba-45b3-8fe2-d216cb53a14c
  creationTimestamp: 2027-01-02T09:04:21Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:21.471Z e78148fadba8
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/overlap-supported: 'true'
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/overlap
    windlass.dev/rotated-at: 2027-01-02T09:04:34.637Z
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: overlap
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: overlap
      uid: 5f419878-2cbc-49d6-9c3b-34663970641f
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:34Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"5f419878-2cbc-49d6-9c3b-34663970641f"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-overlap-m57e59dcui,ou=services,dc=example,dc=org
  new-password: hyVNk0zi_frOYtcbJYL394mwPleLi9F-
  old-password: sKikhqxeqrfj3xqL4V_TaGqL-IdG1zmW
  password: hyVNk0zi_frOYtcbJYL394mwPleLi9F-
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-overlap-m57e59dcui
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-told
  namespace: ldap
  uid: a1e5f3a0-0738-42c7-b2c4-ef8b7fb82f67
  creationTimestamp: 2027-01-02T09:04:21Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:20.945Z 34cb0ddc0a28
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/staged-told
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: staged-told
      uid: 78a70dd7-2862-46e2-b753-307b63958f26
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"78a70dd7-2862-46e2-b753-307b63958f26"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-staged-told-9k7u1dysu5,ou=services,dc=example,dc=org
  new-password: cREO--MCjm9M_GShhtu81ynn57cL9h9z
  old-password: S7Xg5W6FRx6-gBr82cGfwwjJT-Y8KOTH
  password: S7Xg5W6FRx6-gBr82cGfwwjJT-Y8KOTH
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-staged-told-9k7u1dysu5
---
apiVersion: v1
kind: Secret
metadata:
  name: staged-untold
  namespace: ldap
  uid: fde727b0-eb93-4616-85e9-fcc149ce547d
  creationTimestamp: 2027-01-02T09:04:20Z
  labels:
    app.kubernetes.io/managed-by: ldap-account
  annotations:
    windlass.dev/generated: 2027-01-02T09:04:20.452Z 6a50a2ae6598
    windlass.dev/ignore-keys: old-password,new-password
    windlass.dev/owner: LDAPServiceAccount.ldap.windlass.dev/ldap/staged-untold
    windlass.dev/rotated-for: first
    windlass.dev/rotation-phase: staged
    windlass.dev/server-id: id-of-the-directory
  ownerReferences:
    - apiVersion: ldap.windlass.dev/v1
      kind: LDAPServiceAccount
      name: staged-untold
      uid: 2e4e0a05-d0fa-4472-b429-068e1d4ea591
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: ldap-account/ldapserviceaccount/Secret
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:35Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:bind-dn: {}
          f:new-password: {}
          f:old-password: {}
          f:password: {}
          f:type: {}
          f:url: {}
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
            k:{"uid":"2e4e0a05-d0fa-4472-b429-068e1d4ea591"}: {}
type: Opaque
stringData:
  bind-dn: uid=test-ldap-staged-untold-hwr1tz9fo0,ou=services,dc=example,dc=org
  new-password: nPia9jQO8kjo4i6_B_pZIGBsoW9QUcFA
  old-password: Fwqasejt-N-icJjLG60uX6xNTW_9hlMC
  password: Fwqasejt-N-icJjLG60uX6xNTW_9hlMC
  type: ldap
  url: ldap://directory.example.com
  username: test-ldap-staged-untold-hwr1tz9fo0
