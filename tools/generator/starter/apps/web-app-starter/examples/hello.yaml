apiVersion: starter.windlass.dev/v1
kind: WebApp
metadata:
  name: hello
spec:
  image: nginxinc/nginx-unprivileged:1.27
