# PostgreSQL, two workers and the server. docs/scaling.md shows how to use it.
name: weblode

x-weblode: &weblode
  build: .
  init: true
  restart: unless-stopped
  environment:
    WEBLODE_DB: postgres://weblode@postgres/weblode
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a new secret}
    WEBLODE_TOKEN: ${WEBLODE_TOKEN:?Set WEBLODE_TOKEN to a new secret}
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # A worker holds up to 12 connections.
    command: [postgres, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_USER: weblode
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a new secret}
    volumes:
      - corpus:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=weblode]
      interval: 2s
      retries: 30

  worker:
    <<: *weblode
    command: [worker]
    deploy:
      replicas: 2

  server:
    <<: *weblode
    command: [serve, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:9998:9998

volumes:
  corpus:
