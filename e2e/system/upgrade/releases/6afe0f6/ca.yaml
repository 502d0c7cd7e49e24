apiVersion: v1
kind: Secret
metadata:
  name: cert-utils
  namespace: ca
  uid: 3bdad00d-690e-4138-a6d2-b1b2d14070ee
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    cert-utils-operator.redhat-cop.io/injectca-from-secret: ca/steady
    windlass.dev/injected-ca: 82b908c60ca8d17db4286072f754a678
  managedFields:
    - manager: ca-injector/secret/Bundle
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:own: {}
        f:metadata:
          f:annotations:
            .: {}
            f:cert-utils-operator.redhat-cop.io/injectca-from-secret: {}
        f:type: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRjCB7KADAgECAhEAlrgLFH9S4w0GEpmO+rGw/zAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdGVhZHkwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0ZWFkeTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABM7v
    /SHyazNzPM75j643AdehZL89glHxk2fMXYSszMmM9fs/3EN6K/UGOJAd9YCBWCeV
    PyV8kJ/RXu8fWoBAkBejIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0kAMEYCIQDCo0gpTPZps3AruTa1aJa/LS/L5KtfKpmq
    +AXWPRCYggIhAOXlXjRHz/LhXwKVfJMFPsexElM4qPCkznkPm4s0cL89
    -----END CERTIFICATE-----
  own: kept
---
apiVersion: v1
kind: Secret
metadata:
  name: ending
  namespace: ca
  uid: 90eb8307-f744-48dd-97a7-50289cea0f93
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:33Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBVTCB/KADAgECAhEA3WgoBwCv0Kw8XgYSJEppgTAKBggqhkjOPQQDAjAZMRcw
    FQYDVQQDEw5lbmRpbmcsIHNlY29uZDAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIz
    MTAwMDAwMFowGTEXMBUGA1UEAxMOZW5kaW5nLCBzZWNvbmQwWTATBgcqhkjOPQIB
    BggqhkjOPQMBBwNCAAQF5TT5ckmFU6ia+oxpjXvxlpfvJl8rOtt29rRPXmV10wrv
    umDmj/uW7qRHgx01uFKJ42W9Y76uuTw366s/vawVoyMwITAPBgNVHRMBAf8EBTAD
    AQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEA7PTiRhtW+a5m
    1+4Z/v2VT/8zQlzRseTpmyMClprsz1ICICc28CnMWuMKW+tkVQqnCVHsUL2I26If
    3B4m6L2nlBp9
    -----END CERTIFICATE-----
---
apiVersion: v1
kind: Secret
metadata:
  name: overlap
  namespace: ca
  uid: 6a4d2186-f58e-4d8f-86ee-99054242830f
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 24h
    windlass.dev/inject-ca-from-secret: ca/replaced
    windlass.dev/injected-ca: 0e40739158e735641858d190e484efbc, c51bec2889092b090f7e031986faf121 until 2027-01-03T09:04:27.235Z
  managedFields:
    - manager: ca-injector/secret/Bundle
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:27Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:own: {}
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
        f:type: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBWjCCAQCgAwIBAgIRAPM8Fazo2k+p48RERJZnVNwwCgYIKoZIzj0EAwIwGzEZ
    MBcGA1UEAxMQcmVwbGFjZWQsIHNlY29uZDAgFw0yMDAxMDEwMDAwMDBaGA85OTk5
    MTIzMTAwMDAwMFowGzEZMBcGA1UEAxMQcmVwbGFjZWQsIHNlY29uZDBZMBMGByqG
    SM49AgEGCCqGSM49AwEHA0IABCE7Ur8zT9pSFR1EbeqigVsaomnyC1YeqjA1TCH3
    /D4WUsY5k/pnHiv7fSF+vyIN4I8oPlwZTSjBPvEsOqpMcJ2jIzAhMA8GA1UdEwEB
    /wQFMAMBAf8wDgYDVR0PAQH/BAQDAgIEMAoGCCqGSM49BAMCA0gAMEUCIQDkVFkl
    URkuMmfUcQ9PT3hS2YaU4/QYl3/ky0mBdm4crAIgIgjsnIc35AyfQwk4s/1GWN2M
    CnkgUVZLTq8ooXpRJCQ=
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    MIIBSTCB8KADAgECAhEA6nfSlT7pwkXlFNT5HGPFIDAKBggqhkjOPQQDAjATMREw
    DwYDVQQDEwhyZXBsYWNlZDAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTAwMDAw
    MFowEzERMA8GA1UEAxMIcmVwbGFjZWQwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
    AARdjALM6YF5Os7xO0e3Gdn6//KOYKPVAPRjjFA3Gwv93CwEUa3RV6ylQdgNwGvo
    ISzTRQA/5Y2hakf3jbeLvcNfoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB
    /wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiA9iRqrcqBBMhuYo9g0DpFvMkJGzwOm
    Z7N9KSWp4pWZaQIhAIyYf0hidGWiDJ79+ZJgjin6Ja6uOdAW8HQ0/h6txzfa
    -----END CERTIFICATE-----
  own: kept
---
apiVersion: v1
kind: Secret
metadata:
  name: replaced
  namespace: ca
  uid: ed2653ea-a3c3-4c58-a17a-87de94709240
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:27Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBWjCCAQCgAwIBAgIRAPM8Fazo2k+p48RERJZnVNwwCgYIKoZIzj0EAwIwGzEZ
    MBcGA1UEAxMQcmVwbGFjZWQsIHNlY29uZDAgFw0yMDAxMDEwMDAwMDBaGA85OTk5
    MTIzMTAwMDAwMFowGzEZMBcGA1UEAxMQcmVwbGFjZWQsIHNlY29uZDBZMBMGByqG
    SM49AgEGCCqGSM49AwEHA0IABCE7Ur8zT9pSFR1EbeqigVsaomnyC1YeqjA1TCH3
    /D4WUsY5k/pnHiv7fSF+vyIN4I8oPlwZTSjBPvEsOqpMcJ2jIzAhMA8GA1UdEwEB
    /wQFMAMBAf8wDgYDVR0PAQH/BAQDAgIEMAoGCCqGSM49BAMCA0gAMEUCIQDkVFkl
    URkuMmfUcQ9PT3hS2YaU4/QYl3/ky0mBdm4crAIgIgjsnIc35AyfQwk4s/1GWN2M
    CnkgUVZLTq8ooXpRJCQ=
    -----END CERTIFICATE-----
---
apiVersion: v1
kind: Secret
metadata:
  name: steady
  namespace: ca
  uid: 76b2ce4e-3979-469f-992a-1d8e90b91138
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRjCB7KADAgECAhEAlrgLFH9S4w0GEpmO+rGw/zAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdGVhZHkwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0ZWFkeTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABM7v
    /SHyazNzPM75j643AdehZL89glHxk2fMXYSszMmM9fs/3EN6K/UGOJAd9YCBWCeV
    PyV8kJ/RXu8fWoBAkBejIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0kAMEYCIQDCo0gpTPZps3AruTa1aJa/LS/L5KtfKpmq
    +AXWPRCYggIhAOXlXjRHz/LhXwKVfJMFPsexElM4qPCkznkPm4s0cL89
    -----END CERTIFICATE-----
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ending-overlap
  namespace: ca
  uid: e774f1b0-cac3-4370-b21b-26605388e1eb
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/ca-overlap: 30s
    windlass.dev/inject-ca-from-secret: ca/ending
    windlass.dev/injected-ca: 68ae54f5415a5d080b6e96363c8516ba until 2027-01-02T09:05:03.945Z, 94d5d8a6a81aaedaab8dd001b2a371b9
  managedFields:
    - manager: ca-injector/configmap/Bundle
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:34Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:own: {}
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/ca-overlap: {}
            f:windlass.dev/inject-ca-from-secret: {}
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRTCB66ADAgECAhB3tnD1eobI0bLSMzlps7c9MAoGCCqGSM49BAMCMBExDzAN
    BgNVBAMTBmVuZGluZzAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTAwMDAwMFow
    ETEPMA0GA1UEAxMGZW5kaW5nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEmxFe
    h5i4LkTE8FS5tAfmqp7yCG+21eDG6Db2/ZjRRebNA+5D38ziIb4lKx0QgAirvMsH
    GQOjYsqXMUNCf29Qm6MjMCEwDwYDVR0TAQH/BAUwAwEB/zAOBgNVHQ8BAf8EBAMC
    AgQwCgYIKoZIzj0EAwIDSQAwRgIhAITV5uXVCpnlcI4/1MGvHTByuoxegIyQOPOZ
    YcZpMA0+AiEAqiEGw1HJjHf6Xv58r5k3ZR3BTyESis2ZanBxuqViyd0=
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    MIIBVTCB/KADAgECAhEA3WgoBwCv0Kw8XgYSJEppgTAKBggqhkjOPQQDAjAZMRcw
    FQYDVQQDEw5lbmRpbmcsIHNlY29uZDAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIz
    MTAwMDAwMFowGTEXMBUGA1UEAxMOZW5kaW5nLCBzZWNvbmQwWTATBgcqhkjOPQIB
    BggqhkjOPQMBBwNCAAQF5TT5ckmFU6ia+oxpjXvxlpfvJl8rOtt29rRPXmV10wrv
    umDmj/uW7qRHgx01uFKJ42W9Y76uuTw366s/vawVoyMwITAPBgNVHRMBAf8EBTAD
    AQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEA7PTiRhtW+a5m
    1+4Z/v2VT/8zQlzRseTpmyMClprsz1ICICc28CnMWuMKW+tkVQqnCVHsUL2I26If
    3B4m6L2nlBp9
    -----END CERTIFICATE-----
  own: kept
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: public
  namespace: ca
  uid: 390a192b-5937-433e-a715-4e0ac2657a96
  creationTimestamp: 2027-01-02T09:04:26Z
  managedFields:
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:ca.crt: {}
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRjCB7KADAgECAhEA+O7+EJxAJjHwF0WNYYb5wjAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZwdWJsaWMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnB1YmxpYzBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABHSp
    79l/Wa+q5CnF9iqVm4EkK9B3H+mDwPGO6ennTSnKR9eM/YRHDk9wm+gjem9vFUp9
    HKFaQIesu5xF4ewCI6ajIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0kAMEYCIQDz/LM7X7AS5fqUVHyNWo3Zbihiwho2RDIS
    wfEktnUlCQIhAI590uQis58FqlydcA486YP5cprK5gn4otvJ1iK6sR12
    -----END CERTIFICATE-----
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: two-sources
  namespace: ca
  uid: b995ab59-6199-4e66-8a2a-a42b3c6d629c
  creationTimestamp: 2027-01-02T09:04:26Z
  annotations:
    windlass.dev/inject-ca-from-configmap: public
    windlass.dev/inject-ca-from-secret: steady
    windlass.dev/injected-ca: 82b908c60ca8d17db4286072f754a678, 981b7a01d4cfcf8f518f1720087db842
  managedFields:
    - manager: ca-injector/configmap/Bundle
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
        f:metadata:
          f:annotations:
            f:windlass.dev/injected-ca: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:26Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:own: {}
        f:metadata:
          f:annotations:
            .: {}
            f:windlass.dev/inject-ca-from-configmap: {}
            f:windlass.dev/inject-ca-from-secret: {}
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRjCB7KADAgECAhEAlrgLFH9S4w0GEpmO+rGw/zAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdGVhZHkwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0ZWFkeTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABM7v
    /SHyazNzPM75j643AdehZL89glHxk2fMXYSszMmM9fs/3EN6K/UGOJAd9YCBWCeV
    PyV8kJ/RXu8fWoBAkBejIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0kAMEYCIQDCo0gpTPZps3AruTa1aJa/LS/L5KtfKpmq
    +AXWPRCYggIhAOXlXjRHz/LhXwKVfJMFPsexElM4qPCkznkPm4s0cL89
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    MIIBRjCB7KADAgECAhEA+O7+EJxAJjHwF0WNYYb5wjAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZwdWJsaWMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnB1YmxpYzBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABHSp
    79l/Wa+q5CnF9iqVm4EkK9B3H+mDwPGO6ennTSnKR9eM/YRHDk9wm+gjem9vFUp9
    HKFaQIesu5xF4ewCI6ajIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0kAMEYCIQDz/LM7X7AS5fqUVHyNWo3Zbihiwho2RDIS
    wfEktnUlCQIhAI590uQis58FqlydcA486YP5cprK5gn4otvJ1iK6sR12
    -----END CERTIFICATE-----
  own: kept
