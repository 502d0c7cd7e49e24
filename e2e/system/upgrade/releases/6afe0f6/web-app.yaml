apiVersion: v1
kind: Secret
metadata:
  name: web-app-webhooks
  namespace: web-app
  uid: 1320bc7b-0c0f-448e-91f3-f7f3a59147e1
  creationTimestamp: 2027-01-02T09:04:03Z
  labels:
    app.kubernetes.io/name: web-app
  managedFields:
    - manager: web-app/webhooks
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:ca.crt: {}
          f:ca.key: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            f:app.kubernetes.io/name: {}
type: Opaque
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBdjCCAR2gAwIBAgIQGWXeNs1WfmRvR6fn0ZST9TAKBggqhkjOPQQDAjAqMSgw
    JgYDVQQDEx93ZWItYXBwIENBIDIwMjctMDEtMDJUMDk6MDQ6MDJaMCAXDTIwMDEw
    MTAwMDAwMFoYDzk5OTkxMjMxMDAwMDAwWjAqMSgwJgYDVQQDEx93ZWItYXBwIENB
    IDIwMjctMDEtMDJUMDk6MDQ6MDJaMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE
    6BVnR4vzv47OQFGIhIwKFO8KBCUrOOFGVfMcUHckuQJlTdcsDvq6Il0ciLZaE9y0
    ZORsKM1v6mgsQmYqcZMku6MjMCEwDwYDVR0TAQH/BAUwAwEB/zAOBgNVHQ8BAf8E
    BAMCAgQwCgYIKoZIzj0EAwIDRwAwRAIgZyW9yoINtn27TvnXCIkbexnvWTKJz3Dx
    NxfpI1diRhsCIFaMvfujYmwkiSQAd+ZSNIpUA/NrI2pwLJbk1/Xivd9F
    -----END CERTIFICATE-----
  ca.key: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg+gVYSyRKO1iMdlsr
    Vk6VEgXtLNFsyQCgnWixt4qP7HuhRANCAAToFWdHi/O/js5AUYiEjAoU7woEJSs4
    4UZV8xxQdyS5AmVN1ywO+roiXRyItloT3LRk5GwozW/qaCxCZipxkyS7
    -----END PRIVATE KEY-----
  tls.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBnzCCAUagAwIBAgIQQGeReKGUyoz6Pvsq2LFgDzAKBggqhkjOPQQDAjAqMSgw
    JgYDVQQDEx93ZWItYXBwIENBIDIwMjctMDEtMDJUMDk6MDQ6MDJaMCAXDTIwMDEw
    MTAwMDAwMFoYDzk5OTkxMjMxMDAwMDAwWjASMRAwDgYDVQQDEwd3ZWItYXBwMFkw
    EwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEWtIXO1/4VKx+BhDYX8S4xMYL08atTQwE
    MNiS6vAqeMghZ6GH35dIg130qfNGiik/ob6YJDEVSqdr0RX6PPbyGqNkMGIwDAYD
    VR0TAQH/BAIwADAOBgNVHQ8BAf8EBAMCB4AwEwYDVR0lBAwwCgYIKwYBBQUHAwEw
    LQYDVR0RBCYwJIIcd2ViLWFwcC13ZWJob29rcy53ZWItYXBwLnN2Y4cEfwAAATAK
    BggqhkjOPQQDAgNHADBEAiA5eDa1lNQMwjLlEVAHZXD7jZ8l9686PRhQ9WEBhDI7
    +gIgfsm7vIWqLILDD9C0t9MXgWindeA2l/dm9A5oHp+fcI4=
    -----END CERTIFICATE-----
  tls.key: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg6/FLfTnZdEu6QEfH
    KVFotJkHMWtvDt7hZTadHkSat0uhRANCAARa0hc7X/hUrH4GENhfxLjExgvTxq1N
    DAQw2JLq8Cp4yCFnoYffl0iDXfSp80aKKT+hvpgkMRVKp2vRFfo89vIa
    -----END PRIVATE KEY-----
