# Debian, because the worker's native part needs glibc.
FROM node:26-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run prepare && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
# The worker checks Temporal Cloud's certificate against the system's roots.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/db/migrations db/migrations
COPY --from=build /app/dist dist
ENV NODE_ENV=production
USER node
ENTRYPOINT ["node", "dist/node/cli/main.js"]
CMD ["api"]
