apiVersion: mysql.windlass.dev/v1
kind: MySQLSchema
metadata:
  name: shop
spec:
  rotation:
    every: 30d
  secretTemplate:
    DATABASE_URL: '{{uri}}?pool=5'
