# Run "npm run build" first.
FROM node:24-slim
COPY dist/main.mjs* /
# A number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8080 8081
ENTRYPOINT ["node", "/main.mjs"]
