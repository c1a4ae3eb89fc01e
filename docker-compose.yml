# A team server. docs/operations.md lists the values that go into .env.
name: legal-workbench

x-service: &service
  restart: unless-stopped
  init: true
  security_opt: [no-new-privileges:true]

x-workbench: &workbench
  <<: *service
  image: legal-workbench:0.1.0
  pull_policy: never
  cap_drop: [ALL]

x-checks: &checks
  interval: 30s
  timeout: 10s
  start_period: 60s

# Whoever reaches a Dask port can run code there, so each side must show this certificate.
x-dask-tls: &dask-tls
  DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION: "True"
  DASK_DISTRIBUTED__COMM__TLS__CA_FILE: /tls/dask.pem
  DASK_DISTRIBUTED__COMM__TLS__SCHEDULER__CERT: /tls/dask.pem
  DASK_DISTRIBUTED__COMM__TLS__WORKER__CERT: /tls/dask.pem
  DASK_DISTRIBUTED__COMM__TLS__CLIENT__CERT: /tls/dask.pem

x-settings: &settings
  <<: *dask-tls
  WORKBENCH_PIPELINE_DASK_SCHEDULER: tls://scheduler:8786
  WORKBENCH_SEARCH_QDRANT_URL: http://qdrant:6333
  QDRANT_API_KEY: &qdrant-key ${QDRANT_API_KEY:?Set QDRANT_API_KEY in .env to a long random text}

x-backend: &backend
  qdrant: {condition: service_healthy}
  scheduler: {condition: service_healthy}

x-files: &files
  type: bind
  source: ${FIRM_FILES:?Set FIRM_FILES in .env to the folder with the firm's files}
  target: /files
  read_only: true

services:
  workbench:
    <<: *workbench
    build: .
    pull_policy: build
    environment:
      <<: *settings
      WORKBENCH_SERVER_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env to the address that the team opens}
      WORKBENCH_SERVER_OIDC_ISSUER: ${OIDC_ISSUER:?Set OIDC_ISSUER in .env}
      WORKBENCH_SERVER_OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:?Set OIDC_CLIENT_ID in .env}
      WORKBENCH_OIDC_SECRET: ${OIDC_SECRET:?Set OIDC_SECRET in .env}
    ports: ["127.0.0.1:8765:8765"]  # for the firm's HTTPS proxy
    networks: [outside, inside]
    volumes: [data:/data, backups:/backups, tls:/tls:ro, *files]
    depends_on: *backend
    healthcheck:
      <<: *checks
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/health')"]

  # A notebook reads the whole workspace, so this token is for admins alone.
  lab:
    <<: *workbench
    command: [workbench, lab, --folder, /notebooks, --ip=0.0.0.0, --no-browser]
    environment:
      <<: *settings
      JUPYTER_TOKEN: ${JUPYTER_TOKEN:?Set JUPYTER_TOKEN in .env to a long random text}
    ports: ["127.0.0.1:8888:8888"]
    networks: [outside, inside]
    volumes: [data:/data, notebooks:/notebooks, tls:/tls:ro, *files]
    depends_on:
      workbench: {condition: service_healthy}
    healthcheck:
      <<: *checks
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8888/api')"]

  qdrant:
    <<: *service
    image: qdrant/qdrant:v1.21.0
    environment:
      QDRANT__SERVICE__API_KEY: *qdrant-key
      QDRANT__TELEMETRY_DISABLED: "true"
    networks: [inside]
    volumes: [qdrant:/qdrant/storage]
    healthcheck:
      <<: *checks
      test: [CMD, bash, -c, ":> /dev/tcp/127.0.0.1/6333"]  # the image has no HTTP client

  certificate:
    <<: *workbench
    restart: "no"
    command:
      - sh
      - -c
      - >-
        test -s /tls/dask.pem ||
        openssl req -x509 -newkey rsa:3072 -nodes -days 3650 -subj /CN=dask -keyout /tls/dask.pem -out /tls/dask.pem
    network_mode: none
    volumes: [tls:/tls]

  scheduler:
    <<: *workbench
    command: [dask, scheduler, --protocol, tls, --no-dashboard, --dashboard-address, "127.0.0.1:8787"]
    environment: *dask-tls
    networks: [inside]
    volumes: [tls:/tls:ro]
    depends_on:
      certificate: {condition: service_completed_successfully}
    healthcheck: &dask-health
      <<: *checks
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8787/health')"]

  # It mounts no workspace, and with no memory limit Dask spills no result to disk. The workbench sets the limits.
  worker:
    <<: *workbench
    command:
      [dask, worker, "tls://scheduler:8786", --nthreads, "${WORKER_THREADS:-2}", --memory-limit, "0",
       --no-dashboard, --dashboard-address, "127.0.0.1:8787"]
    environment: *dask-tls
    scale: ${WORKERS:-2}
    networks: [inside]
    volumes: [tls:/tls:ro]
    tmpfs: [/tmp]
    depends_on:
      scheduler: {condition: service_healthy}
    healthcheck: *dask-health

  ollama:
    <<: *service
    image: ollama/ollama:0.24.0
    profiles: [model]
    environment:
      OLLAMA_NO_CLOUD: "1"
    networks: [outside]  # to download a model
    volumes: [ollama:/root/.ollama]
    healthcheck:
      <<: *checks
      test: [CMD, ollama, list]

networks:
  outside:
  inside:
    internal: true

volumes:
  data:
  backups:
  notebooks:
  qdrant:
  tls:
  ollama:
