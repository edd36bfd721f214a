# Needs POSTGRES_PASSWORD, in the environment or in .env. See docs/operations.md.
name: underbid

x-password: &password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env, for example to the output of openssl rand -hex 24}

x-app-environment: &app-environment
  DATABASE_URL: postgres://underbid@postgres:5432/underbid
  PGPASSWORD: *password
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_UI_URL: http://127.0.0.1:${TEMPORAL_UI_PORT:-8233}
  PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}

x-app: &app
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  stop_grace_period: 20s

x-after-set-up: &after-set-up
  migrate:
    condition: service_completed_successfully
  temporal-namespace:
    condition: service_completed_successfully

x-health-timing: &health-timing
  interval: 5s
  timeout: 8s
  retries: 12
  start_period: 30s

services:
  postgres:
    image: postgres:16
    restart: unless-stopped
    # Temporal's four services each keep a pool, and so does every API and worker.
    command: postgres -c max_connections=300
    environment:
      POSTGRES_USER: underbid
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *health-timing
      # Over TCP, because the image's first start briefly runs a server on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, underbid]

  temporal-schema:
    image: temporalio/admin-tools:1.31.0
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      SQL_PASSWORD: *password
    entrypoint: [sh, -ec]
    command:
      - |
        tool() { temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u underbid --db "$$@"; }
        schema() {
          tool "$$1" create
          tool "$$1" setup-schema -v 0.0
          tool "$$1" update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        schema temporal temporal
        schema temporal_visibility visibility

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    depends_on:
      temporal-schema:
        condition: service_completed_successfully
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: underbid
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/underbid.yaml
    configs:
      - source: temporal-dynamic-config
        target: /etc/temporal/config/dynamicconfig/underbid.yaml
    ports:
      - 127.0.0.1:${TEMPORAL_PORT:-7233}:7233
    healthcheck:
      <<: *health-timing
      test: [CMD, nc, -z, 127.0.0.1, '7233']

  # Until Temporal's services next read the namespace, a workflow task that sets a new search attribute fails, and then
  # waits out its time-out. So the attributes are made here, and the workers start only after that reading.
  temporal-namespace:
    image: temporalio/admin-tools:1.31.0
    depends_on:
      temporal:
        condition: service_healthy
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint: [sh, -ec]
    command:
      - |
        for try in $$(seq 30); do
          known=$$(temporal operator search-attribute list --namespace default) && break
          temporal operator namespace create --namespace default --retention 30d || true
          sleep 3
        done
        for attribute in UnderbidStatus=Keyword UnderbidDeal=KeywordList; do
          echo "$$known" | grep -qw "$${attribute%=*}" && continue
          temporal operator search-attribute create --namespace default --name "$${attribute%=*}" --type "$${attribute#*=}"
          sleep 3
        done

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    depends_on:
      temporal:
        condition: service_healthy
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports:
      - 127.0.0.1:${TEMPORAL_UI_PORT:-8233}:8080
    healthcheck:
      <<: *health-timing
      test: [CMD, nc, -z, 127.0.0.1, '8080']

  migrate:
    <<: *app
    command: [migrate]
    environment: *app-environment
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *app
    command: [api]
    restart: unless-stopped
    depends_on: *after-set-up
    environment:
      <<: *app-environment
      HOST: 0.0.0.0
      PORT: 3000
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    healthcheck:
      <<: *health-timing
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]

  worker:
    <<: *app
    command: [worker]
    restart: unless-stopped
    depends_on: *after-set-up
    deploy:
      replicas: 2
    environment:
      <<: *app-environment
      # Reachable on the Compose network and not published.
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: 9464
    healthcheck:
      <<: *health-timing
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/metrics').then((r) => process.exit(r.ok ? 0 : 1))"]

configs:
  temporal-dynamic-config:
    content: |
      system.enableActivityEagerExecution:
        - value: true
      matching.enableFairness:
        - value: true
      matching.enableMigration:
        - value: true
      # The server's default, on which temporal-namespace's wait relies.
      system.namespaceCacheRefreshInterval:
        - value: 2s

volumes:
  postgres:
