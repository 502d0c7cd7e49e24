apiVersion: v1
kind: Namespace
metadata:
  name: apps
  uid: 81d55fa5-e86e-488b-98d6-21d901b8742b
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: apps
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: ca
  uid: c2bbe725-c120-4412-a435-3b914bd6016e
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: ca
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: ldap
  uid: 8ae69251-a42f-40a5-8c9b-35a3418c968a
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: ldap
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: mariadb
  uid: 85277d1a-6129-45aa-ae05-6987d250b44c
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: mariadb
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: mysql
  uid: 7586bc5f-18e6-472e-b407-18747e6336b9
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: mysql
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: stores
  uid: a4b965ee-af63-4cf6-a4ba-fe612007eb55
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: stores
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: watches
  uid: 162133cc-fabf-4dbb-b4a5-65071327b9b0
  creationTimestamp: 2027-01-02T09:03:56Z
  labels:
    kubernetes.io/metadata.name: watches
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:03:56Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: web-app
  uid: 37766b6c-c7b4-4432-8d85-777f1f21169b
  creationTimestamp: 2027-01-02T09:03:59Z
  labels:
    kubernetes.io/metadata.name: web-app
spec:
  finalizers:
    - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ldapserviceaccounts.ldap.windlass.dev
  uid: 215103b3-d0c8-49de-bf1b-4fd883788069
  generation: 1
  creationTimestamp: 2027-01-02T09:03:57Z
  labels:
    app.kubernetes.io/name: ldap-account
  managedFields:
    - manager: windlass-install
      operation: Apply
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
        f:spec:
          f:group: {}
          f:names:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:scope: {}
          f:versions: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedNames:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:conditions:
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamesAccepted"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
spec:
  group: ldap.windlass.dev
  names:
    plural: ldapserviceaccounts
    singular: ldapserviceaccount
    kind: LDAPServiceAccount
    listKind: LDAPServiceAccountList
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: An account in an LDAP directory, with its password in a Secret.
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What is wanted.
              type: object
              default: {}
              properties:
                accountName:
                  description: "The account's uid, which LDAP_ALLOWED_NAMES must allow. Default: derived from installation, namespace and name. Immutable."
                  type: string
                  maxLength: 64
                  pattern: ^[A-Za-z0-9][A-Za-z0-9._-]*$
                deletionPolicy:
                  description: Delete removes the entry. Retain keeps it, without password and added memberships. Orphan leaves it and its Secret working.
                  type: string
                  default: Delete
                  enum:
                    - Retain
                    - Delete
                    - Orphan
                description:
                  description: "The entry's description. Default: left to others."
                  type: string
                  maxLength: 1024
                groups:
                  description: The cn of each existing group to join, which LDAP_ALLOWED_GROUPS must allow.
                  type: array
                  default: []
                  maxItems: 64
                  items:
                    type: string
                    maxLength: 256
                    pattern: \S
                rotation:
                  description: When the password is replaced. A new value of the annotation windlass.dev/rotate also does it.
                  type: object
                  default: {}
                  properties:
                    every:
                      description: 'How often to rotate, such as 720h or 30d. Default: only on request.'
                      type: string
                      maxLength: 32
                      pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                      x-kubernetes-validations:
                        - rule: "self.matches('[dw]') ? self.matches('[1-9]') : duration(self) >= duration('1s')"
                          message: must be at least 1s
                    overlap:
                      description: How long the previous password keeps working.
                      type: string
                      default: 10m
                      maxLength: 32
                      pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                secretName:
                  description: 'The Secret to create. Default: ldap-sa-<name>. Immutable.'
                  type: string
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                secretTemplate:
                  description: 'Further keys for the Secret, built from the standard ones: DATABASE_URL: "{{uri}}?pool=5".'
                  type: object
                  maxProperties: 32
                  additionalProperties:
                    type: string
                    maxLength: 4096
                  x-kubernetes-validations:
                    - rule: self.all(key, key.matches('^[.]?[-_a-zA-Z0-9][-._a-zA-Z0-9]{0,251}$'))
                      message: a key must be letters, digits, dashes, underscores and dots
                    - rule: '!["type","url","bind-dn","username","password","old-password","new-password"].exists(key, key in self)'
                      message: 'a key must not be one that the operator writes: type, url, bind-dn, username, password, old-password, new-password'
            status:
              description: What the operator last saw and did.
              type: object
              default:
                observedGeneration: -1
              properties:
                accountName:
                  description: The account's uid.
                  type: string
                addedGroups:
                  description: The DNs of the groups that the operator added the account to.
                  type: array
                  items:
                    type: string
                conditions:
                  description: Ready, one condition for each dependent, and Stalled while the reason is InvalidSpec or Conflict.
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
                      message:
                        description: What happened, and what to do.
                        type: string
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                        format: int64
                      reason:
                        description: The cause, in one word.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      type:
                        description: Ready, Stalled, or the name of a dependent.
                        type: string
                  x-kubernetes-list-map-keys:
                    - type
                  x-kubernetes-list-type: map
                description:
                  description: The description that the operator keeps in the entry.
                  type: string
                dn:
                  description: The DN to bind as.
                  type: string
                groups:
                  description: Those of spec.groups that the account is a member of.
                  type: array
                  items:
                    type: string
                lastRotationTime:
                  description: 'When the Secret got its password: at the last rotation, or else at first.'
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                mail:
                  description: The address that the operator keeps in the entry.
                  type: string
                nextRotationTime:
                  description: When rotation.every next replaces the password.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                observedGeneration:
                  description: The generation that this status describes, or -1 before the first reconcile.
                  type: integer
                  format: int64
                  default: -1
                overlapEndTime:
                  description: Until when the previous password still works.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                overlapSupported:
                  description: False if the server took only one password at the last rotation, so there was no overlap.
                  type: boolean
                secretName:
                  description: The Secret that holds the credentials.
                  type: string
                serverId:
                  description: The entryUUID of the accounts' base, which tells directories apart.
                  type: string
          x-kubernetes-validations:
            - rule: '(has(self.spec) && has(self.spec.accountName) ? has(oldSelf.spec) && has(oldSelf.spec.accountName) && self.spec.accountName == oldSelf.spec.accountName : !(has(oldSelf.spec) && has(oldSelf.spec.accountName))) || !(has(oldSelf.spec) && has(oldSelf.spec.accountName)) && has(self.spec) && has(self.spec.accountName) && has(oldSelf.status) && has(oldSelf.status.accountName) && self.spec.accountName == oldSelf.status.accountName'
              message: 'spec.accountName is immutable: it cannot be changed or unset, and can be set only to the value of status.accountName'
              fieldPath: .spec.accountName
            - rule: '(has(self.spec) && has(self.spec.secretName) ? has(oldSelf.spec) && has(oldSelf.spec.secretName) && self.spec.secretName == oldSelf.spec.secretName : !(has(oldSelf.spec) && has(oldSelf.spec.secretName))) || !(has(oldSelf.spec) && has(oldSelf.spec.secretName)) && has(self.spec) && has(self.spec.secretName) && has(oldSelf.status) && has(oldSelf.status.secretName) && self.spec.secretName == oldSelf.status.secretName'
              message: 'spec.secretName is immutable: it cannot be changed or unset, and can be set only to the value of status.secretName'
              fieldPath: .spec.secretName
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Account
          type: string
          jsonPath: .status.accountName
        - name: Secret
          type: string
          jsonPath: .status.secretName
        - name: DN
          type: string
          priority: 1
          jsonPath: .status.dn
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
  conversion:
    strategy: None
status:
  conditions:
    - type: NamesAccepted
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:57Z
      reason: NoConflicts
      message: no conflicts found
    - type: Established
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:57Z
      reason: InitialNamesAccepted
      message: the initial names have been accepted
  acceptedNames:
    plural: ldapserviceaccounts
    singular: ldapserviceaccount
    kind: LDAPServiceAccount
    listKind: LDAPServiceAccountList
  storedVersions:
    - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: mysqlschemas.mysql.windlass.dev
  uid: 185788be-e597-49cd-b12c-a28e9577e165
  generation: 1
  creationTimestamp: 2027-01-02T09:03:57Z
  labels:
    app.kubernetes.io/name: mysql-schema
  managedFields:
    - manager: windlass-install
      operation: Apply
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
        f:spec:
          f:group: {}
          f:names:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:scope: {}
          f:versions: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:58Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedNames:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:conditions:
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamesAccepted"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
spec:
  group: mysql.windlass.dev
  names:
    plural: mysqlschemas
    singular: mysqlschema
    kind: MySQLSchema
    listKind: MySQLSchemaList
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A schema on a MySQL or MariaDB server, a user with rights on it, and a Secret to log in with.
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What is wanted.
              type: object
              default: {}
              properties:
                collation:
                  description: "The schema's default collation. Default: any of the encoding."
                  type: string
                  maxLength: 64
                  pattern: ^[A-Za-z0-9_]+$
                deletionPolicy:
                  description: On deletion, Retain keeps the data and locks the users. Delete drops both. Orphan leaves all working, Secrets too.
                  type: string
                  default: Retain
                  enum:
                    - Retain
                    - Delete
                    - Orphan
                encoding:
                  description: The schema's default character set.
                  type: string
                  default: utf8mb4
                  maxLength: 64
                  pattern: ^[A-Za-z0-9_]+$
                privileges:
                  description: What the user may do in the schema.
                  type: array
                  default:
                    - ALL
                  maxItems: 32
                  minItems: 1
                  items:
                    type: string
                    maxLength: 40
                    x-kubernetes-validations:
                      - rule: self.matches('(?i)^ *(ALL|ALL[ _]+PRIVILEGES|ALTER|ALTER[ _]+ROUTINE|CREATE|CREATE[ _]+ROUTINE|CREATE[ _]+TEMPORARY[ _]+TABLES|CREATE[ _]+VIEW|DELETE|DROP|EVENT|EXECUTE|INDEX|INSERT|LOCK[ _]+TABLES|REFERENCES|SELECT|SHOW[ _]+VIEW|TRIGGER|UPDATE) *$')
                        message: must be one of ALL, ALL PRIVILEGES, ALTER, ALTER ROUTINE, CREATE, CREATE ROUTINE, CREATE TEMPORARY TABLES, CREATE VIEW, DELETE, DROP, EVENT, EXECUTE, INDEX, INSERT, LOCK TABLES, REFERENCES, SELECT, SHOW VIEW, TRIGGER, UPDATE
                rotation:
                  description: When the password is replaced. A new value of the annotation windlass.dev/rotate also does it.
                  type: object
                  default: {}
                  properties:
                    every:
                      description: 'How often to rotate, such as 720h or 30d. Default: only on request.'
                      type: string
                      maxLength: 32
                      pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                      x-kubernetes-validations:
                        - rule: "self.matches('[dw]') ? self.matches('[1-9]') : duration(self) >= duration('1s')"
                          message: must be at least 1s
                    overlap:
                      description: How long the previous password keeps working.
                      type: string
                      default: 10m
                      maxLength: 32
                      pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                schemaName:
                  description: "The schema's name. Default: derived from installation, namespace and name. Immutable."
                  type: string
                  maxLength: 64
                  pattern: ^[A-Za-z0-9_-]+$
                  x-kubernetes-validations:
                    - rule: '!(self.lowerAscii() in ["mysql","sys","information_schema","performance_schema","windlass"])'
                      message: must not be a system schema, or the schema that holds the claims
                secretName:
                  description: 'The Secret to create. Default: <name>-secret. Immutable.'
                  type: string
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                secretTemplate:
                  description: 'Further keys for the Secret, built from the standard ones: DATABASE_URL: "{{uri}}?pool=5".'
                  type: object
                  maxProperties: 32
                  additionalProperties:
                    type: string
                    maxLength: 4096
                  x-kubernetes-validations:
                    - rule: self.all(key, key.matches('^[.]?[-_a-zA-Z0-9][-._a-zA-Z0-9]{0,251}$'))
                      message: a key must be letters, digits, dashes, underscores and dots
                    - rule: '!["type","host","port","database","username","uri","jdbc-url","password","old-password","new-password"].exists(key, key in self)'
                      message: 'a key must not be one that the operator writes: type, host, port, database, username, uri, jdbc-url, password, old-password, new-password'
                server:
                  description: 'One of MYSQL_SERVERS. Default: "default", the server of MYSQL_HOST. Immutable.'
                  type: string
                  maxLength: 32
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                userName:
                  description: "The user's name, which MYSQL_ALLOWED_USERS must allow. Default: derived. Immutable."
                  type: string
                  maxLength: 32
                  pattern: ^[A-Za-z0-9_][A-Za-z0-9_.-]*$
                  x-kubernetes-validations:
                    - rule: '!(self.lowerAscii() in ["event_scheduler","public"])'
                      message: must not be event_scheduler or public
                users:
                  description: Further users of the schema, each with its own Secret and rotation.
                  type: array
                  maxItems: 16
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      maxConnections:
                        description: 'How many sessions it may have at once. Default: no limit.'
                        type: integer
                        maximum: 2147483647
                        minimum: 1
                      name:
                        description: Names the user within this resource. Its Secret is <resource>-<name>-secret.
                        type: string
                        maxLength: 32
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      privileges:
                        description: What the user may do in the schema.
                        type: array
                        default:
                          - ALL
                        maxItems: 32
                        minItems: 1
                        items:
                          type: string
                          maxLength: 40
                          x-kubernetes-validations:
                            - rule: self.matches('(?i)^ *(ALL|ALL[ _]+PRIVILEGES|ALTER|ALTER[ _]+ROUTINE|CREATE|CREATE[ _]+ROUTINE|CREATE[ _]+TEMPORARY[ _]+TABLES|CREATE[ _]+VIEW|DELETE|DROP|EVENT|EXECUTE|INDEX|INSERT|LOCK[ _]+TABLES|REFERENCES|SELECT|SHOW[ _]+VIEW|TRIGGER|UPDATE) *$')
                              message: must be one of ALL, ALL PRIVILEGES, ALTER, ALTER ROUTINE, CREATE, CREATE ROUTINE, CREATE TEMPORARY TABLES, CREATE VIEW, DELETE, DROP, EVENT, EXECUTE, INDEX, INSERT, LOCK TABLES, REFERENCES, SELECT, SHOW VIEW, TRIGGER, UPDATE
                      rotation:
                        description: 'When its password is replaced. Default: as spec.rotation.'
                        type: object
                        properties:
                          every:
                            description: 'How often to rotate, such as 720h or 30d. Default: only on request.'
                            type: string
                            maxLength: 32
                            pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                            x-kubernetes-validations:
                              - rule: "self.matches('[dw]') ? self.matches('[1-9]') : duration(self) >= duration('1s')"
                                message: must be at least 1s
                          overlap:
                            description: How long the previous password keeps working.
                            type: string
                            default: 10m
                            maxLength: 32
                            pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                      userName:
                        description: 'Its name on the server, which MYSQL_ALLOWED_USERS must allow. Default: derived.'
                        type: string
                        maxLength: 32
                        pattern: ^[A-Za-z0-9_][A-Za-z0-9_.-]*$
                        x-kubernetes-validations:
                          - rule: '!(self.lowerAscii() in ["event_scheduler","public"])'
                            message: must not be event_scheduler or public
                  x-kubernetes-list-map-keys:
                    - name
                  x-kubernetes-list-type: map
            status:
              description: What the operator last saw and did.
              type: object
              default:
                observedGeneration: -1
              properties:
                conditions:
                  description: Ready, one condition for each dependent, and Stalled while the reason is InvalidSpec or Conflict.
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
                      message:
                        description: What happened, and what to do.
                        type: string
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                        format: int64
                      reason:
                        description: The cause, in one word.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      type:
                        description: Ready, Stalled, or the name of a dependent.
                        type: string
                  x-kubernetes-list-map-keys:
                    - type
                  x-kubernetes-list-type: map
                lastRotationTime:
                  description: 'When the Secret got its password: at the last rotation, or else at first.'
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                nextRotationTime:
                  description: When rotation.every next replaces the password.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                observedGeneration:
                  description: The generation that this status describes, or -1 before the first reconcile.
                  type: integer
                  format: int64
                  default: -1
                overlapEndTime:
                  description: Until when the previous password still works.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                overlapSupported:
                  description: False if the server took only one password at the last rotation, so there was no overlap.
                  type: boolean
                schemaName:
                  description: The schema on the server.
                  type: string
                secretName:
                  description: The Secret that holds the credentials.
                  type: string
                server:
                  description: The name of the server.
                  type: string
                serverId:
                  description: The id of the server, which a replica or a full dump of it has too.
                  type: string
                url:
                  description: The JDBC URL, without credentials.
                  type: string
                userName:
                  description: The user on the server.
                  type: string
                users:
                  description: The users of spec.users.
                  type: array
                  items:
                    type: object
                    required:
                      - name
                      - userName
                      - secretName
                    properties:
                      lastRotationTime:
                        description: 'When the Secret got its password: at the last rotation, or else at first.'
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      name:
                        description: Its name in spec.users.
                        type: string
                      nextRotationTime:
                        description: When rotation.every next replaces the password.
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      overlapEndTime:
                        description: Until when the previous password still works.
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      overlapSupported:
                        description: False if the server took only one password at the last rotation, so there was no overlap.
                        type: boolean
                      secretName:
                        description: The Secret that holds its credentials.
                        type: string
                      userName:
                        description: The user on the server.
                        type: string
          x-kubernetes-validations:
            - rule: '(has(self.spec) && has(self.spec.server) ? has(oldSelf.spec) && has(oldSelf.spec.server) && self.spec.server == oldSelf.spec.server : !(has(oldSelf.spec) && has(oldSelf.spec.server))) || !(has(oldSelf.spec) && has(oldSelf.spec.server)) && has(self.spec) && has(self.spec.server) && has(oldSelf.status) && has(oldSelf.status.server) && self.spec.server == oldSelf.status.server'
              message: 'spec.server is immutable: it cannot be changed or unset, and can be set only to the value of status.server'
              fieldPath: .spec.server
            - rule: '(has(self.spec) && has(self.spec.schemaName) ? has(oldSelf.spec) && has(oldSelf.spec.schemaName) && self.spec.schemaName == oldSelf.spec.schemaName : !(has(oldSelf.spec) && has(oldSelf.spec.schemaName))) || !(has(oldSelf.spec) && has(oldSelf.spec.schemaName)) && has(self.spec) && has(self.spec.schemaName) && has(oldSelf.status) && has(oldSelf.status.schemaName) && self.spec.schemaName == oldSelf.status.schemaName'
              message: 'spec.schemaName is immutable: it cannot be changed or unset, and can be set only to the value of status.schemaName'
              fieldPath: .spec.schemaName
            - rule: '(has(self.spec) && has(self.spec.userName) ? has(oldSelf.spec) && has(oldSelf.spec.userName) && self.spec.userName == oldSelf.spec.userName : !(has(oldSelf.spec) && has(oldSelf.spec.userName))) || !(has(oldSelf.spec) && has(oldSelf.spec.userName)) && has(self.spec) && has(self.spec.userName) && has(oldSelf.status) && has(oldSelf.status.userName) && self.spec.userName == oldSelf.status.userName'
              message: 'spec.userName is immutable: it cannot be changed or unset, and can be set only to the value of status.userName'
              fieldPath: .spec.userName
            - rule: '(has(self.spec) && has(self.spec.secretName) ? has(oldSelf.spec) && has(oldSelf.spec.secretName) && self.spec.secretName == oldSelf.spec.secretName : !(has(oldSelf.spec) && has(oldSelf.spec.secretName))) || !(has(oldSelf.spec) && has(oldSelf.spec.secretName)) && has(self.spec) && has(self.spec.secretName) && has(oldSelf.status) && has(oldSelf.status.secretName) && self.spec.secretName == oldSelf.status.secretName'
              message: 'spec.secretName is immutable: it cannot be changed or unset, and can be set only to the value of status.secretName'
              fieldPath: .spec.secretName
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Schema
          type: string
          jsonPath: .status.schemaName
        - name: Secret
          type: string
          jsonPath: .status.secretName
        - name: User
          type: string
          priority: 1
          jsonPath: .status.userName
        - name: Server
          type: string
          priority: 1
          jsonPath: .status.server
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
  conversion:
    strategy: None
status:
  conditions:
    - type: NamesAccepted
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:58Z
      reason: NoConflicts
      message: no conflicts found
    - type: Established
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:58Z
      reason: InitialNamesAccepted
      message: the initial names have been accepted
  acceptedNames:
    plural: mysqlschemas
    singular: mysqlschema
    kind: MySQLSchema
    listKind: MySQLSchemaList
  storedVersions:
    - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: secretwatches.secrets.windlass.dev
  uid: 8e6cc1a7-b600-4c64-8e98-bf9c92a245de
  generation: 1
  creationTimestamp: 2027-01-02T09:03:57Z
  labels:
    app.kubernetes.io/name: secret-watcher
  managedFields:
    - manager: windlass-install
      operation: Apply
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
        f:spec:
          f:group: {}
          f:names:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:scope: {}
          f:versions: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedNames:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:conditions:
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamesAccepted"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
spec:
  group: secrets.windlass.dev
  names:
    plural: secretwatches
    singular: secretwatch
    kind: SecretWatch
    listKind: SecretWatchList
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Tells whether an application's Secrets and ConfigMaps exist, and restarts it on a change.
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What is wanted.
              type: object
              default: {}
              properties:
                configMaps:
                  description: ConfigMaps in this namespace, by name.
                  type: array
                  maxItems: 256
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      keys:
                        description: 'Only these keys count as a change. Default: all.'
                        type: array
                        maxItems: 256
                        minItems: 1
                        items:
                          type: string
                          maxLength: 253
                          pattern: ^[\w.-]+$
                      name:
                        description: The object's name.
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$
                      optional:
                        description: Whether the application can do without it.
                        type: boolean
                        default: false
                      requiredKeys:
                        description: Keys that it must have, if it exists.
                        type: array
                        default: []
                        maxItems: 256
                        items:
                          type: string
                          maxLength: 253
                          pattern: ^[\w.-]+$
                debounce:
                  description: How long they must stay unchanged before a restart.
                  type: string
                  default: 5s
                  maxLength: 32
                  pattern: ^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$
                restart:
                  description: What to restart when one of them changes.
                  type: array
                  default: []
                  maxItems: 256
                  items:
                    type: object
                    required:
                      - kind
                      - name
                    properties:
                      kind:
                        description: The workload's kind.
                        type: string
                        enum:
                          - Deployment
                          - StatefulSet
                          - DaemonSet
                      name:
                        description: The workload's name.
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$
                secrets:
                  description: Secrets in this namespace, by name.
                  type: array
                  default: []
                  maxItems: 256
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      keys:
                        description: 'Only these keys count as a change. Default: all.'
                        type: array
                        maxItems: 256
                        minItems: 1
                        items:
                          type: string
                          maxLength: 253
                          pattern: ^[\w.-]+$
                      name:
                        description: The object's name.
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$
                      optional:
                        description: Whether the application can do without it.
                        type: boolean
                        default: false
                      requiredKeys:
                        description: Keys that it must have, if it exists.
                        type: array
                        default: []
                        maxItems: 256
                        items:
                          type: string
                          maxLength: 253
                          pattern: ^[\w.-]+$
                selector:
                  description: Further Secrets, by label. {} picks all.
                  type: object
                  properties:
                    matchExpressions:
                      description: Tests that its labels must pass.
                      type: array
                      maxItems: 64
                      items:
                        type: object
                        required:
                          - key
                          - operator
                        properties:
                          key:
                            description: The label's key.
                            type: string
                            maxLength: 317
                            minLength: 1
                          operator:
                            description: How the label is tested.
                            type: string
                            enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                          values:
                            description: The values for In and NotIn.
                            type: array
                            items:
                              type: string
                              maxLength: 63
                        x-kubernetes-validations:
                          - rule: (self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)
                            message: values must be given for In and NotIn, and only for those
                      x-kubernetes-validations:
                        - rule: 'self.map(e, has(e.values) ? size(e.values) : 0).sum() <= 1024'
                          message: must have at most 1024 values in all
                    matchLabels:
                      description: Labels that an object must have.
                      type: object
                      maxProperties: 64
                      additionalProperties:
                        type: string
                        maxLength: 63
                      x-kubernetes-validations:
                        - rule: self.all(key, size(key) <= 317)
                          message: must have at most 64 labels, with keys of at most 317 characters
            status:
              description: What the operator last saw and did.
              type: object
              default:
                observedGeneration: -1
              properties:
                changed:
                  description: The first 20 objects that made up that change.
                  type: array
                  items:
                    type: string
                conditions:
                  description: Ready, one condition for each dependent, and Stalled while the reason is InvalidSpec or Conflict.
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
                      message:
                        description: What happened, and what to do.
                        type: string
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                        format: int64
                      reason:
                        description: The cause, in one word.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      type:
                        description: Ready, Stalled, or the name of a dependent.
                        type: string
                  x-kubernetes-list-map-keys:
                    - type
                  x-kubernetes-list-type: map
                fingerprint:
                  description: A digest of the content, as of when nothing was missing.
                  type: string
                lastChangeTime:
                  description: When the content was first seen, or last seen to change.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                missing:
                  description: The first 20 missing objects and keys, as name or name/key.
                  type: array
                  items:
                    type: string
                observedGeneration:
                  description: The generation that this status describes, or -1 before the first reconcile.
                  type: integer
                  format: int64
                  default: -1
                restartPending:
                  description: Whether a workload has yet to be restarted for that change.
                  type: boolean
                rolling:
                  description: The workloads that were restarted, and have yet to replace all their pods.
                  type: array
                  items:
                    type: string
                secretCount:
                  description: How many Secrets were found.
                  type: integer
                watched:
                  description: Which objects and keys the fingerprint covers.
                  type: object
                  properties:
                    configMaps:
                      type: array
                      items:
                        type: string
                    names:
                      type: array
                      items:
                        type: string
                    parts:
                      type: array
                      items:
                        type: object
                        required:
                          - id
                          - digest
                        properties:
                          digest:
                            type: string
                          id:
                            type: string
                          ignoreKeys:
                            type: array
                            items:
                              type: string
                          keys:
                            type: array
                            items:
                              type: string
                    selector:
                      type: object
                      properties:
                        matchExpressions:
                          type: array
                          items:
                            type: object
                            required:
                              - key
                              - operator
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                              values:
                                type: array
                                items:
                                  type: string
                        matchLabels:
                          type: object
                          additionalProperties:
                            type: string
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Secrets
          type: integer
          jsonPath: .status.secretCount
        - name: Changed
          type: date
          jsonPath: .status.lastChangeTime
        - name: Fingerprint
          type: string
          priority: 1
          jsonPath: .status.fingerprint
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
  conversion:
    strategy: None
status:
  conditions:
    - type: NamesAccepted
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:57Z
      reason: NoConflicts
      message: no conflicts found
    - type: Established
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:57Z
      reason: InitialNamesAccepted
      message: the initial names have been accepted
  acceptedNames:
    plural: secretwatches
    singular: secretwatch
    kind: SecretWatch
    listKind: SecretWatchList
  storedVersions:
    - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: webapps.apps.windlass.dev
  uid: 71d0f05c-2bf0-47e3-a61a-49660d48e99f
  generation: 3
  creationTimestamp: 2027-01-02T09:03:57Z
  labels:
    app.kubernetes.io/name: web-app
  managedFields:
    - manager: windlass-install
      operation: Apply
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:57Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
        f:spec:
          f:conversion:
            f:strategy: {}
            f:webhook:
              f:clientConfig:
                f:url: {}
              f:conversionReviewVersions: {}
          f:group: {}
          f:names:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:scope: {}
          f:versions: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:03:58Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedNames:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:conditions:
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamesAccepted"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
    - manager: web-app/webhooks
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:conversion:
            f:webhook:
              f:clientConfig:
                f:caBundle: {}
spec:
  group: apps.windlass.dev
  names:
    plural: webapps
    singular: webapp
    kind: WebApp
    listKind: WebAppList
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: An application that serves HTTP, and whose data is migrated before each new image runs.
          type: object
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What is wanted.
              type: object
              required:
                - image
              properties:
                command:
                  description: "What the pods run. Default: the image's entry point."
                  type: array
                  maxItems: 64
                  minItems: 1
                  items:
                    type: string
                    maxLength: 4096
                config:
                  description: Files for /etc/config, by name. A change replaces the pods.
                  type: object
                  default: {}
                  maxProperties: 32
                  additionalProperties:
                    type: string
                    maxLength: 32768
                  x-kubernetes-validations:
                    - rule: self.all(name, size(name) <= 253)
                      message: a file's name may have 253 characters
                env:
                  description: Variables, as in a container.
                  type: array
                  maxItems: 64
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                      value:
                        type: string
                      valueFrom:
                        type: object
                        properties:
                          configMapKeyRef:
                            type: object
                            required:
                              - key
                            properties:
                              key:
                                type: string
                              name:
                                type: string
                              optional:
                                type: boolean
                            x-kubernetes-map-type: atomic
                          fieldRef:
                            type: object
                            required:
                              - fieldPath
                            properties:
                              apiVersion:
                                type: string
                              fieldPath:
                                type: string
                            x-kubernetes-map-type: atomic
                          fileKeyRef:
                            type: object
                            required:
                              - key
                              - path
                              - volumeName
                            properties:
                              key:
                                type: string
                              optional:
                                type: boolean
                              path:
                                type: string
                              volumeName:
                                type: string
                            x-kubernetes-map-type: atomic
                          resourceFieldRef:
                            type: object
                            required:
                              - resource
                            properties:
                              containerName:
                                type: string
                              divisor:
                                maxLength: 64
                                pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                anyOf:
                                  - type: integer
                                  - type: string
                                x-kubernetes-int-or-string: true
                              resource:
                                type: string
                            x-kubernetes-map-type: atomic
                          secretKeyRef:
                            type: object
                            required:
                              - key
                            properties:
                              key:
                                type: string
                              name:
                                type: string
                              optional:
                                type: boolean
                            x-kubernetes-map-type: atomic
                envFrom:
                  description: Sources of more variables.
                  type: array
                  maxItems: 16
                  items:
                    type: object
                    properties:
                      configMapRef:
                        type: object
                        properties:
                          name:
                            type: string
                          optional:
                            type: boolean
                      prefix:
                        type: string
                      secretRef:
                        type: object
                        properties:
                          name:
                            type: string
                          optional:
                            type: boolean
                image:
                  description: The image of the application and its migration.
                  type: string
                  maxLength: 512
                  pattern: ^[!-~]+$
                ingress:
                  description: Makes the application reachable from outside the cluster.
                  type: object
                  required:
                    - host
                  properties:
                    className:
                      description: "The IngressClass. Default: the cluster's."
                      type: string
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    host:
                      description: The host name to serve.
                      type: string
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                maxUnavailable:
                  description: How many pods may be evicted at a time.
                  default: 25%
                  maximum: 2147483647
                  minimum: -2147483648
                  anyOf:
                    - type: integer
                    - type: string
                  x-kubernetes-int-or-string: true
                  x-kubernetes-validations:
                    - rule: "type(self) == int ? self > 0 : self.matches('^([1-9][0-9]?|100)%$')"
                      message: must be a number from 1 up, or a share from 1% to 100%
                migration:
                  description: A Job that must succeed before each image is rolled out.
                  type: object
                  required:
                    - command
                  properties:
                    command:
                      description: What to run in the new image.
                      type: array
                      maxItems: 64
                      minItems: 1
                      items:
                        type: string
                        maxLength: 4096
                    timeoutSeconds:
                      description: It fails if it has not ended by then.
                      type: integer
                      default: 600
                      maximum: 86400
                      minimum: 1
                    ttlSecondsAfterFinished:
                      description: When to delete the Job after its end.
                      type: integer
                      maximum: 2147483647
                      minimum: 0
                port:
                  description: The port on which the pods serve HTTP.
                  type: integer
                  default: 8080
                  maximum: 65535
                  minimum: 1
                readinessPath:
                  description: Answers once a pod is ready.
                  type: string
                  maxLength: 1024
                  pattern: ^\/
                replicas:
                  description: How many pods to run.
                  type: integer
                  default: 1
                  maximum: 1000
                  minimum: 0
                resources:
                  description: Requests and limits of each pod.
                  type: object
                  properties:
                    claims:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                          request:
                            type: string
                      x-kubernetes-list-map-keys:
                        - name
                      x-kubernetes-list-type: map
                    limits:
                      type: object
                      additionalProperties:
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                        anyOf:
                          - type: integer
                          - type: string
                        x-kubernetes-int-or-string: true
                    requests:
                      type: object
                      additionalProperties:
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                        anyOf:
                          - type: integer
                          - type: string
                        x-kubernetes-int-or-string: true
                runAsUser:
                  description: Needed unless the image's USER is a number above 0.
                  type: integer
                  maximum: 2147483647
                  minimum: 1
                tls:
                  description: Gets a certificate for the Ingress's host.
                  type: object
                  required:
                    - issuer
                  properties:
                    issuer:
                      description: A cert-manager Issuer in this namespace.
                      type: string
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                tolerations:
                  description: Taints that the pods tolerate.
                  type: array
                  maxItems: 64
                  items:
                    type: object
                    properties:
                      effect:
                        type: string
                        enum:
                          - NoExecute
                          - NoSchedule
                          - PreferNoSchedule
                      key:
                        type: string
                      operator:
                        type: string
                        enum:
                          - Equal
                          - Exists
                      tolerationSeconds:
                        type: integer
                      value:
                        type: string
              x-kubernetes-validations:
                - rule: '!has(self.tls) || has(self.ingress)'
                  message: tls needs an ingress
            status:
              description: What the operator last saw and did.
              type: object
              default:
                observedGeneration: -1
              properties:
                conditions:
                  description: Ready, one condition for each dependent, and Stalled while the reason is InvalidSpec or Conflict.
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
                      message:
                        description: What happened, and what to do.
                        type: string
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                        format: int64
                      reason:
                        description: The cause, in one word.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      type:
                        description: Ready, Stalled, or the name of a dependent.
                        type: string
                  x-kubernetes-list-map-keys:
                    - type
                  x-kubernetes-list-type: map
                image:
                  description: The image that the Deployment has.
                  type: string
                observedGeneration:
                  description: The generation that this status describes, or -1 before the first reconcile.
                  type: integer
                  format: int64
                  default: -1
                replicas:
                  description: How many pods there are, old and new.
                  type: integer
                runs:
                  description: The Jobs that run once for each key, by dependent.
                  type: object
                  additionalProperties:
                    type: object
                    required:
                      - key
                      - number
                      - job
                      - state
                      - succeeded
                    properties:
                      job:
                        description: The namespace and name of the latest run's Job.
                        type: string
                      key:
                        description: What the latest run is for.
                        type: string
                      lastSucceeded:
                        description: The key that is in effect.
                        type: string
                      message:
                        description: Why it failed.
                        type: string
                      number:
                        description: Counts the runs.
                        type: integer
                      retry:
                        description: The annotation windlass.dev/retry, as it was when the run failed.
                        type: string
                      state:
                        type: string
                        enum:
                          - Starting
                          - Running
                          - Succeeded
                          - Failed
                          - Unknown
                      succeeded:
                        description: The latest keys that have succeeded. They do not run again.
                        type: array
                        items:
                          type: string
                      superseded:
                        description: It was switched off while it ran, so its key does not take effect.
                        type: boolean
                selector:
                  description: The label selector of those pods.
                  type: string
                serviceName:
                  description: The name of the Service and the Deployment.
                  type: string
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.replicas
          labelSelectorPath: .status.selector
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Replicas
          type: integer
          jsonPath: .status.replicas
        - name: Image
          type: string
          jsonPath: .status.image
        - name: Host
          type: string
          priority: 1
          jsonPath: .spec.ingress.host
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      selectableFields:
        - jsonPath: .spec.ingress.host
    - name: v1alpha1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: Use apps.windlass.dev/v1
      schema:
        openAPIV3Schema:
          description: An application that serves HTTP, and whose data is migrated before each new image runs.
          type: object
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What is wanted.
              type: object
              required:
                - image
              properties:
                command:
                  description: "What the pods run. Default: the image's entry point."
                  type: array
                  maxItems: 64
                  minItems: 1
                  items:
                    type: string
                    maxLength: 4096
                config:
                  description: Files for /etc/config, by name. A change replaces the pods.
                  type: object
                  default: {}
                  maxProperties: 32
                  additionalProperties:
                    type: string
                    maxLength: 32768
                  x-kubernetes-validations:
                    - rule: self.all(name, size(name) <= 253)
                      message: a file's name may have 253 characters
                env:
                  description: Variables, by name.
                  type: object
                  maxProperties: 64
                  additionalProperties:
                    type: string
                host:
                  description: The host name to serve.
                  type: string
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                image:
                  description: The image of the application and its migration.
                  type: string
                  maxLength: 512
                  pattern: ^[!-~]+$
                migrate:
                  description: What to run in each new image before it is rolled out.
                  type: array
                  maxItems: 64
                  minItems: 1
                  items:
                    type: string
                    maxLength: 4096
                port:
                  description: The port on which the pods serve HTTP.
                  type: integer
                  default: 8080
                  maximum: 65535
                  minimum: 1
                replicas:
                  description: How many pods to run.
                  type: integer
                  default: 1
                  maximum: 1000
                  minimum: 0
            status:
              description: What the operator last saw and did.
              type: object
              default:
                observedGeneration: -1
              properties:
                conditions:
                  description: Ready, one condition for each dependent, and Stalled while the reason is InvalidSpec or Conflict.
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
                      message:
                        description: What happened, and what to do.
                        type: string
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                        format: int64
                      reason:
                        description: The cause, in one word.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      type:
                        description: Ready, Stalled, or the name of a dependent.
                        type: string
                  x-kubernetes-list-map-keys:
                    - type
                  x-kubernetes-list-type: map
                image:
                  description: The image that the Deployment has.
                  type: string
                observedGeneration:
                  description: The generation that this status describes, or -1 before the first reconcile.
                  type: integer
                  format: int64
                  default: -1
                replicas:
                  description: How many pods there are, old and new.
                  type: integer
                runs:
                  description: The Jobs that run once for each key, by dependent.
                  type: object
                  additionalProperties:
                    type: object
                    required:
                      - key
                      - number
                      - job
                      - state
                      - succeeded
                    properties:
                      job:
                        description: The namespace and name of the latest run's Job.
                        type: string
                      key:
                        description: What the latest run is for.
                        type: string
                      lastSucceeded:
                        description: The key that is in effect.
                        type: string
                      message:
                        description: Why it failed.
                        type: string
                      number:
                        description: Counts the runs.
                        type: integer
                      retry:
                        description: The annotation windlass.dev/retry, as it was when the run failed.
                        type: string
                      state:
                        type: string
                        enum:
                          - Starting
                          - Running
                          - Succeeded
                          - Failed
                          - Unknown
                      succeeded:
                        description: The latest keys that have succeeded. They do not run again.
                        type: array
                        items:
                          type: string
                      superseded:
                        description: It was switched off while it ran, so its key does not take effect.
                        type: boolean
                selector:
                  description: The label selector of those pods.
                  type: string
                serviceName:
                  description: The name of the Service and the Deployment.
                  type: string
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.replicas
          labelSelectorPath: .status.selector
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Replicas
          type: integer
          jsonPath: .status.replicas
        - name: Image
          type: string
          jsonPath: .status.image
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        url: https://webhooks.example.com/convert
        caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJkakNDQVIyZ0F3SUJBZ0lRR1dYZU5zMVdmbVJ2UjZmbjBaU1Q5VEFLQmdncWhrak9QUVFEQWpBcU1TZ3cKSmdZRFZRUURFeDkzWldJdFlYQndJRU5CSURJd01qY3RNREV0TURKVU1EazZNRFE2TURKYU1DQVhEVEl3TURFdwpNVEF3TURBd01Gb1lEems1T1RreE1qTXhNREF3TURBd1dqQXFNU2d3SmdZRFZRUURFeDkzWldJdFlYQndJRU5CCklESXdNamN0TURFdE1ESlVNRGs2TURRNk1ESmFNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUKNkJWblI0dnp2NDdPUUZHSWhJd0tGTzhLQkNVck9PRkdWZk1jVUhja3VRSmxUZGNzRHZxNklsMGNpTFphRTl5MApaT1JzS00xdjZtZ3NRbVlxY1pNa3U2TWpNQ0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFCkJBTUNBZ1F3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnWnlXOXlvSU50bjI3VHZuWENJa2JleG52V1RLSnozRHgKTnhmcEkxZGlSaHNDSUZhTXZmdWpZbXdraVNRQWQrWlNOSXBVQS9OckkycHdMSmJrMS9YaXZkOUYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      conversionReviewVersions:
        - v1
status:
  conditions:
    - type: NamesAccepted
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:58Z
      reason: NoConflicts
      message: no conflicts found
    - type: Established
      status: 'True'
      lastTransitionTime: 2027-01-02T09:03:58Z
      reason: InitialNamesAccepted
      message: the initial names have been accepted
  acceptedNames:
    plural: webapps
    singular: webapp
    kind: WebApp
    listKind: WebAppList
  storedVersions:
    - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
  uid: fcdcdab9-7407-4714-ad3d-bd4379c611a1
  generation: 2
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 24h
    windlass.dev/inject-ca-from-secret: ca/steady
    windlass.dev/injected-ca: 82b908c60ca8d17db4286072f754a678
  managedFields:
    - manager: ca-injector/customresourcedefinition/Bundle
      operation: Apply
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
        f:spec:
          f:conversion:
            f:webhook:
              f:clientConfig:
                f:caBundle: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedNames:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:conditions:
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamesAccepted"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
    - manager: windlass-test
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:spec:
          f:conversion:
            .: {}
            f:strategy: {}
            f:webhook:
              .: {}
              f:clientConfig:
                .: {}
                f:url: {}
              f:conversionReviewVersions: {}
          f:group: {}
          f:names:
            f:kind: {}
            f:listKind: {}
            f:plural: {}
            f:singular: {}
          f:scope: {}
          f:versions: {}
spec:
  group: example.com
  names:
    plural: widgets
    singular: widget
    kind: Widget
    listKind: WidgetList
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        url: https://127.0.0.1:1/
        caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSakNCN0tBREFnRUNBaEVBbHJnTEZIOVM0dzBHRXBtTytyR3cvekFLQmdncWhrak9QUVFEQWpBUk1ROHcKRFFZRFZRUURFd1p6ZEdWaFpIa3dJQmNOTWpBd01UQXhNREF3TURBd1doZ1BPVGs1T1RFeU16RXdNREF3TURCYQpNQkV4RHpBTkJnTlZCQU1UQm5OMFpXRmtlVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTd2Ci9TSHlhek56UE03NWo2NDNBZGVoWkw4OWdsSHhrMmZNWFlTc3pNbU05ZnMvM0VONksvVUdPSkFkOVlDQldDZVYKUHlWOGtKL1JYdThmV29CQWtCZWpJekFoTUE4R0ExVWRFd0VCL3dRRk1BTUJBZjh3RGdZRFZSMFBBUUgvQkFRRApBZ0lFTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFEQ28wZ3BUUFpwczNBcnVUYTFhSmEvTFMvTDVLdGZLcG1xCitBWFdQUkNZZ2dJaEFPWGxYalJIei9MaFh3S1ZmSk1GUHNleEVsTTRxUENrem5rUG00czBjTDg5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
      conversionReviewVersions:
        - v1
status:
  conditions:
    - type: NamesAccepted
      status: 'True'
      lastTransitionTime: 2027-01-02T09:04:26Z
      reason: NoConflicts
      message: no conflicts found
    - type: Established
      status: 'True'
      lastTransitionTime: 2027-01-02T09:04:26Z
      reason: InitialNamesAccepted
      message: the initial names have been accepted
  acceptedNames:
    plural: widgets
    singular: widget
    kind: Widget
    listKind: WidgetList
  storedVersions:
    - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: ending-overlap
  uid: 104116dc-56a9-4385-8f90-ad3886836e73
  generation: 3
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 30s
    windlass.dev/inject-ca-from-secret: ca/ending
    windlass.dev/injected-ca: 68ae54f5415a5d080b6e96363c8516ba until 2027-01-02T09:05:03.944Z, 94d5d8a6a81aaedaab8dd001b2a371b9
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:webhooks:
          .: {}
          k:{"name":"first.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"second.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
    - manager: ca-injector/validatingwebhookconfiguration/Bundle
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:34Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
        f:webhooks:
          k:{"name":"first.example.com"}:
            f:clientConfig:
              f:caBundle: {}
          k:{"name":"second.example.com"}:
            f:clientConfig:
              f:caBundle: {}
webhooks:
  - name: first.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSVENCNjZBREFnRUNBaEIzdG5EMWVvYkkwYkxTTXpscHM3YzlNQW9HQ0NxR1NNNDlCQU1DTUJFeER6QU4KQmdOVkJBTVRCbVZ1WkdsdVp6QWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJek1UQXdNREF3TUZvdwpFVEVQTUEwR0ExVUVBeE1HWlc1a2FXNW5NRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVteEZlCmg1aTRMa1RFOEZTNXRBZm1xcDd5Q0crMjFlREc2RGIyL1pqUlJlYk5BKzVEMzh6aUliNGxLeDBRZ0FpcnZNc0gKR1FPallzcVhNVU5DZjI5UW02TWpNQ0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQwpBZ1F3Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQUlUVjV1WFZDcG5sY0k0LzFNR3ZIVEJ5dW94ZWdJeVFPUE9aClljWnBNQTArQWlFQXFpRUd3MUhKakhmNlh2NThyNWszWlIzQlR5RVNpczJaYW5CeHVxVml5ZDA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJWVENCL0tBREFnRUNBaEVBM1dnb0J3Q3YwS3c4WGdZU0pFcHBnVEFLQmdncWhrak9QUVFEQWpBWk1SY3cKRlFZRFZRUURFdzVsYm1ScGJtY3NJSE5sWTI5dVpEQWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJegpNVEF3TURBd01Gb3dHVEVYTUJVR0ExVUVBeE1PWlc1a2FXNW5MQ0J6WldOdmJtUXdXVEFUQmdjcWhrak9QUUlCCkJnZ3Foa2pPUFFNQkJ3TkNBQVFGNVRUNWNrbUZVNmlhK294cGpYdnhscGZ2Smw4ck90dDI5clJQWG1WMTB3cnYKdW1EbWovdVc3cVJIZ3gwMXVGS0o0Mlc5WTc2dXVUdzM2NnMvdmF3Vm95TXdJVEFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUE0R0ExVWREd0VCL3dRRUF3SUNCREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBN1BUaVJodFcrYTVtCjErNFovdjJWVC84elFselJzZVRwbXlNQ2xwcnN6MUlDSUNjMjhDbk1XdU1LVyt0a1ZRcW5DVkhzVUwySTI2SWYKM0I0bTZMMm5sQnA5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
  - name: second.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSVENCNjZBREFnRUNBaEIzdG5EMWVvYkkwYkxTTXpscHM3YzlNQW9HQ0NxR1NNNDlCQU1DTUJFeER6QU4KQmdOVkJBTVRCbVZ1WkdsdVp6QWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJek1UQXdNREF3TUZvdwpFVEVQTUEwR0ExVUVBeE1HWlc1a2FXNW5NRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVteEZlCmg1aTRMa1RFOEZTNXRBZm1xcDd5Q0crMjFlREc2RGIyL1pqUlJlYk5BKzVEMzh6aUliNGxLeDBRZ0FpcnZNc0gKR1FPallzcVhNVU5DZjI5UW02TWpNQ0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQwpBZ1F3Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQUlUVjV1WFZDcG5sY0k0LzFNR3ZIVEJ5dW94ZWdJeVFPUE9aClljWnBNQTArQWlFQXFpRUd3MUhKakhmNlh2NThyNWszWlIzQlR5RVNpczJaYW5CeHVxVml5ZDA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJWVENCL0tBREFnRUNBaEVBM1dnb0J3Q3YwS3c4WGdZU0pFcHBnVEFLQmdncWhrak9QUVFEQWpBWk1SY3cKRlFZRFZRUURFdzVsYm1ScGJtY3NJSE5sWTI5dVpEQWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJegpNVEF3TURBd01Gb3dHVEVYTUJVR0ExVUVBeE1PWlc1a2FXNW5MQ0J6WldOdmJtUXdXVEFUQmdjcWhrak9QUUlCCkJnZ3Foa2pPUFFNQkJ3TkNBQVFGNVRUNWNrbUZVNmlhK294cGpYdnhscGZ2Smw4ck90dDI5clJQWG1WMTB3cnYKdW1EbWovdVc3cVJIZ3gwMXVGS0o0Mlc5WTc2dXVUdzM2NnMvdmF3Vm95TXdJVEFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUE0R0ExVWREd0VCL3dRRUF3SUNCREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBN1BUaVJodFcrYTVtCjErNFovdjJWVC84elFselJzZVRwbXlNQ2xwcnN6MUlDSUNjMjhDbk1XdU1LVyt0a1ZRcW5DVkhzVUwySTI2SWYKM0I0bTZMMm5sQnA5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: overlap
  uid: a0dacbb1-cbbd-46d4-95b2-3dd7dde4766a
  generation: 3
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 24h
    windlass.dev/inject-ca-from-secret: ca/replaced
    windlass.dev/injected-ca: 0e40739158e735641858d190e484efbc, c51bec2889092b090f7e031986faf121 until 2027-01-03T09:04:27.236Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:webhooks:
          .: {}
          k:{"name":"first.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"second.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
    - manager: ca-injector/validatingwebhookconfiguration/Bundle
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:27Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
        f:webhooks:
          k:{"name":"first.example.com"}:
            f:clientConfig:
              f:caBundle: {}
          k:{"name":"second.example.com"}:
            f:clientConfig:
              f:caBundle: {}
webhooks:
  - name: first.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJXakNDQVFDZ0F3SUJBZ0lSQVBNOEZhem8yaytwNDhSRVJKWm5WTnd3Q2dZSUtvWkl6ajBFQXdJd0d6RVoKTUJjR0ExVUVBeE1RY21Wd2JHRmpaV1FzSUhObFkyOXVaREFnRncweU1EQXhNREV3TURBd01EQmFHQTg1T1RrNQpNVEl6TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXhNUWNtVndiR0ZqWldRc0lITmxZMjl1WkRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJDRTdVcjh6VDlwU0ZSMUViZXFpZ1ZzYW9tbnlDMVllcWpBMVRDSDMKL0Q0V1VzWTVrL3BuSGl2N2ZTRit2eUlONEk4b1Bsd1pUU2pCUHZFc09xcE1jSjJqSXpBaE1BOEdBMVVkRXdFQgovd1FGTUFNQkFmOHdEZ1lEVlIwUEFRSC9CQVFEQWdJRU1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRGtWRmtsClVSa3VNbWZVY1E5UFQzaFMyWWFVNC9RWWwzL2t5MG1CZG00Y3JBSWdJZ2pzbkljMzVBeWZRd2s0cy8xR1dOMk0KQ25rZ1VWWkxUcThvb1hwUkpDUT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQlNUQ0I4S0FEQWdFQ0FoRUE2bmZTbFQ3cHdrWGxGTlQ1SEdQRklEQUtCZ2dxaGtqT1BRUURBakFUTVJFdwpEd1lEVlFRREV3aHlaWEJzWVdObFpEQWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJek1UQXdNREF3Ck1Gb3dFekVSTUE4R0ExVUVBeE1JY21Wd2JHRmpaV1F3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSZGpBTE02WUY1T3M3eE8wZTNHZG42Ly9LT1lLUFZBUFJqakZBM0d3djkzQ3dFVWEzUlY2eWxRZGdOd0d2bwpJU3pUUlFBLzVZMmhha2YzamJlTHZjTmZveU13SVRBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUE0R0ExVWREd0VCCi93UUVBd0lDQkRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBOWlScXJjcUJCTWh1WW85ZzBEcEZ2TWtKR3p3T20KWjdOOUtTV3A0cFdaYVFJaEFJeVlmMGhpZEdXaURKNzkrWkpnamluNkphNnVPZEFXOEhRMC9oNnR4emZhCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
  - name: second.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJXakNDQVFDZ0F3SUJBZ0lSQVBNOEZhem8yaytwNDhSRVJKWm5WTnd3Q2dZSUtvWkl6ajBFQXdJd0d6RVoKTUJjR0ExVUVBeE1RY21Wd2JHRmpaV1FzSUhObFkyOXVaREFnRncweU1EQXhNREV3TURBd01EQmFHQTg1T1RrNQpNVEl6TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXhNUWNtVndiR0ZqWldRc0lITmxZMjl1WkRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJDRTdVcjh6VDlwU0ZSMUViZXFpZ1ZzYW9tbnlDMVllcWpBMVRDSDMKL0Q0V1VzWTVrL3BuSGl2N2ZTRit2eUlONEk4b1Bsd1pUU2pCUHZFc09xcE1jSjJqSXpBaE1BOEdBMVVkRXdFQgovd1FGTUFNQkFmOHdEZ1lEVlIwUEFRSC9CQVFEQWdJRU1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRGtWRmtsClVSa3VNbWZVY1E5UFQzaFMyWWFVNC9RWWwzL2t5MG1CZG00Y3JBSWdJZ2pzbkljMzVBeWZRd2s0cy8xR1dOMk0KQ25rZ1VWWkxUcThvb1hwUkpDUT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQlNUQ0I4S0FEQWdFQ0FoRUE2bmZTbFQ3cHdrWGxGTlQ1SEdQRklEQUtCZ2dxaGtqT1BRUURBakFUTVJFdwpEd1lEVlFRREV3aHlaWEJzWVdObFpEQWdGdzB5TURBeE1ERXdNREF3TURCYUdBODVPVGs1TVRJek1UQXdNREF3Ck1Gb3dFekVSTUE4R0ExVUVBeE1JY21Wd2JHRmpaV1F3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSZGpBTE02WUY1T3M3eE8wZTNHZG42Ly9LT1lLUFZBUFJqakZBM0d3djkzQ3dFVWEzUlY2eWxRZGdOd0d2bwpJU3pUUlFBLzVZMmhha2YzamJlTHZjTmZveU13SVRBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUE0R0ExVWREd0VCCi93UUVBd0lDQkRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBOWlScXJjcUJCTWh1WW85ZzBEcEZ2TWtKR3p3T20KWjdOOUtTV3A0cFdaYVFJaEFJeVlmMGhpZEdXaURKNzkrWkpnamluNkphNnVPZEFXOEhRMC9oNnR4emZhCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: web-app
  uid: 8d5160f4-163c-48dd-96c1-d9091952da59
  generation: 3
  creationTimestamp: 2027-01-02T09:03:58Z
  labels:
    app.kubernetes.io/name: web-app
  managedFields:
    - manager: windlass-install
      operation: Apply
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:03:58Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
        f:webhooks:
          k:{"name":"webapp-versions.web-app.windlass.dev"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"is-picked"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"no-finalizer-is-removed"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"webapp.web-app.windlass.dev"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              f:url: {}
            f:failurePolicy: {}
            f:matchConditions:
              k:{"name":"more-than-metadata-changes"}:
                .: {}
                f:expression: {}
                f:name: {}
              k:{"name":"no-finalizer-is-removed"}:
                .: {}
                f:expression: {}
                f:name: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:rules: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
    - manager: web-app/webhooks
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"webapp-versions.web-app.windlass.dev"}:
            f:clientConfig:
              f:caBundle: {}
          k:{"name":"webapp.web-app.windlass.dev"}:
            f:clientConfig:
              f:caBundle: {}
webhooks:
  - name: webapp.web-app.windlass.dev
    clientConfig:
      url: https://webhooks.example.com/validate-webapp
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJkakNDQVIyZ0F3SUJBZ0lRR1dYZU5zMVdmbVJ2UjZmbjBaU1Q5VEFLQmdncWhrak9QUVFEQWpBcU1TZ3cKSmdZRFZRUURFeDkzWldJdFlYQndJRU5CSURJd01qY3RNREV0TURKVU1EazZNRFE2TURKYU1DQVhEVEl3TURFdwpNVEF3TURBd01Gb1lEems1T1RreE1qTXhNREF3TURBd1dqQXFNU2d3SmdZRFZRUURFeDkzWldJdFlYQndJRU5CCklESXdNamN0TURFdE1ESlVNRGs2TURRNk1ESmFNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUKNkJWblI0dnp2NDdPUUZHSWhJd0tGTzhLQkNVck9PRkdWZk1jVUhja3VRSmxUZGNzRHZxNklsMGNpTFphRTl5MApaT1JzS00xdjZtZ3NRbVlxY1pNa3U2TWpNQ0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFCkJBTUNBZ1F3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnWnlXOXlvSU50bjI3VHZuWENJa2JleG52V1RLSnozRHgKTnhmcEkxZGlSaHNDSUZhTXZmdWpZbXdraVNRQWQrWlNOSXBVQS9OckkycHdMSmJrMS9YaXZkOUYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
      - operations:
          - CREATE
          - UPDATE
        apiGroups:
          - apps.windlass.dev
        apiVersions:
          - v1
        resources:
          - webapps
        scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 6
    admissionReviewVersions:
      - v1
    matchConditions:
      - name: more-than-metadata-changes
        expression: request.operation != 'UPDATE' || object.exists(key, !(key in ['metadata', 'status']) && (!(key in oldObject) || object[key] != oldObject[key])) || oldObject.exists(key, !(key in ['metadata', 'status']) && !(key in object))
      - name: no-finalizer-is-removed
        expression: request.operation != 'UPDATE' || !has(oldObject.metadata.deletionTimestamp) || size(object.metadata.?finalizers.orValue([])) >= size(oldObject.metadata.?finalizers.orValue([]))
  - name: webapp-versions.web-app.windlass.dev
    clientConfig:
      url: https://webhooks.example.com/validate-webapp-versions
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJkakNDQVIyZ0F3SUJBZ0lRR1dYZU5zMVdmbVJ2UjZmbjBaU1Q5VEFLQmdncWhrak9QUVFEQWpBcU1TZ3cKSmdZRFZRUURFeDkzWldJdFlYQndJRU5CSURJd01qY3RNREV0TURKVU1EazZNRFE2TURKYU1DQVhEVEl3TURFdwpNVEF3TURBd01Gb1lEems1T1RreE1qTXhNREF3TURBd1dqQXFNU2d3SmdZRFZRUURFeDkzWldJdFlYQndJRU5CCklESXdNamN0TURFdE1ESlVNRGs2TURRNk1ESmFNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUKNkJWblI0dnp2NDdPUUZHSWhJd0tGTzhLQkNVck9PRkdWZk1jVUhja3VRSmxUZGNzRHZxNklsMGNpTFphRTl5MApaT1JzS00xdjZtZ3NRbVlxY1pNa3U2TWpNQ0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFCkJBTUNBZ1F3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnWnlXOXlvSU50bjI3VHZuWENJa2JleG52V1RLSnozRHgKTnhmcEkxZGlSaHNDSUZhTXZmdWpZbXdraVNRQWQrWlNOSXBVQS9OckkycHdMSmJrMS9YaXZkOUYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
      - operations:
          - CREATE
          - UPDATE
        apiGroups:
          - apps.windlass.dev
        apiVersions:
          - v1
        resources:
          - webapps
        scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 6
    admissionReviewVersions:
      - v1
    matchConditions:
      - name: is-picked
        expression: object.metadata.?annotations[?'windlass.dev/remainder-v1'].orValue('') == 'too-large' || object.metadata.?annotations[?'windlass.dev/remainder-v1alpha1'].orValue('') == 'too-large'
      - name: no-finalizer-is-removed
        expression: request.operation != 'UPDATE' || !has(oldObject.metadata.deletionTimestamp) || size(object.metadata.?finalizers.orValue([])) >= size(oldObject.metadata.?finalizers.orValue([]))
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: steady
  uid: 3c3f521f-f201-4c10-99af-156a522ca1bc
  generation: 2
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 24h
    windlass.dev/inject-ca-from-secret: ca/steady
    windlass.dev/injected-ca: 82b908c60ca8d17db4286072f754a678
  managedFields:
    - manager: ca-injector/mutatingwebhookconfiguration/Bundle
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
        f:webhooks:
          k:{"name":"first.example.com"}:
            f:clientConfig:
              f:caBundle: {}
          k:{"name":"second.example.com"}:
            f:clientConfig:
              f:caBundle: {}
    - manager: windlass-test
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:webhooks:
          .: {}
          k:{"name":"first.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:reinvocationPolicy: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
          k:{"name":"second.example.com"}:
            .: {}
            f:admissionReviewVersions: {}
            f:clientConfig:
              .: {}
              f:url: {}
            f:failurePolicy: {}
            f:matchPolicy: {}
            f:name: {}
            f:namespaceSelector: {}
            f:objectSelector: {}
            f:reinvocationPolicy: {}
            f:sideEffects: {}
            f:timeoutSeconds: {}
webhooks:
  - name: first.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSakNCN0tBREFnRUNBaEVBbHJnTEZIOVM0dzBHRXBtTytyR3cvekFLQmdncWhrak9QUVFEQWpBUk1ROHcKRFFZRFZRUURFd1p6ZEdWaFpIa3dJQmNOTWpBd01UQXhNREF3TURBd1doZ1BPVGs1T1RFeU16RXdNREF3TURCYQpNQkV4RHpBTkJnTlZCQU1UQm5OMFpXRmtlVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTd2Ci9TSHlhek56UE03NWo2NDNBZGVoWkw4OWdsSHhrMmZNWFlTc3pNbU05ZnMvM0VONksvVUdPSkFkOVlDQldDZVYKUHlWOGtKL1JYdThmV29CQWtCZWpJekFoTUE4R0ExVWRFd0VCL3dRRk1BTUJBZjh3RGdZRFZSMFBBUUgvQkFRRApBZ0lFTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFEQ28wZ3BUUFpwczNBcnVUYTFhSmEvTFMvTDVLdGZLcG1xCitBWFdQUkNZZ2dJaEFPWGxYalJIei9MaFh3S1ZmSk1GUHNleEVsTTRxUENrem5rUG00czBjTDg5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
    reinvocationPolicy: Never
  - name: second.example.com
    clientConfig:
      url: https://127.0.0.1:1/
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSakNCN0tBREFnRUNBaEVBbHJnTEZIOVM0dzBHRXBtTytyR3cvekFLQmdncWhrak9QUVFEQWpBUk1ROHcKRFFZRFZRUURFd1p6ZEdWaFpIa3dJQmNOTWpBd01UQXhNREF3TURBd1doZ1BPVGs1T1RFeU16RXdNREF3TURCYQpNQkV4RHpBTkJnTlZCQU1UQm5OMFpXRmtlVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTd2Ci9TSHlhek56UE03NWo2NDNBZGVoWkw4OWdsSHhrMmZNWFlTc3pNbU05ZnMvM0VONksvVUdPSkFkOVlDQldDZVYKUHlWOGtKL1JYdThmV29CQWtCZWpJekFoTUE4R0ExVWRFd0VCL3dRRk1BTUJBZjh3RGdZRFZSMFBBUUgvQkFRRApBZ0lFTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFEQ28wZ3BUUFpwczNBcnVUYTFhSmEvTFMvTDVLdGZLcG1xCitBWFdQUkNZZ2dJaEFPWGxYalJIei9MaFh3S1ZmSk1GUHNleEVsTTRxUENrem5rUG00czBjTDg5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
      - v1
    reinvocationPolicy: Never
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1.metrics.example.com
  uid: c7e2e557-b6c5-42ee-a334-f47ff4fb7dd7
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 24h
    windlass.dev/inject-ca-from-secret: ca/steady
    windlass.dev/injected-ca: 82b908c60ca8d17db4286072f754a678
  managedFields:
    - manager: ca-injector/apiservice/Bundle
      operation: Apply
      apiVersion: apiregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
        f:spec:
          f:caBundle: {}
    - manager: kube-apiserver
      operation: Update
      apiVersion: apiregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      subresource: status
    - manager: windlass-test
      operation: Update
      apiVersion: apiregistration.k8s.io/v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:spec:
          f:group: {}
          f:groupPriorityMinimum: {}
          f:service:
            .: {}
            f:name: {}
            f:namespace: {}
            f:port: {}
          f:version: {}
          f:versionPriority: {}
spec:
  service:
    namespace: ca
    name: absent
    port: 443
  group: metrics.example.com
  version: v1
  caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJSakNCN0tBREFnRUNBaEVBbHJnTEZIOVM0dzBHRXBtTytyR3cvekFLQmdncWhrak9QUVFEQWpBUk1ROHcKRFFZRFZRUURFd1p6ZEdWaFpIa3dJQmNOTWpBd01UQXhNREF3TURBd1doZ1BPVGs1T1RFeU16RXdNREF3TURCYQpNQkV4RHpBTkJnTlZCQU1UQm5OMFpXRmtlVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTd2Ci9TSHlhek56UE03NWo2NDNBZGVoWkw4OWdsSHhrMmZNWFlTc3pNbU05ZnMvM0VONksvVUdPSkFkOVlDQldDZVYKUHlWOGtKL1JYdThmV29CQWtCZWpJekFoTUE4R0ExVWRFd0VCL3dRRk1BTUJBZjh3RGdZRFZSMFBBUUgvQkFRRApBZ0lFTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFEQ28wZ3BUUFpwczNBcnVUYTFhSmEvTFMvTDVLdGZLcG1xCitBWFdQUkNZZ2dJaEFPWGxYalJIei9MaFh3S1ZmSk1GUHNleEVsTTRxUENrem5rUG00czBjTDg5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  groupPriorityMinimum: 100
  versionPriority: 100
status:
  conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: 2027-01-02T09:04:26Z
      reason: ServiceNotFound
      message: service/absent in "ca" is not present
