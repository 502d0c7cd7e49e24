apiVersion: postgres.windlass.dev/v1
kind: PostgresDatabase
metadata:
  name: orders
