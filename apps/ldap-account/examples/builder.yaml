apiVersion: ldap.windlass.dev/v1
kind: LDAPServiceAccount
metadata:
  name: builder
spec:
  accountName: svc-builder
  description: Build robot
  groups: [developers]
  rotation: { every: 30d }
