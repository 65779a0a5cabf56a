# See docs/guides/deploying.md. It needs NEO4J_PASSWORD and VALKEY_PASSWORD, in the environment or in .env.
name: groundswell

x-servers: &servers
  GROUNDSWELL_LOG: ${GROUNDSWELL_LOG:-info}
  NEO4J_URI: bolt://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?make one with openssl rand -hex 24}
  REDIS_URL: redis://:${VALKEY_PASSWORD:?make one with openssl rand -hex 24}@valkey:6379
  HF_ENDPOINT: ${HF_ENDPOINT:-}
  HF_HUB_DOWNLOAD_TIMEOUT: ${HF_HUB_DOWNLOAD_TIMEOUT:-}
  HTTPS_PROXY: ${HTTPS_PROXY:-}
  NO_PROXY: ${NO_PROXY:-}

x-worker: &worker
  init: true
  restart: unless-stopped
  environment: *servers
  networks: [inside, outside]
  # The downloaded models are shared, and outlive `down`. The second volume is unnamed, so it is each worker's own.
  volumes: [cache:/var/cache/groundswell, /var/cache/groundswell/scratch]
  depends_on:
    # The app prepares the database.
    app: { condition: service_healthy }
  healthcheck:
    test: [CMD-SHELL, 'find "$$GROUNDSWELL_HOME/worker-pulse" -mmin -1 | grep -q .']
    interval: 15s
    start_period: 1m

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?make one with openssl rand -hex 24}
      NEO4J_server_http_enabled: "false"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-1g}
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_internal_cypher_use__parameter__size: "false"
    networks: [inside]
    volumes: [neo4j:/data]
    healthcheck:
      test: [CMD-SHELL, 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell "RETURN 1"']
      interval: 15s
      start_period: 2m

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    # It keeps nothing on disk: the jobs are in Neo4j, and are offered again if it restarts.
    command:
      [valkey-server, --requirepass, "${VALKEY_PASSWORD:?make one with openssl rand -hex 24}", --save, ""]
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD:?make one with openssl rand -hex 24}
    networks: [inside]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s

  app:
    build: { context: ., target: cpu }
    command: [groundswell, start, --no-worker]
    init: true
    restart: unless-stopped
    # A job that names files here waits for a machine of this name.
    hostname: app
    environment:
      <<: *servers
      HOST: 0.0.0.0
      PORT: ${PORT:-4000}
      GROUNDSWELL_URL: ${GROUNDSWELL_URL:-}
      GROUNDSWELL_ALLOW_ADDRESSES: ${GROUNDSWELL_ALLOW_ADDRESSES:-}
      GROUNDSWELL_RATE_LIMIT: ${GROUNDSWELL_RATE_LIMIT:-}
      GROUNDSWELL_OIDC_ISSUER: ${GROUNDSWELL_OIDC_ISSUER:-}
      GROUNDSWELL_OIDC_CLIENT_ID: ${GROUNDSWELL_OIDC_CLIENT_ID:-}
      GROUNDSWELL_OIDC_CLIENT_SECRET: ${GROUNDSWELL_OIDC_CLIENT_SECRET:-}
      GROUNDSWELL_OIDC_NAME: ${GROUNDSWELL_OIDC_NAME:-}
      GROUNDSWELL_TOKEN: ${GROUNDSWELL_TOKEN:-}
      GROUNDSWELL_TRANSLATION_URL: ${GROUNDSWELL_TRANSLATION_URL:-}
      GROUNDSWELL_TRANSLATION_MODEL: ${GROUNDSWELL_TRANSLATION_MODEL:-}
      GROUNDSWELL_TRANSLATION_KEY: ${GROUNDSWELL_TRANSLATION_KEY:-}
    ports: ["${PUBLISH_ON:-127.0.0.1}:${PORT:-4000}:${PORT:-4000}"]
    networks: [inside, outside]
    volumes: [cache:/var/cache/groundswell]
    depends_on:
      neo4j: { condition: service_healthy }
      valkey: { condition: service_healthy }
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          'fetch("http://127.0.0.1:" + process.env.PORT + "/ready").then((r) => process.exit(r.ok ? 0 : 1))',
        ]
      interval: 5s
      start_period: 2m

  worker:
    <<: *worker
    build: { context: ., target: cpu }
    command: [groundswell, worker, --only, "${WORKER_KINDS:-all}"]
    deploy:
      replicas: ${WORKERS:-2}

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build: { context: ., target: gpu }
    command: [groundswell, worker]
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu, compute, graphics, utility] }

networks:
  # No way out, and nothing published.
  inside: { internal: true }
  # For the published port, live sources and the model's download.
  outside: {}

volumes:
  neo4j: {}
  cache: {}
