apiVersion: v1
kind: Secret
metadata:
  name: ec
  namespace: stores
  uid: 67b0a777-6b78-4546-8715-d55ec0f029eb
  creationTimestamp: 2027-01-02T09:04:31Z
  annotations:
    cert-utils-operator.redhat-cop.io/generate-java-keystores: 'true'
  managedFields:
    - manager: cert-utils/secret/Outputs
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:keystore.jks: {}
          f:truststore.jks: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:ca.crt: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:annotations:
            .: {}
            f:cert-utils-operator.redhat-cop.io/generate-java-keystores: {}
        f:type: {}
data:
  keystore.jks: /u3+7QAAAAIAAAABAAAAAQAFYWxpYXMAAAFvXmboAAAAAMgwgcUwDgYKKwYBBAEqAhEBAQUABIGy2ObqFAlFiHE0iYjmxzcdwQ1qTRh37+WV6UpTUeqLMtejDOvE96LSI+4oGOaaM1zvPHUXPTcoa1CF5h90PuK72JB+3XJag8zFfzQXdLkVBrHlMfPjYp4y6kFAxnlZaPFAAwNDDN7GVxSXvlOmnUxpf2sSipHsNMTo3q2Q4GgYVVnPBFWM1XM2t6hcwm8FpewuGd7RfeINCsMBIwc6eAiiXFBnbVjBGwXus9tv5hkM4nnJsQAAAAEABVguNTA5AAABQzCCAT8wgeagAwIBAgIQfWkOsoIRoXlQYlOcb9uyKjAKBggqhkjOPQQDAjARMQ8wDQYDVQQDEwZzdG9yZXMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBaMA8xDTALBgNVBAMTBHNob3AwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQNRrXa4ssPijUTklYhNt6h9WpBEv0FamWDfVCeVvnt4/poMxmLcBJgVjeNCLZmjb+YJZG+P9AHbmaFN2OjdmepoyAwHjAMBgNVHRMBAf8EAjAAMA4GA1UdDwEB/wQEAwIHgDAKBggqhkjOPQQDAgNIADBFAiEAqKzFuSrj9BYbBihGD78apgxdNp4O1my3P98Y76k7SeICIFV5AClL4VL78HCUlky7rh5AEslTeRY7I0R6PI8Ip2Hl1Qc1ckpc/r7bTyd4jZyFs/Sx93c=
  truststore.jks: /u3+7QAAAAIAAAABAAAAAgAGYWxpYXMwAAABb15m6AAABVguNTA5AAABSDCCAUQwgeygAwIBAgIRAM2nps3F6zaQ3vgsjzG2ScQwCgYIKoZIzj0EAwIwETEPMA0GA1UEAxMGc3RvcmVzMCAXDTIwMDEwMTAwMDAwMFoYDzk5OTkxMjMxMDAwMDAwWjARMQ8wDQYDVQQDEwZzdG9yZXMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQg8TAwFJn2dsarR1CCx/DwBN0pU2iUewF9GzARyKUSvV6eja3NVIha5K87WfkIUWbs4mWwXssVKkmK10C9kbQAoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNHADBEAiB72wIn9sdBi10HOtqY7fWtGkIoJZgWXdtPm9eXb7XjPwIgdh8n1FP5CS7Q3t8/tugm3RSoTmO+57XldDFl11oaAZtizvANQdn+3rUs9YPjx/XXk+fJ3Q==
type: kubernetes.io/tls
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRDCB7KADAgECAhEAzaemzcXrNpDe+CyPMbZJxDAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdG9yZXMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0b3JlczBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABCDx
    MDAUmfZ2xqtHUILH8PAE3SlTaJR7AX0bMBHIpRK9Xp6Nrc1UiFrkrztZ+QhRZuzi
    ZbBeyxUqSYrXQL2RtACjIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0cAMEQCIHvbAif2x0GLXQc62pjt9a0aQiglmBZd20+b
    15dvteM/AiB2HyfUU/kJLtDe3z+26CbdFKhOY77nteV0MWXXWhoBmw==
    -----END CERTIFICATE-----
  tls.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBPzCB5qADAgECAhB9aQ6yghGheVBiU5xv27IqMAoGCCqGSM49BAMCMBExDzAN
    BgNVBAMTBnN0b3JlczAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTAwMDAwMFow
    DzENMAsGA1UEAxMEc2hvcDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABA1Gtdri
    yw+KNROSViE23qH1akES/QVqZYN9UJ5W+e3j+mgzGYtwEmBWN40ItmaNv5glkb4/
    0AduZoU3Y6N2Z6mjIDAeMAwGA1UdEwEB/wQCMAAwDgYDVR0PAQH/BAQDAgeAMAoG
    CCqGSM49BAMCA0gAMEUCIQCorMW5KuP0FhsGKEYPvxqmDF02ng7WbLc/3xjvqTtJ
    4gIgVXkAKUvhUvvwcJSWTLuuHkASyVN5FjsjRHo8jwinYeU=
    -----END CERTIFICATE-----
  tls.key: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgs0QbV/+5vy+5g1qD
    r+sGjMh7u1YEB90I+r9mQ3mG3u+hRANCAAQNRrXa4ssPijUTklYhNt6h9WpBEv0F
    amWDfVCeVvnt4/poMxmLcBJgVjeNCLZmjb+YJZG+P9AHbmaFN2Ojdmep
    -----END PRIVATE KEY-----
---
apiVersion: v1
kind: Secret
metadata:
  name: rsa
  namespace: stores
  uid: 37df57fc-a4f6-49c0-b29c-a1978d75223f
  creationTimestamp: 2027-01-02T09:04:31Z
  annotations:
    cert-utils-operator.redhat-cop.io/generate-java-keystores: 'true'
    cert-utils-operator.redhat-cop.io/java-keystore-password: pässword
  managedFields:
    - manager: cert-utils/secret/Outputs
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:keystore.jks: {}
          f:truststore.jks: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:ca.crt: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:annotations:
            .: {}
            f:cert-utils-operator.redhat-cop.io/generate-java-keystores: {}
            f:cert-utils-operator.redhat-cop.io/java-keystore-password: {}
        f:type: {}
data:
  keystore.jks: /u3+7QAAAAIAAAABAAAAAQAFYWxpYXMAAAFvXmboAAAABQEwggT9MA4GCisGAQQBKgIRAQEFAASCBOmg24Aq84XIXb0NPL21pvDMbga3w55CrERJ4Wr8BA+8IInOyN6WkmRrOyMgvXSWUERCvKWnfVzDSZC9XCNQWqIJJ7Hs/R+YhZTyfZxMC/KPk9QCSOTreYT5rQxG0ltCMKAlkYVrQNL/qPQkpdQ290fgtk7oGJfCKzuuh4iHiBwuCSKt1dt9k+rl8YnPOueDTQ8CD90VCxAdg8aIqhCQOzzW09nCBn6oPPDDhJOiScIhMWtmoHLgDJ5tUQn2Zm/BYL7anTcl7Shxd1iUlCvop+i13LPer0kKkHjlW4aNmc1tSkc3tT7CuyEa5IfMDI35kl/xJiL/4BskMtUb6u1e+W/HMFB0EwM20lNpSyDsKl/XIimahtXcW5lvUCl5kuX2i7V4pM8JqFweYwl6vRprLc2NbmiRHUXhOyZvqA6Tkb/hIs6fft0YLkSgxUuxM3QCDXUukzWuHWwJXh8hn+wCMZKOPmZ40m1V8ElzfvG4UKOJgyGpOoAzT4FdU6nJNedu8+BWKVVaZ4iyAsk2MhhiH+WmtNVcuJfPXoZyYFX0w7kKWjeeSmK0Ce3tx7qgxJsBxcq0W4ZnzilwiygNiXFELAIUNvXDU8RoWhXbEpxqqVch2/bzXxpsWyURcXlS1dBcpZvgUKbw1UtExJeYM9yovG87qgYneRC/angLi8bfjFDAZlJKzS/BtmhdI7hUyFhdXKt0zVbOYUYGY0lyAQyizZD7EPpMfP2nVCa4364OXYbScKy0IeJjjQKKOOcCJWjrDG8ZwfdznCz+dRcFuV0QOyu8W418TnLBZyk0Wux3p/W1kVIr05vstwH6MenOdZQyRRkQMJdMiYGcITuakl2nTFf1sm1jawQo342SIA8KC2tKe+evk7EMWcOO7wdcPGi8pY3X1E+5nYhpD1SswsFaTxOWV3AqRmdlViexJbLxPVmPAVUeZb2mmYTjoZulAAz24p/50uemBJECPB1C/MBQ7EuMb4+En3EtnyUE0NXWnV+eJxFAGYt7lr56m/JTYKCOQpNCS/G3Vji9DFe2Huaw6qnfJYvKA/fE4wGfnoWP8PXwXBzelGOMBPtD7p76w+Sp+yoNfAkZqZkJaTyS6moSkJvl4BMH2svhczLZp1pkvw3R2RMrWg8yGNKlK06cEopc3+mQ+UKz2jpjGapBQoQp0AkdgBZY+Y8cjv0rWdNcGDQoaD+YhTCqpYyq97TncdalbycofeaKmsMXmlBQ1t3oqW3n/5Ub3E2GlQNgW4ctrElSNKPsK7ws54XzFWCVIDVyDYLRsVGWneZ7JNx8R7ms1hPzvAYXaT09+Bcl2NycHWI2+0J+QmkmTY//53C3YDjx3yitOUWqIgZ5+GT2BxB0grP1RRxN4DbT/JRvjuRiCARFkUo8i8fGoDIgDHf3kvml4U+Gv/oSMIGDeM/TA4DsTND5HpTRo6oagAkSDPNyic3mhS9M/GY+G1IMuJm60XHcW0dUhmuc33yLPZjXYhP/Mx71wKaKT7IUMMhF9RvDyDwG9bbFnsUCnGUMQi5sDnvP4p0TNj1R4dxQNFvUIW1vj6rLdbHG2uVtDIUzKJNh525Im74uJhO0I8CKYQNmuuKCiMWSpgQ8W1rIoyAUdXKbgIMQ3rJRkIEvl2S2DlLOfwBZRS5nbA3ITmxr8TRPoErc6Nr6iWwwAPs2LxgAAAABAAVYLjUwOQAAAg4wggIKMIIBsaADAgECAhBDT5ojyyh5htkb/yRZXJzMMAoGCCqGSM49BAMCMBExDzANBgNVBAMTBnN0b3JlczAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTAwMDAwMFowDzENMAsGA1UEAxMEc2hvcDCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAL/HF6iH1Az+LXcnCc8q2cLnuvd3Il738HNFazn14Xcn7G4/tMAeCNcFor0AN65xVOtK2C3uXL3ab6pg8MBRwysgG73Qrg6Se10PEiAfIVd+2fXpEBv2racccSHVCLTYVVHxWOmOUF9HyqkdR6Fhs0JhmkbDzuSoQZCIA0VlVtH9dhGT6MDKZqOdKfC0OYco22Xki1pODWRUXTB/IMGblzx9OmSvHGcCKpiiytmWYT2pHE6QeIYTM3E86DYPJwYc+cp0kuFu0P6TkUzIg/oN0Qe7pEqdyYEhuHBFMbLi/qxMDb/dMfDAolhc2iS0ChcEq+izt0TbQJulm/pOi4NG+kcCAwEAAaMgMB4wDAYDVR0TAQH/BAIwADAOBgNVHQ8BAf8EBAMCB4AwCgYIKoZIzj0EAwIDRwAwRAIgRm4A3IIUOaB82nQan8awuJf7UCFSN8+k3w+4JOFQNg4CIGbIO0FtHJcpwmzVgUjtkir4hXQGe5KQUpC/nyLLSD1I4gKKtlrqtYoUERCcz1uS9pDAu6c=
  truststore.jks: /u3+7QAAAAIAAAABAAAAAgAGYWxpYXMwAAABb15m6AAABVguNTA5AAABSDCCAUQwgeygAwIBAgIRAM2nps3F6zaQ3vgsjzG2ScQwCgYIKoZIzj0EAwIwETEPMA0GA1UEAxMGc3RvcmVzMCAXDTIwMDEwMTAwMDAwMFoYDzk5OTkxMjMxMDAwMDAwWjARMQ8wDQYDVQQDEwZzdG9yZXMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQg8TAwFJn2dsarR1CCx/DwBN0pU2iUewF9GzARyKUSvV6eja3NVIha5K87WfkIUWbs4mWwXssVKkmK10C9kbQAoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNHADBEAiB72wIn9sdBi10HOtqY7fWtGkIoJZgWXdtPm9eXb7XjPwIgdh8n1FP5CS7Q3t8/tugm3RSoTmO+57XldDFl11oaAZvT6a2hIGKgT8gouiYLX0ZwAaS18Q==
type: kubernetes.io/tls
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRDCB7KADAgECAhEAzaemzcXrNpDe+CyPMbZJxDAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdG9yZXMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0b3JlczBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABCDx
    MDAUmfZ2xqtHUILH8PAE3SlTaJR7AX0bMBHIpRK9Xp6Nrc1UiFrkrztZ+QhRZuzi
    ZbBeyxUqSYrXQL2RtACjIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0cAMEQCIHvbAif2x0GLXQc62pjt9a0aQiglmBZd20+b
    15dvteM/AiB2HyfUU/kJLtDe3z+26CbdFKhOY77nteV0MWXXWhoBmw==
    -----END CERTIFICATE-----
  tls.crt: |
    -----BEGIN CERTIFICATE-----
    MIICCjCCAbGgAwIBAgIQQ0+aI8soeYbZG/8kWVyczDAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdG9yZXMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MA8xDTALBgNVBAMTBHNob3AwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIB
    AQC/xxeoh9QM/i13JwnPKtnC57r3dyJe9/BzRWs59eF3J+xuP7TAHgjXBaK9ADeu
    cVTrStgt7ly92m+qYPDAUcMrIBu90K4OkntdDxIgHyFXftn16RAb9q2nHHEh1Qi0
    2FVR8VjpjlBfR8qpHUehYbNCYZpGw87kqEGQiANFZVbR/XYRk+jAymajnSnwtDmH
    KNtl5ItaTg1kVF0wfyDBm5c8fTpkrxxnAiqYosrZlmE9qRxOkHiGEzNxPOg2DycG
    HPnKdJLhbtD+k5FMyIP6DdEHu6RKncmBIbhwRTGy4v6sTA2/3THwwKJYXNoktAoX
    BKvos7dE20CbpZv6TouDRvpHAgMBAAGjIDAeMAwGA1UdEwEB/wQCMAAwDgYDVR0P
    AQH/BAQDAgeAMAoGCCqGSM49BAMCA0cAMEQCIEZuANyCFDmgfNp0Gp/GsLiX+1Ah
    UjfPpN8PuCThUDYOAiBmyDtBbRyXKcJs1YFI7ZIq+IV0BnuSkFKQv58iy0g9SA==
    -----END CERTIFICATE-----
  tls.key: |
    -----BEGIN PRIVATE KEY-----
    MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC/xxeoh9QM/i13
    JwnPKtnC57r3dyJe9/BzRWs59eF3J+xuP7TAHgjXBaK9ADeucVTrStgt7ly92m+q
    YPDAUcMrIBu90K4OkntdDxIgHyFXftn16RAb9q2nHHEh1Qi02FVR8VjpjlBfR8qp
    HUehYbNCYZpGw87kqEGQiANFZVbR/XYRk+jAymajnSnwtDmHKNtl5ItaTg1kVF0w
    fyDBm5c8fTpkrxxnAiqYosrZlmE9qRxOkHiGEzNxPOg2DycGHPnKdJLhbtD+k5FM
    yIP6DdEHu6RKncmBIbhwRTGy4v6sTA2/3THwwKJYXNoktAoXBKvos7dE20CbpZv6
    TouDRvpHAgMBAAECggEAA9E6MtQVT/blP8hqpRGEySDks1VPPVWxFxJMKpiu1rjY
    N2+UMPjIE0Oc9CcjdJjz6EUSnYNvnCXTcDBCyok2Gc8nTjVvqYGX7AfHRBVqi/vN
    6dusQuo7laZ2yAYeCL9/n0RvESMQjXz31zrqeJdhwpH/yKXQIfQJbg+PBRwZyM86
    bpYSpB7O6vbgPgeylPLn8Y+I1sMpkLFQ4h20qdLKopMP1ry9Ppm4XHEDfGekRTyN
    43z1p8V01Nx0Qjo24L3lzOnev588zu0E/f0bsuu+AH+hwHcvHMBYacDTap+bwOq1
    hLOXcsTJeBfKHSiH69PGlS+62oF7OUSY0jXkVqzzJQKBgQDgXJFs2d4/JfvQYvKb
    FA9TzqqRZ7YlRirb+Nk+VAq+eVPWLaIPfoCpX+LYEJs11SPDqXL2ztFViUiHz1c/
    VDRBRgUe3W0l8IMV0utfqvIPMJlw5G/ZJhOHISrzbSq17mGAA4nue5UEhxa0RYFu
    WzUskbdK4pcTJbvpZZkdnJTiqwKBgQDa0j/D+9UWj25JL5I0QMP9DJWkU7vaaMIR
    w6aEOasNrSTL+CO4W85XfPgWnZYR0obkQ5yk/pHqAsiwVb+i0m5z3npQGsYGFHnh
    noquwNffOsyW4ChUpiCCVpxq7YDekaurlQ4O5EvaFn9P+fTfworUazxkGGm2lgiv
    xeyQbUMm1QKBgE5Bm2vXNkDac9HEoZBb19jIjg/3l726krp1OvkVgUXctdRPyGYV
    HrV1P39Tk3+cX0Qg93uEudlW8BiGxozNRwi5bpHMdAS2tlJHZlfRHWsU7YBF/YlF
    UaxhckTEABDDG/j1wweOzXRt1gp8799ZKtvn24HgNQe1sqx/BoAgnIHPAoGATLDt
    aknDyBFi7MGAc1HTnsefVqWGLCkVA1bX8HWprrRlNht0oXODoQQKixqV8w8e+bd8
    mhMinqp1HeAftvgbf/6UTajkiFL62IlRP6gUwIcCF0ret7Q1ppimX4934Amb6hnm
    gG+g6gGCg0wud5HeSE6BLu+jdTumNbyfiYrRwzUCgYEAn5cv8vCsSLX2AMDBLrIt
    /+WIsvQctxjEdKwcYuRLobM70MXcWuEsOz+/hDF72Ql850PjriRtjN/TvyaPDO+q
    AV5pVFHDB/YNTiHO+2odCnOIjRyIDYByPnaSgqRcPP+qGtaSD2s9ZHafXUinjzSs
    L9rMNm6jtd6sQRtJcMyYIGQ=
    -----END PRIVATE KEY-----
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: bundle
  namespace: stores
  uid: fc38bad9-0a2a-4693-be3d-7e5fdf829fed
  creationTimestamp: 2027-01-02T09:04:31Z
  annotations:
    cert-utils-operator.redhat-cop.io/generate-java-truststore: 'true'
  managedFields:
    - manager: cert-utils/configmap/Outputs
      operation: Apply
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:binaryData:
          f:truststore.jks: {}
    - manager: windlass-test
      operation: Update
      apiVersion: v1
      time: 2027-01-02T09:04:31Z
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:ca-bundle.crt: {}
        f:metadata:
          f:annotations:
            .: {}
            f:cert-utils-operator.redhat-cop.io/generate-java-truststore: {}
data:
  ca-bundle.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBRDCB7KADAgECAhEAzaemzcXrNpDe+CyPMbZJxDAKBggqhkjOPQQDAjARMQ8w
    DQYDVQQDEwZzdG9yZXMwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBExDzANBgNVBAMTBnN0b3JlczBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABCDx
    MDAUmfZ2xqtHUILH8PAE3SlTaJR7AX0bMBHIpRK9Xp6Nrc1UiFrkrztZ+QhRZuzi
    ZbBeyxUqSYrXQL2RtACjIzAhMA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQD
    AgIEMAoGCCqGSM49BAMCA0cAMEQCIHvbAif2x0GLXQc62pjt9a0aQiglmBZd20+b
    15dvteM/AiB2HyfUU/kJLtDe3z+26CbdFKhOY77nteV0MWXXWhoBmw==
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    MIIBRzCB7aADAgECAhB+eCjpBoJPjL4JMRidC5KCMAoGCCqGSM49BAMCMBIxEDAO
    BgNVBAMTB3BhcnRuZXIwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBa
    MBIxEDAOBgNVBAMTB3BhcnRuZXIwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQV
    2+rqYb3E5s7EVV8XiOq3wHn/bvuPk3TD2IGYQq4AsoYvZW0xFwdx5uLPmtOhQKsS
    vqDG4WupG72vxcPZOHJxoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQE
    AwICBDAKBggqhkjOPQQDAgNJADBGAiEA8Ycn4G/Rtyq2ymVdnAnVyTIFqX4ALUb3
    y2Z3PlMPVdcCIQCMiLmWCRTSm6clg5dgTrlcR5KTI70JHU/h7GdTc7e9JA==
    -----END CERTIFICATE-----
binaryData:
  truststore.jks: /u3+7QAAAAIAAAACAAAAAgAGYWxpYXMwAAABb15m6AAABVguNTA5AAABSDCCAUQwgeygAwIBAgIRAM2nps3F6zaQ3vgsjzG2ScQwCgYIKoZIzj0EAwIwETEPMA0GA1UEAxMGc3RvcmVzMCAXDTIwMDEwMTAwMDAwMFoYDzk5OTkxMjMxMDAwMDAwWjARMQ8wDQYDVQQDEwZzdG9yZXMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQg8TAwFJn2dsarR1CCx/DwBN0pU2iUewF9GzARyKUSvV6eja3NVIha5K87WfkIUWbs4mWwXssVKkmK10C9kbQAoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNHADBEAiB72wIn9sdBi10HOtqY7fWtGkIoJZgWXdtPm9eXb7XjPwIgdh8n1FP5CS7Q3t8/tugm3RSoTmO+57XldDFl11oaAZsAAAACAAZhbGlhczEAAAFvXmboAAAFWC41MDkAAAFLMIIBRzCB7aADAgECAhB+eCjpBoJPjL4JMRidC5KCMAoGCCqGSM49BAMCMBIxEDAOBgNVBAMTB3BhcnRuZXIwIBcNMjAwMTAxMDAwMDAwWhgPOTk5OTEyMzEwMDAwMDBaMBIxEDAOBgNVBAMTB3BhcnRuZXIwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQV2+rqYb3E5s7EVV8XiOq3wHn/bvuPk3TD2IGYQq4AsoYvZW0xFwdx5uLPmtOhQKsSvqDG4WupG72vxcPZOHJxoyMwITAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNJADBGAiEA8Ycn4G/Rtyq2ymVdnAnVyTIFqX4ALUb3y2Z3PlMPVdcCIQCMiLmWCRTSm6clg5dgTrlcR5KTI70JHU/h7GdTc7e9JDcxVFpyV13Hh34QW/dXTXFNQIZ4
